#pragma once

#include "voxel/terrain.h"

namespace pinhole::voxel {

/// The surface of water lies this far below the top of its block.
inline constexpr float waterDrop = 0.125F;

/// The sky's light fades with the depth below the ground, as in shaders/voxel/land.glsl.
inline float opennessAtDepth(float depth) {
    return 1 - glm::smoothstep(3.0F, 14.0F, depth);
}

} // namespace pinhole::voxel
