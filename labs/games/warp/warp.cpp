// The rules: what a tick does, and how a level is won and lost.
#include "labs/games/warp/warp.h"

#include "core/digits.h"
#include "core/hash.h"
#include "core/text.h"
#include "labs/games/warp/sounds.h"

#include <algorithm>
#include <utility>

namespace pinhole::warp {
namespace {

constexpr int pointsForClearing = 500;
constexpr int pointsForPar = 300;
constexpr int pointsPerStroke = 25; // under or over par
constexpr int pointsForSpeed = 300; // less one each second
constexpr double startingPitch = -8;
constexpr float nearPlane = 0.1F;
constexpr float farPlane = 600;

int countStonesHome(const World& world) {
    return static_cast<int>(std::ranges::count_if(
        world.stones(), [](const Stone& stone) { return stone.socket.has_value(); }));
}

} // namespace

void Warp::startLevel() {
    shipped_ = levels->shipped ? levels.content : shipped_;
    const Level& chosen = levels->levels[std::min<size_t>(level, levels->levels.size()) - 1];
    world_.emplace(subdivide ? chosen.subdivided() : chosen, refit);
    falls = 0;
    ticks_ = 0;
    restart();
}

void Warp::restart() {
    world_->collider = collider;
    world_->reset();
    hand.reset();
    bot_ = {};
    gaze = {.pitch = startingPitch};
    botTurn_ = {};
    previousFeet_ = world_->player.feet;
    ending = Ending::None;
    endingTicks = 0;
    landedTick = -1000;
}

void Warp::changed(std::string_view key) {
    Game::changed(key);
    // The bot's route begins at the start, with space at rest.
    const bool botTakesOver = key == "autoplay" && autoplay && ticks_ > 0;
    if (restartsFor(key) || botTakesOver) {
        start();
    } else if (key == "collider") {
        world_->collider = collider;
    } else if (key == "autoplay" && std::exchange(botHasControls_, false)) {
        controls_ = {};
        botTurn_ = {};
    }
}

void Warp::tick() {
    World& world = *world_;
    previousFeet_ = world.player.feet;
    botTurn_ = {};
    if (ending != Ending::None) {
        if (++endingTicks >= curtainTicks) {
            finish();
        }
        return;
    }
    ++ticks_;
    if (autoplay) {
        const Gaze before = gaze;
        bot_.play(world, hand, controls_, gaze);
        botTurn_ = {wrapped(gaze.yaw - before.yaw), gaze.pitch - before.pitch};
        botHasControls_ = true;
    }
    moveHand();

    const vec3 way = axisOf(controls_.forward, controls_.back) * gaze.along() +
                     axisOf(controls_.right, controls_.left) * gaze.across();
    const bool falling = world.player.velocity.y < -3;
    const bool stood = world.player.grounded;
    const int homeBefore = countStonesHome(world);
    world.tick(normalizeOr(way, vec3(0)), controls_.jump.pressed);
    if (falling && world.player.grounded) {
        landedTick = world.ticks();
        play(sounds::landed);
    } else if (stood && controls_.jump.pressed && !world.player.grounded) {
        play(sounds::jumped);
    }
    if (countStonesHome(world) > homeBefore) {
        play(sounds::stoneHome);
    }

    if (world.goalIsOpen() && world.touchesGoal()) {
        ending = Ending::Cleared;
        score = pointsForClearing +
                std::max(pointsForPar + pointsPerStroke * (par() - hand.strokes), 0) +
                std::max(pointsForSpeed - ticks_ / ticksPerSecond, 0);
    } else if (world.touchesTrap()) {
        ending = Ending::Trapped;
    } else if (world.touchesRoamer()) {
        ending = Ending::Caught;
    } else if (world.hasFallen()) {
        ++falls;
        play(sounds::fell);
        restart();
    }
    if (ending != Ending::None) {
        for (const Sound& sound : sounds::ending(ending == Ending::Cleared)) {
            play(sound);
        }
    }
}

void Warp::moveHand() {
    const int now = world_->ticks();
    const int strokesBefore = hand.strokes;
    const bool wasHindered = now - hand.hindranceTick < ticksPerSecond / 2;
    const bool wasBent = !world_->space().atRest();
    hand.tick(controls_, gaze, *world_);
    if (hand.latestTick == now &&
        (hand.strokes > strokesBefore || now % sounds::ticksPerHum == 0)) {
        play(sounds::hum(hand.latest.amount > 0, hand.latest.radius));
    }
    if (hand.hindranceTick == now && !wasHindered) {
        play(sounds::hindered);
    }
    if (wasBent && (controls_.undo.pressed || (controls_.relax.pressed && hand.relaxing()))) {
        play(sounds::unbending);
    }
}

void Warp::finish() {
    state = ending == Ending::Cleared ? State::Won : State::Lost;
}

void Warp::refresh() {
    const World& world = *world_;
    playerPosition = world.player.feet;
    grounded = world.player.grounded;
    cursorPosition = hand.cursor(eyeAt(1), gaze, world);
    goalPosition = world.bent(world.level().goal.center);
    probePosition = world.bent(probe);
    probeJacobian = glm::determinant(world.space().lattice().jacobian(probe));
    strokes = hand.strokes;
    stonesHome = countStonesHome(world);
    atRest = world.space().atRest();
    triangles = static_cast<int>(world.bvh().triangleCount());
    refitted = static_cast<int>(world.refitted());
    time = ticks_ * secondsPerTick;
}

void Warp::hashState(Hash& hash) const {
    world_->hashState(hash);
    hand.hashState(hash);
    bot_.hashState(hash);
    hash.add(state, score, falls, ticks_, ending, endingTicks);
}

int Warp::par() const {
    return static_cast<int>(std::ranges::count_if(world_->level().route, [](const auto& step) {
        using Verb = Level::Step::Verb;
        return step.verb == Verb::Squeeze || step.verb == Verb::Stretch || step.verb == Verb::Twist;
    }));
}

std::string Warp::levelName(int number) const {
    return shipped_->levels.at(number - 1).title;
}

std::string Warp::briefing() const {
    switch (ending) {
    case Ending::Cleared:
        return concat("Cleared with ", counted(strokes, "stroke"),
                      par() > 0 ? concat(" (par ", par(), ")") : "", " in ",
                      counted(ticks_ / ticksPerSecond, "second"), ".");
    case Ending::Trapped:
        return "You touched the thorns. They bend like anything else.";
    case Ending::Caught:
        return "The wanderer found you. Its path lies in space, so that bends too.";
    case Ending::None:
        break;
    }
    const std::string& hint = world_->level().hint;
    return "Bend space to reach the golden light." + (hint.empty() ? "" : " " + hint);
}

std::vector<Assignment> Warp::turned(vec2 degrees) const {
    if (mouseBends()) {
        return {{"drag", toValue(hand.drag + dvec2(degrees))}};
    }
    return {{"player.yaw", wrapped(gaze.yaw - degrees.x)},
            {"player.pitch", std::clamp(gaze.pitch - degrees.y, -90.0, 90.0)}};
}

vec3 Warp::eyeAt(float blend) const {
    return glm::mix(previousFeet_, world_->player.feet, blend) + eyeHeight * yAxis;
}

Gaze Warp::gazeAt(float blend) const {
    const dvec2 toCome = botTurn_ * (1.0 - blend);
    return {gaze.yaw - toCome.x, gaze.pitch - toCome.y};
}

Camera Warp::camera(float aspect, float blend) const {
    const vec3 eye = eyeAt(blend);
    const Gaze looking = gazeAt(blend);
    const vec3 forward = looking.forward();

    // The field of view spans the shorter side.
    const float half = std::atan(std::tan(glm::radians(fieldOfView / 2)) / std::min(aspect, 1.0F));
    return {.viewFromWorld = glm::lookAt(eye, eye + forward, glm::cross(looking.across(), forward)),
            .clipFromView = glm::perspective(2 * half, aspect, nearPlane, farPlane)};
}

} // namespace pinhole::warp
