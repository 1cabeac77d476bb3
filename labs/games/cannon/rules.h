#pragma once
// The numbers that tune play. Lengths are metres and times are seconds of game time.

#include "geometry/mesh.h"

#include <span>
#include <string_view>

namespace pinhole::cannon {

inline constexpr double gravity = 10;

// The field: three mown rows along x. Row 0 is nearest to the camera.
inline constexpr double fieldEdge = 15.5;
inline constexpr int rowCount = 3;
inline constexpr double rowSpacing = 3.6;

constexpr double depthOfRow(int row) {
    return rowSpacing * (1 - row);
}

// The cannon
inline constexpr double pivotHeight = 1.25; ///< of the barrel's base, where a ball starts
inline constexpr double driveSpeed = 7;
inline constexpr double rowChangeSpeed = 14;
inline constexpr double reloadTime = 0.8;
inline constexpr double minSpeed = 5;
inline constexpr double maxSpeed = 30;
inline constexpr float ballRadius = 0.35F;

// Hay bales, stacked across all the rows
inline constexpr float baleHeight = 1.1F;
inline constexpr float wallHalfWidth = 0.7F;
inline constexpr double wallClearance = 2.8; ///< from a wall's middle to a bunny's or the cannon's

// Bunnies
inline constexpr double shyDistance = 4.5; ///< a cannon nearer than this puts one to flight
inline constexpr double burrowTime = 0.35; ///< to come out of the ground, or to go back in

// Scoring
inline constexpr int pointsPerSecondOfFlight = 50;
inline constexpr int pointsPerSecondLeft = 20;
inline constexpr int maxMultiplier = 5;
inline constexpr double goldenBonusTime = 5;
inline constexpr double hurryTime = 10;    ///< with less left, the clock flashes and ticks
inline constexpr double curtainTime = 1.5; ///< from when a round is decided until it stops

enum class Breed { Plain, Kit, Springer, Golden, Balloonist };

struct BreedTraits {
    float radius;
    double hopLength;
    double rest; ///< between hops
    double stay; ///< until it goes home
    int points;
};

const BreedTraits& traitsOf(Breed breed);

struct Span {
    double min = -fieldEdge;
    double max = fieldEdge;
};

struct Wall {
    float x;
    int bales; ///< one on top of another

    [[nodiscard]] Box box() const;
};

enum class Daylight { Morning, Noon, Autumn, Sunset, Night };

struct Round {
    std::string_view name;
    std::string_view advice;
    Daylight daylight = Daylight::Noon;
    int goal = 0; ///< hits
    double seconds = 0;
    int balls = 0;             ///< 0 for as many as you like
    int crowd = 3;             ///< bunnies out at once
    double restFactor = 1;     ///< below 1, they sit still for less
    double previewSeconds = 9; ///< of the flight that the preview shows
    double start = 0;          ///< the cannon's x
    std::vector<Breed> breeds; ///< each newcomer is one of these, at random
    std::vector<Wall> walls;   ///< from left to right

    /// The stretch round `x` that a bunny or the cannon cannot leave.
    [[nodiscard]] Span penAround(double x) const;

    /// Where bunnies appear: behind the walls, if there are any.
    [[nodiscard]] std::vector<Span> warrens() const;
};

std::span<const Round> rounds();

} // namespace pinhole::cannon
