#include "labs/water/props.h"

#include "core/noise.h"
#include "geometry/shapes.h"

#include <algorithm>
#include <cmath>

namespace pinhole::water {
namespace {

constexpr Color red = rgb(0xC9402F);
constexpr Color white = rgb(0xF6F1E6);
constexpr Color slate = rgb(0x3D4652);
constexpr Color timber = rgb(0x6E4E33);
constexpr Color plank = rgb(0xB98F5E);
constexpr Color lamp = rgb(0xFFE08A);

constexpr int plinthCourses = 16;
constexpr float courseHeight = 0.45F;

void addFaces(Mesh& mesh, const Mesh& shape, const mat4& place, Color color) {
    const Mesh list = triangleList(shape);
    const auto corner = [&](size_t i) {
        return transformPoint(place, list.positions[list.indices[i]]);
    };
    for (size_t i = 0; i < list.indices.size(); i += 3) {
        addFace(mesh, corner(i), corner(i + 1), corner(i + 2), color);
    }
}

mat4 placed(vec3 position, vec3 scale) {
    return glm::scale(glm::translate(mat4(1), position), scale);
}

/// Upright, with one radius at its base and another at its top.
void addDrum(Mesh& mesh, vec3 base, float height, vec2 radii, int sides, Color color) {
    addFaces(mesh, cylinder(sides, radii.y / radii.x), placed(base, {radii.x, height, radii.x}),
             color);
}

} // namespace

void addFace(Mesh& mesh, vec3 a, vec3 b, vec3 c, Color color) {
    const vec3 normal = glm::cross(b - a, c - a);
    if (glm::length(normal) < 1e-6F) {
        return;
    }
    for (const vec3 corner : {a, b, c}) {
        mesh.indices.push_back(static_cast<uint32_t>(mesh.positions.size()));
        mesh.positions.push_back(corner);
        mesh.normals.push_back(glm::normalize(normal));
        mesh.colors.push_back(color);
    }
}

void addPine(Mesh& mesh, vec3 foot, float height, Color needles) {
    addDrum(mesh, foot - 0.2F * yAxis, 0.8F * height, {0.045F * height, 0}, 3, timber);
    for (const float tier : {0.0F, 1.0F, 2.0F}) {
        addDrum(mesh, foot + (0.14F + 0.22F * tier) * height * yAxis, 0.42F * height,
                {(0.25F - 0.055F * tier) * height, 0}, 5,
                Color(vec3(needles) * (0.88F + 0.08F * tier), 1));
    }
}

void addStone(Mesh& mesh, vec3 foot, float radius, Color color, Random& random) {
    const uint64_t seed = random.next();
    Mesh stone = sphere(radius > 0.3F ? 8 : 6);
    for (vec3& point : stone.positions) {
        point *= 0.75F + 0.5F * valueNoise(2.0F * vec2(point.x + point.y, point.z), seed);
    }
    const mat4 place = placed(foot + 0.15F * radius * yAxis, radius * vec3(1, 0.7F, 1));
    addFaces(mesh, stone, glm::rotate(place, random.uniform(0, 2 * pi), yAxis), color);
}

void addReeds(Mesh& mesh, vec3 foot, Random& random) {
    for (int blade = 0; blade < 9; ++blade) {
        const float heading = random.uniform(0, 2 * pi);
        const vec3 out =
            random.uniform(0.05F, 0.3F) * vec3(std::cos(heading), 0, std::sin(heading));
        const float top = random.uniform(0.5F, 1);
        const vec3 base = foot + out - 0.1F * yAxis;
        const vec3 tip(base.x + 0.7F * out.x, top, base.z + 0.7F * out.z);
        const mat4 place(vec4(0.03F * xAxis, 0), vec4(tip - base, 0), vec4(0.03F * zAxis, 0),
                         vec4(base, 1));
        addFaces(mesh, cylinder(3, 0), place, glm::mix(rgb(0x5E8F3A), rgb(0xA8B24E), 2 * top - 1));
    }
}

void addLighthouse(Mesh& mesh, vec3 foot) {
    constexpr int bands = 5;
    constexpr float bandHeight = 0.56F;
    const auto radiusAt = [](int band) { return 0.62F - 0.05F * static_cast<float>(band); };
    addDrum(mesh, foot - 0.4F * yAxis, 0.6F, {0.9F, 0.8F}, 10, rgb(0x9A968C));
    vec3 base = foot + 0.2F * yAxis;
    for (int band = 0; band < bands; ++band) {
        addDrum(mesh, base, bandHeight, {radiusAt(band), radiusAt(band + 1)}, 10,
                band % 2 == 0 ? white : red);
        base.y += bandHeight;
    }
    addDrum(mesh, base, 0.1F, {0.5F, 0.56F}, 10, slate);
    addDrum(mesh, base + 0.1F * yAxis, 0.38F, {0.28F, 0.28F}, 8, lamp);
    addDrum(mesh, base + 0.48F * yAxis, 0.4F, {0.44F, 0}, 8, red);
}

void addCabin(Mesh& mesh, vec3 foot, float degrees) {
    const mat4 frame = glm::rotate(glm::translate(mat4(1), foot), glm::radians(degrees), yAxis);
    const auto box = [&](vec3 center, vec3 half, Color color, float roll = 0) {
        const mat4 turned = glm::rotate(glm::translate(frame, center), glm::radians(roll), zAxis);
        addFaces(mesh, cube(), glm::scale(turned, half), color);
    };
    box({0, 0.3F, 0}, {1, 0.8F, 1.2F}, red);
    box({0, 1.1F, 0}, {0.7F, 0.7F, 1.19F}, red, 45); // the gables
    for (const float side : {-1.0F, 1.0F}) {
        box({0.58F * side, 1.56F, 0}, {0.88F, 0.05F, 1.35F}, slate, -45 * side);
    }
    box({-0.42F, 0.45F, 1.2F}, {0.22F, 0.45F, 0.03F}, white);
    box({0.42F, 0.65F, 1.2F}, {0.26F, 0.24F, 0.03F}, white);
    box({0.42F, 0.65F, 1.22F}, {0.2F, 0.18F, 0.03F}, lamp);
    box({0.5F, 1.9F, -0.4F}, {0.13F, 0.4F, 0.13F}, white);
}

void addJetty(Mesh& mesh, vec3 start, float length) {
    constexpr float pitch = 0.36F;
    constexpr float halfWidth = 0.6F;
    const int planks = static_cast<int>(length / pitch);
    for (int i = 0; i <= planks; ++i) {
        const vec3 center = start + pitch * static_cast<float>(i) * xAxis;
        addFaces(mesh, cube(), placed(center, {0.46F * pitch, 0.04F, halfWidth}),
                 Color(vec3(plank) * (0.88F + 0.16F * cellNoise({i, 0}, 2)), 1));
        if ((planks - i) % 4 == 0) {
            for (const float side : {-halfWidth, halfWidth}) {
                addDrum(mesh, center + vec3(0, -3.6F, side), 3.9F, {0.08F, 0.08F}, 6, timber);
            }
        }
    }
}

void addGauge(Mesh& mesh, vec3 foot, float top) {
    constexpr float stripe = 0.25F;
    for (int i = static_cast<int>(std::floor(foot.y / stripe)) - 1;
         i < static_cast<int>(top / stripe); ++i) {
        addDrum(mesh, {foot.x, stripe * static_cast<float>(i), foot.z}, stripe, {0.07F, 0.07F}, 6,
                i % 2 == 0 ? white : red);
    }
}

Mesh corkMesh() {
    Mesh mesh;
    addDrum(mesh, -0.08F * yAxis, 0.3F, {0.13F, 0.17F}, 10, rgb(0xF0B060));
    addDrum(mesh, 0.22F * yAxis, 0.4F, {0.014F, 0.014F}, 4, white);
    const vec3 top = 0.62F * yAxis;
    addFace(mesh, top, top - 0.18F * yAxis, top + vec3(0.26F, -0.09F, 0), red);
    addFace(mesh, top, top + vec3(0.26F, -0.09F, 0), top - 0.18F * yAxis, red);
    return mesh;
}

Mesh plinthMesh() {
    Mesh mesh;
    addDrum(mesh, -0.12F * yAxis, 0.12F, {1, 1}, 12, rgb(0xB9B4A6));
    for (int course = 1; course <= plinthCourses; ++course) {
        addDrum(mesh, (-0.12F - courseHeight * static_cast<float>(course)) * yAxis, courseHeight,
                {0.86F, 0.83F}, 12, course % 2 == 0 ? rgb(0xA39E92) : rgb(0x8F8C83));
    }
    return mesh;
}

uint32_t plinthIndicesFor(float length, uint32_t total) {
    // The cap and each course have as many triangles as each other.
    const int courses =
        std::clamp(static_cast<int>(std::ceil(length / courseHeight)), 0, plinthCourses);
    return total / (plinthCourses + 1) * (courses + 1);
}

} // namespace pinhole::water
