#include "labs/lighting/lobe.h"

#include <algorithm>
#include <cmath>

namespace pinhole::lighting {

Lobe::Lobe(const Setup& setup, const Shade& shade)
    : reflection_(setup.reflection), material_(shade.material), terms_(setup.terms) {
    const Directions& world = shade.directions;
    const vec3 up = normalizeOr(world.n, yAxis);
    const vec3 across = glm::cross(up, world.l);
    const vec3 out = glm::length(across) > 1e-4F ? glm::normalize(across) : perpendicularTo(up);
    worldFromLobe = {glm::cross(up, out), up, out};
    const mat3 lobeFromWorld = glm::transpose(worldFromLobe);
    directions =
        directionsOf(lobeFromWorld * world.n, lobeFromWorld * world.l, lobeFromWorld * world.v);
}

float Lobe::toward(vec3 v, Reflection reflection) const {
    const Response response =
        respond(reflection, material_, directionsOf(directions.n, directions.l, v));
    return (terms_.diffuse ? luminance(response.diffuse) : 0) +
           (terms_.specular ? luminance(response.specular) : 0);
}

float Lobe::diffuseToward(vec3 v) const {
    const Directions those = directionsOf(directions.n, directions.l, v);
    return terms_.diffuse ? luminance(respond(reflection_, material_, those).diffuse) : 0;
}

std::vector<vec3> Lobe::fan() const {
    constexpr int steps = 60; // on each side of R
    constexpr float horizon = 89.9F;
    const float mirror = std::min(degreesBetween(yAxis, directions.l), horizon);
    std::vector<vec3> fan;
    for (int i = -steps; i <= steps; ++i) {
        const float t = static_cast<float>(i) / steps;
        const float degrees = glm::mix(mirror, i < 0 ? -horizon : horizon, t * t);
        fan.emplace_back(sinDegrees(degrees), cosDegrees(degrees), 0);
    }
    return fan;
}

float Lobe::fullScale() const {
    float scale = 1;
    for (const vec3 v : fan()) {
        scale = std::max(scale, toward(v));
    }
    return scale;
}

Camera polarCamera(float aspect) {
    constexpr float middle = 0.48F; // the height at the centre of the view
    const float halfHeight = std::max(1.2F, 1.28F / aspect);
    const float halfWidth = halfHeight * aspect;
    return {.viewFromWorld = glm::translate(mat4(1), {0, -middle, -5}),
            .clipFromView = glm::ortho(-halfWidth, halfWidth, -halfHeight, halfHeight, 1.0F, 9.0F)};
}

float degreesBetween(vec3 a, vec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

} // namespace pinhole::lighting
