#include "labs/water/lake.h"

#include "core/noise.h"
#include "labs/water/props.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace pinhole::water {
namespace {

constexpr float cellSize = 0.85F;
constexpr float bankRadius = 17; ///< where the ground ends, and the mountains take over
constexpr vec2 lighthousePlace{6.2F, -9.6F};
constexpr vec2 cabinPlace{-7.6F, -9.8F};

vec3 onGround(vec2 point) {
    return {point.x, groundHeight(point), point.y};
}

vec2 polar(float radians, float radius) {
    return radius * vec2(std::sin(radians), -std::cos(radians));
}

Color groundColor(vec3 point, float chance) {
    const auto above = [&](float low, float high) { return glm::smoothstep(low, high, point.y); };
    const Color grass =
        glm::mix(rgb(0x5F9444), rgb(0x93B552), valueNoise(0.3F * vec2(point.x, point.z), 4));
    Color color = glm::mix(rgb(0x8C9A78), rgb(0xD9C493), above(-2.4F, -0.1F));
    color = glm::mix(color, grass, above(0.3F, 0.5F));
    color = glm::mix(color, rgb(0x3F7048), above(1.8F, 3));
    color = glm::mix(color, rgb(0x737C8A), above(4, 6));
    color = glm::mix(color, rgb(0xFFFFFF), above(7.8F, 8.5F));
    return {vec3(color) * (0.92F + 0.12F * chance), 1};
}

using Face = std::array<vec3, 3>;

/// Two faces for each cell of a grid, whose x and y must turn as the world's z and x do.
std::vector<Face> facesOver(ivec2 cells, const std::function<vec3(ivec2)>& cornerAt) {
    std::vector<Face> faces;
    for (int y = 0; y < cells.y; ++y) {
        for (int x = 0; x < cells.x; ++x) {
            const vec3 first = cornerAt({x, y});
            const vec3 opposite = cornerAt({x + 1, y + 1});
            faces.push_back({first, cornerAt({x + 1, y}), opposite});
            faces.push_back({first, opposite, cornerAt({x, y + 1})});
        }
    }
    return faces;
}

Mesh painted(const std::vector<Face>& faces) {
    Mesh mesh;
    Random random(6);
    for (const auto& [a, b, c] : faces) {
        addFace(mesh, a, b, c, groundColor((a + b + c) / 3.0F, random.uniform()));
    }
    return mesh;
}

float lowestOf(const Face& face) {
    return std::min({face[0].y, face[1].y, face[2].y});
}

void addGround(Lake& lake) {
    constexpr int half = static_cast<int>(bankRadius / cellSize) + 1;
    std::vector<Face> faces = facesOver(ivec2(2 * half), [](ivec2 corner) {
        const vec2 jitter = 0.5F * vec2(cellNoise(corner, 1), cellNoise(corner, 2)) - 0.25F;
        return onGround(cellSize * (vec2(corner.y - half, corner.x - half) + jitter));
    });
    std::erase_if(faces,
                  [](const Face& face) { return std::hypot(face[0].x, face[0].z) > bankRadius; });
    // Neighbours share their lowest corner. The sum breaks the tie the same way everywhere.
    std::ranges::sort(faces, {}, [](const Face& face) {
        return std::pair(lowestOf(face), face[0].y + face[1].y + face[2].y);
    });
    lake.ground = painted(faces);
    float highest = lowestOf(faces.front());
    for (const Face& face : faces) {
        highest = std::max({highest, face[0].y, face[1].y, face[2].y});
        lake.lowest.push_back(lowestOf(face));
        lake.highestSoFar.push_back(highest);
    }
}

Mesh mountains() {
    constexpr int segments = 72;
    constexpr auto radii = std::to_array<float>({15, 19, 25, 32, 39, 45, 51, 57, 64});
    return painted(facesOver({segments, radii.size() - 1}, [&](ivec2 corner) {
        const ivec2 wrapped(corner.x % segments, corner.y);
        const float turns =
            (static_cast<float>(wrapped.x) + 0.6F * cellNoise(wrapped, 3)) / segments;
        // The first ring is tucked under the banks.
        return onGround(polar(2 * pi * turns, radii.at(corner.y))) -
               (corner.y == 0 ? 0.35F : 0.0F) * yAxis;
    }));
}

/// Darkens the ground round something that stands on it.
void shade(Mesh& ground, vec2 place, float radius) {
    for (size_t i = 0; i < ground.positions.size(); ++i) {
        const float distance =
            glm::distance(vec2(ground.positions[i].x, ground.positions[i].z), place);
        const float light = glm::mix(0.62F, 1.0F, glm::smoothstep(0.0F, radius, distance));
        ground.colors[i] *= Color(vec3(light), 1);
    }
}

void addWoods(Lake& lake) {
    Random random(12);
    for (int i = 0; i < 96; ++i) {
        // Most stand on the far side, where the first view looks.
        const float heading = i % 4 == 0 ? random.uniform(0, 2 * pi) : random.uniform(-1.7F, 1.7F);
        const vec2 place = polar(heading, random.uniform(11.5F, 16.5F));
        const float height = random.uniform(1.6F, 3.1F);
        const Color needles = glm::mix(rgb(0x24603F), rgb(0x528C45), random.uniform());
        const bool clearing = glm::distance(place, lighthousePlace) < 2.4F ||
                              glm::distance(place, cabinPlace) < 2.6F ||
                              std::abs(heading) < 0.16F || std::abs(heading - pi) < 0.5F;
        if (!clearing && groundHeight(place) > 0.6F) {
            addPine(lake.ashore, onGround(place), height, needles);
            shade(lake.ground, place, 0.55F * height);
        }
    }
}

void addStones(Lake& lake) {
    Random random(21);
    for (int i = 0; i < 44; ++i) {
        // Boulders along the far shore, and pebbles in the shallows of the near one.
        const bool boulder = i < 12;
        const float heading = boulder ? random.uniform(-1.9F, 1.9F) : random.uniform(1.9F, 4.4F);
        const vec2 place =
            polar(heading, boulder ? random.uniform(8.2F, 10) : random.uniform(3.5F, 7.5F));
        const float radius = boulder ? random.uniform(0.35F, 0.7F) : random.uniform(0.12F, 0.3F);
        const Color color = glm::mix(rgb(0x76777B), rgb(0xBDB3A2), random.uniform());
        addStone(lake.awash, onGround(place), radius, color, random);
        shade(lake.ground, place, 2.2F * radius);
    }
    for (const vec2 place : {vec2(-3.9F, 2.6F), {-4.6F, 2.1F}, {8.2F, -2.5F}, {7.6F, -3.6F}}) {
        addReeds(lake.awash, onGround(place), random);
    }
}

Lake buildLake() {
    Lake lake;
    addGround(lake);
    lake.mountains = mountains();
    addWoods(lake);
    addStones(lake);
    addLighthouse(lake.ashore, onGround(lighthousePlace));
    addCabin(lake.ashore, onGround(cabinPlace), 28);
    shade(lake.ground, lighthousePlace, 1.8F);
    shade(lake.ground, cabinPlace, 2.4F);
    addJetty(lake.awash, {-11.5F, 0.62F, -3}, 7.6F);
    addGauge(lake.awash, onGround({3.1F, 2.2F}), 1.25F);

    Mesh all;
    for (const Mesh* part : {&lake.ground, &lake.mountains, &lake.ashore, &lake.awash}) {
        append(all, *part);
    }
    lake.tree = MeshTree(all);
    lake.bed = MeshTree(lake.ground);
    return lake;
}

} // namespace

float groundHeight(vec2 point) {
    // Metres beyond a wobbly oval, which is the shore.
    const float inland =
        10 * (glm::length(point / vec2(10.5F, 9.2F)) - 1) + 2 * valueNoise(0.2F * point, 7) - 1;
    float height = inland < 0 ? -2.6F * (1 - std::exp(0.11F * inland - 0.028F * inland * inland))
                              : 1.7F * (1 - std::exp(-0.19F * inland));

    const vec2 fromSpit = (point - vec2(-6.4F, 3.9F)) / vec2(4.2F, 1.9F);
    height = glm::mix(height, std::max(height, 0.42F),
                      std::min(1.25F * std::exp(-glm::dot(fromSpit, fromSpit)), 1.0F));
    height += 0.16F * (valueNoise(0.7F * point, 9) - 0.5F);

    const float ridge = 1 - std::abs(2 * fractalNoise(0.045F * point, 3, 15) - 1);
    return height +
           glm::smoothstep(22.0F, 54.0F, glm::length(point)) * (1 + 8.2F * std::pow(ridge, 3.0F));
}

const Lake& lake() {
    static const Lake built = buildLake();
    return built;
}

} // namespace pinhole::water
