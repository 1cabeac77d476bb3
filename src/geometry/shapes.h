#pragma once
// Basic shapes about the y axis, with normals and texture coordinates. The round ones are strips.

#include "geometry/mesh.h"

#include <functional>

namespace pinhole {

struct SurfacePoint {
    vec3 position;
    vec3 normal;
};

/// One strip over a grid of `cells` in (u, v), each from 0 to 1. The rows are joined by degenerate
/// triangles. The front is the side that ∂/∂u × ∂/∂v points to.
Mesh surfaceStrip(ivec2 cells, const std::function<SurfacePoint(vec2 uv)>& surface);

/// Of radius 1, about the origin.
Mesh sphere(int slices = 32);

/// Closed, from y = 0 to y = 1, with radius 1 at the bottom. A `topRadius` of 0 makes a cone.
Mesh cylinder(int slices = 32, float topRadius = 1);

/// A ring of radius 1 lying in the xz plane.
Mesh torus(float tubeRadius, int slices = 32, int sides = 12);

/// From -1 to 1 on each axis, as a list of triangles.
Mesh cube();

} // namespace pinhole
