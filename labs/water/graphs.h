#pragma once
// Where the flat views put things, for those who draw them and those who point at them.

#include "core/math.h"

namespace pinhole::water {

/// A linear map from a graph's own units to logical pixels.
struct Axes {
    vec2 origin{0};
    vec2 pixelsPerUnit{1}; ///< y is negative: up the screen

    [[nodiscard]] vec2 toScreen(vec2 point) const { return origin + point * pixelsPerUnit; }
    [[nodiscard]] vec2 fromScreen(vec2 pixel) const { return (pixel - origin) / pixelsPerUnit; }
};

/// Degrees from 0 to 90 across, and reflectance from 0 to 1 upward.
inline Axes fresnelAxes(vec2 size) {
    const vec2 extent = glm::max(size - vec2(84, 116), 1.0F);
    return {.origin = {56, 66 + extent.y}, .pixelsPerUnit = extent / vec2(90, -1)};
}

/// How many wavelengths the section shows.
inline constexpr float sectionWaves = 1.5F;

/// Metres from the cork's place of rest, at one scale both ways.
inline Axes sectionAxes(vec2 size, float waveLength) {
    const float scale = std::max(size.x, 1.0F) / (sectionWaves * waveLength);
    return {.origin = size * vec2(0.5F, 0.52F), .pixelsPerUnit = {scale, -scale}};
}

} // namespace pinhole::water
