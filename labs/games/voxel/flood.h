#pragma once

#include "labs/games/voxel/body.h"

namespace pinhole::voxelgame {

/// Water on its way into what has been dug. It runs sideways and down, and only below sea level.
class Flood {
public:
    /// It runs this far from a breach, or one lake would fill the caves of the whole world.
    static constexpr int reach = 16;

    /// Fills a cell that has just been emptied, if water touches it. Returns whether it did.
    bool breach(voxel::World& world, ivec3 cell);

    /// Advances by one cell.
    void spread(voxel::World& world);

private:
    struct Front {
        ivec3 cell;
        int left; ///< steps sideways
    };

    bool fill(voxel::World& world, Front front);

    std::vector<Front> fronts_;
};

} // namespace pinhole::voxelgame
