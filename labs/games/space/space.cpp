// The loop, and how a wave is won and lost.
#include "labs/games/space/space.h"

#include "core/digits.h"
#include "core/hash.h"
#include "core/text.h"
#include "labs/games/space/bot.h"
#include "labs/games/space/sounds.h"

#include <algorithm>
#include <utility>

namespace pinhole::space {
namespace {

constexpr float lullTime = 2;       // before a squadron arrives
constexpr int firstRelentless = 4;  // from this wave on, it does not wait for the last enemy to die
constexpr float curtainTime = 2.2F; // from the last explosion to the end of the level
constexpr float practiceTime = 16;  // after which a scene starts again
constexpr float crossingTime = 6;
constexpr float orbitSensitivity = 2.5F;

constexpr int pointsForHull = 5;      // for each unit left
constexpr int pointsForAccuracy = 10; // for each per cent

int accuracyOf(const Tally& tally) {
    return tally.fired == 0 ? 0 : 100 * tally.hits / tally.fired;
}

} // namespace

void Space::startLevel() {
    stockShip_ = stockShip_.value_or(shipModel->fingerprint);
    earlierCrashes_ += world_.tally.crashes;
    const auto dice = static_cast<uint64_t>(seed) * waveCount + level;
    world_ = practice == Practice::Off ? worldFor(waveNumbered(level), dice)
                                       : worldFor(practice, practiceDistance, dice);
    held_ = world_;
    controls_.stick = vec2(0);
    squadronsIn_ = 0;
    lull_ = 0;
    bonus_ = 0;
    decidedAt_.reset();
}

void Space::changed(std::string_view key) {
    Game::changed(key);
    if (key == "practice" || key == "practice.distance") {
        start();
    } else if (key == "stepping" && !std::exchange(wasStepping_, stepping)) {
        held_ = world_;
    }
}

void Space::runPhase(Phase which, Controls& controls, float seconds) {
    switch (which) {
    case Phase::Input:
        if (autoplay) {
            Controls bots = botMove(world_).controls;
            readInput(world_, bots, seconds);
        } else {
            readInput(world_, controls, seconds);
        }
        break;
    case Phase::Control:
        control(world_, seconds);
        break;
    case Phase::Interaction:
        interact(world_, seconds);
        break;
    case Phase::Animation:
        animate(world_, seconds);
        break;
    case Phase::Drawing:
        drawn_ = world_;
        break;
    }
}

void Space::tick() {
    if (viewButton_.pressed) {
        viewpoint = seenFromBehind() ? Viewpoint::Cockpit : Viewpoint::Chase;
    }
    for (const Phase each : {Phase::Input, Phase::Control, Phase::Interaction, Phase::Animation}) {
        runPhase(each, controls_, static_cast<float>(secondsPerTick));
    }
    if (practice == Practice::Off) {
        directWave();
    } else {
        repeatPractice();
    }
    for (const Event& event : world_.events) {
        for (const Sound& sound : soundsOf(event, world_.player())) {
            play(sound);
        }
    }
}

/// Going back a phase is going forward one less from the held world.
void Space::replayPhases() {
    world_ = drawn_ = held_;
    world_.rules = rules;
    Controls controls = controls_.held();
    for (int done = 0; done < phasesRun(); ++done) {
        runPhase(static_cast<Phase>(done % phaseCount), controls, stepTime);
    }
}

int Space::phasesRun() const {
    // Animation alone can be shown part done.
    const auto whole = static_cast<int>(phase);
    const bool animating = static_cast<Phase>(whole % phaseCount) == Phase::Animation;
    return whole + (animating && phase > static_cast<float>(whole) ? 1 : 0);
}

std::optional<Phase> Space::lastPhase() const {
    if (!stepping || phasesRun() == 0) {
        return std::nullopt;
    }
    return static_cast<Phase>((phasesRun() - 1) % phaseCount);
}

float Space::phaseBlend() const {
    return std::min(phase + 1 - static_cast<float>(phasesRun()), 1.0F);
}

void Space::directWave() {
    const Wave& wave = waveNumbered(level);
    const Ship& player = world_.player();
    if (decidedAt_) {
        if (world_.since(*decidedAt_) >= curtainTime) {
            state = bonus_ > 0 ? State::Won : State::Lost;
        }
        return;
    }
    const bool allIn = squadronsIn_ == wave.squadrons.size();
    if (!player.alive() || (allIn && world_.enemies().empty())) {
        decidedAt_ = world_.time;
        if (player.alive()) {
            bonus_ = pointsForHull * static_cast<int>(std::ceil(player.hull)) +
                     pointsForAccuracy * accuracyOf(world_.tally);
            world_.shots.clear();
        }
        for (const Sound& note : closingTune(player.alive())) {
            play(note);
        }
    } else if (!allIn && std::ssize(world_.enemies()) <= (level >= firstRelentless ? 1 : 0)) {
        lull_ += static_cast<float>(secondsPerTick);
        if (lull_ >= lullTime) {
            lull_ = 0;
            bringIn(world_, wave.squadrons[squadronsIn_++]);
        }
    }
}

void Space::repeatPractice() {
    const float length = practice == Practice::Crossing ? crossingTime : practiceTime;
    const std::optional<double> ended =
        world_.tally.kills > 0 ? world_.tally.killedAt : world_.wreckedAt;
    if (ended ? world_.since(*ended) > curtainTime
              : practice != Practice::Free && world_.time > length) {
        startLevel();
    }
}

void Space::refresh() {
    if (stepping) {
        replayPhases();
    }
    world_.rules = rules;
    const Ship& player = world_.player();
    const vec3 heading = normalizeOr(player.velocity, player.forward);
    playerPosition = player.position;
    playerVelocity = player.velocity;
    speed = player.speed();
    turnRate = glm::degrees(glm::length(glm::cross(heading, player.thrust)) /
                            (player.build().mass * std::max(speed, 1.0F)));
    thrust = glm::length(player.thrust);
    pull = glm::length(pullOf(bodies[world_.home], world_.motions[world_.home].position,
                              player.position, player.build().mass, rules.gravity));
    shield = player.shield;
    hull = player.hull;
    missiles = world_.arsenal.missiles;
    enemies = static_cast<int>(world_.enemies().size());
    kills = world_.tally.kills;
    enemiesLeft = practice == Practice::Off ? waveNumbered(level).shipCount() - kills : enemies;
    shots = static_cast<int>(world_.shots.size());
    crashes = world_.tally.crashes;
    crashesInAll = earlierCrashes_ + crashes;
    time = world_.time;
    score = practice == Practice::Off ? world_.tally.points + bonus_ : 0;
}

void Space::hashState(Hash& hash) const {
    world_.addTo(hash);
    hash.add(state, squadronsIn_, lull_, bonus_, decidedAt_.value_or(longAgo));
}

bool Space::seenFromBehind() const {
    return viewpoint == Viewpoint::Auto ? fliesOwnShip() : viewpoint == Viewpoint::Chase;
}

std::string Space::levelName(int number) const {
    return std::string(waveNumbered(number).name);
}

std::string Space::briefing() const {
    switch (state) {
    case State::Won:
        return concat(kills, " ships destroyed in ", roundedText(*decidedAt_, 0), " seconds, and ",
                      accuracyOf(world_.tally), "% of your shots hit.");
    case State::Lost:
        return concat("Your ship was destroyed with ", counted(enemiesLeft, "enemy", "enemies"),
                      " left. The shield grows back when nothing hits you.");
    case State::Playing:
        break;
    }
    return concat("Destroy every enemy. ", waveNumbered(level).briefing);
}

std::vector<Assignment> Space::turned(vec2 degrees) const {
    if (stepping || views == Views::Outside) {
        const vec2 turn = orbitSensitivity * degrees;
        return {{"camera.yaw", std::remainder(static_cast<double>(outside.yaw - turn.x), 360.0)},
                {"camera.pitch", toValue(outside.pitch + turn.y)}};
    }
    const vec2 pushed = controls_.stick + vec2(degrees.x, -degrees.y);
    return {{"stick", toValue(noLongerThan(pushed, stickReach))}};
}

} // namespace pinhole::space
