#pragma once
// How much of a light reaches a point. shaders/lighting/light.glsl is the same, in GLSL.

#include "core/math.h"

namespace pinhole::lighting {

enum class LightKind { Directional, Point, Spot };

struct Light {
    LightKind kind = LightKind::Point;
    vec3 position{-1.45F, 1.45F, 1.4F};
    vec3 target{0};
    vec3 color{1};
    float intensity = 1;

    // The attenuation is 1 / (constant + linear d + quadratic d²).
    float constant = 1;
    float linear = 0;
    float quadratic = 0;

    // Degrees from a spot's axis: full strength within the inner cone, none beyond the outer.
    float inner = 15;
    float outer = 25;

    /// The way that a directional light or a spot shines.
    [[nodiscard]] vec3 axis() const { return normalizeOr(target - position, -yAxis); }

    /// The cosines of the outer and the inner angle. The second is always the larger.
    [[nodiscard]] vec2 coneCosines() const;

    [[nodiscard]] float attenuationAt(float distance) const;

    /// From 0 to 1, for a ray that leaves the axis at the angle with this cosine.
    [[nodiscard]] float coneAt(float cosine) const;
};

struct Arrival {
    vec3 l{0};          ///< the unit vector to the light
    float distance = 0; ///< to the light's position
    float attenuation = 1;
    float offAxis = 0; ///< in degrees
    float cone = 1;
    float strength = 0; ///< intensity × attenuation × cone
};

Arrival arrivalAt(const Light& light, vec3 point);

} // namespace pinhole::lighting
