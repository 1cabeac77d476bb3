#include "geometry/fresnel.h"

#include "core/math.h"

#include <algorithm>
#include <cmath>

namespace pinhole::optics {

std::optional<float> refractedCosine(float cosine, float ratio) {
    const float square = 1 - (1 - cosine * cosine) / (ratio * ratio);
    return square > 0 ? std::optional(std::sqrt(square)) : std::nullopt;
}

std::optional<float> criticalDegrees(float ratio) {
    return ratio < 1 ? std::optional(glm::degrees(std::asin(ratio))) : std::nullopt;
}

float headOnReflectance(float ratio) {
    const float amplitude = (ratio - 1) / (ratio + 1);
    return amplitude * amplitude;
}

float exactReflectance(float cosine, float ratio) {
    const std::optional<float> beyond = refractedCosine(cosine, ratio);
    if (!beyond) {
        return 1;
    }
    // The amplitudes of light that swings across the plane of the rays, and in it.
    const float s = (cosine - ratio * *beyond) / (cosine + ratio * *beyond);
    const float p = (ratio * cosine - *beyond) / (ratio * cosine + *beyond);
    return (s * s + p * p) / 2;
}

float schlickReflectance(float cosine, float ratio) {
    const float inThinner = std::min(cosine, refractedCosine(cosine, ratio).value_or(0));
    const float headOn = headOnReflectance(ratio);
    return headOn + (1 - headOn) * std::pow(1 - inThinner, 5.0F);
}

} // namespace pinhole::optics
