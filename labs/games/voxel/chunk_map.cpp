#include "labs/games/voxel/chunk_map.h"

#include "render/hud.h"

namespace pinhole::voxelgame {

void drawChunkMap(const Scene& scene, std::span<const voxel::TileKey> around,
                  std::span<const PlacedTile> drawn) {
    const vec2 size = scene.view.size();
    const float half = 0.21F * std::min(size.x, size.y);
    const vec2 center(size.x - half - Hud::margin - 8, 0.45F * size.y);
    const Rect frame{center - half, center + half};
    const float zoom = half / (scene.reach() + 2 * voxel::chunkWidth);
    const dvec2 eye(scene.viewpoint.eye.x, scene.viewpoint.eye.z);

    Overlay overlay(scene.view);
    overlay.fill({frame.min - 8.0F, frame.max + vec2(8, 30)}, Hud::shade, 8);
    const auto paint = [&](const voxel::Tile& tile, float opacity) {
        const vec2 low = center + zoom * vec2(dvec2(tile.corner()) - eye);
        const vec2 high = low + zoom * static_cast<float>(tile.width()) - 1.0F;
        overlay.fill(
            {glm::clamp(low, frame.min, frame.max), glm::clamp(high, frame.min, frame.max)},
            withAlpha(tintColors.at(tile.level), opacity));
    };
    for (const voxel::TileKey& key : around) {
        paint(key.tile, 0.28F);
    }
    for (const PlacedTile& tile : drawn) {
        paint(tile.key.tile, 1);
    }

    const float radius = zoom * scene.reach();
    const double spread = glm::degrees(std::atan(1 / scene.camera.clipFromView[0][0]));
    overlay.ring(center, radius, {.color = Hud::white, .width = 1.5F, .dash = 5});
    for (const double yaw : {scene.viewpoint.yaw - spread, scene.viewpoint.yaw + spread}) {
        overlay.line(center, center - radius * vec2(sinDegrees(yaw), cosDegrees(yaw)),
                     {.color = Hud::white, .width = 2});
    }
    overlay.disc(center, 4, Hud::white);
    overlay.text({center.x, frame.max.y + 15},
                 concat(drawn.size(), " of ", around.size(), " tiles drawn"),
                 {.color = Hud::white, .size = 15});

    gpu::Pass pass = scene.view.frame.pass({.name = "map", .target = scene.view.target});
    overlay.draw(pass, "map");
}

} // namespace pinhole::voxelgame
