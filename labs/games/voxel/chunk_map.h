#pragma once

#include "labs/games/voxel/land.h"

namespace pinhole::voxelgame {

/// The tiles from above, north up, in the colours of their levels. Those that are drawn stand out.
void drawChunkMap(const Scene& scene, std::span<const voxel::TileKey> around,
                  std::span<const PlacedTile> drawn);

/// The chunks round the probe from above, north up, with its cell marked.
void drawProbeMap(const Scene& scene);

} // namespace pinhole::voxelgame
