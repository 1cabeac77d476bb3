#pragma once
// What light does where two clear media meet. `cosine` is of the angle between the ray and the
// normal, from 0 to 1. `ratio` is the refractive index beyond the surface over that before it:
// 1.333 from air into water, and 1 / 1.333 on the way out.

#include <optional>

namespace pinhole::optics {

inline constexpr float indexOfWater = 1.333F;

/// Of the ray that goes through, by Snell's law. Nothing if all the light is reflected.
std::optional<float> refractedCosine(float cosine, float ratio);

/// The angle beyond which all the light is reflected. There is one only if `ratio` is below 1.
std::optional<float> criticalDegrees(float ratio);

/// F₀: the share that is reflected head on.
float headOnReflectance(float ratio);

/// The share that is reflected, by Fresnel's equations for unpolarised light.
float exactReflectance(float cosine, float ratio);

/// Schlick's F₀ + (1 − F₀)(1 − cos θ)⁵, where θ is the angle in the thinner medium.
float schlickReflectance(float cosine, float ratio);

} // namespace pinhole::optics
