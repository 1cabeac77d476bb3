#pragma once
// From a pointer on the screen to a direction in the world, and what a push that way would do.

#include "core/camera.h"
#include "labs/games/spheres/arena.h"

namespace pinhole::spheres {

inline constexpr float steepestPitch = 85;

/// The camera, which always looks at the middle of the world. A pointer's place is from the middle
/// of the view, y up, where half of the view's shorter side is 1; so aiming needs no window.
struct Viewpoint {
    float yaw = 0;
    float pitch = 20;

    [[nodiscard]] Camera camera(float aspect) const;
    [[nodiscard]] Ray rayThrough(vec2 pointer) const;
    [[nodiscard]] vec2 pointerAt(vec3 point) const;
};

struct Aim {
    vec3 point{0};
    vec3 direction = xAxis;       ///< from the player to the point
    std::optional<size_t> target; ///< the enemy that gave the point its depth
};

/// A pointer gives a ray, and no depth. On or beside an enemy the depth is the enemy's, so its
/// middle gives a square hit and its edge a glancing one. Elsewhere the point is on the far wall.
Aim aimAlong(const Ray& ray, const Arena& arena);

struct Forecast {
    std::vector<vec3> path;       ///< the player's centre: now, at each bounce, and at the end
    std::optional<Event> bounce;  ///< the first at the wall
    std::optional<Event> contact; ///< the first with an enemy, where the path then ends

    /// The least charge that would destroy that enemy, if this push does.
    std::optional<int> chargeToDestroy;
};

/// Plays the push on a copy, by the very steps that the game will take.
Forecast forecastOf(const Arena& arena, vec3 direction, int charge);

} // namespace pinhole::spheres
