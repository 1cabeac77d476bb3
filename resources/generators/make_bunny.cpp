// Writes resources/models/bunny.obj: a sitting bunny that looks along −x, with y up.
//
// Its body is one surface, where the distance to some smoothly blended ellipsoids is zero, meshed
// by surface nets. The ears and the face are too fine for that grid, and are shapes of their own.
#include "geometry/shapes.h"
#include "resources/generators/obj_writer.h"

#include <algorithm>
#include <array>
#include <map>

namespace pinhole {
namespace {

constexpr Color fur = rgb(0xE9D3B8);
constexpr Color cream = rgb(0xFFFAF2);
constexpr Color pink = rgb(0xF59AA8);
constexpr Color dark = rgb(0x241A1C);

constexpr float cellSize = 0.12F;
constexpr int gridReach = 15; ///< cells from the origin along each axis

struct Blob {
    vec3 center;
    vec3 radii;
    float blend; ///< the width of the fillet that joins it to the blobs before it
    Color color;

    /// Exact for a sphere, and close enough near the surface of a plump ellipsoid.
    [[nodiscard]] float distanceTo(vec3 point) const {
        const vec3 offset = vec3(point.x, point.y, std::abs(point.z)) - center;
        return (glm::length(offset / radii) - 1) * std::min({radii.x, radii.y, radii.z});
    }
};

/// One side of the bunny. The other is its mirror image in z.
const auto blobs = std::to_array<Blob>({
    {{0.18F, 0.54F, 0}, {0.62F, 0.52F, 0.47F}, 0.1F, fur},          // back
    {{-0.24F, 0.58F, 0}, {0.36F, 0.42F, 0.35F}, 0.15F, cream},      // chest
    {{0.3F, 0.36F, 0.32F}, {0.37F, 0.35F, 0.27F}, 0.06F, fur},      // haunch
    {{0.06F, 0.1F, 0.43F}, {0.34F, 0.125F, 0.15F}, 0.05F, cream},   // hind foot
    {{-0.38F, 0.28F, 0.18F}, {0.13F, 0.27F, 0.125F}, 0.06F, cream}, // foreleg
    {{-0.46F, 0.1F, 0.18F}, {0.19F, 0.12F, 0.13F}, 0.05F, cream},   // paw
    {{-0.46F, 1.14F, 0}, {0.42F, 0.38F, 0.38F}, 0.07F, fur},        // head
    {{-0.52F, 1.01F, 0.17F}, {0.28F, 0.22F, 0.26F}, 0.08F, fur},    // cheek
    {{-0.76F, 1.02F, 0}, {0.2F, 0.17F, 0.2F}, 0.09F, cream},        // muzzle
});

float distanceToBody(vec3 point) {
    float distance = 1e3;
    for (const Blob& blob : blobs) {
        const float own = blob.distanceTo(point);
        const float overlap = std::max(1 - std::abs(distance - own) / blob.blend, 0.0F);
        distance = std::min(distance, own) - overlap * overlap * blob.blend / 4;
    }
    return distance;
}

/// Differences over a good part of a cell smooth away what the mesh is too coarse to show.
vec3 normalAt(vec3 point) {
    vec3 gradient(0);
    for (int axis = 0; axis < 3; ++axis) {
        vec3 step(0);
        step[axis] = cellSize / 3;
        gradient[axis] = distanceToBody(point + step) - distanceToBody(point - step);
    }
    return normalizeOr(gradient, yAxis);
}

vec3 ontoBody(vec3 point) {
    for (int i = 0; i < 12; ++i) {
        point -= distanceToBody(point) * normalAt(point);
    }
    return point;
}

Color colorAt(vec3 point) {
    Color sum(0);
    for (const Blob& blob : blobs) {
        sum += blob.color * std::exp(-30 * blob.distanceTo(point));
    }
    const float blush = glm::distance(vec3(point.x, point.y, std::abs(point.z)), {-0.62F, 1, 0.4F});
    return glm::mix(sum / sum.a, pink, 0.6F * (1 - ease(std::min(blush / 0.19F, 1.0F))));
}

/// Each grid edge that crosses the surface gives a quad, from the four cells round that edge.
Mesh body() {
    Mesh mesh;
    std::map<std::array<int, 3>, uint32_t> vertexOfCell;
    const auto vertexIn = [&](glm::ivec3 cell) {
        const auto [entry, isNew] = vertexOfCell.try_emplace(
            {cell.x, cell.y, cell.z}, static_cast<uint32_t>(mesh.positions.size()));
        if (isNew) {
            const vec3 point = ontoBody((vec3(cell) + 0.5F) * cellSize);
            mesh.positions.push_back(point);
            mesh.normals.push_back(normalAt(point));
            mesh.colors.push_back(colorAt(point));
        }
        return entry->second;
    };
    const auto inside = [](glm::ivec3 corner) {
        return distanceToBody(vec3(corner) * cellSize) < 0;
    };

    constexpr int side = 2 * gridReach;
    const std::array<glm::ivec3, 3> axes{xAxis, yAxis, zAxis};
    for (int i = 0; i < side * side * side; ++i) {
        const glm::ivec3 corner =
            glm::ivec3(i % side, i / side % side, i / side / side) - gridReach;
        for (size_t axis = 0; axis < 3; ++axis) {
            if (inside(corner) == inside(corner + axes[axis])) {
                continue;
            }
            const glm::ivec3 u = axes[(axis + 1) % 3];
            const glm::ivec3 v = axes[(axis + 2) % 3];
            std::array quad{vertexIn(corner), vertexIn(corner - u), vertexIn(corner - u - v),
                            vertexIn(corner - v)};
            if (!inside(corner)) {
                std::swap(quad[1], quad[3]);
            }
            // Cutting along the shorter diagonal follows the surface more closely.
            if (glm::distance(mesh.positions[quad[0]], mesh.positions[quad[2]]) >
                glm::distance(mesh.positions[quad[1]], mesh.positions[quad[3]])) {
                std::ranges::rotate(quad, quad.begin() + 1);
            }
            mesh.indices.insert(mesh.indices.end(),
                                {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
        }
    }
    return mesh;
}

/// A leaf that stands on the origin, with a pink hollow on its +z side.
Mesh ear() {
    const auto at = [](vec2 uv) {
        const float along = (1 - std::cos(pi * uv.y)) / 2;
        const float girth = std::sin(pi * uv.y) * (0.7F + 0.45F * along);
        const float across = std::sin(2 * pi * uv.x);
        const float front = std::cos(2 * pi * uv.x);
        const float hollow = front > 0 ? 0.11F * front * front : 0;
        return vec3(0.19F * girth * across, 0.95F * along,
                    girth * (0.085F * front - hollow) + 0.1F * along * along);
    };
    Mesh mesh = surfaceStrip({12, 8}, [&](vec2 uv) {
        const vec2 inner(uv.x, std::clamp(uv.y, 0.02F, 0.98F));
        const vec3 alongU = at(inner + vec2(0.03F, 0)) - at(inner - vec2(0.03F, 0));
        const vec3 alongV = at(inner + vec2(0, 0.01F)) - at(inner - vec2(0, 0.01F));
        return SurfacePoint{at(uv), glm::normalize(glm::cross(alongU, alongV))};
    });
    for (const vec2 uv : mesh.uvs) {
        const bool lining = std::cos(2 * pi * uv.x) > 0.7F && uv.y > 0.2F && uv.y < 0.8F;
        mesh.colors.push_back(lining ? pink : fur);
    }
    return mesh;
}

mat4 placed(vec3 center, vec3 radii) {
    return glm::scale(glm::translate(mat4(1), center), radii);
}

/// Spheres have triangles with no area at their poles.
void dropSlivers(Mesh& mesh) {
    const std::vector<uint32_t> all = std::move(mesh.indices);
    mesh.indices.clear();
    for (size_t i = 0; i < all.size(); i += 3) {
        const vec3 a = mesh.positions[all[i]];
        const vec3 area =
            glm::cross(mesh.positions[all[i + 1]] - a, mesh.positions[all[i + 2]] - a);
        if (glm::length(area) > 1e-6F) {
            mesh.indices.insert(mesh.indices.end(), {all[i], all[i + 1], all[i + 2]});
        }
    }
}

Mesh bunny() {
    Mesh side;
    mat4 headFromEar = glm::translate(mat4(1), {-0.38F, 1.36F, 0.15F});
    headFromEar = glm::rotate(headFromEar, glm::radians(-17.0F), zAxis);
    headFromEar = glm::rotate(headFromEar, glm::radians(11.0F), xAxis);
    append(side, ear(), glm::rotate(headFromEar, glm::radians(-42.0F), yAxis));

    const vec3 socket = ontoBody({-0.7F, 1.22F, 0.29F});
    const vec3 eye = socket - 0.03F * normalAt(socket);
    append(side, sphere(12), placed(eye, {0.086F, 0.1F, 0.086F}), dark);
    append(side, sphere(6), placed(eye + vec3(-0.036F, 0.043F, 0.054F), vec3(0.027F)), cream);

    Mesh mesh = body();
    append(mesh, side);
    append(mesh, side, placed(vec3(0), {1, 1, -1}));
    append(mesh, sphere(8), placed(ontoBody({-1, 1.11F, 0}), {0.042F, 0.042F, 0.062F}), pink);
    append(mesh, sphere(12), placed({0.82F, 0.43F, 0}, vec3(0.21F)), cream);
    dropSlivers(mesh);
    return mesh;
}

} // namespace
} // namespace pinhole

int main(int argc, char** argv) {
    return pinhole::saveObj(pinhole::bunny(), "A bunny, written by make_bunny.cpp", argc, argv);
}
