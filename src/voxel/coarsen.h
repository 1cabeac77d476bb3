#pragma once

#include "voxel/blocks.h"

namespace pinhole::voxel {

/// The same land in cells that are `cellWidth` blocks wide and one high, without its plants.
///
/// A cell is solid if any of its blocks is, and the border only where all the blocks along it are.
/// So a coarse tile never sinks below a fine one, and never leaves out a face that a neighbour of
/// any level would not hide: there are no cracks. Only trees are averaged, or they would swell.
Grid coarsen(const Grid& fine, int cellWidth);

} // namespace pinhole::voxel
