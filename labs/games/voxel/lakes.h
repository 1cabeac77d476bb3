#pragma once

#include "labs/games/voxel/land_painter.h"
#include "render/water.h"

namespace pinhole::voxelgame {

/// The surface of all the lakes in view. They share one level, and so one mirror.
class Lakes {
public:
    /// Draws the part of the world that passes the test.
    using DrawWorld = std::function<void(gpu::Pass&, const Sight&, const FrustumTest&)>;

    Lakes();

    /// Finds the surface among the tiles in view. If there is any, and the player wants
    /// reflections, draws the two pictures that it mixes.
    void prepare(const Scene& scene, std::span<const PlacedTile> tiles, const DrawWorld& drawWorld);

    /// After all that is opaque.
    void draw(const Scene& scene, gpu::Pass& pass, const Sight& sight);

private:
    gpu::Mesh mesh_;
    WaterSurface surface_;
    WaterTextures textures_;
};

} // namespace pinhole::voxelgame
