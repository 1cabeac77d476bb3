#pragma once

#include "core/glyph.h"

namespace pinhole::text {

inline constexpr ivec2 noSite{-1, -1};

/// For each texel, row by row, the nearest of those that are not 0; noSite if there are none.
/// It is exact and takes linear time, by the method of Felzenszwalb and Huttenlocher.
std::vector<ivec2> nearestSites(const GrayImage& sites);

/// The byte that stands for a distance, which is positive inside, and back.
uint8_t encodeDistance(float distance, float range);
float decodeDistance(uint8_t value, float range);

/// `coverage` has `fineness` pixels, an odd number, along the side of each texel of the result.
/// The edge is where it crosses one half. `range` is in texels of the result.
GrayImage distanceField(const GrayImage& coverage, int fineness, float range);

} // namespace pinhole::text
