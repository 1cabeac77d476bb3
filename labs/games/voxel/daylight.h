#pragma once

#include "render/lit.h"
#include "render/sky.h"

namespace pinhole::voxelgame {

/// The sun rises at 6 in the east, +x. It leans this far towards +z for each unit that it is up.
inline constexpr float sunLean = 0.5F;

/// The light of one moment. Lights are linear.
struct Daylight {
    SkyStyle sky;
    float arc = 0;          ///< degrees of the sun or, at night, the moon from its rising
    vec3 towardSun = yAxis; ///< or the moon
    vec3 direct{0};
    vec3 ambient{0}; ///< on what faces up
    float night = 0; ///< from 0 to 1

    /// For a LitPainter, at a place that `openness` of the sky's light reaches.
    [[nodiscard]] Lighting lighting(float openness) const;
};

Daylight daylightAt(double hours);

} // namespace pinhole::voxelgame
