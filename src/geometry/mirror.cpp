#include "geometry/mirror.h"

namespace pinhole::mirror {
namespace {

Plane facing(const Plane& plane, vec3 point) {
    return plane.distanceTo(point) >= 0 ? plane : plane.flipped();
}

Plane movedBack(const Plane& plane, float distance) {
    return {plane.normal, plane.offset + distance};
}

} // namespace

std::optional<Plane> planeFrom(vec4 equation) {
    const float length = glm::length(vec3(equation));
    if (length < 1e-6F) {
        return std::nullopt;
    }
    return Plane{vec3(equation) / length, equation.w / length};
}

mat4 reflection(const Plane& plane) {
    return mat4(1) - 2.0F * glm::outerProduct(vec4(plane.normal, 0), plane.equation());
}

Camera mirrored(const Camera& camera, const Plane& plane) {
    return {.viewFromWorld = camera.viewFromWorld * reflection(plane),
            .clipFromView = camera.clipFromView};
}

std::optional<vec3> bouncePoint(const Plane& plane, vec3 eye, vec3 point) {
    const float ofEye = plane.distanceTo(eye);
    const float ofPoint = plane.distanceTo(point);
    if (ofEye * ofPoint <= 0) {
        return std::nullopt;
    }
    return glm::mix(eye, transformPoint(reflection(plane), point), ofEye / (ofEye + ofPoint));
}

HalfView reflectionView(const Camera& camera, const Plane& surface, float margin) {
    return {.camera = mirrored(camera, surface),
            .keep = movedBack(facing(surface, camera.eye()), margin),
            .clockwise = true};
}

HalfView refractionView(const Camera& camera, const Plane& surface, float margin) {
    return {.camera = camera, .keep = movedBack(facing(surface, camera.eye()).flipped(), margin)};
}

} // namespace pinhole::mirror
