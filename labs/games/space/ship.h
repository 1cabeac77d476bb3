#pragma once
// One ship, and how it flies. The player's and the enemies' follow the same laws.

#include "labs/games/space/bodies.h"
#include "labs/games/space/ship_classes.h"

#include <string>

namespace pinhole::space {

inline constexpr double longAgo = -1000; ///< the time of what has not happened

/// What a pilot asks of a ship.
struct Orders {
    vec2 steer{0};      ///< to the right and up, at most 1 long
    float throttle = 0; ///< from −1, which brakes, to 1
    float roll = 0;     ///< clockwise
    bool fire = false;
    bool missile = false;
};

struct Pose {
    vec3 position{0};
    vec3 forward = -zAxis;
    vec3 up = yAxis;
    vec2 lean{0}; ///< the steering, smoothed; it only tips the picture

    [[nodiscard]] vec3 right() const { return glm::cross(forward, up); }
};

/// What an enemy's pilot is about.
struct Mind {
    enum class Plan { Coast, Patrol, Chase, Flee, Withdraw };

    Plan plan = Plan::Coast;
    bool avoiding = false; ///< which comes before any plan
    float planTime = 0;    ///< seconds since it was made
    float watched = 0;     ///< seconds spent in the player's sights
    float outrun = 0;      ///< seconds for which the player has flown away from it
    bool tailing = false;  ///< it has jumped in behind the player, and keeps pace
    double fledAt = longAgo;
    vec3 escape{0}; ///< the way that it flees or withdraws
};

struct Ship : Pose {
    ShipType type = ShipType::Player;
    int id = 0;
    int joined = -1; ///< the frame in which it did
    Pose before;     ///< a step ago
    vec3 velocity{0};
    float hull = 0;
    float shield = 0;
    float reloading = 0; ///< seconds to go

    Mind mind;
    Orders orders;
    vec3 thrust{0};
    vec3 gravity{0};

    double arrivedAt = longAgo;
    double struckAt = longAgo;
    vec3 struckFrom = -zAxis; ///< a unit vector from its centre

    [[nodiscard]] const ShipClass& build() const { return classOf(type); }
    [[nodiscard]] bool alive() const { return hull > 0; }
    [[nodiscard]] float speed() const { return glm::length(velocity); }

    /// From −0.5 at its slowest, through 0 as it cruises, to 1 at its fastest.
    [[nodiscard]] float haste() const {
        return glm::clamp(speed() / build().cruise - 1, -0.5F, 1.0F);
    }
    [[nodiscard]] Motion motion() const { return {position, velocity}; }
    [[nodiscard]] std::string name() const;

    /// By semi-implicit Euler: first v += F/m·dt, and then x += v·dt.
    [[nodiscard]] Motion after(float seconds) const;

    /// Between `before` and now.
    [[nodiscard]] Pose poseAt(float blend) const;
};

/// Whole and cruising, with its roof as near to +y as can be.
Ship makeShip(ShipType type, vec3 position, vec3 heading);

/// The force that its orders call for.
vec3 thrustOf(const Ship& ship, float seconds);

/// Moves it by its forces, and turns its nose along its velocity.
void fly(Ship& ship, float seconds);

/// The shield takes what it can, and the hull the rest.
void harm(Ship& ship, float damage, vec3 from, double time);

/// The degrees a second that full steering turns it by: a / v.
float turnRateOf(const Ship& ship);

/// How to meet a target that keeps its velocity, with a shot that inherits the shooter's.
struct Lead {
    vec3 direction;
    float seconds;
};

/// Nothing if the target outruns the shot.
std::optional<Lead> leadOf(const Motion& shooter, const Motion& target, float shotSpeed);

/// From 0 to 180. Neither needs to be of unit length.
float degreesBetween(vec3 a, vec3 b);

/// The unit vector `from`, turned toward `to` by at most `degrees`.
vec3 turnedToward(vec3 from, vec3 to, float degrees);

/// The part of `v` at right angles to the unit vector `axis`, as a unit vector.
vec3 asideFrom(vec3 axis, vec3 v);

} // namespace pinhole::space
