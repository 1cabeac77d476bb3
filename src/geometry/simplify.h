#pragma once
// Cheap stand-ins for meshes that have more triangles than they have pixels.

#include "geometry/model.h"

namespace pinhole {

/// Vertex clustering: all the vertices in one cell of a grid become their mean, and the triangles
/// that collapse are dropped. The grid has `cells` cubes along the mesh's longest side, from 1 to
/// 128. Points stay points; texture coordinates are lost.
Mesh clustered(const Mesh& mesh, int cells);

/// The mesh itself if it has at most `budget` triangles (or points), or else clustered until it
/// has.
Mesh simplified(Mesh mesh, size_t budget);

/// The model's mesh with its materials and textures turned into vertex colours, which survive
/// clustering. A part that has no colour of any sort takes `plain`.
Mesh withBakedColors(const Model& model, Color plain);

} // namespace pinhole
