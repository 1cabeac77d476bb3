#pragma once
// What the camera looks at, and what clipping and culling make of it.

#include "labs/pipeline/spaces.h"

namespace pinhole::pipeline {

struct Object {
    const Model& model;
    dmat4 worldFromModel;
};

/// Two large triangles with a chequered texture. They show cuts and interpolation plainly, however
/// fine the user's model is.
const Model& floorModel();

/// In the order in which they are drawn: the model, then the floor if there is one.
std::vector<Object> objectsOf(const Model& model, const Setup& setup);

/// The colour of a part, before its texture and vertex colours.
Color tintOf(const Model& model, const Part& part);

std::vector<dvec4> transformed(const Mesh& mesh, const dmat4& matrix);

/// What clipping leaves of one triangle.
struct CutTriangle {
    std::vector<dvec3> corners; ///< in world space
    std::vector<bool> newEdges; ///< whether the edge that starts at each corner lies in a plane
};

/// Counts of triangles or, in a point cloud, of points.
struct Census {
    int kept = 0;
    int cut = 0;
    int dropped = 0;

    // Of the triangles that are kept or cut, those that face away, by each of the two tests.
    int backByArea = 0;
    int backByNormal = 0;

    std::vector<CutTriangle> cuts; ///< the first several thousand
};

Census takeCensus(const Model& model, const Setup& setup);

/// The textbook's test, for corners in view space: the unit normal dotted with the unit vector
/// towards the eye. Positive for a front face.
double facing(const std::array<dvec3, 3>& corners, Projection projection);

/// GL's test: the signed area in pixels. Every corner must have a positive w.
double windowArea(const ClipTriangle& triangle, ivec2 viewport);

/// The index of the vertex nearest to a point in the mesh's own space. At a sharp corner several
/// share one position, and the one whose normal points most nearly to `eye` is taken.
size_t nearestVertex(const Mesh& mesh, const dvec3& point, const dvec3& eye);

/// The corners of the largest triangle that has one of them at `position`.
std::optional<std::array<dvec3, 3>> largestTriangleAt(const Mesh& mesh, vec3 position);

/// The vertex that a click at `pointer` means, in pixels from the bottom left of a view: the
/// nearest corner of the frontmost triangle there, or the frontmost point close by. Vertices that
/// `clipFromModel` puts out of view are passed over.
std::optional<size_t> pickVertex(const Mesh& mesh, const dmat4& screenFromModel, dvec2 pointer,
                                 ivec2 viewSize, const std::optional<dmat4>& clipFromModel);

} // namespace pinhole::pipeline
