#pragma once
// The thing that is lit.

#include "geometry/model.h"
#include "geometry/ray_cast.h"

namespace pinhole::lighting {

enum class SubjectKind { Ball, Floor, Wall, Model };

struct Subject {
    /// Two subjects with equal recipes are the same.
    struct Recipe {
        SubjectKind kind = SubjectKind::Ball;
        int detail = 0;     ///< of a shape
        uint64_t model = 0; ///< a model's fingerprint

        bool operator==(const Recipe&) const = default;
    };

    static Recipe recipeOf(SubjectKind kind, int detail, const Model& model);

    Subject() = default;

    /// `detail` counts cells along a side, or from pole to pole.
    Subject(SubjectKind kind, int detail, const Model& model);

    Recipe recipe;
    Mesh mesh; ///< triangles or points, in world space, with normals and texture coordinates
    MeshTree tree;
    float radius = 1;       ///< of a ball about the origin that frames it
    float ground = -1;      ///< the height of its lowest point
    bool projected = false; ///< it came without texture coordinates, and has them from the front
};

/// Each triangle with three vertices of its own, which carry the normal of its face.
Mesh faceted(const Mesh& mesh);

} // namespace pinhole::lighting
