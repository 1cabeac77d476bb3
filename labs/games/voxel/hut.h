#pragma once
// What the bot builds, and where.

#include "labs/games/voxel/bot.h"

namespace pinhole::voxelgame {

/// The walls stand this far from the middle.
inline constexpr int hutReach = 2;

/// Level, dry and untouched ground near a point, by a lake if there is one. It gives the cell in
/// the middle, just over the highest ground.
std::optional<ivec3> siteNear(const voxel::World& world, dvec3 point);

/// From the bottom up, in an order in which each can be reached from above the middle.
std::vector<Job> hutAt(const voxel::World& world, ivec3 site, ivec3 door);

} // namespace pinhole::voxelgame
