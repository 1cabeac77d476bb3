// The loop, and how a mission ends.
#include "labs/games/outpost/outpost.h"

#include "animation/stride.h"
#include "core/error.h"
#include "core/hash.h"
#include "core/text.h"
#include "labs/games/outpost/sounds.h"
#include "physics/ballistics.h"

#include <algorithm>

namespace pinhole::outpost {
namespace {

using Outcome = Director::Outcome;

constexpr float curtainTime = 2.6F;
constexpr float orbitSensitivity = 2.5F;

constexpr int pointsForHealth = 10;   // for each unit left
constexpr int pointsForAccuracy = 20; // for each per cent
constexpr int pointsForSpeed = 10;    // for each second under par
constexpr double parTime = 420;

int accuracyOf(const Tally& tally) {
    return tally.fired == 0 ? 0 : 100 * tally.hits / tally.fired;
}

} // namespace

void Outpost::startLevel() {
    if (!land_) {
        // Every game starts on the default map, so they all share that land.
        static const auto first = std::make_shared<const Land>(*heightmap);
        land_ = first;
        castEnemies();
    }
    if (land_->source != heightmap->fingerprint) {
        land_ = std::make_shared<const Land>(*heightmap);
    }
    World& world = world_.emplace(land_, static_cast<uint64_t>(seed) * missionCount + level);
    world.acting = acting_;
    director_.reset();
    if (drill.scene == Practice::Off) {
        director_.emplace(missionNumbered(level), world);
    } else {
        setUpDrill(world, drill);
    }
    gaze = world.player.gaze;
    tickTurn_ = vec2(0);
    bot_ = {};
    outcome_ = Outcome::Open;
}

void Outpost::castEnemies() {
    acting_.repertoire = repertoireOf(*enemyModel);
    // A missing clip joins the file's own warnings, which the window and the command line show.
    for (const std::string& missing : acting_.repertoire.warnings) {
        const std::string warning = describe({enemyModel.path}, missing);
        if (std::ranges::count(enemyModel->warnings, warning) == 0) {
            auto noted = std::make_shared<Model>(*enemyModel);
            noted->warnings.push_back(warning);
            enemyModel.content = std::move(noted);
        }
    }
    const float heightsPerUnit = glm::length(placeOnFeet(enemyModel->bounds, vec3(0), 0, 1)[0]);
    acting_.stride =
        heightsPerUnit * measureStride(*enemyModel, acting_.repertoire[ClipRole::Run]).speed;
    if (world_) {
        world_->acting = acting_;
        for (Enemy& enemy : world_->enemies) {
            enemy.clips = {};
            enemy.clips.play(acting_.repertoire[roleOf(enemy.state)], 0);
        }
    }
}

void Outpost::changed(std::string_view key) {
    Game::changed(key);
    if (restartsFor(key)) {
        start();
    } else if (key == "enemy_model") {
        castEnemies();
    }
}

void Outpost::tick() {
    World& world = *world_;
    world.time += secondsPerTick;
    world.events.clear();
    world.effects.step(tickSeconds);

    Controls controls = controls_;
    if (autoplay && world.player.alive()) {
        const Bot::Move move = bot_.play(world, objective_);
        controls = move.controls;
        world.player.gaze = {gaze.yaw + move.turn.x, gaze.pitch + move.turn.y};
    }
    movePlayer(world, controls);
    tickTurn_ = {wrapped(world.player.gaze.yaw - gaze.yaw), world.player.gaze.pitch - gaze.pitch};
    gaze = world.player.gaze;
    moveEnemies(world);
    moveShots(world);
    collectPickups(world);
    director_ ? judge() : runDrill(world, drill);

    for (const Event& event : world.events) {
        for (const Sound& sound : soundsOf(event, world.player)) {
            play(sound);
        }
    }
}

void Outpost::judge() {
    World& world = *world_;
    if (outcome_ != Outcome::Open) {
        if (world.since(decidedAt_) >= curtainTime) {
            state = outcome_ == Outcome::Won ? State::Won : State::Lost;
        }
        return;
    }
    outcome_ = director_->direct(world);
    decidedAt_ = world.time;
    if (outcome_ == Outcome::Won) {
        world.tally.points +=
            pointsForHealth * static_cast<int>(std::ceil(world.player.health)) +
            pointsForAccuracy * accuracyOf(world.tally) +
            pointsForSpeed * static_cast<int>(std::max(parTime - world.time, 0.0));
    }
    if (outcome_ != Outcome::Open) {
        for (const Sound& note : closingTune(outcome_ == Outcome::Won)) {
            play(note);
        }
    }
}

const Enemy* Outpost::nearestEnemy() const {
    const auto nearest = std::ranges::min_element(world_->enemies, {}, [&](const Enemy& enemy) {
        return std::pair(!enemy.alive(), glm::distance(enemy.feet, world_->player.feet));
    });
    return nearest == world_->enemies.end() ? nullptr : &*nearest;
}

void Outpost::refresh() {
    World& world = *world_;
    world.rules = rules;
    world.rules.harmless = !director_ || outcome_ != Outcome::Open;
    world.player.gaze = gaze;
    objective_ = director_ ? director_->objective(world) : Objective();

    const Player& player = world.player;
    playerPosition = player.feet;
    eyeLevel = player.eye().y;
    groundLevel = land_->field.height(flat(player.feet));
    health = player.health;
    balls = player.balls;
    bombs = player.bombs;
    enemies = world.enemiesAlive();
    kills = world.tally.kills;
    objectivesDone = objective_.done;
    time = world.time;
    score = director_ ? world.tally.points : 0;

    enemyState = "none";
    enemyDistance = enemyAngle = shotMiss = std::nullopt;
    enemyCorners.reset();
    if (const Enemy* enemy = nearestEnemy()) {
        const EnemySenses senses =
            senseOf(player.eye(), gaze.aim(), enemy->chest(), enemy->build().reach);
        enemyState = nameOf(enemy->state);
        enemyDistance = senses.distance;
        enemyAngle = senses.angle;
        enemyCorners = std::max(static_cast<int>(enemy->route.corners.size()) - 1, 0);
        const vec3 way = enemy->chest() - player.eye();
        const Launch launch{.angle = gaze.pitch, .speed = ballSpeed, .gravity = gravity};
        shotMiss = launch.offsetAt(glm::length(flat(way)) / launch.velocityAt(0).x).y - way.y;
    }
}

void Outpost::hashState(Hash& hash) const {
    world_->addTo(hash);
    if (director_) {
        director_->addTo(hash);
    }
    hash.add(state, outcome_);
}

std::string Outpost::levelName(int number) const {
    return std::string(missionNumbered(number).name);
}

std::string Outpost::briefing() const {
    switch (outcome_) {
    case Outcome::Won:
        return concat(kills, " enemies destroyed in ", roundedText(decidedAt_, 0), " seconds, and ",
                      accuracyOf(world_->tally), "% of the balls hit.");
    case Outcome::Killed:
        return "You have fallen. Keep moving, watch the radar, and turn on those behind you.";
    case Outcome::StatueFell:
        return "The statue has fallen. Stay near the square, and shoot the kegs as raiders pass.";
    case Outcome::Open:
        break;
    }
    return std::string(missionNumbered(level).briefing);
}

std::vector<Assignment> Outpost::turned(vec2 degrees) const {
    if (display.views == Display::Views::Above) {
        const vec2 turn = orbitSensitivity * degrees;
        return {{"camera.yaw", toValue(wrapped(display.above.yaw - turn.x))},
                {"camera.pitch", toValue(std::clamp(display.above.pitch + turn.y, 5.0F, 89.0F))}};
    }
    return {
        {"player.yaw", toValue(wrapped(gaze.yaw - degrees.x))},
        {"player.pitch", toValue(std::clamp(gaze.pitch - degrees.y, -steepestGaze, steepestGaze))}};
}

} // namespace pinhole::outpost
