// The state machine says what an enemy is doing. This file says how it goes about it.
#include "labs/games/outpost/world.h"

#include <algorithm>
#include <utility>

namespace pinhole::outpost {
namespace {

using enum EnemyState;
using Orders = Enemy::Orders;

// Shares of its full speed.
constexpr float marchPace = 0.66F;
constexpr float escapePace = 0.75F;
constexpr float paradePace = 0.45F;

constexpr float enemyGrip = 26;       // m/s²
constexpr float enemyTurnSpeed = 480; // degrees a second
constexpr float staggerTime = 0.35F;
constexpr float staggeredUpTo = 3; // of height
constexpr float meetingDistance = 42;

constexpr float flankFrom = 9;   // reaches, at which hunters fan out
constexpr float flankAngle = 45; // degrees round the player
constexpr float pressTo = 0.65F; // of its reach
constexpr float refugeDistance = 16;

constexpr float orbSpeed = 25;
constexpr float orbLead = 0.7F; // of the player's velocity
constexpr float volleyFan = 7;  // degrees between orbs

/// Where an enemy means to go, and whom it means to hit.
struct Intent {
    std::optional<vec2> goal;
    float pace = 1;
    std::optional<vec3> victim;
    bool atStatue = false;
};

float sideOf(const Enemy& enemy) {
    return enemy.id % 2 == 0 ? 1 : -1;
}

/// Of some places round it, the one farthest from the player.
vec2 refugeFor(const World& world, const Enemy& enemy) {
    const vec2 player = flat(world.player.feet);
    const float away = yawOf(flat(enemy.feet) - player) + 25 * sideOf(enemy);
    vec2 best = flat(enemy.feet);
    for (const float turn : {0.0F, 70.0F, -70.0F, 140.0F, -140.0F}) {
        const vec2 place =
            world.land->openNear(flat(enemy.feet) + refugeDistance * headingOf(away + turn));
        if (glm::distance(place, player) > glm::distance(best, player) + 3) {
            best = place;
        }
    }
    return best;
}

/// It closes in until it is well within reach, with nothing in between.
Intent assault(const World& world, const Enemy& enemy, vec3 victim, float bulk) {
    const Build& build = enemy.build();
    const float distance = glm::distance(enemy.chest(), victim) - bulk;
    const vec3 skin = victim + (bulk + 0.2F) * normalizeOr(enemy.at(0.75F) - victim, yAxis);
    const bool sees =
        distance < 1.1F * build.reach && world.land->clearBetween(enemy.at(0.75F), skin);
    Intent intent{.victim = sees ? std::optional(victim) : std::nullopt};
    if (!sees || distance > (build.shoots() ? 0.95F : pressTo) * build.reach) {
        intent.goal = flat(victim);
    } else if (build.attack == Build::Attack::Orb && enemy.swing > build.windUp + 0.4F) {
        const float across = yawOf(flat(victim - enemy.feet)) + (enemy.blows % 2 == 0 ? 90 : -90);
        intent.goal = flat(enemy.feet) + 2.0F * headingOf(across);
        intent.pace = marchPace;
    }
    return intent;
}

Intent followOrders(const World& world, const Enemy& enemy) {
    const vec2 here = flat(enemy.feet);
    const vec2 player = flat(world.player.feet);
    if (const Prop* statue = world.find(Prop::Kind::Statue);
        statue != nullptr && enemy.orders == Orders::Raid) {
        Intent intent = assault(world, enemy, statue->middle(), statue->body.radius + 0.6F);
        intent.pace = marchPace;
        intent.atStatue = true;
        return intent;
    }
    if (enemy.orders == Orders::Parade) {
        const auto bearing = static_cast<float>(std::fmod(60 * world.time + 97 * enemy.id, 360));
        return {.goal = enemy.post + 2.5F * headingOf(bearing), .pace = paradePace};
    }
    if (enemy.orders == Orders::Guard) {
        return {.goal = glm::distance(here, enemy.post) > 1.5F ? std::optional(enemy.post)
                                                               : std::nullopt,
                .pace = marchPace};
    }
    // One that dares not come head on spirals in, to get out of the player's aim.
    if (enemy.build().thresholds.threat > 0 && enemy.senses.distance < flankFrom) {
        const float radius = std::max(0.75F * glm::distance(here, player), 2 * enemy.build().reach);
        const float bearing = yawOf(here - player) + flankAngle * sideOf(enemy);
        return {.goal = world.land->openNear(player + radius * headingOf(bearing)),
                .pace = marchPace};
    }
    return {.goal = player, .pace = marchPace};
}

Intent intentOf(const World& world, Enemy& enemy) {
    switch (enemy.state) {
    case Idle:
        return followOrders(world, enemy);
    case Escape:
        if (glm::distance(flat(enemy.feet), enemy.refuge) < 2 ||
            glm::distance(flat(world.player.feet), enemy.refuge) < refugeDistance / 2) {
            enemy.refuge = refugeFor(world, enemy);
        }
        return {.goal = enemy.refuge, .pace = escapePace};
    case Chase:
        return {.goal = flat(world.player.feet)};
    case Attack:
        return assault(world, enemy, world.player.chest(), 0);
    case Dying:
        break;
    }
    return {};
}

void throwOrb(World& world, const Enemy& enemy, vec3 victim, vec3 velocity, float turn) {
    const vec3 hand = enemy.at(0.75F) + raised(enemy.build().radius() * headingOf(enemy.yaw), 0);
    Gaze way = Gaze::along(lobAhead(hand, victim, velocity, orbSpeed).value_or(victim - hand));
    way.yaw += turn;
    world.shots.push_back({.kind = Shot::Kind::Orb,
                           .position = hand,
                           .velocity = orbSpeed * way.aim(),
                           .owner = enemy.breed});
}

void strike(World& world, Enemy& enemy, const Intent& intent) {
    const Build& build = enemy.build();
    const vec3 victim = *intent.victim;
    const vec3 lead = intent.atStatue ? vec3(0) : raised(orbLead * flat(world.player.velocity), 0);
    const bool slams = build.attack == Build::Attack::Slam ||
                       (build.attack == Build::Attack::Volley && enemy.blows % 3 == 2);
    ++enemy.blows;
    if (slams) {
        world.shocks.push_back({enemy.feet, 1.5F * build.reach, enemy.breed});
        world.effects.puff(enemy.feet, rgb(0xB8A480), 0.6F * build.height);
        world.player.shakenAt = world.time;
        world.report(Event::Kind::Slammed, enemy.feet);
    } else if (build.shoots()) {
        const int fan = build.attack == Build::Attack::Volley ? 2 : 0;
        for (int i = -fan; i <= fan; ++i) {
            throwOrb(world, enemy, victim, lead, volleyFan * static_cast<float>(i));
        }
        world.report(Event::Kind::OrbFired, enemy.feet);
    } else {
        world.effects.flashes.push_back({.kind = Flash::Kind::Spark,
                                         .position = enemy.chest(),
                                         .end = victim,
                                         .color = build.color,
                                         .lifetime = 0.22F});
        world.report(Event::Kind::Sparked, enemy.feet);
        if (!intent.atStatue) {
            world.hurtPlayer(build.damage, enemy.feet);
        }
    }
    if (intent.atStatue && !build.shoots()) {
        world.hurtProp(*std::ranges::find(world.props, Prop::Kind::Statue, &Prop::kind),
                       build.damage);
    }
}

/// An attack that has begun runs its course, but its blow needs a victim in reach.
void swing(World& world, Enemy& enemy, const Intent& intent) {
    const Build& build = enemy.build();
    if (enemy.swing == 0 && !intent.victim) {
        return;
    }
    const float before = std::exchange(enemy.swing, enemy.swing + tickSeconds);
    if (before < build.windUp && enemy.swing >= build.windUp && intent.victim) {
        strike(world, enemy, intent);
    }
    enemy.swing = enemy.swing < build.period ? enemy.swing : 0;
}

void walkEnemy(World& world, Enemy& enemy, const Intent& intent) {
    const Build& build = enemy.build();
    const vec2 here = flat(enemy.feet);
    vec2 way(0);
    if (intent.goal) {
        way = world.rules.pathFinding
                  ? enemy.route.steer(world.land->walkMap, here, *intent.goal, world.time)
                  : wayFrom(here, *intent.goal);
    } else {
        enemy.route = {.searched = enemy.route.searched};
    }
    if (enemy.breed == Breed::Runner && enemy.state == Chase && enemy.route.corners.size() == 1) {
        way = headingOf(yawOf(way) +
                        28 * static_cast<float>(sinDegrees(220 * world.time + 70 * enemy.id)));
    }
    vec2 wanted = way * build.speed * intent.pace * world.land->pace(here, way);
    for (const Enemy& other : world.enemies) {
        const float room = 1.4F * (build.radius() + other.build().radius());
        const float apart = glm::distance(here, flat(other.previousFeet));
        if (other.id != enemy.id && other.alive() && enemy.alive() && apart < room) {
            wanted += 6 * (1 - apart / room) * wayFrom(flat(other.previousFeet), here);
        }
    }
    enemy.velocity += wayFrom(enemy.velocity, wanted) *
                      std::min(glm::distance(enemy.velocity, wanted), enemyGrip * tickSeconds);
    enemy.feet = world.land->footing(world.stepped(enemy.feet, enemy.velocity, build.radius()));

    const bool aiming = intent.victim && (way == vec2(0) || enemy.swing < build.windUp + 0.4F);
    const bool watching = enemy.alive() && enemy.senses.distance * build.reach < meetingDistance;
    const vec2 facing = aiming           ? flat(*intent.victim) - here
                        : way != vec2(0) ? way
                        : watching       ? flat(world.player.feet) - here
                                         : headingOf(enemy.yaw);
    const float most = enemyTurnSpeed * tickSeconds * std::min(2 / build.height, 1.0F);
    enemy.yaw = wrapped(enemy.yaw + std::clamp(wrapped(yawOf(facing) - enemy.yaw), -most, most));
}

void act(World& world, Enemy& enemy, bool staggered) {
    constexpr float saluteEvery = 9;
    const Repertoire& takes = world.acting.repertoire;
    const Build& build = enemy.build();
    const float speed = glm::length(enemy.velocity);
    const float salute = takes[ClipRole::Salute].seconds;
    if (!enemy.alive()) {
        enemy.clips.play(takes[ClipRole::Die], 0.08F,
                         std::max(takes[ClipRole::Die].seconds / 1.5F, 1.0F));
    } else if (staggered) {
        enemy.clips.play(takes[ClipRole::Pain], 0.05F, takes[ClipRole::Pain].seconds / staggerTime);
    } else if (enemy.swing > 0 && enemy.swing < 2 * build.windUp &&
               (speed < 1 || enemy.swing < build.windUp + 0.4F)) {
        enemy.clips.play(takes[ClipRole::Attack], 0.1F,
                         takes[ClipRole::Attack].seconds / (2 * build.windUp));
    } else if (speed > 0.8F) {
        // The clip runs on the spot, so its rate must match the ground that the body covers.
        const float stride = world.acting.stride * build.height;
        enemy.clips.play(takes[ClipRole::Run], 0.15F,
                         stride > 0 ? std::clamp(speed / stride, 0.35F, 2.4F) : 1);
    } else if (enemy.state == Idle &&
               std::fmod(world.time + 2.3 * enemy.id, saluteEvery + salute) < salute) {
        enemy.clips.play(takes[ClipRole::Salute]);
    } else {
        enemy.clips.play(takes[ClipRole::Stand]);
    }
    enemy.clips.advance(secondsPerTick);
}

void think(World& world, Enemy& enemy) {
    const Player& player = world.player;
    const Build& build = enemy.build();
    enemy.senses = senseOf(player.eye(), player.gaze.aim(), enemy.chest(), build.reach);
    enemy.senses.killed = !enemy.alive();
    const EnemyState before =
        std::exchange(enemy.state, nextState(enemy.state, enemy.senses, build.thresholds));
    if (enemy.state != before && enemy.state == Escape) {
        enemy.refuge = refugeFor(world, enemy);
        world.report(Event::Kind::Fled, enemy.feet);
    } else if (before == Idle && enemy.state == Chase) {
        world.report(Event::Kind::Charged, enemy.feet);
    }
    std::optional<double>& met = world.metAt.at(static_cast<size_t>(enemy.breed));
    if (!met && enemy.senses.distance * build.reach < meetingDistance + 2 * build.height) {
        met = world.time;
    }
}

} // namespace

void moveEnemies(World& world) {
    for (Enemy& enemy : world.enemies) {
        enemy.previousFeet = enemy.feet;
    }
    for (Enemy& enemy : world.enemies) {
        think(world, enemy);
        const bool staggered =
            world.since(enemy.hurtAt) < staggerTime && enemy.build().height < staggeredUpTo;
        const bool able = enemy.alive() && !staggered && world.player.alive() &&
                          world.since(enemy.arrivedAt) > arrivalTime;
        const Intent intent = able ? intentOf(world, enemy) : Intent();
        enemy.swing = able ? enemy.swing : 0;
        swing(world, enemy, intent);
        walkEnemy(world, enemy, intent);
        act(world, enemy, staggered);
    }
    std::erase_if(world.enemies, [&](const Enemy& enemy) {
        return !enemy.alive() && world.since(enemy.hurtAt) > dyingTime;
    });
}

} // namespace pinhole::outpost
