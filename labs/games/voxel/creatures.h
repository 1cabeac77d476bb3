#pragma once

#include "core/random.h"
#include "labs/games/voxel/player.h"

namespace pinhole::voxelgame {

enum class Species { Sheep, Duck, Prowler };
enum class Activity { Resting, Grazing, Wandering, Following, Fleeing, Chasing, Lurking };

std::string_view nameOf(Species species);
std::string_view nameOf(Activity activity);

/// No prowler comes nearer to a lamp.
inline constexpr double lampReach = 7;

struct Creature {
    Creature(Species kind, dvec3 feet, double facing);

    Species species;
    Body body;
    double yaw;
    double yawBefore;
    double wantedYaw;
    Activity activity = Activity::Resting;
    int patience = 0; ///< ticks until it thinks of something else
    int health = 3;   ///< only a prowler loses any
    int smarting = 0; ///< ticks for which a blow still shows
    int winded = 0;   ///< ticks until it can strike again
    float bowing = 0; ///< from 0 to 1, as its head goes down to feed
    bool friendly = false;

    /// One tick: it makes up its mind, and moves.
    void live(const voxel::World& world, const Player& player, Random& random);

    void struckFrom(dvec3 point);
    [[nodiscard]] bool canStrike(const voxel::World& world, const Player& player) const;

private:
    void idle(Random& random);
    void mindPlayer(const Player& player);
    void hunt(const voxel::World& world, const Player& player);
    [[nodiscard]] double speed() const;
};

/// Where one can appear in this column, if anywhere.
std::optional<dvec3> habitatAt(const voxel::World& world, Species species, ivec2 column);

} // namespace pinhole::voxelgame
