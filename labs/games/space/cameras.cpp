#include "labs/games/space/cameras.h"

#include "core/lens.h"

#include <algorithm>
#include <cmath>

namespace pinhole::space {
namespace {

constexpr float nearPlane = 1;
constexpr float farPlane = 30000;

// Behind the ship and above it. The user's own may fill its bounding sphere, where ours is flat.
constexpr vec2 chaseOffset{15, 4.4F};
constexpr vec2 ownChaseOffset{24, 6.5F};
constexpr float chaseSwing = 1.6F; // how far the ship slides across the picture in a turn
constexpr float wreckBack = 70;    // the camera draws back to show the player's explosion
constexpr float cockpitBank = 4;   // degrees
constexpr float shakeDegrees = 1.6F;
constexpr float shakeTime = 0.3F;
constexpr float rushDegrees = 10; // by which the view widens at top speed
constexpr float blastReach = 12;  // in a wreck's radii, within which its explosion shakes the view
constexpr float blastTime = 0.6F;

/// From −1 to 1, and dying away.
float shaking(float age, float lasting) {
    return std::max(1 - age / lasting, 0.0F) * std::sin(55 * age);
}

} // namespace

Pose banked(Pose pose, float degrees) {
    const float angle = glm::radians(degrees * pose.lean.x);
    pose.up = std::cos(angle) * pose.up + std::sin(angle) * pose.right();
    return pose;
}

Camera pilotCamera(const Space& game, float aspect, float blend) {
    const World& world = game.drawnWorld();
    const Ship& player = world.player();
    Pose pose = player.poseAt(blend);
    vec3 eye = pose.position;
    if (game.seenFromBehind() || world.wreckedAt) {
        const float retreat = world.wreckedAt ? ease(0.3F + world.since(*world.wreckedAt)) : 0;
        const vec2 offset = game.fliesOwnShip() ? ownChaseOffset : chaseOffset;
        eye += (offset.y - chaseSwing * pose.lean.y) * pose.up -
               chaseSwing * pose.lean.x * pose.right() -
               (offset.x + wreckBack * retreat) * pose.forward;
    } else {
        pose = banked(pose, cockpitBank);
    }

    // A hit or a near explosion shakes it about the nose, which leaves the aim alone.
    float shake = shaking(world.since(player.struckAt), shakeTime);
    for (const Wreck& wreck : world.effects.wrecks) {
        const float radii = glm::distance(wreck.position, eye) / classOf(wreck.type).radius;
        shake += std::max(1 - radii / blastReach, 0.0F) * shaking(wreck.age, blastTime);
    }
    const vec3 up = pose.up + glm::radians(shakeDegrees * shake) * pose.right();

    // The view is built about the origin: far from it, eye + forward would lose its last digits.
    return {.viewFromWorld = glm::translate(glm::lookAt(vec3(0), pose.forward, up), -eye),
            .clipFromView = lensOf(game.fieldOfView + rushDegrees * player.haste(), aspect,
                                   nearPlane, farPlane)};
}

Camera outsideCamera(const Space& game, float aspect, float blend) {
    OrbitCamera orbit = game.outside;
    orbit.target += game.heldWorld().player().poseAt(game.stepping ? 1 : blend).position;
    return {.viewFromWorld = orbit.camera(aspect).viewFromWorld,
            .clipFromView = lensOf(orbit.fov, aspect, nearPlane, farPlane)};
}

} // namespace pinhole::space
