#pragma once
// All that a tile's mesh depends on, so that any thread can make it without the world.

#include "voxel/packed_chunk.h"
#include "voxel/tiles.h"

namespace pinhole::voxel {

/// Equal keys give equal meshes.
struct TileKey {
    Tile tile;
    int seed = 1;
    bool ambientOcclusion = true;
    uint64_t edits = 0; ///< a fingerprint of those that matter

    bool operator==(const TileKey&) const = default;
};

struct TileKeyHash {
    size_t operator()(const TileKey& key) const;
};

struct TileOrder {
    /// Takes along the edited chunks in and next to the tile.
    TileOrder(const Tile& tile, int seed, bool ambientOcclusion, const EditedChunks& world);

    /// The tile's blocks, and up to 15 more on each side, as the player has left them.
    [[nodiscard]] Terrain::Region region(int margin = 0) const;

    /// Where the edited chunks have lamps, relative to the tile's corner.
    [[nodiscard]] std::vector<ivec3> lamps() const;

    TileKey key;
    EditedChunks edited;
};

} // namespace pinhole::voxel
