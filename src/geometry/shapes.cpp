#include "geometry/shapes.h"

#include <array>
#include <cmath>

namespace pinhole {
namespace {

/// The unit vector `turns` of the way round the y axis, counter-clockwise from +z.
vec3 around(float turns) {
    return {sinDegrees(360.0 * turns), 0, cosDegrees(360.0 * turns)};
}

} // namespace

Mesh surfaceStrip(ivec2 cells, const std::function<SurfacePoint(vec2)>& surface) {
    Mesh mesh{.topology = Topology::Strip};
    for (int row = 0; row <= cells.y; ++row) {
        for (int column = 0; column <= cells.x; ++column) {
            const vec2 uv = vec2(column, row) / vec2(cells);
            const SurfacePoint point = surface(uv);
            mesh.positions.push_back(point.position);
            mesh.normals.push_back(point.normal);
            mesh.uvs.push_back(uv);
        }
    }
    const auto width = static_cast<uint32_t>(cells.x + 1);
    for (uint32_t row = 0; row < static_cast<uint32_t>(cells.y); ++row) {
        if (row > 0) {
            // Two repeats make triangles with no area, and keep the count even and so the winding.
            mesh.indices.insert(mesh.indices.end(), {row * width - 1, (row + 1) * width});
        }
        for (uint32_t column = 0; column < width; ++column) {
            mesh.indices.insert(mesh.indices.end(),
                                {(row + 1) * width + column, row * width + column});
        }
    }
    return mesh;
}

Mesh sphere(int slices) {
    return surfaceStrip({slices, slices / 2}, [](vec2 uv) {
        const double latitude = 180.0 * uv.y - 90;
        const vec3 point = around(uv.x) * static_cast<float>(cosDegrees(latitude)) +
                           yAxis * static_cast<float>(sinDegrees(latitude));
        return SurfacePoint{point, point};
    });
}

Mesh cylinder(int slices, float topRadius) {
    struct Ring {
        float radius;
        float height;
        vec2 normal; ///< outward and upward
    };
    // Each rim comes twice, once with the cap's normal and once with the side's.
    const vec2 side = glm::normalize(vec2(1, 1 - topRadius));
    const std::array<Ring, 6> rings{{{0, 0, {0, -1}},
                                     {1, 0, {0, -1}},
                                     {1, 0, side},
                                     {topRadius, 1, side},
                                     {topRadius, 1, {0, 1}},
                                     {0, 1, {0, 1}}}};
    return surfaceStrip({slices, rings.size() - 1}, [&](vec2 uv) {
        const Ring& ring = rings.at(static_cast<size_t>(std::lround(uv.y * (rings.size() - 1))));
        return SurfacePoint{around(uv.x) * ring.radius + yAxis * ring.height,
                            around(uv.x) * ring.normal.x + yAxis * ring.normal.y};
    });
}

Mesh torus(float tubeRadius, int slices, int sides) {
    return surfaceStrip({slices, sides}, [=](vec2 uv) {
        const vec3 tube = around(uv.y);
        const vec3 normal = around(uv.x) * tube.z + yAxis * tube.x;
        return SurfacePoint{around(uv.x) + tubeRadius * normal, normal};
    });
}

Mesh cube() {
    Mesh mesh;
    for (const vec3 normal : {xAxis, -xAxis, yAxis, -yAxis, zAxis, -zAxis}) {
        const vec3 right = perpendicularTo(normal);
        const vec3 up = glm::cross(normal, right);
        append(mesh, surfaceStrip({1, 1}, [&](vec2 uv) {
                   return SurfacePoint{normal + right * (2 * uv.x - 1) + up * (2 * uv.y - 1),
                                       normal};
               }));
    }
    mesh.colors.clear();
    return mesh;
}

} // namespace pinhole
