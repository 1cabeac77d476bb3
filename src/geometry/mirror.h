#pragma once
// Planes, and the two pictures that a flat, see-through mirror needs.

#include "core/camera.h"

namespace pinhole::mirror {

/// The points p for which normal · p + offset = 0.
struct Plane {
    vec3 normal = yAxis; ///< of unit length
    float offset = 0;

    /// Positive on the side that the normal points to.
    [[nodiscard]] float distanceTo(vec3 point) const { return glm::dot(normal, point) + offset; }

    /// (a, b, c, d). Its dot product with (x, y, z, 1) is the value for gl_ClipDistance.
    [[nodiscard]] vec4 equation() const { return {normal, offset}; }

    [[nodiscard]] Plane flipped() const { return {-normal, -offset}; }
};

/// Horizontal, and facing up.
inline Plane levelPlane(float height) {
    return {yAxis, -height};
}

/// From ax + by + cz + d = 0 at any scale. Nothing if a, b and c are all but zero.
std::optional<Plane> planeFrom(vec4 equation);

/// Takes each point p to its mirror image, p − 2 distanceTo(p) normal. Its determinant is −1.
mat4 reflection(const Plane& plane);

/// Sees each thing at the pixel where `camera` sees that thing's mirror image.
Camera mirrored(const Camera& camera, const Plane& plane);

/// The point of the plane at which `eye` sees the image of `point`. Nothing unless both are on the
/// same side.
std::optional<vec3> bouncePoint(const Plane& plane, vec3 eye, vec3 point);

/// The world on one side of a plane, and the camera to draw it with.
struct HalfView {
    Camera camera;
    std::optional<Plane> keep; ///< what is behind it is clipped
    bool clockwise = false;    ///< front faces wind the other way, so cull the other side
};

// Both work from either side of the surface. They keep `margin` more than their half, so that a
// look-up which strays over the waterline still finds something.

/// The eye's own side, mirrored.
HalfView reflectionView(const Camera& camera, const Plane& surface, float margin = 0);

/// The far side, as the eye sees it.
HalfView refractionView(const Camera& camera, const Plane& surface, float margin = 0);

} // namespace pinhole::mirror
