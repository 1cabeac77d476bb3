#pragma once
// Places on any model at which to show normals.

#include "geometry/shapes.h"

namespace pinhole::matrices {

/// Where `count` evenly spread rays from the origin, in the plane z = 0, last leave the mesh.
std::vector<SurfacePoint> outlineOf(const Mesh& mesh, int count);

/// Where a plane with this normal touches the mesh. A large mesh is only sampled.
vec3 touchingPoint(const Mesh& mesh, vec3 normal);

} // namespace pinhole::matrices
