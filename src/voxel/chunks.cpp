#include "voxel/chunks.h"

#include "core/random.h"

#include <algorithm>
#include <tuple>

namespace pinhole::voxel {
namespace {

int64_t squaredDistance(ivec2 a, ivec2 b) {
    const int64_t x = int64_t{a.x} - b.x;
    const int64_t z = int64_t{a.y} - b.y;
    return x * x + z * z;
}

int heightOf(const Chunk& chunk) {
    static constexpr std::array<Block, size_t{chunkWidth} * chunkWidth> emptyLayer{};
    int height = chunkHeight;
    while (height > 1 &&
           std::equal(emptyLayer.begin(), emptyLayer.end(), &chunk[{0, height - 1, 0}])) {
        --height;
    }
    return height;
}

} // namespace

ivec3 cellInChunk(ivec3 block) {
    return {block.x & (chunkWidth - 1), block.y, block.z & (chunkWidth - 1)};
}

ivec2 chunkOf(ivec3 block) {
    // Division alone would round towards zero, and make chunk 0 nearly twice as wide.
    const ivec3 corner = block - cellInChunk(block);
    return ivec2(corner.x, corner.z) / chunkWidth;
}

size_t ChunkHash::operator()(ivec2 chunk) const {
    return Random(uint64_t{static_cast<uint32_t>(chunk.x)} << 32 | static_cast<uint32_t>(chunk.y))
        .next();
}

bool isWithin(ivec2 chunk, ivec2 center, int radius) {
    return squaredDistance(chunk, center) <= radius * (radius + 1);
}

std::vector<ivec2> chunksAround(ivec2 center, int radius) {
    std::vector<ivec2> chunks;
    for (int z = -radius; z <= radius; ++z) {
        for (int x = -radius; x <= radius; ++x) {
            if (const ivec2 chunk = center + ivec2(x, z); isWithin(chunk, center, radius)) {
                chunks.push_back(chunk);
            }
        }
    }
    std::ranges::sort(chunks, {}, [&](ivec2 chunk) {
        return std::tuple(squaredDistance(chunk, center), chunk.y, chunk.x);
    });
    return chunks;
}

std::vector<ivec2> chunksToRebuild(ivec3 block, bool ambientOcclusion) {
    std::vector<ivec2> chunks{chunkOf(block)};
    for (int z = -1; z <= 1; ++z) {
        for (int x = -1; x <= 1; ++x) {
            const ivec2 chunk = chunkOf(block + ivec3(x, 0, z));
            if ((ambientOcclusion || x == 0 || z == 0) && std::ranges::count(chunks, chunk) == 0) {
                chunks.push_back(chunk);
            }
        }
    }
    return chunks;
}

Grid gridOfChunk(ivec2 chunk, const std::function<const Chunk*(ivec2)>& find, Block below) {
    const Chunk* own = find(chunk);
    const int height = own != nullptr ? heightOf(*own) : 1;
    Grid grid({chunkWidth, height, chunkWidth});
    std::fill_n(&grid[ivec3(-1)], grid.strides().y, below);
    for (int part = 0; part < 9; ++part) {
        const ivec2 offset(part % 3 - 1, part / 3 - 1);
        const Chunk* source = find(chunk + offset);
        const ivec2 first = glm::max(offset * chunkWidth, -1);
        const ivec2 end = glm::min((offset + 1) * chunkWidth, chunkWidth + 1);
        for (int y = 0; source != nullptr && y < std::min(height + 1, chunkHeight); ++y) {
            for (int z = first.y; z < end.y; ++z) {
                const ivec3 cell(first.x, y, z);
                std::copy_n(&(*source)[cellInChunk(cell)], end.x - first.x, &grid[cell]);
            }
        }
    }
    return grid;
}

} // namespace pinhole::voxel
