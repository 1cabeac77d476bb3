#include "labs/lighting/light.h"

#include <algorithm>
#include <cmath>

namespace pinhole::lighting {

vec2 Light::coneCosines() const {
    constexpr float leastGap = 1e-5F; // smoothstep is undefined between equal edges
    const auto outerCosine = static_cast<float>(cosDegrees(outer));
    return {outerCosine, std::max(static_cast<float>(cosDegrees(inner)), outerCosine + leastGap)};
}

float Light::attenuationAt(float distance) const {
    if (kind == LightKind::Directional) {
        return 1;
    }
    return 1 / std::max(constant + linear * distance + quadratic * distance * distance, 1e-3F);
}

float Light::coneAt(float cosine) const {
    const vec2 edges = coneCosines();
    return kind == LightKind::Spot ? glm::smoothstep(edges.x, edges.y, cosine) : 1;
}

Arrival arrivalAt(const Light& light, vec3 point) {
    Arrival arrival;
    arrival.l = light.kind == LightKind::Directional ? -light.axis()
                                                     : normalizeOr(light.position - point, yAxis);
    arrival.distance = glm::distance(light.position, point);
    arrival.attenuation = light.attenuationAt(arrival.distance);
    const float cosine = std::clamp(glm::dot(-arrival.l, light.axis()), -1.0F, 1.0F);
    arrival.offAxis = glm::degrees(std::acos(cosine));
    arrival.cone = light.coneAt(cosine);
    arrival.strength = light.intensity * arrival.attenuation * arrival.cone;
    return arrival;
}

} // namespace pinhole::lighting
