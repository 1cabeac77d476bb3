#include "core/math.h"

#include <algorithm>
#include <cmath>

namespace pinhole {

double sinDegrees(double degrees) {
    // Folding into [-90°, 90°] is exact, and sin is exact at both ends and the middle of that.
    double folded = std::remainder(degrees, 360.0);
    if (std::abs(folded) > 90) {
        folded = std::copysign(180.0, folded) - folded;
    }
    return std::abs(folded) == 30 ? folded / 60 : std::sin(glm::radians(folded));
}

double cosDegrees(double degrees) {
    return sinDegrees(90 - degrees);
}

vec3 normalizeOr(vec3 v, vec3 fallback) {
    // Doubles keep the squares of very small and very large floats in range.
    const double length = glm::length(dvec3(v));
    return length > 0 && std::isfinite(length) ? vec3(dvec3(v) / length) : fallback;
}

vec3 perpendicularTo(vec3 v) {
    return normalizeOr(glm::cross(std::abs(v.y) < 0.9F ? yAxis : xAxis, v), zAxis);
}

mat3 normalMatrix(const mat4& matrix) {
    const mat3 m(matrix);
    const mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    return glm::determinant(m) < 0 ? -cofactors : cofactors;
}

float ease(float t) {
    return glm::smoothstep(0.0F, 1.0F, t);
}

double snap(double value, double step) {
    // Dividing by 10 gives the double nearest to 0.3; multiplying by 0.1 does not.
    return step > 0 ? std::round(value / step) / (1 / step) : value;
}

vec3 snap(vec3 value, double step) {
    return {snap(value.x, step), snap(value.y, step), snap(value.z, step)};
}

std::optional<vec3> intersectPlane(const Ray& ray, vec3 point, vec3 normal) {
    const float approach = glm::dot(ray.direction, normal);
    if (std::abs(approach) < 1e-5F) {
        return std::nullopt;
    }
    const float distance = glm::dot(point - ray.origin, normal) / approach;
    return distance >= 0 ? std::optional(ray.at(distance)) : std::nullopt;
}

std::optional<vec3> nearestOnLine(const Ray& ray, vec3 point, vec3 direction) {
    const float cosine = glm::dot(ray.direction, direction);
    const float sineSquared = 1 - cosine * cosine;
    if (sineSquared < 1e-4F) {
        return std::nullopt;
    }
    const vec3 offset = ray.origin - point;
    const float along = glm::dot(offset, direction) - cosine * glm::dot(offset, ray.direction);
    return point + direction * (along / sineSquared);
}

} // namespace pinhole
