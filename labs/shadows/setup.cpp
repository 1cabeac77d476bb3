#include "labs/shadows/setup.h"

#include <algorithm>
#include <cmath>

namespace pinhole::shadows {
namespace {

constexpr float eyeHeight = 2.1F;
constexpr float lookDownDegrees = 19;
constexpr float fieldOfView = 52; // degrees across the longer side

constexpr double strollLength = 0.5;
constexpr double strollTurn = 3;   // degrees
constexpr double strollPeriod = 9; // seconds

constexpr float casterReach = 16;
constexpr int filterMargin = 4; // texels, for the widest filter

LightFrustum spotFrustumOf(const Light& light, const World& world) {
    float farthest = light.nearPlane;
    for (const vec3 point : world.outline) {
        farthest = std::max(farthest, glm::dot(light.position - point, light.backward()));
    }
    return spotFrustum(light.position, -light.backward(), light.coneDegrees, light.nearPlane,
                       farthest + 0.1F);
}

} // namespace

bool Light::shinesOn(vec3 point) const {
    return kind == LightKind::Directional ||
           glm::dot(normalizeOr(position - point, yAxis), backward()) > cosDegrees(coneDegrees);
}

Player Player::after(double seconds) const {
    const double phase = 360 * seconds / strollPeriod;
    const dvec2 ahead(-sinDegrees(yaw), -cosDegrees(yaw));
    return {.position = position + vec2(strollLength * sinDegrees(phase) * ahead),
            .yaw = yaw + static_cast<float>(strollTurn * sinDegrees(phase / 2))};
}

Camera Player::camera(float aspect) const {
    mat4 viewFromWorld = glm::rotate(mat4(1), glm::radians(lookDownDegrees), xAxis);
    viewFromWorld = glm::rotate(viewFromWorld, glm::radians(-yaw), yAxis);
    viewFromWorld = glm::translate(viewFromWorld, -vec3(position.x, eyeHeight, position.y));
    const float halfHeight = std::tan(glm::radians(fieldOfView) / 2) / std::max(aspect, 1.0F);
    return {viewFromWorld, glm::perspective(2 * std::atan(halfHeight), aspect, 0.1F, 200.0F)};
}

std::vector<float> Setup::splits() const {
    std::vector<float> distances = cascadeSplits(Player::nearest, reach, cascades, blend);
    distances.front() = 0;
    return distances;
}

ShadowPlan Setup::plan(const World& world, const Camera& player) const {
    ShadowPlan plan{.resolution = resolution, .bias = bias};
    if (filter != Filter::None) {
        plan.filter = {.size = filterSize, .bilinear = bilinear};
    }
    if (light.kind == LightKind::Spot) {
        plan.cascades = {{spotFrustumOf(light, world)}};
    } else if (cascaded()) {
        plan.cascades = fitCascades(light.backward(), player, splits(),
                                    {.resolution = resolution,
                                     .snapTexels = snap ? 1 : 0,
                                     .marginTexels = filterMargin,
                                     .casterReach = casterReach});
    } else {
        LightFrustum frustum = fitSunToPoints(light.backward(), world.outline);
        if (fit == Fit::Manual) {
            frustum.center = transformPoint(frustum.lightFromWorld, light.target);
            frustum.halfWidth = width / 2;
        }
        plan.cascades = {{frustum}};
    }
    return plan;
}

} // namespace pinhole::shadows
