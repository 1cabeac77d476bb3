#pragma once
// How the player and the creatures move. A block is a metre.

#include "core/steering.h"
#include "voxel/collider.h"
#include "voxel/world.h"

namespace pinhole::voxelgame {

using voxel::Block;
namespace blocks = voxel::blocks;

inline constexpr double gravity = 30;
inline constexpr double jumpHeight = 1.25;

/// No body goes higher.
inline constexpr double ceiling = 400;

/// Where the picture is taken from. At a yaw of 0 it looks along −z; yaw turns to the left and
/// pitch looks up, in degrees.
struct Viewpoint {
    dvec3 eye{0};
    double yaw = 0;
    double pitch = 0;

    [[nodiscard]] dvec3 forward() const;
};

/// The level unit vector that a yaw looks along, and back.
dvec3 headingOf(double yaw);
double yawOf(dvec3 direction);

inline dvec3 flat(dvec3 v) {
    return {v.x, 0, v.z};
}

inline ivec3 cellAt(dvec3 point) {
    return {glm::floor(point)};
}

inline ivec2 columnAt(dvec3 point) {
    return {cellAt(point).x, cellAt(point).z};
}

/// The middle of a cell's floor.
inline dvec3 floorOf(ivec3 cell) {
    return dvec3(cell) + dvec3(0.5, 0, 0.5);
}

/// What a body tries to do for one tick.
struct Effort {
    dvec3 velocity{0}; ///< only in flight does y count
    bool rise = false; ///< jumps, or swims up
    bool sink = false;
};

struct Body : voxel::Collider {
    dvec3 velocity{0};
    dvec3 before{0}; ///< the feet one tick ago
    bool grounded = false;
    bool blocked = false; ///< by a wall
    double depth = 0;     ///< of the feet under water, up to a little over its height
    double walked = 0;    ///< in all, which times its legs and footsteps

    [[nodiscard]] bool swimming() const { return depth > 0.4 * height; }
    [[nodiscard]] dvec3 feetAt(float blend) const {
        return before + (feet - before) * static_cast<double>(blend);
    }

    void putAt(dvec3 place);

    // Each is one tick.
    void walk(const voxel::World& world, const Effort& effort);
    void fly(const voxel::World& world, const Effort& effort);

    /// Knocks it up, and away from a point.
    void shoveFrom(dvec3 point);

private:
    void move(const voxel::World& world, dvec3 step);
};

/// Whether no solid block lies between two points.
bool inSight(const voxel::World& world, dvec3 from, dvec3 to);

} // namespace pinhole::voxelgame
