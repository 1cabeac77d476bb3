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
                 concat(drawn.size(), " of ", around.size(), " drawn"),
                 {.color = Hud::white, .size = 15});

    gpu::Pass pass = scene.view.frame.pass({.name = "map", .target = scene.view.target});
    overlay.draw(pass, "map");
}

void drawProbeMap(const Scene& scene) {
    constexpr int across = 3;
    constexpr vec2 margin(54, 30); // for the coordinates
    const vec2 size = scene.view.size();
    const float side = std::min(size.x / 2, size.y - 76) / across;
    const vec2 corner(size.x - across * side - 26, margin.y + 14);
    const ivec2 first = voxel::chunkOf(scene.game.probe) - across / 2;
    const Palette& inks = paletteOf(Theme::Dark);

    Overlay overlay(scene.view);
    overlay.fill({corner - margin - vec2(6, 0), corner + across * side + 12.0F}, Hud::shade, 8);
    for (int i = 0; i < across * across; ++i) {
        const ivec2 offset(i % across, i / across);
        const Rect area{corner + side * vec2(offset), corner + side * vec2(offset + 1)};
        overlay.fill(area.grown(-1),
                     withAlpha(Hud::white, i == across * across / 2 ? 0.3F : 0.12F));
        overlay.text(area.center(), roundedText(toValue(vec2(first + offset))),
                     {.color = Hud::faint, .size = 15});
    }
    for (int i = 0; i < across; ++i) {
        const ivec2 block = voxel::chunkWidth * (first + i);
        const float along = side * static_cast<float>(i);
        overlay.text(corner + vec2(along, -13), (i == 0 ? "x " : "") + roundedText(block.x, 0),
                     {.color = inks[Ink::X], .size = 15});
        overlay.text(corner + vec2(-6, along + 6), (i == 0 ? "z " : "") + roundedText(block.y, 0),
                     {.color = inks[Ink::Z], .size = 15, .anchor = {1, 0.5F}});
    }
    const ivec2 block = ivec2(scene.game.probe.x, scene.game.probe.z) - voxel::chunkWidth * first;
    const vec2 place = corner + side / voxel::chunkWidth * (vec2(block) + 0.5F);
    overlay.disc(place, 6, Hud::shade);
    overlay.disc(place, 4, Hud::gold);
    overlay.text(place - vec2(0, 15), "probe",
                 {.color = Hud::gold, .size = 15, .bold = true, .halo = Hud::shade});

    gpu::Pass pass = scene.view.frame.pass({.name = "probe", .target = scene.view.target});
    overlay.draw(pass, "map of the probe");
}

} // namespace pinhole::voxelgame
