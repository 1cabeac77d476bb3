#include "labs/games/voxel/creatures.h"

#include "core/simulation.h"

namespace pinhole::voxelgame {
namespace {

struct Build {
    std::string_view name;
    double halfWidth;
    double height;
    double stroll; ///< metres a second
    double hurry;
};

constexpr auto builds = std::to_array<Build>({
    {"sheep", 0.4375, 1.125, 1.1, 4},
    {"duck", 0.25, 0.625, 1, 3.4},
    {"prowler", 0.375, 1.875, 1.2, 3.3},
});

constexpr double turnPerTick = 6;
constexpr float bowPerTick = 0.04F;
constexpr double smellsFlowers = 10;
constexpr double seesPlayer = 32;
constexpr double strikingDistance = 1.7;
constexpr int deepestDrop = 3;

const Build& buildOf(Species species) {
    return builds.at(static_cast<size_t>(species));
}

/// Whether a step to `place` would end in a fall or, for what cannot swim well, in water.
bool isPerilous(const voxel::World& world, Species species, dvec3 place) {
    for (int drop = 0; drop <= deepestDrop; ++drop) {
        const Block block = world[cellAt(place) - ivec3(0, drop, 0)];
        if (block == blocks::water) {
            return species != Species::Duck;
        }
        if (blocks::solid.holds(block)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::string_view nameOf(Species species) {
    return buildOf(species).name;
}

std::string_view nameOf(Activity activity) {
    constexpr auto names = std::to_array<std::string_view>(
        {"resting", "feeding", "wandering", "following", "fleeing", "chasing", "lurking"});
    return names.at(static_cast<size_t>(activity));
}

Creature::Creature(Species kind, dvec3 feet, double facing)
    : species(kind), body{{.halfWidth = buildOf(kind).halfWidth, .height = buildOf(kind).height}},
      yaw(facing), yawBefore(facing), wantedYaw(facing) {
    body.putAt(feet);
}

void Creature::live(const voxel::World& world, const Player& player, Random& random) {
    smarting = std::max(smarting - 1, 0);
    winded = std::max(winded - 1, 0);
    if (--patience <= 0) {
        idle(random);
    }
    if (species == Species::Prowler) {
        hunt(world, player);
    } else if (activity != Activity::Fleeing) {
        mindPlayer(player);
    }
    bowing =
        std::clamp(bowing + (activity == Activity::Grazing ? bowPerTick : -bowPerTick), 0.0F, 1.0F);
    yawBefore = yaw;
    yaw += std::clamp(wrapped(wantedYaw - yaw), -turnPerTick, turnPerTick);

    double pace = speed();
    if (activity == Activity::Following || activity == Activity::Chasing) {
        const double gap = glm::length(flat(player.body.feet - body.feet));
        pace *= std::clamp(gap - (activity == Activity::Chasing ? 1.1 : 2.6), 0.0, 0.4) / 0.4;
    }
    if (pace > 0 && body.grounded && activity != Activity::Chasing &&
        isPerilous(world, species, body.feet + headingOf(yaw))) {
        pace = 0;
        wantedYaw = yaw + 90;
    }
    body.walk(world, {.velocity = pace * headingOf(yaw),
                      .rise = body.swimming() || (body.blocked && pace > 0)});
}

void Creature::idle(Random& random) {
    constexpr std::array choices{Activity::Resting, Activity::Grazing, Activity::Wandering,
                                 Activity::Wandering};
    activity = choices.at(random.below(choices.size()));
    patience = ticksPerSecond + random.below(3 * ticksPerSecond);
    if (activity == Activity::Wandering) {
        wantedYaw = yaw + random.uniform(-110, 110);
    }
}

void Creature::mindPlayer(const Player& player) {
    if (species == Species::Sheep && blocks::plants.holds(player.held()) &&
        glm::distance(player.body.feet, body.feet) < smellsFlowers) {
        activity = Activity::Following;
        wantedYaw = yawOf(player.body.feet - body.feet);
        patience = ticksPerSecond / 2;
    }
}

void Creature::hunt(const voxel::World& world, const Player& player) {
    // In a lamp's light it runs from the nearest one, and at the edge it circles.
    const auto distance = [&](ivec3 lamp) {
        return glm::distance(dvec3(lamp) + 0.5, body.center());
    };
    const std::vector<ivec3> lamps = world.lampsNear(body.center(), lampReach + 1.5);
    const dvec3 toPlayer = player.body.feet - body.feet;
    if (!lamps.empty()) {
        const ivec3 lamp = std::ranges::min(lamps, {}, distance);
        const dvec3 away = body.feet - floorOf(lamp);
        const bool dazzled = distance(lamp) < lampReach;
        if (dazzled || glm::dot(flat(away), toPlayer) < 0) {
            activity = dazzled ? Activity::Fleeing : Activity::Lurking;
            wantedYaw = yawOf(away) + (dazzled ? 0 : 95);
            patience = ticksPerSecond / 2;
            return;
        }
    }
    if (activity != Activity::Fleeing && glm::length(toPlayer) < seesPlayer) {
        activity = Activity::Chasing;
        wantedYaw = yawOf(toPlayer);
        patience = ticksPerSecond;
    }
}

double Creature::speed() const {
    switch (activity) {
    case Activity::Resting:
    case Activity::Grazing:
        return 0;
    case Activity::Wandering:
    case Activity::Lurking:
        return buildOf(species).stroll;
    case Activity::Following:
        return 0.7 * buildOf(species).hurry;
    case Activity::Fleeing:
    case Activity::Chasing:
        break;
    }
    return buildOf(species).hurry;
}

void Creature::struckFrom(dvec3 point) {
    body.shoveFrom(point);
    smarting = ticksPerSecond / 4;
    if (species == Species::Prowler) {
        --health;
        winded = ticksPerSecond / 2;
    } else {
        activity = Activity::Fleeing;
        wantedYaw = yawOf(body.feet - point);
        patience = 3 * ticksPerSecond;
    }
}

bool Creature::canStrike(const voxel::World& world, const Player& player) const {
    return activity == Activity::Chasing && winded == 0 &&
           glm::distance(body.feet, player.body.feet) < strikingDistance &&
           inSight(world, body.center(), player.body.center());
}

std::optional<dvec3> habitatAt(const voxel::World& world, Species species, ivec2 column) {
    const int height = world.terrain().groundAt(column).height;
    if ((height < voxel::seaLevel) != (species == Species::Duck)) {
        return std::nullopt;
    }
    const ivec3 cell(column.x, std::max(height, voxel::seaLevel), column.y);
    if (!voxel::isInWorld(cell) || world.surfaceAt(column) != height) {
        return std::nullopt; // under a tree or a roof, or over a hole
    }
    if (species == Species::Sheep && world[cell - ivec3(0, 1, 0)] != blocks::grass) {
        return std::nullopt;
    }
    if (species == Species::Prowler && !world.lampsNear(floorOf(cell), lampReach + 2).empty()) {
        return std::nullopt;
    }
    return floorOf(cell) - dvec3(0, species == Species::Duck ? 0.4375 : 0, 0);
}

} // namespace pinhole::voxelgame
