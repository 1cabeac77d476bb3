#include "geometry/light_frustum.h"

#include "geometry/clipping.h"

#include <algorithm>
#include <cmath>

namespace pinhole {
namespace {

constexpr float thinnest = 1e-3F; // of a box, so that its matrix has an inverse

/// Turns the unit vector `towardLight` into +z.
mat4 lightRotation(vec3 towardLight) {
    const vec3 right = normalizeOr(glm::cross(yAxis, towardLight), xAxis);
    return {glm::transpose(mat3(right, glm::cross(towardLight, right), towardLight))};
}

/// 0 or 1 on each axis.
vec3 sideOf(size_t corner) {
    return {corner & 1U, corner >> 1U & 1U, corner >> 2U};
}

/// Half the width and height of the view at a distance of 1.
vec2 spreadOf(const Camera& camera) {
    return 1.0F / vec2(camera.clipFromView[0][0], camera.clipFromView[1][1]);
}

} // namespace

Camera LightFrustum::camera() const {
    if (spot) {
        const float half = halfWidth * nearPlane;
        return {lightFromWorld, glm::frustum(-half, half, -half, half, nearPlane, farPlane)};
    }
    const vec2 low = center - halfWidth;
    const vec2 high = center + halfWidth;
    return {lightFromWorld, glm::ortho(low.x, high.x, low.y, high.y, nearPlane, farPlane)};
}

mat4 LightFrustum::mapFromWorld() const {
    const mat4 mapFromClip = glm::scale(glm::translate(mat4(1), vec3(0.5F)), vec3(0.5F));
    return mapFromClip * camera().clipFromWorld();
}

float LightFrustum::distanceTo(vec3 point) const {
    return -transformPoint(lightFromWorld, point).z;
}

float LightFrustum::distanceAt(float depth) const {
    return spot ? 1 / glm::mix(1 / nearPlane, 1 / farPlane, depth)
                : glm::mix(nearPlane, farPlane, depth);
}

float LightFrustum::depthAt(float distance) const {
    const float linear = (distance - nearPlane) / (farPlane - nearPlane);
    return spot ? linear * farPlane / distance : linear;
}

vec3 LightFrustum::pointAt(vec2 place, float distance) const {
    const vec2 across = center + (2.0F * place - 1.0F) * halfWidth * (spot ? distance : 1);
    return glm::transpose(mat3(lightFromWorld)) *
           (vec3(across, -distance) - vec3(lightFromWorld[3]));
}

vec4 LightFrustum::source() const {
    return spot ? vec4(pointAt(vec2(0.5F), 0), 1)
                : vec4(glm::transpose(mat3(lightFromWorld))[2], 0);
}

vec3 LightFrustum::towardLight(vec3 point) const {
    const vec4 light = source();
    return normalizeOr(vec3(light) - light.w * point, yAxis);
}

float LightFrustum::texelWidth(vec3 point, int resolution) const {
    return 2 * halfWidth / static_cast<float>(resolution) * (spot ? distanceTo(point) : 1);
}

bool LightFrustum::mayHold(const Box& box) const {
    const mat4 clipFromWorld = camera().clipFromWorld();
    unsigned outsideOf = ~0U;
    for (const vec3 corner : cornersOf(box)) {
        outsideOf &= outcode(clipFromWorld * vec4(corner, 1));
    }
    return outsideOf == 0;
}

Corners cornersOf(const Box& box) {
    Corners corners{};
    for (size_t i = 0; i < corners.size(); ++i) {
        corners[i] = glm::mix(box.min, box.max, sideOf(i));
    }
    return corners;
}

Corners cornersOf(const LightFrustum& frustum) {
    Corners corners{};
    for (size_t i = 0; i < corners.size(); ++i) {
        corners[i] = frustum.pointAt(sideOf(i), frustum.distanceAt(sideOf(i).z));
    }
    return corners;
}

LightFrustum spotFrustum(vec3 position, vec3 axis, float halfDegrees, float nearPlane,
                         float farPlane) {
    return {.lightFromWorld = glm::translate(lightRotation(-axis), -position),
            .halfWidth = std::tan(glm::radians(halfDegrees)),
            .nearPlane = nearPlane,
            .farPlane = farPlane,
            .spot = true};
}

LightFrustum fitSunToPoints(vec3 towardSun, std::span<const vec3> points) {
    const mat4 lightFromWorld = lightRotation(towardSun);
    const vec3 first = transformPoint(lightFromWorld, points.front());
    Box box{first, first};
    for (const vec3 point : points) {
        const vec3 seen = transformPoint(lightFromWorld, point);
        box = {glm::min(box.min, seen), glm::max(box.max, seen)};
    }
    const vec3 size = box.max - box.min;
    return {.lightFromWorld = lightFromWorld,
            .center = box.center(),
            .halfWidth = std::max(size.x, size.y) / 2 + thinnest,
            .nearPlane = -box.max.z - thinnest,
            .farPlane = -box.min.z + thinnest};
}

LightFrustum fitSunToSphere(vec3 towardSun, const Sphere& sphere, const SphereFit& fit) {
    const int stepTexels = std::min(fit.snapTexels, fit.resolution / 4);
    const int marginTexels = std::min(fit.marginTexels, fit.resolution / 8);

    // Snapping moves the box by up to half a step either way, and the sphere must stay inside.
    const double texel = 2.0 * sphere.radius / (fit.resolution - stepTexels - 2 * marginTexels);
    const auto halfWidth = static_cast<float>(texel * fit.resolution / 2);

    const mat4 lightFromWorld = lightRotation(towardSun);
    const glm::dmat3 rotation{mat3(lightFromWorld)};
    dvec3 center = rotation * dvec3(sphere.center);
    if (stepTexels > 0) {
        const double step = stepTexels * texel;
        const dvec3 origin = rotation * fit.origin;
        center = glm::round((origin + center) / step) * step - origin;
    }
    const auto distance = static_cast<float>(-center.z);
    return {.lightFromWorld = lightFromWorld,
            .center = vec2(center),
            .halfWidth = halfWidth,
            .nearPlane = distance - halfWidth - fit.casterReach,
            .farPlane = distance + halfWidth};
}

std::vector<float> cascadeSplits(float nearest, float farthest, int count, float blend) {
    std::vector<float> splits{nearest};
    for (int i = 1; i < count; ++i) {
        const float fraction = static_cast<float>(i) / static_cast<float>(count);
        const float even = glm::mix(nearest, farthest, fraction);
        const float logarithmic = nearest * std::pow(farthest / nearest, fraction);
        splits.push_back(glm::mix(even, logarithmic, blend));
    }
    splits.push_back(farthest);
    return splits;
}

Corners sliceCorners(const Camera& camera, float from, float to) {
    const mat4 worldFromView = glm::inverse(camera.viewFromWorld);
    Corners corners{};
    for (size_t i = 0; i < corners.size(); ++i) {
        const vec3 side = sideOf(i);
        const vec3 direction((2.0F * vec2(side) - 1.0F) * spreadOf(camera), -1);
        corners[i] = transformPoint(worldFromView, glm::mix(from, to, side.z) * direction);
    }
    return corners;
}

Sphere sliceSphere(const Camera& camera, float from, float to) {
    // The centre is as far from the near corners as from the far ones, unless that lies beyond the
    // far end. The far corners alone then decide.
    const float slope = glm::length(spreadOf(camera));
    const float along = std::min((from + to) * (1 + slope * slope) / 2, to);
    return {.center = camera.eye() + along * camera.forward(),
            .radius = std::hypot(to - along, to * slope)};
}

} // namespace pinhole
