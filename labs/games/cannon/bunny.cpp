#include "labs/games/cannon/bunny.h"

namespace pinhole::cannon {
namespace {

constexpr float chanceToTurn = 0.08F;
constexpr double restWhenFleeing = 0.15;
constexpr double balloonSpeed = 1.25;
constexpr double balloonAngle = 38; ///< above the ground

} // namespace

void Bunny::appear(double x, double now) {
    appearsAt = now;
    leavesAt = now + traitsOf(breed).stay;
    if (breed == Breed::Balloonist) {
        heading = lastHeading = x < 0 ? 1 : -1;
        path = {.origin = {x, 0, depthOfRow(row)},
                .angle = heading > 0 ? balloonAngle : 180 - balloonAngle,
                .speed = balloonSpeed,
                .gravity = 0};
        satDownAt = now;
        takesOffAt = now + 2 * burrowTime;
        landsAt = leavesAt + 1;
        return;
    }
    heading = random.chance(0.5F) ? 1 : -1;
    planHop(x, now + random.uniform(0.3F, 0.8F), std::nullopt);
    lastHeading = heading;
}

void Bunny::planHop(double x, double now, std::optional<double> threatX) {
    lastHeading = heading;
    fleeing = threatX.has_value();
    if (fleeing) {
        heading = x < *threatX ? -1 : 1;
    } else if (random.chance(chanceToTurn)) {
        heading = -heading;
    }
    const double length = std::min(traitsOf(breed).hopLength, (pen.max - pen.min) / 2);
    if (const double landing = x + heading * length; landing < pen.min || landing > pen.max) {
        heading = -heading;
    }
    path = hop({x, 0, depthOfRow(row)}, heading * length, gravity);
    satDownAt = now;
    takesOffAt = now + (fleeing ? restWhenFleeing : rest);
    landsAt = takesOffAt + path.timeToFallTo(0).value_or(0);
}

void Bunny::advanceTo(double now, dvec3 threat) {
    while (breed != Breed::Balloonist && landsAt <= now) {
        const dvec3 feet = feetAt(landsAt);
        const bool near = std::abs(feet.z - threat.z) < rowSpacing / 2 &&
                          std::abs(feet.x - threat.x) < shyDistance;
        planHop(feet.x, landsAt, near ? std::optional(threat.x) : std::nullopt);
    }
}

dvec3 Bunny::feetAt(double time) const {
    return path.positionAt(std::max(std::min(time, landsAt) - takesOffAt, 0.0));
}

dvec3 Bunny::centerAt(double time, float legs) const {
    return feetAt(time) + dvec3(0, legs * radius(), 0);
}

} // namespace pinhole::cannon
