#include "labs/games/voxel/game.h"

namespace pinhole::voxelgame {

void VoxelGame::declare(Schema& schema) {
    declareGame(schema, 0);
    display.declare(schema);
    schema.setting(file,
                   {.key = "world", .label = "World", .help = "The file that it is kept in."});
    schema.setting(time, {.key = "time", .label = "Time", .help = "Of day.", .range = {0, 24}});
    schema.setting(tour, {.key = "tour",
                          .label = "Tour",
                          .help = "A camera on rails.",
                          .choices = {"off", "drift", "fly"}});
    schema.setting(
        head.eye,
        {.key = "player.position", .label = "Position", .help = "Where.", .range = {-1e9, 1e9}});
    schema.setting(head.yaw, {.key = "player.yaw", .label = "Yaw", .help = "To the left."});
    schema.setting(head.pitch, {.key = "player.pitch", .label = "Pitch", .help = "Up."});
    schema.view({.key = "world", .label = "World", .help = "What the player sees."});
}

void VoxelGame::startLevel() {
    world_ = voxel::World(seed, file->chunks);
    const auto [cell, way] = world_.terrain().start();
    head = {.eye = dvec3(cell) + dvec3(0.5, 1.62, 0.5),
            .yaw = glm::degrees(std::atan2(-way.x, -way.y))};
}

voxel::SavedWorld VoxelGame::snapshot() const {
    voxel::SavedWorld saved;
    saved.seed = seed;
    saved.chunks = world_.edited();
    return saved;
}

} // namespace pinhole::voxelgame
