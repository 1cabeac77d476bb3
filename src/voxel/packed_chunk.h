#pragma once

#include "voxel/chunks.h"

#include <memory>

namespace pinhole::voxel {

/// A chunk as runs of equal blocks, in about a tenth of the memory. It never changes, so the game,
/// its meshers and its saver share one without a lock.
class PackedChunk {
public:
    explicit PackedChunk(const Chunk& chunk);

    void unpackInto(Chunk& chunk) const;

    /// Where it holds this block.
    [[nodiscard]] std::vector<ivec3> cellsOf(Block block) const;

    /// A hash of the blocks.
    [[nodiscard]] uint64_t fingerprint() const { return fingerprint_; }

private:
    struct Run {
        Block block;
        uint8_t more; ///< its length less one
    };

    std::vector<Run> runs_;
    uint64_t fingerprint_;
};

/// The chunks that differ from what the seed generates.
using EditedChunks = ChunkTable<std::shared_ptr<const PackedChunk>>;

/// Of the places and the blocks, whatever the order of the table.
uint64_t fingerprintOf(const EditedChunks& chunks);

} // namespace pinhole::voxel
