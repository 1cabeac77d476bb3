// What can be dragged, hovered and clicked.
#include "labs/water/graphs.h"
#include "labs/water/lake.h"
#include "labs/water/water_lab.h"

#include <cmath>

namespace pinhole::water {
namespace {

using enum Pointer::Event;

constexpr float degreesPerPixel = 0.25F;
constexpr float zoomPerNotch = 0.88F;

/// The point of the water that the ray meets, unless something hides it.
std::optional<vec2> pick(const WaterLab& lab, const Ray& ray, bool hides) {
    const std::optional<vec3> point = intersectPlane(ray, lab.level * yAxis, yAxis);
    if (!point || groundHeight({point->x, point->z}) > lab.level) {
        return std::nullopt;
    }
    const std::optional<float> obstacle = hides ? lab.cast(ray) : std::nullopt;
    if (obstacle && *obstacle < glm::distance(ray.origin, *point)) {
        return std::nullopt;
    }
    return vec2(point->x, point->z);
}

/// Puts the eye at `position`, still looking at its target.
std::vector<Assignment> eyeAt(const OrbitCamera& eye, vec3 position) {
    const vec3 back = position - eye.target;
    return {{"eye.yaw", snap(glm::degrees(std::atan2(back.x, back.z)), 0.1)},
            {"eye.pitch", snap(glm::degrees(std::atan2(back.y, std::hypot(back.x, back.z))), 0.1)},
            {"eye.distance", snap(glm::length(back), 0.01)}};
}

/// The real eye or its mirror image. Both slide in the upright plane that they look along.
Handle eyeHandle(const WaterLab& lab, bool mirrored) {
    const mat4 toReal = mirrored ? mirror::reflection(lab.surface()) : mat4(1);
    return {.key = mirrored ? "eye.mirrored" : "eye.position",
            .position = mirrored ? lab.readouts.mirroredEye : lab.readouts.eye,
            .ink = mirrored ? inkOfReflection : inkOfEye,
            .motion = Handle::Motion::InPlane,
            .axis = lab.camera(1).right(),
            .moveTo = [eye = lab.eye, toReal](vec3 position) {
                return eyeAt(eye, transformPoint(toReal, position));
            }};
}

Handle levelHandle(vec3 position) {
    return {.key = "level",
            .position = position,
            .ink = inkOfRefraction,
            .motion = Handle::Motion::AlongLine,
            .moveTo = [](vec3 moved) {
                return std::vector<Assignment>{{"level", snap(moved.y, 0.05)}};
            }};
}

/// The tip of the arrow from the probe to the sun.
Handle sunHandle(const WaterLab& lab) {
    const vec3 foot = lab.probe->position;
    return {
        .key = "sun.elevation",
        .position = foot + sunArrowLength * lab.towardSun(),
        .ink = inkOfThings,
        .motion = Handle::Motion::InPlane,
        .axis = lab.camera(1).forward(),
        .moveTo = [foot, camera = lab.camera(1), old = lab.towardSun()](vec3 position) {
            // The tip slides over a sphere, and stays on the same half of it.
            const Ray sight{camera.eye(), normalizeOr(position - camera.eye(), -zAxis)};
            const vec3 aside = sight.at(glm::dot(foot - sight.origin, sight.direction)) - foot;
            const float deep =
                std::sqrt(std::max(sunArrowLength * sunArrowLength - glm::dot(aside, aside), 0.0F));
            const vec3 l =
                aside + std::copysign(deep, glm::dot(old, sight.direction)) * sight.direction;
            return std::vector<Assignment>{
                {"sun.azimuth", snap(glm::degrees(std::atan2(l.x, -l.z)), 0.5)},
                {"sun.elevation", snap(glm::degrees(std::atan2(l.y, std::hypot(l.x, l.z))), 0.5)}};
        }};
}

Handle corkHandle(const WaterLab& lab) {
    return {.key = "cork",
            .position = {lab.cork.x, lab.level, lab.cork.y},
            .ink = inkOfThings,
            .motion = Handle::Motion::InPlane,
            .moveTo = [](vec3 position) {
                return std::vector<Assignment>{
                    {"cork", toValue(dvec2(snap(position.x, 0.1), snap(position.z, 0.1)))}};
            }};
}

/// Swings the eye over the probe, to the angle that is pointed at.
std::vector<Assignment> pointAtCurve(const WaterLab& lab, const Pointer& pointer) {
    if (!lab.probe) {
        return {};
    }
    const float degrees =
        std::clamp(fresnelAxes(pointer.size).fromScreen(pointer.position).x, 1.0F, 89.0F);
    const vec3 back = lab.readouts.eye - lab.probe->position;
    const vec3 direction =
        normalizeOr({back.x, 0, back.z}, zAxis) * static_cast<float>(sinDegrees(degrees)) +
        yAxis * static_cast<float>(std::copysign(cosDegrees(degrees), back.y));
    return eyeAt(lab.eye, lab.probe->position + glm::length(back) * direction);
}

std::vector<Assignment> pointAtLake(const WaterLab& lab, const Pointer& pointer) {
    const float aspect = pointer.size.x / pointer.size.y;
    const Camera camera =
        pointer.view == "outside" ? lab.onlooker.camera(aspect) : lab.camera(aspect);
    const std::optional<vec2> place =
        pick(lab, camera.rayThrough(pointer.position, pointer.size), pointer.view == "scene");
    switch (pointer.event) {
    case Hover:
        if (place && !lab.pinned) {
            return {{"hover.on", true}, {"hover.point", toValue(*place)}};
        }
        return {{"hover.on", false}};
    case Leave:
        return {{"hover.on", false}};
    case Click:
        if (place) {
            return {{"probe", toValue(*place)}, {"probe.pinned", true}};
        }
        return {{"probe.pinned", false}};
    case Drag:
        return {{"eye.yaw",
                 toValue(std::remainder(lab.eye.yaw - degreesPerPixel * pointer.motion.x, 360.0F))},
                {"eye.pitch", toValue(lab.eye.pitch + degreesPerPixel * pointer.motion.y)}};
    case Wheel:
        return {{"eye.distance",
                 toValue(lab.eye.distance *
                         std::pow(zoomPerNotch, std::clamp(pointer.motion.y, -20.0F, 20.0F)))}};
    case Press:
    case Release:
        break;
    }
    return {};
}

} // namespace

std::vector<Handle> WaterLab::handles(std::string_view view) const {
    std::vector<Handle> handles;
    if (view == "outside") {
        handles = {eyeHandle(*this, false), eyeHandle(*this, true), levelHandle({0, level, -4})};
    } else if (view == "scene") {
        handles = {{.key = "model.position", .position = modelPosition, .ink = Ink::Muted}};
        if (stage == Layer::Glints && probe) {
            handles.push_back(sunHandle(*this));
        }
        if (stage == Layer::Waves) {
            handles.push_back(corkHandle(*this));
        }
    } else {
        return {};
    }
    if (showsBall()) {
        handles.push_back({.key = "ball", .position = ball, .ink = inkOfThings});
    }
    return handles;
}

std::vector<Assignment> WaterLab::pointAt(const Pointer& pointer) const {
    const bool held = pointer.event == Press || pointer.event == Drag;
    if (pointer.view == "fresnel") {
        return held ? pointAtCurve(*this, pointer) : std::vector<Assignment>();
    }
    if (pointer.view == "section" && held) {
        const float height = sectionAxes(pointer.size, waveLength).fromScreen(pointer.position).y;
        return {{"waves.amplitude", snap(std::abs(height), 0.01)}};
    }
    if (pointer.view == "section" || pointer.view == "maps") {
        return {};
    }
    return pointAtLake(*this, pointer);
}

} // namespace pinhole::water
