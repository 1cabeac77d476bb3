#pragma once
// Flight under gravity alone, in a plane of constant z. Each position comes straight from the
// formula, so no error builds up and the length of a tick does not matter.

#include "geometry/mesh.h"

#include <optional>

namespace pinhole {

struct Launch {
    dvec3 origin{0};
    double angle = 0; ///< degrees, counter-clockwise from +x
    double speed = 0;
    double gravity = 10;

    /// (v cos α t, v sin α t − g t² / 2, 0)
    [[nodiscard]] dvec3 offsetAt(double time) const;
    [[nodiscard]] dvec3 positionAt(double time) const { return origin + offsetAt(time); }
    [[nodiscard]] dvec3 velocityAt(double time) const;

    /// How far it climbs above its origin.
    [[nodiscard]] double rise() const;

    /// When it comes down through this height, if it ever does.
    [[nodiscard]] std::optional<double> timeToFallTo(double height) const;

    /// When it is first inside the box, if it ever is.
    [[nodiscard]] std::optional<double> timeToEnter(const Box& box) const;
};

/// The launch that is at the x and y of `target` after `time`, which must be positive.
Launch launchToReach(dvec3 origin, dvec3 target, double time, double gravity = 10);

/// The 45° launch that lands `distance` along x on level ground: the gentlest that gets so far.
Launch hop(dvec3 origin, double distance, double gravity = 10);

} // namespace pinhole
