#include "voxel/volume.h"

#include "core/error.h"
#include "core/hash.h"
#include "core/text.h"

namespace pinhole::voxel {

BlockColors plainColors() {
    constexpr std::array<Pixel, 8> materials{{{176, 180, 188, 255},
                                              {176, 132, 94, 255},
                                              {128, 184, 96, 255},
                                              {232, 212, 156, 255},
                                              {134, 98, 68, 255},
                                              {72, 146, 98, 255},
                                              {204, 112, 88, 255},
                                              {104, 132, 172, 255}}};
    BlockColors colors{};
    for (size_t block = 1; block < colors.size(); ++block) {
        colors[block] = materials[(block - 1) % materials.size()];
    }
    return colors;
}

Volume::Volume(Grid blocks, const BlockColors& blockColors)
    : grid(std::move(blocks)), colors(blockColors) {
    const ivec3 size = grid.size();
    Hash hash;
    hash.add(size, colors);

    // There is a face wherever air meets a block along one of the axes.
    int faces = 0;
    for (int y = -1; y < size.y; ++y) {
        for (int z = -1; z < size.z; ++z) {
            const Block* row = &grid[{-1, y, z}];
            hash.addBytes(std::as_bytes(std::span(row + 1, size.x)));
            for (int x = 0; x <= size.x; ++x) {
                for (const int step : {1, grid.strides().y, grid.strides().z}) {
                    faces += (row[x] == air) != (row[x + step] == air) ? 1 : 0;
                }
            }
        }
    }
    if (faces > maxVolumeFaces) {
        throw Error(
            concat("the volume has ", faces, " visible faces, and the limit is ", maxVolumeFaces));
    }
    fingerprint = hash.value();
}

} // namespace pinhole::voxel
