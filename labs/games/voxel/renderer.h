#pragma once

#include "labs/games/voxel/figures.h"
#include "labs/games/voxel/lakes.h"

namespace pinhole::voxelgame {

class VoxelRenderer final : public RendererOf<VoxelGame> {
private:
    void drawView(const VoxelGame& game, View& view) override;

    /// The tiles that one sight must draw.
    std::vector<PlacedTile> tilesIn(const Scene& scene, const Sight& sight,
                                    const FrustumTest& inView);

    /// All but the water.
    void drawWorld(const Scene& scene, gpu::Pass& pass, const Sight& sight,
                   std::span<const PlacedTile> tiles);

    Land land_;
    SunShadows shadows_;
    Lakes lakes_;
    Sky sky_;
    BlockPainter blocks_;
    Figures figures_;
};

} // namespace pinhole::voxelgame
