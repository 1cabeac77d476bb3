#pragma once

#include "core/math.h"

#include <cstdint>
#include <span>
#include <vector>

namespace pinhole {

/// Ear clipping takes quadratic time, so a concave polygon with more corners than this is refused.
inline constexpr size_t maxConcaveCorners = 20'000;

/// Cuts a polygon of n corners, concave or not, into n - 2 triangles that keep its winding.
/// Appends three positions in `polygon` for each to `triangles`. Throws Error past the limit.
void triangulate(std::span<const dvec3> polygon, std::vector<uint32_t>& triangles);

} // namespace pinhole
