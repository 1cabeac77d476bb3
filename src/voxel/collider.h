#pragma once
// An upright box that moves among blocks.

#include "voxel/grid.h"

#include <functional>

namespace pinhole::voxel {

/// Sizes that are sixteenths add to a whole number without rounding, so a box can touch a wall
/// exactly and no margin is needed.
struct Collider {
    dvec3 feet{0}; ///< the middle of its underside
    double halfWidth = 0.5;
    double height = 1;

    [[nodiscard]] dvec3 low() const { return feet - dvec3(halfWidth, 0, halfWidth); }
    [[nodiscard]] dvec3 high() const { return feet + dvec3(halfWidth, height, halfWidth); }
    [[nodiscard]] dvec3 center() const { return feet + dvec3(0, height / 2, 0); }

    // The cells that it reaches into. To touch one is not enough.
    [[nodiscard]] ivec3 firstCell() const { return {glm::floor(low())}; }
    [[nodiscard]] ivec3 lastCell() const { return ivec3(glm::ceil(high())) - 1; }
    [[nodiscard]] bool overlaps(ivec3 cell) const {
        return cell == glm::clamp(cell, firstCell(), lastCell());
    }
};

using CellTest = std::function<bool(ivec3)>;

bool isStuck(const Collider& box, const CellTest& isSolid);

/// Moves the box along y, then x, then z, each as far as it can go, and says along which it was
/// stopped. Every layer of cells on the way is tested, so no step is long enough to pass a wall.
glm::bvec3 sweep(Collider& box, dvec3 step, const CellTest& isSolid);

/// How far along the ray it enters the box: 0 from inside, and nothing for a miss.
std::optional<double> distanceTo(const Collider& box, dvec3 origin, dvec3 direction);

} // namespace pinhole::voxel
