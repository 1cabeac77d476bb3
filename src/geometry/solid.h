#pragma once

#include "geometry/mesh.h"

namespace pinhole {

/// Whether a list of triangles is closed and faces outwards, so that no back face can be seen from
/// outside. Vertices at the same position count as one.
bool isSolid(const Mesh& mesh);

} // namespace pinhole
