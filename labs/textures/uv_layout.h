#pragma once
// A mesh as it lies in the texture. Triangle t has the corners 3t, 3t + 1 and 3t + 2.

#include "geometry/mesh.h"

#include <array>
#include <span>

namespace pinhole::textures {

struct UvBox {
    vec2 min{0};
    vec2 max{1};

    void include(vec2 uv) {
        min = glm::min(min, uv);
        max = glm::max(max, uv);
    }
};

struct UvLayout {
    Mesh mesh; ///< with a vertex split wherever its corners have different uvs

    // For each vertex. Those with the same position and uv are one point, whatever their normals,
    // and points that triangles join are one island.
    std::vector<uint32_t> pointOf;
    std::vector<uint32_t> islandOf;
    int islands = 0;

    // Pairs of vertices.
    std::vector<uint32_t> edges;
    std::vector<uint32_t> borders; ///< the edges at which an island ends

    [[nodiscard]] size_t triangleCount() const { return mesh.indices.size() / 3; }
    [[nodiscard]] std::array<vec3, 3> positionsOf(size_t triangle) const;
    [[nodiscard]] std::array<vec2, 3> uvsOf(size_t triangle) const;
};

/// `uvs` has one for each corner of the triangle list `source`.
UvLayout layoutOf(const Mesh& source, std::span<const vec2> uvs);

/// Each move is a corner's number, and a step in u and v. It takes along all the vertices that
/// `groupOf` (pointOf or islandOf) puts with that corner. A corner that does not exist is ignored.
void moveGroups(Mesh& mesh, std::span<const uint32_t> groupOf, std::span<const dvec3> moves);

/// A point of the surface.
struct Spot {
    size_t triangle = 0;
    vec3 weights{0}; ///< barycentric
};

template <class Attribute>
Attribute interpolated(const Mesh& mesh, const std::vector<Attribute>& values, const Spot& spot) {
    Attribute sum(0);
    for (int i = 0; i < 3; ++i) {
        sum += spot.weights[i] * values[mesh.indices[3 * spot.triangle + i]];
    }
    return sum;
}

/// Nothing if there are no triangles.
std::optional<Spot> spotNearest(const UvLayout& layout, vec3 position);

/// Every point of the surface that has this uv.
std::vector<Spot> spotsWith(const UvLayout& layout, vec2 uv);

/// The share of the surface on which the texture is over three times as long one way as the other.
double smearedShare(const UvLayout& layout);

} // namespace pinhole::textures
