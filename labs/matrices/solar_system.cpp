#include "labs/matrices/solar_system.h"

#include "geometry/transforms.h"

#include <cmath>

namespace pinhole::matrices {
namespace {

constexpr SolarSystem::Angles degreesPerSecond{.year = 10, .day = 100, .month = 35};

/// Turns a body about its parent's y axis, by changing the angle that it started at.
Handle orbitHandle(const std::string& key, Ink ink, dvec3 parent, dvec3 body, double startAngle) {
    const auto bearing = [parent](dvec3 position) {
        return glm::degrees(std::atan2(parent.z - position.z, position.x - parent.x));
    };
    return {.key = key,
            .position = body,
            .ink = ink,
            .motion = Handle::Motion::InPlane,
            .moveTo = [=](vec3 position) {
                const double angle = startAngle + bearing(position) - bearing(body);
                return std::vector<Assignment>{{key, snap(std::remainder(angle, 360), 1) + 0.0}};
            }};
}

} // namespace

SolarSystem::Angles SolarSystem::angles() const {
    return {.year = std::fmod(planetOrbit + degreesPerSecond.year * seconds, 360),
            .day = std::fmod(planetSpin + degreesPerSecond.day * seconds, 360),
            .month = std::fmod(moonOrbit + degreesPerSecond.month * seconds, 360)};
}

SolarSystem::Frames SolarSystem::frames() const {
    using transforms::rotationY;
    using transforms::translation;
    const auto [year, day, month] = angles();
    const dmat4 worldFromOrbit = rotationY(year) * translation({planetDistance, 0, 0});
    const dmat4 worldFromPlanet = worldFromOrbit * rotationY(day);
    const dmat4 worldFromParent = moonInheritsSpin ? worldFromPlanet : worldFromOrbit;
    const dmat4 parentFromMoon = rotationY(month) * translation({moonDistance, 0, 0});
    return {worldFromOrbit, worldFromPlanet, worldFromParent * parentFromMoon};
}

std::vector<Handle> SolarSystem::handles() const {
    const Frames now = frames();
    const dvec3 planet = now.worldFromPlanet[3];
    return {orbitHandle("planet.orbit", inkOfPlanet, dvec3(0), planet, planetOrbit),
            orbitHandle("moon.orbit", inkOfMoon, planet, now.worldFromMoon[3], moonOrbit)};
}

} // namespace pinhole::matrices
