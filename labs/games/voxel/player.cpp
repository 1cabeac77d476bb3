#include "labs/games/voxel/player.h"

#include "core/simulation.h"

#include <algorithm>

namespace pinhole::voxelgame {
namespace {

/// Flight begins slowly enough to build by, and gathers speed.
constexpr double hoverSpeed = 7;
constexpr double secondsToFullSpeed = 2.5;

// Degrees a tick: a tap aims finely, and a held key turns about.
constexpr double slowestTurn = 0.5;
constexpr double fastestTurn = 2.4;
constexpr double turnGain = 0.08;

} // namespace

std::optional<int> slotOf(Block block) {
    const auto* found = std::ranges::find(hotbar, block);
    return found == hotbar.end() ? std::nullopt : std::optional<int>(found - hotbar.begin() + 1);
}

Viewpoint Player::head(float blend) const {
    // The mouse turns the head at once. Only what a tick has turned is spread over that tick.
    const dvec2 toCome = lastTurn * (1.0 - blend);
    return {.eye = body.feetAt(blend) + dvec3(0, eyeHeight, 0),
            .yaw = yaw - toCome.x,
            .pitch = std::clamp(pitch - toCome.y, -90.0, 90.0)};
}

void Player::chooseSlot(const Controls& controls) {
    int index = slot - 1 + slotCount;
    index += controls.nextSlot.pressed ? 1 : 0;
    index -= controls.previousSlot.pressed ? 1 : 0;
    index += controls.otherRow.pressed ? slotsInRow : 0;
    for (int i = 0; i < slotsInRow; ++i) {
        if (controls.digits.at(i).pressed) {
            index += i - index % slotsInRow;
        }
    }
    slot = index % slotCount + 1;
}

void Player::look(const Controls& controls) {
    const dvec2 keys(axisOf(controls.lookLeft, controls.lookRight),
                     axisOf(controls.lookUp, controls.lookDown));
    turningTicks = keys == dvec2(0) ? 0 : turningTicks + 1;
    lastTurn = keys * std::min(slowestTurn + turnGain * turningTicks, fastestTurn) - controls.mouse;
    lastTurn.y = std::clamp(lastTurn.y, -90 - pitch, 90 - pitch);
    yaw = wrapped(yaw + lastTurn.x);
    pitch = std::clamp(pitch + lastTurn.y, -90.0, 90.0);
}

void Player::move(const voxel::World& world, const Controls& controls) {
    dvec3 way = double{axisOf(controls.forward, controls.back)} * headingOf(yaw) +
                double{axisOf(controls.left, controls.right)} * headingOf(yaw + 90);
    way /= std::max(glm::length(way), 1.0);
    cruisingTicks = flying && controls.forward.down() && !body.blocked ? cruisingTicks + 1 : 0;
    if (flying) {
        const double gathered =
            glm::smoothstep(0.5, secondsToFullSpeed, cruisingTicks * secondsPerTick);
        way *= glm::mix(hoverSpeed, fullFlySpeed, gathered);
        way.y = double{axisOf(controls.up, controls.down)} * hoverSpeed;
        body.fly(world, {.velocity = way});
    } else {
        const bool runs = controls.down.down() && !body.swimming();
        body.walk(world, {.velocity = way * (runs ? runSpeed : walkSpeed),
                          .rise = controls.up.down(),
                          .sink = controls.down.down()});
    }
}

} // namespace pinhole::voxelgame
