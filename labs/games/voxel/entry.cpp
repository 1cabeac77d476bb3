#include "labs/games/voxel/entry.h"

#include "labs/games/voxel/renderer.h"

namespace pinhole::voxelgame {

Entry entry() {
    return {
        .id = "voxel",
        .kind = Entry::Kind::Game,
        .title = "Voxel world",
        .summary = "Explore and build in an endless world of blocks, by day and by night.",
        .keywords = "blocks chunks terrain noise greedy meshing shadows water sandbox building",
        .simulation = std::make_unique<VoxelGame>,
        .renderer = std::make_unique<VoxelRenderer>,
        .sources = {"src/voxel/terrain.cpp", "src/voxel/world.cpp", "src/voxel/pick.cpp",
                    "src/voxel/tiles.cpp", "src/voxel/tile_mesh.cpp", "src/voxel/bitwise.cpp",
                    "src/voxel/tile_factory.cpp", "shaders/voxel/land.vert",
                    "shaders/voxel/land.frag", "shaders/voxel/lake.frag"},
        .related = {"meshing", "shadows", "water"},
        .thumbnail = {{"hud", false},
                      {"radius", 10.0},
                      {"quality", std::string("low")},
                      {"shadows", false},
                      {"tour", std::string("drift")}},
        .benchmark = {{"autoplay", false}, {"tour", "drift"}},
        .opens = voxel::SavedWorld::kind,
    };
}

} // namespace pinhole::voxelgame
