#include "voxel/packed_chunk.h"

#include "core/hash.h"

#include <algorithm>

namespace pinhole::voxel {

PackedChunk::PackedChunk(const Chunk& chunk) {
    constexpr ptrdiff_t longest = 256;
    for (const Block* first = chunk.blocks.begin(); first != chunk.blocks.end();) {
        const Block* limit = first + std::min(longest, chunk.blocks.end() - first);
        const Block* end = std::find_if(first, limit, [&](Block block) { return block != *first; });
        runs_.push_back({*first, static_cast<uint8_t>(end - first - 1)});
        first = end;
    }
    runs_.shrink_to_fit();
    Hash hash;
    hash.addBytes(std::as_bytes(std::span(runs_)));
    fingerprint_ = hash.value();
}

void PackedChunk::unpackInto(Chunk& chunk) const {
    Block* next = chunk.blocks.data();
    for (const Run run : runs_) {
        next = std::fill_n(next, run.more + 1, run.block);
    }
}

std::vector<ivec3> PackedChunk::cellsOf(Block block) const {
    std::vector<ivec3> cells;
    int first = 0;
    for (const Run run : runs_) {
        for (int i = first; run.block == block && i <= first + run.more; ++i) {
            cells.emplace_back(i % chunkWidth, i / (chunkWidth * chunkWidth),
                               i / chunkWidth % chunkWidth);
        }
        first += run.more + 1;
    }
    return cells;
}

uint64_t fingerprintOf(const EditedChunks& chunks) {
    uint64_t sum = 0;
    for (const auto& [place, chunk] : chunks) {
        Hash hash;
        hash.add(place, chunk->fingerprint());
        sum += hash.value();
    }
    return sum;
}

} // namespace pinhole::voxel
