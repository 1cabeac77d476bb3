#pragma once
// The blocks' textures, painted texel by texel.

#include "core/image.h"
#include "voxel/tile_mesh.h"

namespace pinhole::voxelgame {

inline constexpr int artSide = 16;

/// Those of solid blocks repeat without a seam.
Image paintBlock(voxel::Block block, voxel::Side side);

/// All of them, bottom to top in the order of voxel::layerOf(), and then again for each mip level.
std::vector<Image> paintBlockLevels();

} // namespace pinhole::voxelgame
