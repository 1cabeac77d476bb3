#pragma once
// Each new point of a subdivision is a weighted mean of a few old ones. The weights are its
// stencil.

#include "geometry/subdivision.h"

#include <string>

namespace pinhole::modelling {

enum class Scheme { CatmullClark, Loop };

/// What a new point comes from.
enum class PointKind { Face, Edge, Vertex };

PolygonMesh subdivide(const PolygonMesh& mesh, Scheme scheme, SubdivisionRules rules);

struct Stencil {
    PolygonMesh patch;          ///< the faces that touch the face, edge or vertex
    std::vector<float> weights; ///< one for each of the patch's points
    std::vector<vec2> layout;   ///< those points laid flat, within the unit circle
    size_t own = 0;             ///< how many of them, from the first, make the face, edge or vertex
};

/// For the new point of the face, edge or vertex that has these points. The weights are measured,
/// by subdividing the patch with one point at 1 and the rest at 0. A patch of very many points
/// gets neither weights nor a layout.
Stencil stencilOf(const PolygonMesh& mesh, std::span<const uint32_t> points, Scheme scheme,
                  SubdivisionRules rules);

/// Whether an edge joins the stencil's vertex to this point of its patch. The far corner of a quad
/// has a weight, but no such edge.
bool isNeighbor(const Stencil& stencil, size_t point);

/// "3/8" or, if no simple fraction fits, "0.084".
std::string weightText(float weight);

} // namespace pinhole::modelling
