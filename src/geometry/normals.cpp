#include "geometry/mesh.h"

#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>

namespace pinhole {
namespace {

constexpr uint32_t none = std::numeric_limits<uint32_t>::max();

/// Comparing every pair of faces round a vertex is quadratic. Past this many it is just smooth.
constexpr size_t maxFacesForCreases = 256;

/// For each vertex, the first vertex with the same position.
std::vector<uint32_t> weld(const std::vector<vec3>& positions) {
    std::vector<uint32_t> table(std::bit_ceil(2 * positions.size() + 1), none);
    std::vector<uint32_t> first(positions.size());
    for (uint32_t vertex = 0; vertex < positions.size(); ++vertex) {
        uint64_t hash = 0;
        for (int axis = 0; axis < 3; ++axis) {
            // Adding zero turns -0 into +0.
            hash = (hash ^ std::bit_cast<uint32_t>(positions[vertex][axis] + 0.0F)) *
                   0x9E3779B97F4A7C15;
        }
        size_t slot = (hash >> 32) & (table.size() - 1);
        while (table[slot] != none && positions[table[slot]] != positions[vertex]) {
            slot = (slot + 1) & (table.size() - 1);
        }
        if (table[slot] == none) {
            table[slot] = vertex;
        }
        first[vertex] = table[slot];
    }
    return first;
}

/// The triangle corners that meet at each position, sorted there by counting.
struct Fans {
    std::vector<uint32_t> starts;
    std::vector<uint32_t> corners;

    explicit Fans(const Mesh& mesh)
        : starts(mesh.positions.size() + 1), corners(mesh.indices.size()) {
        const std::vector<uint32_t> first = weld(mesh.positions);
        for (const uint32_t vertex : mesh.indices) {
            ++starts[first[vertex]];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (auto corner = static_cast<uint32_t>(corners.size()); corner-- > 0;) {
            corners[--starts[first[mesh.indices[corner]]]] = corner;
        }
    }

    [[nodiscard]] std::span<const uint32_t> at(size_t vertex) const {
        return std::span(corners).subspan(starts[vertex], starts[vertex + 1] - starts[vertex]);
    }
};

/// The unit normal in xyz, and in w the weight: twice the area.
std::vector<vec4> faceNormals(const Mesh& mesh) {
    std::vector<vec4> faces(mesh.indices.size() / 3);
    for (size_t face = 0; face < faces.size(); ++face) {
        const vec3 a = mesh.positions[mesh.indices[3 * face]];
        const vec3 normal = glm::cross(mesh.positions[mesh.indices[3 * face + 1]] - a,
                                       mesh.positions[mesh.indices[3 * face + 2]] - a);
        const float length = glm::length(normal);
        faces[face] = length > 0 ? vec4(normal / length, length) : vec4(0);
    }
    return faces;
}

uint32_t duplicate(Mesh& mesh, uint32_t vertex) {
    const auto copy = [vertex](auto& attribute) {
        if (!attribute.empty()) {
            attribute.push_back(attribute[vertex]);
        }
    };
    copy(mesh.positions);
    copy(mesh.normals);
    copy(mesh.uvs);
    copy(mesh.colors);
    return static_cast<uint32_t>(mesh.positions.size() - 1);
}

} // namespace

void generateNormals(Mesh& mesh, float creaseDegrees) {
    const size_t vertexCount = mesh.positions.size();
    mesh.normals.resize(vertexCount, vec3(0));
    std::vector<bool> given(vertexCount);
    bool allGiven = true;
    for (size_t vertex = 0; vertex < vertexCount; ++vertex) {
        given[vertex] = mesh.normals[vertex] != vec3(0);
        allGiven = allGiven && given[vertex];
    }
    if (allGiven) {
        return;
    }

    const std::vector<vec4> faces = faceNormals(mesh);
    const Fans fans(mesh);
    const float smoothCosine = std::cos(glm::radians(creaseDegrees));
    const float halfCosine = std::cos(glm::radians(creaseDegrees / 2));
    std::vector<uint32_t> nextCopy(vertexCount, none); // chains a vertex to its split copies

    const auto average = [&](std::span<const uint32_t> fan, vec3 about, float minCosine) {
        vec3 sum(0);
        for (const uint32_t corner : fan) {
            const vec4 face = faces[corner / 3];
            sum += glm::dot(vec3(face), about) >= minCosine ? vec3(face) * face.w : vec3(0);
        }
        return normalizeOr(sum, about == vec3(0) ? yAxis : about);
    };

    for (size_t position = 0; position < vertexCount; ++position) {
        const std::span<const uint32_t> fan = fans.at(position);
        const vec3 mean = average(fan, vec3(0), 0);
        // Faces within half the angle of their mean are within the whole angle of each other.
        bool smooth = true;
        for (const uint32_t corner : fan) {
            const vec4 face = faces[corner / 3];
            smooth = smooth && (face.w == 0 || glm::dot(vec3(face), mean) >= halfCosine);
        }
        smooth = smooth || fan.size() > maxFacesForCreases;

        for (const uint32_t corner : fan) {
            uint32_t vertex = mesh.indices[corner];
            if (given[vertex]) {
                continue;
            }
            const vec4 face = faces[corner / 3];
            const vec3 normal = smooth || face.w == 0 ? mean : average(fan, face, smoothCosine);
            while (mesh.normals[vertex] != vec3(0) && mesh.normals[vertex] != normal) {
                if (nextCopy[vertex] == none) {
                    nextCopy[vertex] = duplicate(mesh, vertex);
                    nextCopy.push_back(none);
                    mesh.normals.back() = normal;
                }
                vertex = nextCopy[vertex];
            }
            mesh.normals[vertex] = normal;
            mesh.indices[corner] = vertex;
        }
    }
}

} // namespace pinhole
