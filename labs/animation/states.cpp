#include "labs/animation/states.h"

#include "animation/fingerprint.h"

#include <cmath>

namespace pinhole::animation {
namespace {

constexpr float runningSpeed = 1.6F; // reaches a second
constexpr float turningSpeed = 540;  // degrees a second
constexpr float bodyRadius = 0.5F;
constexpr float fieldRadius = 9;

float headingOf(vec3 direction) {
    return glm::degrees(std::atan2(direction.x, direction.z));
}

} // namespace

void States::declare(Schema& schema) {
    schema.setting(playerPlace, {.key = "player.position",
                                 .label = "Player",
                                 .help = "Its x and z, in units of the enemy's reach.",
                                 .parts = "xz",
                                 .range = {-8, 8},
                                 .step = 0.05,
                                 .ink = inkOfFrom});
    schema.setting(aim, {.key = "player.aim",
                         .label = "Aim",
                         .help = "The way the player points: 0 along +z, and 90 along +x.",
                         .unit = "°",
                         .range = {-180, 180},
                         .step = 1,
                         .decimals = 0,
                         .ink = inkOfTo});
    schema.setting(moves, {.key = "enemy.moves",
                           .label = "The enemy moves",
                           .help = "Otherwise it runs on the spot, and only you change d and θ."});
    const auto distance = [&](float& member, std::string key, std::string label, std::string help) {
        schema.setting(member, {.key = std::move(key),
                                .label = std::move(label),
                                .help = std::move(help),
                                .range = {0, 8}});
    };
    const auto angle = [&](float& member, std::string key, std::string label, std::string help) {
        schema.setting(member, {.key = std::move(key),
                                .label = std::move(label),
                                .help = std::move(help),
                                .unit = "°",
                                .range = {0, 180},
                                .step = 1,
                                .decimals = 0});
    };
    distance(thresholds.notice, "enemy.notice", "Notices at", "Idle, it minds a nearer player.");
    distance(thresholds.forget, "enemy.forget", "Forgets at", "Escaping, it stops beyond this.");
    distance(thresholds.strike, "enemy.strike", "Strikes at", "Chasing, it attacks within this.");
    angle(thresholds.threat, "enemy.threat", "Threat", "Idle, it runs from a closer aim.");
    angle(thresholds.opening, "enemy.opening", "Opening", "Idle, it charges at a wider aim.");
    angle(thresholds.panic, "enemy.panic", "Panic", "Chasing, it runs from a closer aim.");
    schema.action([this] { shoot(); },
                  {.key = "shoot", .label = "Shoot", .help = "Along the aim. A hit kills."});
    schema.action([this] { revive(); }, {.key = "revive",
                                         .label = "Start again",
                                         .help = "Puts the enemy back in the middle, idle."});
    schema.readout(state, {.key = "enemy.state",
                           .label = "State",
                           .help = "What the enemy is doing.",
                           .choices = {enemyStateNames.begin(), enemyStateNames.end()}});
    schema.readout(clipName,
                   {.key = "enemy.clip", .label = "Clip", .help = "The one that its state picks."});
    schema.readout(senses.distance, {.key = "enemy.distance",
                                     .label = "d",
                                     .help = "To the player, in units of the enemy's reach.",
                                     .ink = inkOfBlend});
    schema.readout(senses.angle, {.key = "enemy.angle",
                                  .label = "θ",
                                  .help = "Between the player's aim and the way to the enemy.",
                                  .unit = "°",
                                  .decimals = 0,
                                  .ink = inkOfTo});
    schema.readout(enemy, {.key = "enemy.position", .label = "Enemy", .help = "Where it stands."});
    schema.readout(changes, {.key = "enemy.changes",
                             .label = "Transitions",
                             .help = "How often its state has changed."});
}

void States::shoot() {
    shotTicks = ticksPerSecond / 4;
    killed =
        killed || (senses.angle < 90 && senses.distance * sinDegrees(senses.angle) < bodyRadius);
}

void States::revive() {
    state = EnemyState::Idle;
    enemy = vec3(0);
    killed = false;
    lastRule.reset();
    changes = 0;
}

void States::refresh() {
    if (inputs_.changed("", movingFingerprint(*subject.model))) {
        for (size_t i = 0; i < found_.size(); ++i) {
            found_[i] = findClip(*subject.model, nameOf(roleOf(static_cast<EnemyState>(i))));
        }
        clips.restart(clipOf(state).take, 0); // the old takes were another model's
    }
    senses = senseOf(player(), aimDirection(), enemy, 1);
    senses.killed = killed;
    clipName = clipOf(state).name;
}

void States::tick() {
    shotTicks = std::max(shotTicks - 1, 0);
    if (const std::optional<size_t> rule = firingRule(state, senses, thresholds)) {
        state = enemyRules[*rule].to;
        lastRule = rule;
        ++changes;
    }
    clips.play(clipOf(state).take);
    clips.advance(secondsPerTick);
    if (state == EnemyState::Dying) {
        return;
    }

    const vec3 way =
        (state == EnemyState::Escape ? -1.0F : 1.0F) * normalizeOr(player() - enemy, zAxis);
    const float most = turningSpeed * tickSeconds;
    heading += std::clamp(std::remainder(headingOf(way) - heading, 360.0F), -most, most);
    if (moves && roleOf(state) == ClipRole::Run) {
        enemy += runningSpeed * tickSeconds * way;
        enemy *= std::min(fieldRadius / std::max(glm::length(enemy), 1.0F), 1.0F);
    }
}

void States::hashState(Hash& hash) const {
    hash.add(state, enemy, heading, changes, shotTicks, killed);
    clips.hashState(hash);
}

std::vector<Handle> States::handles() const {
    Handle body{.key = "player.position",
                .position = player(),
                .ink = inkOfFrom,
                .motion = Handle::Motion::InPlane};
    body.moveTo = [](vec3 position) {
        const vec3 place = snap(position, 0.05);
        return std::vector<Assignment>{{"player.position", toValue(vec2(place.x, place.z))}};
    };
    Handle tip{.key = "player.aim",
               .position = player() + aimLength * aimDirection(),
               .ink = inkOfTo,
               .motion = Handle::Motion::InPlane};
    tip.moveTo = [from = player()](vec3 position) {
        return std::vector<Assignment>{{"player.aim", snap(headingOf(position - from), 1)}};
    };
    return {body, tip};
}

std::array<std::string, 7> States::conditions() const {
    const auto number = [](float value) { return roundedText(double{value}, 1); };
    const std::string near = concat("d < ", number(thresholds.notice), " and ");
    return {"killed by a shot",
            concat(near, "θ < ", number(thresholds.threat), "°"),
            concat(near, "θ > ", number(thresholds.opening), "°"),
            concat("d > ", number(thresholds.forget)),
            concat("θ < ", number(thresholds.panic), "°"),
            concat("d < ", number(thresholds.strike)),
            concat("d > ", number(thresholds.strike))};
}

std::vector<Note> States::notes() const {
    const auto padded = [](std::string_view name) {
        std::string text(name);
        text.resize(7, ' ');
        return text;
    };
    const std::array<std::string, 7> when = conditions();
    std::vector<std::string> lines;
    for (size_t i = 0; i < enemyRules.size(); ++i) {
        const EnemyRule& rule = enemyRules[i];
        lines.push_back(concat(padded(rule.from ? nameOf(*rule.from) : "any"), "→ ",
                               padded(nameOf(rule.to)), "if ", when[i]));
    }
    return {
        formula("enemy.distance", "What the enemy senses",
                concat(R"(\begin{aligned} d &= )", inked(inkOfBlend, senses.distance),
                       R"( \\ \theta &= )", inked(inkOfTo, senses.angle, 0),
                       R"(\degree \\ \text{changes} &= )", changes, R"( \end{aligned})")),
        code("enemy.state", "Each tick, the first rule that holds fires", join(lines, "\n"),
             lastRule ? static_cast<int>(*lastRule) : -1),
    };
}

} // namespace pinhole::animation
