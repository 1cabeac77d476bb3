#pragma once
// All that decides a light's shadows, as plain data. render/shadow_map.h carries it out.

#include "geometry/light_frustum.h"

#include <limits>

namespace pinhole {

inline constexpr int maxCascades = 4; // as in shaders/shadow_map.glsl

/// How far a point is moved off its surface before it is looked up. With θ between the normal and
/// the light, a flat surface is up to 0.71 tan θ texels farther than the centre of its texel. So a
/// `slope` or a `normal` of 0.71 cures its acne, and each ring of a filter needs 1.41 more.
struct ShadowBias {
    float constant = 0.005F; ///< toward the light, in the world's units
    float slope = 1;         ///< toward the light, in texel widths times tan θ
    float normal = 0;        ///< along the normal, in texel widths

    bool operator==(const ShadowBias&) const = default;
};

inline constexpr ShadowBias noShadowBias{.constant = 0, .slope = 0, .normal = 0};

/// tan θ has no limit at grazing angles, so the slope bias stops growing here.
inline constexpr float steepestShadowSlope = 10; // as in shaders/shadow_map.glsl

/// Percentage-closer filtering.
struct ShadowFilter {
    int size = 1;          ///< taps along each side of a square, one texel apart
    bool bilinear = false; ///< each tap blends the answers of four texels, and does not take one's

    bool operator==(const ShadowFilter&) const = default;
};

struct Cascade {
    LightFrustum frustum;

    /// It serves the points that are up to this far along the viewer's axis.
    float end = std::numeric_limits<float>::max();

    bool operator==(const Cascade&) const = default;
};

struct ShadowPlan {
    std::vector<Cascade> cascades; ///< 1 to maxCascades of one light, nearest first
    int resolution = 1024;         ///< texels along a side of each map
    ShadowBias bias;
    ShadowFilter filter;

    bool operator==(const ShadowPlan&) const = default;
};

/// One cascade for each slice of the camera's view between the `splits`.
inline std::vector<Cascade> fitCascades(vec3 towardSun, const Camera& camera,
                                        std::span<const float> splits, const SphereFit& fit) {
    std::vector<Cascade> cascades;
    for (size_t i = 1; i < splits.size(); ++i) {
        const Sphere sphere = sliceSphere(camera, splits[i - 1], splits[i]);
        cascades.push_back({.frustum = fitSunToSphere(towardSun, sphere, fit), .end = splits[i]});
    }
    return cascades;
}

/// The maps share one texture, two to a row from the bottom left. Both of these count in maps.
inline ivec2 atlasSize(int cascades) {
    return {cascades > 1 ? 2 : 1, cascades > 2 ? 2 : 1};
}
inline ivec2 atlasTile(int cascade) {
    return {cascade % 2, cascade / 2};
}

} // namespace pinhole
