#include "labs/games/voxel/flood.h"

#include <algorithm>
#include <utility>

namespace pinhole::voxelgame {
namespace {

constexpr auto flows =
    std::to_array<ivec3>({{0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}});

} // namespace

bool Flood::breach(voxel::World& world, ivec3 cell) {
    return std::ranges::any_of(flows,
                               [&](ivec3 flow) { return world[cell - flow] == blocks::water; }) &&
           fill(world, {cell, reach});
}

void Flood::spread(voxel::World& world) {
    for (const auto& [cell, left] : std::exchange(fronts_, {})) {
        if (world[cell] != blocks::water) {
            continue; // dammed since
        }
        for (const ivec3 flow : flows) {
            fill(world, {cell + flow, flow.y < 0 ? left : left - 1});
        }
    }
}

bool Flood::fill(voxel::World& world, Front front) {
    if (front.left < 0 || front.cell.y >= voxel::seaLevel || !voxel::isInWorld(front.cell) ||
        (world[front.cell] != voxel::air && !blocks::plants.holds(world[front.cell]))) {
        return false;
    }
    world.set(front.cell, blocks::water);
    fronts_.push_back(front);
    return true;
}

} // namespace pinhole::voxelgame
