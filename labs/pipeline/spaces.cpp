#include "labs/pipeline/spaces.h"

#include <algorithm>
#include <cmath>

namespace pinhole::pipeline {
namespace {

/// GLM takes columns; a textbook prints rows.
dmat4 fromRows(const dvec4& x, const dvec4& y, const dvec4& z, const dvec4& w) {
    return glm::transpose(dmat4(x, y, z, w));
}

/// The columns are the camera's own axes and its position. It looks along its −z.
dmat4 cameraPose(const dvec3& eye, const dvec3& target) {
    const dvec3 back = glm::normalize(eye - target);
    const dvec3 level = glm::cross(dvec3(yAxis), back);
    // Straight up or down, y says nothing about which way is right.
    const dvec3 right = glm::length(level) > 1e-12 ? glm::normalize(level) : dvec3(xAxis);
    const dvec3 up = glm::cross(back, right);
    return {dvec4(right, 0), dvec4(up, 0), dvec4(back, 0), dvec4(eye, 1)};
}

/// A rotation is undone by its transpose, so the pose's columns become rows.
dmat4 inverseOfPose(const dmat4& pose) {
    const auto row = [&](int axis) {
        return dvec4(dvec3(pose[axis]), -glm::dot(pose[axis], pose[3]));
    };
    return fromRows(row(0), row(1), row(2), {0, 0, 0, 1});
}

/// `half` is half the size of the view at distance 1. The last row copies the distance into w.
dmat4 perspective(dvec2 half, double n, double f) {
    return fromRows({1 / half.x, 0, 0, 0}, {0, 1 / half.y, 0, 0},
                    {0, 0, -(f + n) / (f - n), -2 * f * n / (f - n)}, {0, 0, -1, 0});
}

dmat4 orthographic(dvec2 half, double n, double f) {
    return fromRows({1 / half.x, 0, 0, 0}, {0, 1 / half.y, 0, 0},
                    {0, 0, -2 / (f - n), -(f + n) / (f - n)}, {0, 0, 0, 1});
}

} // namespace

dmat4 placement(const Setup& setup, const Box& modelBounds, double part) {
    const dvec3 center = setup.position - dvec3(0, setup.scale * modelBounds.min.y, 0);
    const double scale = glm::mix(1.0, setup.scale, part);
    const double sine = scale * sinDegrees(part * setup.turn);
    const double cosine = scale * cosDegrees(part * setup.turn);
    return fromRows({cosine, 0, sine, part * center.x}, {0, scale, 0, part * center.y},
                    {-sine, 0, cosine, part * center.z}, {0, 0, 0, 1});
}

dvec2 halfExtentAt(const Setup& setup, double distance) {
    // An orthographic camera sees, at every distance, what a perspective one sees at its target.
    const double reach = setup.perspective() ? distance : setup.targetDistance();
    return reach * std::tan(glm::radians(setup.fov) / 2) * dvec2(setup.aspect(), 1);
}

Spaces spacesOf(const Setup& setup, const Box& modelBounds) {
    const dmat4 pose = cameraPose(setup.eye, setup.target);
    const dvec2 half = halfExtentAt(setup, 1);
    const dmat4 parallel = orthographic(half, setup.nearPlane, setup.farPlane);
    const dmat4 projection =
        setup.perspective() ? perspective(half, setup.nearPlane, setup.farPlane) : parallel;
    // No GPU can leave out the divide. A matrix with the same x and y, and w = 1, shows what would
    // happen; its z is scaled to fit, or next to nothing would be left to look at.
    return {.worldFromModel = placement(setup, modelBounds),
            .worldFromCamera = pose,
            .viewFromWorld = setup.viewMatrix == ViewMatrix::Inverse ? inverseOfPose(pose) : pose,
            .clipFromView = projection,
            .drawnFromView = setup.divide ? projection : parallel};
}

double depthAt(const Spaces& spaces, double distance) {
    return (through(spaces.drawnFromView, {0, 0, -distance}).z + 1) / 2;
}

double brightness(const dvec3& normal, const dvec3& towardLight) {
    const double facing = normal == dvec3(0) ? 1 : glm::dot(normal, towardLight);
    return ambientLight + diffuseLight * std::max(facing, 0.0);
}

} // namespace pinhole::pipeline
