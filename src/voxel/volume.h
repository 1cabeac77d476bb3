#pragma once

#include "core/asset.h"
#include "core/image.h"
#include "voxel/grid.h"

namespace pinhole::voxel {

/// The sRGB colour of each block.
using BlockColors = std::array<Pixel, 256>;

/// Stone, earth, grass, sand, wood, leaves, brick and slate from 1 to 8, and then those again.
BlockColors plainColors();

/// Of a volume's visible faces. Its meshes then fit in memory.
inline constexpr int maxVolumeFaces = 4'000'000;

/// What a voxel file holds. Everything outside it is air.
struct Volume : Asset {
    static constexpr std::string_view kind = "volume";

    /// Throws Error if it has too many faces.
    explicit Volume(Grid blocks, const BlockColors& blockColors = plainColors());

    Grid grid;
    BlockColors colors;
};

} // namespace pinhole::voxel
