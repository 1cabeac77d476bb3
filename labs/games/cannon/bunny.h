#pragma once

#include "core/random.h"
#include "labs/games/cannon/rules.h"
#include "physics/ballistics.h"

namespace pinhole::cannon {

/// It sits, hops along x in a 45° arc, and sits again. It carries its own random numbers, so a
/// copy of it can be run ahead to see where it will be.
struct Bunny {
    int id = 0;
    Breed breed = Breed::Plain;
    int row = 0;
    Span pen;
    double rest = 1; ///< between hops
    double appearsAt = 0;
    double leavesAt = 0;
    Random random{0};

    // The hop that it is making, or waiting to make. The path is that of its feet.
    Launch path;
    double takesOffAt = 0;
    double landsAt = 0;
    double satDownAt = 0;
    int heading = 1; ///< along x
    int lastHeading = 1;
    bool fleeing = false;

    vec3 testedAt{0}; ///< where its centre was at the last test for hits

    /// Comes out of the ground at `x`.
    void appear(double x, double now);

    /// Makes all the hops that end by `now`. `threat` is the cannon's place on the ground.
    void advanceTo(double now, dvec3 threat);

    [[nodiscard]] dvec3 feetAt(double time) const;

    /// `legs` is the model's, from its Fit.
    [[nodiscard]] dvec3 centerAt(double time, float legs) const;

    [[nodiscard]] float radius() const { return traitsOf(breed).radius; }

private:
    void planHop(double x, double now, std::optional<double> threatX);
};

} // namespace pinhole::cannon
