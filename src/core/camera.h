#pragma once

#include "core/math.h"

namespace pinhole {

/// Screen positions are in logical pixels from the top left of a view of the given size.
struct Camera {
    mat4 viewFromWorld{1};
    mat4 clipFromView{1};

    [[nodiscard]] mat4 clipFromWorld() const { return clipFromView * viewFromWorld; }
    [[nodiscard]] vec3 eye() const;

    /// The screen's axes, and the way the camera looks, as unit vectors in world space.
    [[nodiscard]] vec3 right() const;
    [[nodiscard]] vec3 up() const;
    [[nodiscard]] vec3 forward() const;

    /// Nothing for a point behind the near plane.
    [[nodiscard]] std::optional<vec2> project(vec3 world, vec2 size) const;
    [[nodiscard]] Ray rayThrough(vec2 screen, vec2 size) const;

    /// How long one pixel is in the world, at the depth of `world`.
    [[nodiscard]] float pixelSizeAt(vec3 world, vec2 size) const;
};

/// The camera that the user orbits, pans and zooms.
struct OrbitCamera {
    vec3 target{0};
    float yaw = 30;   ///< degrees about y; at 0 the camera stands on the +z side
    float pitch = 20; ///< degrees above the ground
    float distance = 10;
    float fov = 35; ///< degrees across the view's shorter side, so a narrow view loses nothing
    bool mirrored = false; ///< flips z, which shows the world with left-handed axes

    [[nodiscard]] Camera camera(float aspect) const;
};

} // namespace pinhole
