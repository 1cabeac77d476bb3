#include "core/gizmo.h"

namespace pinhole {
namespace {

constexpr float axisLength = 52; // logical pixels
constexpr float reach = handleRadius + 5;

std::optional<vec3> pointUnder(const Handle& handle, vec2 pointer, const Camera& camera,
                               vec2 size) {
    const Ray ray = camera.rayThrough(pointer, size);
    if (handle.motion == Handle::Motion::AlongLine) {
        return nearestOnLine(ray, handle.position, handle.axis);
    }
    return intersectPlane(ray, handle.position,
                          handle.motion == Handle::Motion::Free ? camera.forward() : handle.axis);
}

} // namespace

std::vector<Grip> gripsOf(const std::vector<Handle>& handles, std::string_view selected,
                          const Camera& camera, vec2 size) {
    std::vector<Grip> grips;
    for (const Handle& handle : handles) {
        const std::optional<vec2> center = camera.project(handle.position, size);
        if (!center) {
            continue;
        }
        grips.push_back(
            {.handle = handle,
             .position = *center,
             .center = *center,
             .bodyReach = handle.bodyRadius / camera.pixelSizeAt(handle.position, size)});
        if (handle.key != selected || handle.motion != Handle::Motion::Free) {
            continue;
        }
        for (const auto& [axis, ink] :
             {std::pair(xAxis, Ink::X), {yAxis, Ink::Y}, {zAxis, Ink::Z}}) {
            const vec3 tip =
                handle.position + axis * axisLength * camera.pixelSizeAt(handle.position, size);
            const vec2 offset = camera.project(tip, size).value_or(*center) - *center;
            // An axis that points at the viewer cannot be dragged along.
            if (glm::length(offset) > axisLength / 5) {
                Grip grip{.handle = handle,
                          .position = *center + glm::normalize(offset) * axisLength,
                          .center = *center,
                          .isAxis = true};
                grip.handle.motion = Handle::Motion::AlongLine;
                grip.handle.axis = axis;
                grip.handle.ink = ink;
                grips.push_back(std::move(grip));
            }
        }
    }
    return grips;
}

std::optional<Grip> gripAt(const std::vector<Grip>& grips, vec2 pointer) {
    const auto distance = [pointer](const Grip& grip) {
        return glm::distance(grip.position, pointer);
    };
    const auto closest = std::ranges::min_element(grips, {}, distance);
    if (closest == grips.end()) {
        return std::nullopt;
    }
    if (distance(*closest) <= reach) {
        return *closest;
    }
    const auto outwards = [&](const Grip& grip) {
        return distance(grip) / std::max(grip.bodyReach, reach);
    };
    const auto deepest = std::ranges::min_element(grips, {}, outwards);
    return outwards(*deepest) <= 1 ? std::optional(*deepest) : std::nullopt;
}

std::optional<vec3> dragged(const Handle& handle, vec2 from, vec2 to, const Camera& camera,
                            vec2 size) {
    const std::optional<vec3> start = pointUnder(handle, from, camera, size);
    const std::optional<vec3> end = pointUnder(handle, to, camera, size);
    return start && end ? std::optional(handle.position + (*end - *start)) : std::nullopt;
}

std::vector<Assignment> moveHandle(const Schema& schema, const Handle& handle, vec3 position) {
    std::vector<Assignment> assignments;
    if (handle.moveTo) {
        assignments = handle.moveTo(position);
    } else {
        // A coordinate that has not moved keeps all its digits.
        const vec3 snapped = snap(position, schema.settingNamed(handle.key).field.step);
        assignments.push_back(
            {handle.key,
             toValue(glm::mix(snapped, position, glm::equal(position, handle.position)))});
    }
    for (Assignment& assignment : assignments) {
        assignment.value = schema.settingNamed(assignment.key).clamped(assignment.value);
    }
    return assignments;
}

} // namespace pinhole
