#include "labs/matrices/outline.h"

#include <algorithm>
#include <cmath>

namespace pinhole::matrices {
namespace {

constexpr size_t mostSamples = 20'000;

SurfacePoint between(const SurfacePoint& a, const SurfacePoint& b, float t) {
    return {glm::mix(a.position, b.position, t), glm::mix(a.normal, b.normal, t)};
}

/// The two ends of the cut that z = 0 makes through a triangle, or none.
std::vector<SurfacePoint> cut(const Mesh& mesh, size_t firstIndex) {
    std::vector<SurfacePoint> ends;
    for (size_t corner = 0; corner < 3; ++corner) {
        const uint32_t i = mesh.indices[firstIndex + corner];
        const uint32_t j = mesh.indices[firstIndex + (corner + 1) % 3];
        const vec3 a = mesh.positions[i];
        const vec3 b = mesh.positions[j];
        if ((a.z > 0) != (b.z > 0)) {
            ends.push_back(between({a, mesh.normals[i]}, {b, mesh.normals[j]}, a.z / (a.z - b.z)));
        }
    }
    return ends;
}

} // namespace

std::vector<SurfacePoint> outlineOf(const Mesh& mesh, int count) {
    std::vector<SurfacePoint> outline(count, {vec3(0), vec3(0)});
    for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const std::vector<SurfacePoint> ends = cut(mesh, first);
        for (int ray = 0; ray < count && ends.size() == 2; ++ray) {
            const float angle =
                2 * pi * (static_cast<float>(ray) + 0.5F) / static_cast<float>(count);
            const vec3 along(std::cos(angle), std::sin(angle), 0);
            const float sideA = glm::cross(along, ends[0].position).z;
            const float sideB = glm::cross(along, ends[1].position).z;
            if ((sideA > 0) == (sideB > 0)) {
                continue;
            }
            const SurfacePoint hit = between(ends[0], ends[1], sideA / (sideA - sideB));
            if (glm::dot(hit.position, along) > glm::dot(outline[ray].position, along)) {
                outline[ray] = hit;
            }
        }
    }
    std::erase_if(outline, [](const SurfacePoint& point) { return point.normal == vec3(0); });
    return outline;
}

vec3 touchingPoint(const Mesh& mesh, vec3 normal) {
    vec3 farthest = mesh.positions.empty() ? vec3(0) : mesh.positions[0];
    for (size_t i = 0; i < mesh.positions.size(); i += mesh.positions.size() / mostSamples + 1) {
        if (glm::dot(mesh.positions[i] - farthest, normal) > 0) {
            farthest = mesh.positions[i];
        }
    }
    return farthest;
}

} // namespace pinhole::matrices
