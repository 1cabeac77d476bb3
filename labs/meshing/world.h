#pragma once
// Two small experiments on a world of chunks.

#include "voxel/chunks.h"
#include "voxel/quads.h"

namespace pinhole::meshing {

enum class Fate { Kept, Added, Dropped };

/// The player goes from one chunk to another, and two stores keep the chunks round them.
struct Move {
    Move() = default;
    Move(ivec2 fromChunk, ivec2 toChunk, int chunkRadius);

    /// Where the array has the chunk, which depends on where the player is.
    [[nodiscard]] ivec2 slotOf(ivec2 chunk) const { return chunk - to + radius; }

    ivec2 from{0};
    ivec2 to{0};
    int radius = 0;
    std::vector<std::pair<ivec2, Fate>> chunks; ///< those held before, then the new, nearest first
    int loaded = 0;
    int added = 0;
    int dropped = 0;
    int arrayWrites = 0;
    int tableWrites = 0;
};

inline constexpr int shownBuckets = 16;
int bucketOf(ivec2 chunk);

inline constexpr int groundHeight = 3;

/// Four chunks of level ground meet at the origin, and one block is dug from the top.
struct Dig {
    struct Part {
        ivec2 chunk{0};
        voxel::QuadMesh mesh;
        bool reads = false; ///< its mesh depends on the dug block
        bool rebuilt = false;
    };

    Dig() = default;
    Dig(ivec2 place, bool ambientOcclusion, bool rebuildNeighbours);

    std::vector<Part> parts;
    int rebuilt = 0;
    int missingFaces = 0;
    uint64_t fingerprint = 0;
};

} // namespace pinhole::meshing
