#include "voxel/tile_order.h"

#include <algorithm>

namespace pinhole::voxel {

size_t TileKeyHash::operator()(const TileKey& key) const {
    return ChunkHash()(key.tile.chunk) + key.tile.level + key.edits;
}

TileOrder::TileOrder(const Tile& tile, int seed, bool ambientOcclusion, const EditedChunks& world)
    : key{tile, seed, ambientOcclusion} {
    for (int z = -1; z <= tile.cellWidth() && !world.empty(); ++z) {
        for (int x = -1; x <= tile.cellWidth(); ++x) {
            if (const auto found = world.find(tile.chunk + ivec2(x, z)); found != world.end()) {
                edited.insert(*found);
            }
        }
    }
    key.edits = fingerprintOf(edited);
}

Terrain::Region TileOrder::region(int margin) const {
    const ivec2 corner = key.tile.corner() - margin;
    const int width = key.tile.width() + 2 * margin;
    Terrain::Region region =
        Terrain(key.seed).region(corner, width, key.tile.caves, !edited.empty());
    for (const auto& [place, packed] : edited) {
        const auto chunk = std::make_unique<Chunk>();
        packed->unpackInto(*chunk);
        const ivec2 offset = place * chunkWidth - corner;
        const ivec2 first = glm::max(offset, -1);
        const ivec2 end = glm::min(offset + chunkWidth, width + 1);
        for (int y = 0; y < chunkHeight; ++y) {
            for (int z = first.y; z < end.y; ++z) {
                std::copy_n(&(*chunk)[{first.x - offset.x, y, z - offset.y}], end.x - first.x,
                            &region.grid[{first.x, y, z}]);
            }
        }
    }
    return region;
}

std::vector<ivec3> TileOrder::lamps() const {
    std::vector<ivec3> lamps;
    for (const auto& [place, packed] : edited) {
        const ivec2 offset = (place - key.tile.chunk) * chunkWidth;
        for (const ivec3 cell : packed->cellsOf(blocks::lamp)) {
            lamps.push_back(cell + ivec3(offset.x, 0, offset.y));
        }
    }
    return lamps;
}

} // namespace pinhole::voxel
