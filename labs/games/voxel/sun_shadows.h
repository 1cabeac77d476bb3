#pragma once

#include "labs/games/voxel/land.h"
#include "render/shadow_map.h"

namespace pinhole::voxelgame {

/// Cascades round the eye. They do not turn with it, they move in long steps of whole texels, and
/// the sun moves in steps too. So shadows keep still, and most pictures draw no map at all.
class SunShadows {
public:
    /// Redraws the maps that are out of date.
    void update(const Scene& scene, Land& land);

    /// How far from the eye each cascade reaches.
    [[nodiscard]] std::span<const float> ends() const { return ends_; }

    [[nodiscard]] std::vector<gpu::Uniform> uniforms() { return maps_.uniforms(); }

private:
    ShadowMaps maps_;
    std::span<const float> ends_;
};

} // namespace pinhole::voxelgame
