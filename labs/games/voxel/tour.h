#pragma once

#include "labs/games/voxel/body.h"

namespace pinhole::voxelgame {

/// A camera on rails, for benchmarks and demonstrations.
enum class Tour { Off, Drift, Fly };

/// Where a tour sets out from, and which way.
struct Rails {
    dvec3 start{0};
    double yaw = 0;

    [[nodiscard]] Viewpoint at(const voxel::Terrain& terrain, Tour tour, double seconds) const;
};

/// The place near `home` that looks over it at mostly land, some lake, and no mountain's flank.
Rails railsNear(const voxel::Terrain& terrain, dvec3 home);

} // namespace pinhole::voxelgame
