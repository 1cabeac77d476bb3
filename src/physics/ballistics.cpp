#include "physics/ballistics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace pinhole {
namespace {

/// Both times at which the parabola is at this height, the earlier first. Either may be negative.
std::optional<dvec2> timesAtHeight(const Launch& launch, double height) {
    const double climb = launch.velocityAt(0).y;
    const double discriminant = climb * climb - 2 * launch.gravity * (height - launch.origin.y);
    if (discriminant < 0 || launch.gravity <= 0) {
        return std::nullopt;
    }
    return (climb + dvec2(-1, 1) * std::sqrt(discriminant)) / launch.gravity;
}

} // namespace

dvec3 Launch::offsetAt(double time) const {
    return {speed * cosDegrees(angle) * time,
            speed * sinDegrees(angle) * time - gravity * time * time / 2, 0};
}

dvec3 Launch::velocityAt(double time) const {
    return {speed * cosDegrees(angle), speed * sinDegrees(angle) - gravity * time, 0};
}

double Launch::rise() const {
    const double climb = std::max(velocityAt(0).y, 0.0);
    return climb * climb / (2 * gravity);
}

std::optional<double> Launch::timeToFallTo(double height) const {
    const std::optional<dvec2> times = timesAtHeight(*this, height);
    return times && times->y >= 0 ? std::optional(times->y) : std::nullopt;
}

std::optional<double> Launch::timeToEnter(const Box& box) const {
    // It is inside from the start, or comes in through the plane of one of four faces.
    constexpr double never = -1;
    const double pace = velocityAt(0).x;
    const auto timeAtX = [&](double x) { return pace != 0 ? (x - origin.x) / pace : never; };
    std::array<double, 5> times{0, timeAtX(box.min.x), timeAtX(box.max.x),
                                timesAtHeight(*this, box.min.y).value_or(dvec2(never)).x,
                                timesAtHeight(*this, box.max.y).value_or(dvec2(never)).y};
    std::ranges::sort(times);
    for (const double time : times) {
        const dvec3 point = positionAt(time);
        const dvec3 nearest = glm::clamp(point, dvec3(box.min), dvec3(box.max));
        if (time >= 0 && glm::distance(point, nearest) < 1e-9) {
            return time;
        }
    }
    return std::nullopt;
}

Launch launchToReach(dvec3 origin, dvec3 target, double time, double gravity) {
    const dvec2 velocity = dvec2(target - origin) / time + dvec2(0, gravity * time / 2);
    return {.origin = origin,
            .angle = glm::degrees(std::atan2(velocity.y, velocity.x)),
            .speed = glm::length(velocity),
            .gravity = gravity};
}

Launch hop(dvec3 origin, double distance, double gravity) {
    // The range is v² sin 2α / g, and sin 2α is 1.
    return {.origin = origin,
            .angle = distance < 0 ? 135.0 : 45.0,
            .speed = std::sqrt(gravity * std::abs(distance)),
            .gravity = gravity};
}

} // namespace pinhole
