#include "core/camera.h"

#include <algorithm>
#include <cmath>

namespace pinhole {

vec3 Camera::eye() const {
    return {glm::inverse(viewFromWorld)[3]};
}

// The rows of a rotation are the axes that it turns into x, y and z.
vec3 Camera::right() const {
    return {glm::transpose(viewFromWorld)[0]};
}
vec3 Camera::up() const {
    return {glm::transpose(viewFromWorld)[1]};
}
vec3 Camera::forward() const {
    return -vec3(glm::transpose(viewFromWorld)[2]);
}

std::optional<vec2> Camera::project(vec3 world, vec2 size) const {
    const vec4 clip = clipFromWorld() * vec4(world, 1);
    if (!(clip.w > 0 && clip.z >= -clip.w)) {
        return std::nullopt;
    }
    return (vec2(clip.x, -clip.y) / clip.w + 1.0F) * size / 2.0F;
}

Ray Camera::rayThrough(vec2 screen, vec2 size) const {
    const vec2 ndc = (screen / size * 2.0F - 1.0F) * vec2(1, -1);
    const glm::dmat4 worldFromClip =
        glm::inverse(glm::dmat4(clipFromView) * glm::dmat4(viewFromWorld));
    const auto unproject = [&](double depth) {
        const glm::dvec4 point = worldFromClip * glm::dvec4(ndc, depth, 1);
        return dvec3(point) / point.w;
    };
    return {.origin = unproject(-1), .direction = glm::normalize(unproject(0) - unproject(-1))};
}

float Camera::pixelSizeAt(vec3 world, vec2 size) const {
    const float w = (clipFromWorld() * vec4(world, 1)).w;
    return 2 * std::abs(w) / (clipFromView[1][1] * size.y);
}

Camera OrbitCamera::camera(float aspect) const {
    mat4 viewFromWorld = glm::translate(mat4(1), {0, 0, -distance});
    viewFromWorld = glm::rotate(viewFromWorld, glm::radians(pitch), xAxis);
    viewFromWorld = glm::rotate(viewFromWorld, glm::radians(-yaw), yAxis);
    viewFromWorld = glm::scale(viewFromWorld, {1, 1, mirrored ? -1 : 1});
    viewFromWorld = glm::translate(viewFromWorld, -target);

    const float halfHeight = std::tan(glm::radians(fov) / 2) / std::min(aspect, 1.0F);
    return {.viewFromWorld = viewFromWorld,
            .clipFromView =
                glm::perspective(2 * std::atan(halfHeight), aspect, distance / 50, distance * 50)};
}

} // namespace pinhole
