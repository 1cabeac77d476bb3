#pragma once
// Small scenes for the lesson and the benchmark. Nothing in them can be won or lost.

#include "labs/games/outpost/world.h"

namespace pinhole::outpost {

enum class Practice {
    Off,
    Free,   ///< no enemies
    Single, ///< one enemy, straight ahead at a yaw of 0
    Detour, ///< one, with a house in its way
    Crowd,  ///< thirty, all in sight
    Street, ///< the place of the detour, with no enemy
};

inline constexpr int crowdSize = 30;

struct Drill {
    Practice scene = Practice::Off;
    Breed breed = Breed::Sentry;
    float distance = 12; ///< of the single enemy
};

void setUpDrill(World& world, const Drill& drill);

/// Replaces the fallen, and keeps the launcher full. Call it after each tick.
void runDrill(World& world, const Drill& drill);

} // namespace pinhole::outpost
