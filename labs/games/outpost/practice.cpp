#include "labs/games/outpost/practice.h"

#include "labs/games/outpost/vantage.h"

namespace pinhole::outpost {
namespace {

constexpr float shootingLine = 20; // south of the arena's middle
constexpr float paradeLine = 80;   // from the square
constexpr float paradeRadius = 3;  // within which a marcher stays of its post
constexpr int rankLength = 6;

/// In ranks between the player and the village.
vec2 placeInCrowd(const Land& land, vec2 player, int number) {
    const int rank = number / rankLength;
    const float bearing =
        yawOf(land.sites.village - player) + 7 * (static_cast<float>(number % rankLength) - 2.5F);
    return player + (16 + 3.5F * static_cast<float>(rank)) * headingOf(bearing);
}

/// A view of the village, on its level, with all of the crowd in sight and on dry ground.
vec2 viewpointOf(const Land& land) {
    return bestPlaceRound(land, land.sites.village, paradeLine, [&](vec2 place) {
        const vec3 eye = land.footing(place) + eyeHeight * yAxis;
        float worth = viewFrom(land, place, land.sites.village) -
                      4 * std::abs(eye.y - eyeHeight - land.field.height(land.sites.village));
        for (const PlantedTree& tree : land.trees) {
            const vec2 way = flat(tree.foot) - place;
            const bool screens =
                glm::length(way) < 30 &&
                glm::dot(way, wayFrom(place, land.sites.village)) > 0.85F * glm::length(way);
            worth -= screens ? 25 : 0;
        }
        for (int number = 0; number < crowdSize; ++number) {
            const vec2 post = placeInCrowd(land, place, number);
            for (const float bearing : {0.0F, 120.0F, 240.0F}) {
                const vec2 spot = post + paradeRadius * headingOf(bearing);
                worth +=
                    !land.wet(spot) && land.clearBetween(eye, land.onGround(spot) + 0.5F * yAxis)
                        ? 3
                        : 0;
            }
        }
        return worth;
    });
}

void addEnemies(World& world, const Drill& drill) {
    const Sites& sites = world.land->sites;
    if (drill.scene == Practice::Single && world.enemies.empty()) {
        const vec2 place = sites.arena + vec2(0, shootingLine - drill.distance);
        world.addEnemy(drill.breed, place, Enemy::Orders::Guard);
    } else if (drill.scene == Practice::Detour && world.enemies.empty()) {
        world.addEnemy(Breed::Brute, sites.village + vec2(0, 10), Enemy::Orders::Hunt);
    }
    for (int number = 0; drill.scene == Practice::Crowd && number < crowdSize; ++number) {
        if (std::ranges::none_of(world.enemies, [&](const Enemy& enemy) {
                return enemy.alive() && enemy.group == number;
            })) {
            const vec2 post = placeInCrowd(*world.land, world.start, number);
            world.addEnemy(Breed::Sentry, post, Enemy::Orders::Parade).group = number;
        }
    }
}

} // namespace

void setUpDrill(World& world, const Drill& drill) {
    const Sites& sites = world.land->sites;
    if (drill.scene == Practice::Single) {
        placePlayer(world, sites.arena + vec2(0, shootingLine), sites.arena);
    } else if (drill.scene == Practice::Detour || drill.scene == Practice::Street) {
        placePlayer(world, sites.village + vec2(0, 29), sites.village);
    } else {
        placePlayer(world, viewpointOf(*world.land), sites.village);
    }
    runDrill(world, drill);
}

void runDrill(World& world, const Drill& drill) {
    addEnemies(world, drill);
    world.player.balls = mostBalls;
    world.player.bombs = 0;
    world.pickups.clear();
}

} // namespace pinhole::outpost
