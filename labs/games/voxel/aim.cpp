#include "labs/games/voxel/aim.h"

namespace pinhole::voxelgame {

Aim aimFrom(const Viewpoint& head, const voxel::World& world, std::span<const Creature> creatures) {
    const dvec3 forward = head.forward();
    Aim aim;
    for (size_t i = 0; i < creatures.size(); ++i) {
        const std::optional<double> distance = distanceTo(creatures[i].body, head.eye, forward);
        if (distance && *distance < aim.distance) {
            aim.creature = i;
            aim.distance = *distance;
        }
    }
    aim.face = voxel::pickBlock(head.eye, forward, aim.distance, [&](ivec3 cell) {
        aim.visited.push_back(cell);
        return world[cell] != voxel::air && world[cell] != blocks::water;
    });
    if (aim.face) {
        const auto [cell, face] = *aim.face;
        const int axis = voxel::axesOf(face).normal;
        const int wall = cell[axis] + (voxel::signOf(face) > 0 ? 1 : 0);
        aim.distance = std::abs((wall - head.eye[axis]) / forward[axis]);
        aim.vacancy = blocks::plants.holds(world[cell]) ? cell : cell + voxel::normalOf(face);
        aim.creature.reset();
    }
    return aim;
}

} // namespace pinhole::voxelgame
