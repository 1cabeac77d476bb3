#pragma once
// Where a ray first meets a mesh.
//
//     const MeshTree tree(mesh); // once
//     if (const auto hit = tree.cast(ray)) {
//         const vec2 uv = hit->blend(mesh.uvs);
//     }

#include "geometry/mesh.h"

#include <array>
#include <limits>

namespace pinhole {

struct TriangleHit {
    float distance = 0; ///< along the ray
    vec3 weights{0};    ///< barycentric: one for each corner, summing to 1
    bool front = true;  ///< whether the corners run counter-clockwise, seen from the ray's origin
};

/// Möller and Trumbore's test. Both sides of the triangle count, and so do its edges.
std::optional<TriangleHit> intersectTriangle(const Ray& ray, vec3 a, vec3 b, vec3 c);

struct MeshHit : TriangleHit {
    uint32_t triangle = 0;             ///< counted in `triangleList(mesh)`
    std::array<uint32_t, 3> corners{}; ///< the mesh's vertices

    /// A vertex attribute, such as `mesh.normals`, at the point hit. It must not be empty.
    template <class Attribute>
    [[nodiscard]] Attribute blend(const std::vector<Attribute>& values) const {
        return weights.x * values[corners[0]] + weights.y * values[corners[1]] +
               weights.z * values[corners[2]];
    }
};

/// The nearest hit, found by trying every triangle. Points are never hit.
std::optional<MeshHit> castRay(const Ray& ray, const Mesh& mesh);

/// A bounding volume hierarchy: boxes within boxes, so that a ray tries only the few triangles
/// near its path. It keeps its own copy of what it needs from the mesh.
class MeshTree {
public:
    MeshTree() = default;
    explicit MeshTree(const Mesh& mesh);

    /// The hit that `castRay` finds, if it is no farther than `reach`.
    [[nodiscard]] std::optional<MeshHit>
    cast(const Ray& ray, float reach = std::numeric_limits<float>::infinity()) const;

    /// The point of the mesh that is nearest to `point`; nothing if it has no triangles.
    [[nodiscard]] std::optional<MeshHit> nearest(vec3 point) const;

private:
    /// A leaf holds `count` entries of `order_` from `first`. Any other node has a count of 0, and
    /// its two children are the nodes `first` and `first + 1`.
    struct Node {
        Box box;
        uint32_t first = 0;
        uint32_t count = 0;
    };

    void split(size_t node, const std::vector<vec3>& centers);

    Mesh mesh_; ///< positions and a list of triangles
    std::vector<uint32_t> order_;
    std::vector<Node> nodes_;
};

} // namespace pinhole
