// Creatures live only near the player. They appear out there, and are forgotten further out.
#include "labs/games/voxel/game.h"

namespace pinhole::voxelgame {
namespace {

constexpr int flockOfSheep = 6;
constexpr int flockOfDucks = 4;
constexpr int mostProwlers = 5; ///< the first night has two, and each one after has one more
constexpr float nearestArrival = 20;
constexpr float farthestArrival = 40;
constexpr double forgottenAt = 56;
constexpr int ticksToAnArrival = 30;
constexpr float prowlerChance = 0.12F;
constexpr int ticksToACall = 14 * ticksPerSecond; ///< on average
constexpr double friendlyDistance = 3.5;
constexpr double jostle = 0.4; ///< metres a second, each tick
constexpr int prowlersBlow = 2;
constexpr int ticksToBeginHealing = 6 * ticksPerSecond;

Event about(const Creature& creature, Event::Kind kind) {
    return {.kind = kind, .position = creature.body.center(), .species = creature.species};
}

void keepApart(Creature& creature, std::span<const Creature> all) {
    for (const Creature& other : all) {
        const dvec3 gap = creature.body.feet - other.body.feet;
        if (&other != &creature &&
            glm::length(gap) < 1.5 * (creature.body.halfWidth + other.body.halfWidth)) {
            creature.body.velocity += jostle * headingOf(yawOf(gap));
        }
    }
}

} // namespace

void VoxelGame::populate() {
    creatures.clear();
    if (wildlife == Wildlife::None) {
        return;
    }
    for (const Species species : {Species::Sheep, Species::Duck}) {
        // The first tries are in plain view, and the later ones all round.
        for (int tries = 0, added = 0; tries < 24 && added < 3; ++tries) {
            const double turn = random_.uniform(-1, 1) * (40.0 + 6 * tries);
            added += addCreature(species, player.yaw + turn, random_.uniform(7, 18)) ? 1 : 0;
        }
    }
}

bool VoxelGame::addCreature(Species species, double yaw, double distance) {
    const std::optional<dvec3> feet =
        habitatAt(world_, species, columnAt(player.body.feet + distance * headingOf(yaw)));
    if (!feet || glm::distance(*feet, player.body.feet) >= forgottenAt) {
        return false;
    }
    creatures.emplace_back(species, *feet, random_.uniform(-180, 180));
    return true;
}

void VoxelGame::replenish() {
    const auto arrive = [&](Species species, int most) {
        if (std::ranges::count(creatures, species, &Creature::species) >= most) {
            return false;
        }
        const double yaw = random_.uniform(-180, 180);
        const float farthest = species == Species::Prowler ? nearestArrival + 6 : farthestArrival;
        return addCreature(species, yaw, random_.uniform(nearestArrival, farthest));
    };
    arrive(Species::Sheep, flockOfSheep);
    arrive(Species::Duck, flockOfDucks);
    const int night = time < dawn ? std::max(day - 1, 1) : day;
    if (wildlife == Wildlife::All && isNight() && random_.chance(prowlerChance) &&
        arrive(Species::Prowler, std::min(1 + night, mostProwlers))) {
        report(about(creatures.back(), Event::Kind::Appeared));
    }
}

void VoxelGame::moveCreatures() {
    std::erase_if(creatures, [&](const Creature& creature) {
        if (creature.species == Species::Prowler && (creature.health <= 0 || !isNight())) {
            report(about(creature, Event::Kind::Vanished));
            return true;
        }
        return glm::distance(creature.body.feet, player.body.feet) > forgottenAt;
    });
    for (Creature& creature : creatures) {
        keepApart(creature, creatures);
        creature.live(world_, player, random_);
        if (random_.below(ticksToACall) == 0) {
            report(about(creature, Event::Kind::Called));
        }
        if (tour == Tour::Off) {
            meet(creature);
        }
    }
    if (wildlife != Wildlife::None && ticks_ % ticksToAnArrival == 0) {
        replenish();
    }
}

void VoxelGame::meet(Creature& creature) {
    if (creature.canStrike(world_, player)) {
        creature.winded = ticksPerSecond;
        hurtFrom(creature.body.feet);
    } else if (creature.activity == Activity::Following && !creature.friendly &&
               glm::distance(creature.body.feet, player.body.feet) < friendlyDistance) {
        creature.friendly = true;
        report(about(creature, Event::Kind::Befriended));
        count(tally::friends);
    }
}

void VoxelGame::strike(Creature& creature) {
    creature.struckFrom(player.body.feet);
    report(about(creature, Event::Kind::Struck));
    if (creature.health == 0) {
        count(tally::prowlers);
    }
}

void VoxelGame::hurtFrom(dvec3 point) {
    player.health -= prowlersBlow;
    player.body.shoveFrom(point);
    healsAt_ = ticks_ + ticksToBeginHealing;
    report({.kind = Event::Kind::Hurt, .position = point});
    if (player.health > 0) {
        return;
    }
    for (Creature& creature : creatures) {
        if (creature.species == Species::Prowler) {
            creature.health = 0; // or they would be waiting at home
        }
    }
    goHome();
    count(tally::faints);
    tallies.erase(tally::darkSeconds);
    report({.kind = Event::Kind::Fainted, .position = player.head().eye});
}

} // namespace pinhole::voxelgame
