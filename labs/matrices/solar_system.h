#pragma once
// A hierarchy: each body's matrix is its parent's times its own.

#include "core/simulation.h"
#include "labs/matrices/stack.h"

namespace pinhole::matrices {

inline constexpr Ink inkOfPlanet = Ink::Teal;
inline constexpr Ink inkOfMoon = Ink::Purple;

struct SolarSystem {
    // Settings. The angles are those at the start.
    double planetOrbit = -25;
    double planetDistance = 3.2;
    double planetSpin = 0;
    double moonOrbit = 50;
    double moonDistance = 1.4;
    bool moonInheritsSpin = false;
    bool running = true;

    double seconds = 0;

    /// About y, in degrees, as they are now.
    struct Angles {
        double year;
        double day;
        double month;
    };

    struct Frames {
        dmat4 worldFromOrbit; ///< goes round the sun with the planet, but does not spin
        dmat4 worldFromPlanet;
        dmat4 worldFromMoon;
    };

    [[nodiscard]] Angles angles() const;
    [[nodiscard]] Frames frames() const;
    [[nodiscard]] std::vector<Handle> handles() const;
};

} // namespace pinhole::matrices
