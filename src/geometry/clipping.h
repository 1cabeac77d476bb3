#pragma once
// Clipping as OpenGL does it: before the divide, against -w <= x, y, z <= w.

#include "core/math.h"

#include <array>
#include <vector>

namespace pinhole {

using glm::dvec4;

using ClipTriangle = std::array<dvec4, 3>;

struct ClipVertex {
    dvec4 position{0};
    dvec3 weights{0}; ///< of the whole triangle's corners; they give any attribute its value here
};

inline constexpr int clipPlaneCount = 6;

/// Positive inside, and linear along an edge. The planes are left, right, bottom, top, near, far.
inline double clipDistance(const dvec4& position, int plane) {
    return plane % 2 == 0 ? position.w + position[plane / 2] : position.w - position[plane / 2];
}

/// One bit for each plane that the position is outside of, so 0 for one that is in view.
unsigned outcode(const dvec4& position);

/// What is left of the triangle, by Sutherland and Hodgman's algorithm: nothing, or a convex
/// polygon of three to nine corners that winds the same way.
std::vector<ClipVertex> clipTriangle(const ClipTriangle& triangle);

} // namespace pinhole
