#pragma once

#include "voxel/blocks.h"

namespace pinhole::voxel {

/// A lamp's level. Its light loses one with each step through all that is not opaque, so it goes
/// round corners but not through walls.
inline constexpr int lampLevel = 13;

/// The level of light in each cell, by a breadth-first search from all the lamps at once. It does
/// not enter the border.
Grid spreadLight(const Grid& grid, std::span<const ivec3> lamps);

/// At one corner of a face, from 0 to 1: the mean of the lit cells in front that touch it.
float lightAtCorner(const Grid& levels, ivec3 cell, Face face, int corner);

} // namespace pinhole::voxel
