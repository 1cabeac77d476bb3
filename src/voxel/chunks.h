#pragma once
// An endless world is cut into columns of blocks, which are loaded and meshed one by one.

#include "voxel/grid.h"

#include <functional>
#include <unordered_map>

namespace pinhole::voxel {

inline constexpr int chunkWidth = 16;
inline constexpr int chunkHeight = 256;

struct Chunk {
    std::array<Block, size_t{chunkWidth} * chunkHeight * chunkWidth> blocks{};

    Block& operator[](ivec3 cell) { return blocks[indexOf(cell)]; }
    const Block& operator[](ivec3 cell) const { return blocks[indexOf(cell)]; }

    static size_t indexOf(ivec3 cell) {
        return cell.x + chunkWidth * (cell.z + chunkWidth * cell.y);
    }
};

/// A chunk is known by its x and z, counted in chunks. Block −1 lies in chunk −1.
ivec2 chunkOf(ivec3 block);

/// Where the block lies in its chunk.
ivec3 cellInChunk(ivec3 block);

struct ChunkHash {
    size_t operator()(ivec2 chunk) const;
};

template <class Held>
using ChunkTable = std::unordered_map<ivec2, Held, ChunkHash>;

/// Whether the middles of the two are within `radius` and a half chunks of each other.
bool isWithin(ivec2 chunk, ivec2 center, int radius);

/// All for which isWithin() holds, nearest first.
std::vector<ivec2> chunksAround(ivec2 center, int radius);

/// The chunks whose meshes read this block, its own first. Faces look only at the blocks beside
/// them, but occlusion also looks across a corner.
std::vector<ivec2> chunksToRebuild(ivec3 block, bool ambientOcclusion);

/// A copy of the chunk, with its eight neighbours' blocks as the border, for a mesher on any
/// thread. `find` gives null for a chunk that counts as air. `below` lies under the world. The air
/// above the chunk's highest block is left off.
Grid gridOfChunk(ivec2 chunk, const std::function<const Chunk*(ivec2)>& find, Block below = air);

} // namespace pinhole::voxel
