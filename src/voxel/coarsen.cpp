#include "voxel/coarsen.h"

#include <algorithm>

namespace pinhole::voxel {
namespace {

bool isFoliage(Block block) {
    return block == blocks::leaves || block == blocks::needles;
}

/// For the square of blocks from `first` on. What shows from above stands for the cell.
Block blockForCell(const Block* first, int width, ivec3 strides) {
    Block shown = air;
    Block buried = air;
    Block foliage = air;
    Block rest = air;
    int foliageCount = 0;
    int logCount = 0;
    for (int z = 0; z < width; ++z) {
        const Block* row = first + z * strides.z;
        for (int x = 0; x < width; ++x) {
            const Block block = row[x];
            if (isFoliage(block)) {
                foliage = block;
                ++foliageCount;
            } else if (block == blocks::log) {
                ++logCount;
            } else if (blocks::solid.holds(block)) {
                (blocks::opaque.holds(row[x + strides.y]) ? buried : shown) = block;
            } else if (block == blocks::water) {
                rest = block;
            }
        }
    }
    if (shown != air || buried != air) {
        return shown != air ? shown : buried;
    }
    if (foliage != air && 2 * (foliageCount + logCount) >= width * width) {
        return foliage;
    }
    return 2 * logCount >= width ? blocks::log : rest;
}

/// For the line of blocks from `first` on.
Block blockForBorder(const Block* first, int count, int stride) {
    Block result = *first;
    for (int i = 0; i < count; ++i) {
        const Block block = first[i * stride];
        if (block == blocks::water) {
            return block;
        }
        if (!blocks::opaque.holds(block) || isFoliage(block) || block == blocks::log) {
            result = air;
        }
    }
    return result;
}

} // namespace

Grid coarsen(const Grid& fine, int cellWidth) {
    const int side = fine.size().x / cellWidth;
    const ivec3 strides = fine.strides();
    Grid coarse({side, fine.size().y, side});
    std::fill_n(&coarse[ivec3(-1)], coarse.strides().y, blocks::stone);
    for (int y = 0; y < fine.size().y; ++y) {
        const Block* layer = &fine[{-1, y, -1}];
        if (std::equal(layer + 1, layer + strides.y, layer)) {
            std::fill_n(&coarse[{-1, y, -1}], coarse.strides().y, *layer);
            continue;
        }
        for (int z = 0; z < side; ++z) {
            for (int x = 0; x < side; ++x) {
                coarse[{x, y, z}] =
                    blockForCell(&fine[{x * cellWidth, y, z * cellWidth}], cellWidth, strides);
            }
        }
        for (const ivec2 edge : {ivec2(-1, -1), ivec2(side, side * cellWidth)}) {
            for (int i = 0; i < side; ++i) {
                coarse[{i, y, edge.x}] =
                    blockForBorder(&fine[{i * cellWidth, y, edge.y}], cellWidth, strides.x);
                coarse[{edge.x, y, i}] =
                    blockForBorder(&fine[{edge.y, y, i * cellWidth}], cellWidth, strides.z);
            }
        }
    }
    return coarse;
}

} // namespace pinhole::voxel
