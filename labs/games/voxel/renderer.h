#pragma once

#include "labs/games/voxel/figures.h"

namespace pinhole::voxelgame {

class VoxelRenderer final : public RendererOf<VoxelGame> {
private:
    void drawView(const VoxelGame& game, View& view) override;

    Sky sky_;
    BlockPainter blocks_;
    Figures figures_;
};

} // namespace pinhole::voxelgame
