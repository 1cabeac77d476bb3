#pragma once

#include "voxel/grid.h"

#include <functional>

namespace pinhole::voxel {

struct BlockFace {
    ivec3 cell{0};
    Face face = Face::PlusY;

    bool operator==(const BlockFace&) const = default;
};

/// The first solid block that the ray enters within `reach`, which must be finite, and the face
/// that it enters by. It visits each cell on the way, after Amanatides and Woo. The cell that the
/// ray starts in does not count.
std::optional<BlockFace> pickBlock(dvec3 origin, dvec3 direction, double reach,
                                   const std::function<bool(ivec3)>& isSolid);

} // namespace pinhole::voxel
