#pragma once

#include "core/camera.h"

namespace pinhole::cannon {

inline constexpr vec3 fieldEye{0, 12.5F, 34};

/// Shows the whole field at any aspect. It looks dead level and its frustum is shifted down, as an
/// architect's lens is, so that upright things stay upright and a parabola keeps its shape.
inline Camera fieldCamera(float aspect) {
    // What is seen of the plane z = 0.
    const float height = std::max(39 / aspect, 16.5F);
    const float halfWidth = height * aspect / 2;
    const float bottom = -std::min(1.4F + 0.2F * height, 8.0F) - fieldEye.y;

    constexpr float near = 8;
    constexpr float shrink = near / fieldEye.z;
    return {.viewFromWorld = glm::translate(mat4(1), -fieldEye),
            .clipFromView = glm::frustum(-halfWidth * shrink, halfWidth * shrink, bottom * shrink,
                                         (bottom + height) * shrink, near, 400.0F)};
}

} // namespace pinhole::cannon
