#pragma once
// An endless world: what the seed generates, and the chunks that have been changed since.

#include "voxel/packed_chunk.h"
#include "voxel/terrain.h"

namespace pinhole::voxel {

/// x and z run this far each way, in blocks.
inline constexpr int worldReach = 1'000'000'000;

inline bool isInWorld(ivec3 cell) {
    return cell == glm::clamp(cell, {-worldReach, 0, -worldReach},
                              {worldReach, chunkHeight - 1, worldReach});
}

/// For one thread. Other threads work from terrain() and from copies of edited()'s pointers.
class World {
public:
    explicit World(int seed = 1, EditedChunks edited = {});

    /// Anywhere: the chunk is generated if it is not at hand. Outside the world there is air, but
    /// for bedrock underneath.
    [[nodiscard]] Block operator[](ivec3 cell) const;

    /// The cell must be in the world.
    void set(ivec3 cell, Block block);

    /// The y just above the column's highest solid block.
    [[nodiscard]] int surfaceAt(ivec2 column) const;

    /// The cells of the lamps within `distance` of a point. Only a player sets lamps, so this
    /// generates nothing.
    [[nodiscard]] std::vector<ivec3> lampsNear(dvec3 point, double distance) const;

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const EditedChunks& edited() const;

private:
    struct Loaded {
        std::unique_ptr<Chunk> chunk;
        uint64_t lastUse = 0;
        std::optional<std::vector<ivec3>> lamps; ///< once they have been asked for
    };

    Loaded& load(ivec2 place) const;

    Terrain terrain_;

    // Caches: none of this shows from outside.
    mutable EditedChunks edited_;
    mutable std::vector<ivec2> unpacked_; ///< loaded chunks whose changes edited_ still lacks
    mutable ChunkTable<Loaded> loaded_;
    mutable uint64_t uses_ = 0;
};

} // namespace pinhole::voxel
