#pragma once
// The eight waves, and the small scenes that the lesson uses in their place.

#include "labs/games/space/world.h"

namespace pinhole::space {

inline constexpr int waveCount = 8;

/// Ships that arrive together.
using Squadron = std::vector<ShipType>;

/// As "1 fighter, 2 scouts".
std::string rosterOf(const Squadron& squadron);

struct Wave {
    std::string_view name;
    std::string_view briefing;
    BodyId home = Haven;
    float phase = 50;  ///< degrees round the planet from its noon, at which the player starts
    float height = 15; ///< degrees above its orbit
    float range = 4;   ///< in its radii
    std::vector<Squadron> squadrons;

    [[nodiscard]] int shipCount() const;
};

/// From 1.
const Wave& waveNumbered(int number);

/// With the player at the start, and no enemy yet.
World worldFor(const Wave& wave, uint64_t seed);

/// They appear in a flash, some way off, on the side of the home planet.
void bringIn(World& world, const Squadron& squadron);

/// Shows a ship appearing where it is.
void flashIn(World& world, Ship& ship);

enum class Practice { Off, Free, Target, Crossing, Planet, Duel };

/// `distance` is from the player to the drone or, with none, to the planet's centre.
World worldFor(Practice practice, float distance, uint64_t seed);

} // namespace pinhole::space
