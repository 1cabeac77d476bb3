#include "labs/games/voxel/renderer.h"

#include "labs/games/voxel/chunk_map.h"

namespace pinhole::voxelgame {

void VoxelRenderer::drawView(const VoxelGame& game, View& view) {
    const Scene scene(game, view);
    land_.follow(scene);

    Sight sight{.half = {.camera = scene.camera}, .submerged = scene.underwater};
    if (game.display.shadows && scene.daylight.direct != vec3(0)) {
        shadows_.update(scene, land_);
        sight.shadows = &shadows_;
    }

    const std::vector<PlacedTile> tiles = tilesIn(scene, sight, FrustumTest(scene.camera));
    lakes_.prepare(scene, tiles, [&](gpu::Pass& pass, Sight inLake, const FrustumTest& inView) {
        inLake.shadows = scene.detailed ? sight.shadows : nullptr;
        drawWorld(scene, pass, inLake, tilesIn(scene, inLake, inView));
    });

    const Color beyond =
        scene.underwater ? Color(waterLookOf(scene).tint, 1) : scene.daylight.sky.horizon;
    gpu::Pass pass = view.frame.pass({.name = "world", .target = view.target, .clear = beyond});
    drawWorld(scene, pass, sight, tiles);
    lakes_.draw(scene, pass, sight);
    LandPainter(scene, pass, sight, blocks_.textures()).water(tiles);

    figures_.drawOver(scene, blocks_,
                      {{"Tiles drawn", concat(tiles.size(), " of ", land_.around().size())}});
    if (game.display.map) {
        drawChunkMap(scene, land_.around(), tiles);
    } else if (game.display.working == Display::Working::Address) {
        drawProbeMap(scene);
    }
}

std::vector<PlacedTile> VoxelRenderer::tilesIn(const Scene& scene, const Sight& sight,
                                               const FrustumTest& inView) {
    const std::optional<mirror::Plane>& keep = sight.half.keep;
    std::vector<PlacedTile> tiles = land_.tilesWhere(scene, [&](const Box& box) {
        const bool kept =
            !keep || std::max(keep->distanceTo(box.min), keep->distanceTo(box.max)) > 0;
        return isInReach(scene, sight, box) && kept && (!scene.game.display.culling || inView(box));
    });
    if (keep && keep->normal.y < 0) {
        // Below the level of the lakes there are also caves, which no lake shows.
        std::erase_if(tiles, [](const PlacedTile& tile) { return !tile.loaded->shape.wet; });
    }
    return tiles;
}

void VoxelRenderer::drawWorld(const Scene& scene, gpu::Pass& pass, const Sight& sight,
                              std::span<const PlacedTile> tiles) {
    LandPainter painter(scene, pass, sight, blocks_.textures());
    painter.opaque(tiles);
    painter.cutOut(tiles);

    const bool lakeBed = sight.half.keep && sight.half.keep->normal.y < 0;
    if (!lakeBed) {
        figures_.draw(scene, pass, sight.half.camera, sight.half.clockwise);
    }
    if (!lakeBed && !sight.submerged) {
        constexpr float thickFog = 0.93F; // of the reach
        SkyStyle style = scene.daylight.sky;
        style.fogEnd = scene.game.display.fog ? thickFog * scene.reach() : 0;
        sky_.draw(scene.view, pass, sight.half.camera, style, scene.seconds);
    }
}

} // namespace pinhole::voxelgame
