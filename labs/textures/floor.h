#pragma once
// A textured floor, seen in a picture whose size does not depend on the window's. Its space has the
// eye at the origin and the floor at y = −1.

#include "core/camera.h"
#include "labs/textures/sampler.h"

namespace pinhole::textures {

inline constexpr float floorReach = 300;

struct Floor {
    ivec2 pixels{1};
    float turn = 0;  ///< degrees to the left of −z
    float pitch = 0; ///< degrees down
    dvec2 uvUnderEye{0};
    dvec2 uvPerUnit{1}; ///< along x and −z

    [[nodiscard]] Camera camera() const;

    /// Of a pixel, counted from the bottom left. Nothing where it sees the sky.
    [[nodiscard]] std::optional<Footprint> footprintOf(ivec2 pixel) const;
};

} // namespace pinhole::textures
