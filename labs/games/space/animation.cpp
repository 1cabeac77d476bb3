// The fourth phase: time passes. Everything moves, and the dead leave the lists.
#include "labs/games/space/world.h"

#include <algorithm>

namespace pinhole::space {
namespace {

constexpr int longestChain = 5;
constexpr float lootChance = 0.3F;
constexpr float richMass = 40; // a ship this heavy always leaves something
constexpr float badlyHurt = 0.45F;
constexpr Color missileTrail = rgb(0x78B4FF);

/// A hurt player is more likely to find a repair.
Pickup::Kind lootFor(World& world) {
    const Ship& player = world.player();
    if (world.random.chance(1.5F * (1 - player.hull / player.build().hull))) {
        return Pickup::Kind::Repair;
    }
    return world.random.chance(0.55F) ? Pickup::Kind::Missiles : Pickup::Kind::Overdrive;
}

void wreck(World& world, const Ship& ship) {
    const ShipClass& build = ship.build();
    Tally& tally = world.tally;
    world.events.push_back({Event::Kind::Exploded, ship.position});
    if (ship.type == ShipType::Player) {
        world.wreckedAt = world.time;
        world.effects.explode(ship.position, ship.velocity, build.radius, 0);
        return;
    }
    tally.chain =
        world.since(tally.killedAt) < chainTime ? std::min(tally.chain + 1, longestChain) : 1;
    tally.killedAt = world.time;
    ++tally.kills;
    tally.points += tally.chain * build.points;
    world.effects.explode(ship.position, ship.velocity, build.radius, tally.chain * build.points);
    world.effects.wrecks.push_back({.type = ship.type,
                                    .position = ship.position,
                                    .velocity = ship.velocity,
                                    .axes = mat3(ship.right(), ship.up, -ship.forward)});
    if (ship.mind.plan != Mind::Plan::Coast &&
        (build.mass > richMass || world.random.chance(lootChance))) {
        world.pickups.push_back({.kind = lootFor(world),
                                 .id = world.nextId++,
                                 .joined = world.frame,
                                 .position = ship.position,
                                 .velocity = world.motions[world.home].velocity});
    }
}

void leaveTrail(Effects& effects, const Ship& ship, float seconds) {
    const ShipClass& build = ship.build();
    const vec3 stern = -0.8F * build.radius * ship.forward;
    effects.trails.stream({.position = ship.position + stern,
                           .scale = 3 + 0.35F * build.radius,
                           .tint = glm::mix(build.livery, Color(1), 0.2F),
                           .amount = 0.5F},
                          ship.before.position + stern, seconds);
    if (ship.hull < badlyHurt * build.hull) {
        effects.blasts.stream({.position = ship.position,
                               .velocity = ship.velocity / 2.0F,
                               .scale = 0.17F * build.radius,
                               .amount = 0.2F},
                              ship.before.position, seconds);
    }
}

} // namespace

void animate(World& world, float seconds) {
    world.time += seconds;
    world.lastStep = seconds;
    world.motions = bodiesAt(world.time);
    world.effects.step(seconds);

    for (Ship& ship : world.ships) {
        const bool player = ship.type == ShipType::Player;
        if (player && world.wreckedAt) {
            ship.velocity = ship.gravity = vec3(0);
        }
        fly(ship, seconds);
        if (!ship.alive() && !(player && world.wreckedAt)) {
            wreck(world, ship);
        } else if (!player && ship.mind.plan != Mind::Plan::Coast) {
            leaveTrail(world.effects, ship, seconds);
        }
    }
    for (Shot& shot : world.shots) {
        const vec3 before = shot.position;
        shot.position += shot.velocity * seconds;
        shot.life -= seconds;
        if (shot.quarry) {
            world.effects.trails.stream(
                {.position = shot.position, .scale = 3, .tint = missileTrail, .amount = 1.5F},
                before, seconds);
        }
    }
    for (Pickup& pickup : world.pickups) {
        pickup.position += pickup.velocity * seconds;
        pickup.life -= seconds;
    }

    std::erase_if(world.ships,
                  [](const Ship& ship) { return !ship.alive() && ship.type != ShipType::Player; });
    std::erase_if(world.shots, [](const Shot& shot) { return shot.spent || shot.life <= 0; });
    std::erase_if(world.pickups,
                  [](const Pickup& pickup) { return pickup.taken || pickup.life <= 0; });
    world.chooseTarget();
    ++world.frame;
}

} // namespace pinhole::space
