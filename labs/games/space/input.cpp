// The first phase: keys and the mouse become the player's orders.
#include "core/steering.h"
#include "labs/games/space/world.h"

#include <algorithm>

namespace pinhole::space {
namespace {

// A key pushes the steering over gradually, so that a tap aims finely. Both are per second.
constexpr float keyRise = 3.2F;
constexpr float keyFall = 14;

constexpr float stickTime = 0.07F; // in which the ship would like to make the stick's turn

float pushed(float steer, float key, float seconds) {
    const float most = (key == 0 || key * steer < 0 ? keyFall : keyRise) * seconds;
    return steer + std::clamp(key - steer, -most, most);
}

} // namespace

void readInput(World& world, Controls& controls, float seconds) {
    world.events.clear();
    Ship& player = world.player();
    if (!player.alive()) {
        player.orders = {};
        return;
    }
    world.keySteer = {pushed(world.keySteer.x, axisOf(controls.right, controls.left), seconds),
                      pushed(world.keySteer.y, axisOf(controls.up, controls.down), seconds)};

    const float turnRate = turnRateOf(player);
    const vec2 stick = noLongerThan(controls.stick / (turnRate * std::max(stickTime, seconds)), 1);
    controls.stick -= stick * turnRate * seconds;
    if (glm::length(controls.stick) < 1e-3F) {
        controls.stick = vec2(0);
    }

    player.orders = {.steer = noLongerThan(world.keySteer + stick, 1),
                     .throttle = axisOf(controls.thrust, controls.brake),
                     .roll = axisOf(controls.rollRight, controls.rollLeft),
                     .fire = controls.fire.down(),
                     .missile = controls.missile.down()};
}

} // namespace pinhole::space
