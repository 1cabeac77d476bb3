#pragma once

#include "labs/games/voxel/creatures.h"
#include "voxel/pick.h"

namespace pinhole::voxelgame {

/// What lies under the crosshair, within reach: a face, a creature, or neither.
struct Aim {
    std::optional<voxel::BlockFace> face;
    std::optional<size_t> creature;
    std::optional<ivec3>
        vacancy; ///< where a block would go: before the face, or in a plant's place
    double distance = armsReach;
    std::vector<ivec3> visited; ///< the cells that the ray stepped through, in order
};

Aim aimFrom(const Viewpoint& head, const voxel::World& world, std::span<const Creature> creatures);

} // namespace pinhole::voxelgame
