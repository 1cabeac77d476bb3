#include "labs/games/voxel/body.h"

#include "core/simulation.h"
#include "voxel/pick.h"
#include "voxel/tile_mesh.h"

namespace pinhole::voxelgame {
namespace {

constexpr double fastestFall = 55;
constexpr double swimSpeed = 3.2; ///< up or down
constexpr double sinkSpeed = 0.7;
constexpr double wadingPace = 0.65;
constexpr double shoveSpeed = 6;

// The share of the way to the wanted velocity that one tick makes up.
constexpr double gripOnGround = 0.25;
constexpr double gripInAir = 0.07;
constexpr double gripInWater = 0.12;
constexpr double gripInFlight = 0.15;

double depthOf(const Body& body, const voxel::World& world) {
    ivec3 cell = cellAt(body.feet);
    double depth = 0;
    for (; depth < body.height && world[cell] == blocks::water; ++cell.y) {
        depth = cell.y + 1 - voxel::waterDrop - body.feet.y;
    }
    return std::max(depth, 0.0);
}

} // namespace

dvec3 Viewpoint::forward() const {
    return cosDegrees(pitch) * headingOf(yaw) + dvec3(0, sinDegrees(pitch), 0);
}

dvec3 headingOf(double yaw) {
    return {-sinDegrees(yaw), 0, -cosDegrees(yaw)};
}

double yawOf(dvec3 direction) {
    return glm::degrees(std::atan2(0 - direction.x, 0 - direction.z)); // never of −0
}

void Body::putAt(dvec3 place) {
    feet = place;
    before = place;
    velocity = dvec3(0);
    grounded = false;
}

void Body::walk(const voxel::World& world, const Effort& effort) {
    const double grip = grounded ? gripOnGround : swimming() ? gripInWater : gripInAir;
    velocity += grip * flat(effort.velocity * (swimming() ? wadingPace : 1) - velocity);

    const bool leaps = effort.rise && (grounded || (blocked && depth > 0 && depth < height));
    if (leaps) {
        velocity.y = std::sqrt(2 * gravity * jumpHeight);
    }
    const double upwards = velocity.y;
    if (swimming() && !leaps) {
        const double floating = std::min(5 * (depth - height / 2), swimSpeed);
        const double wanted = effort.rise ? floating : effort.sink ? -swimSpeed : -sinkSpeed;
        velocity.y += gripInWater * (wanted - velocity.y);
    } else {
        velocity.y = std::max(velocity.y - gravity * secondsPerTick, -fastestFall);
    }
    // The mean of the speeds before and after follows the parabola exactly.
    move(world, dvec3(velocity.x, (upwards + velocity.y) / 2, velocity.z) * secondsPerTick);
    walked += glm::length(flat(feet - before));
}

void Body::fly(const voxel::World& world, const Effort& effort) {
    velocity += gripInFlight * (effort.velocity - velocity);
    move(world, velocity * secondsPerTick);
}

void Body::move(const voxel::World& world, dvec3 step) {
    const voxel::CellTest isSolid = [&](ivec3 cell) { return blocks::solid.holds(world[cell]); };
    while (isStuck(*this, isSolid)) { // put there by a setting, or built over by a script
        feet.y = std::floor(feet.y) + 1;
    }
    before = feet;
    const glm::bvec3 stopped = sweep(*this, step, isSolid);
    constexpr double reach = voxel::worldReach;
    feet = glm::clamp(feet, {-reach, 0, -reach}, {reach, ceiling, reach});
    velocity = glm::mix(velocity, dvec3(0), stopped);
    grounded = stopped.y && step.y < 0;
    blocked = stopped.x || stopped.z;
    depth = depthOf(*this, world);
}

void Body::shoveFrom(dvec3 point) {
    velocity = shoveSpeed * (headingOf(yawOf(feet - point)) + dvec3(0, 1, 0));
    grounded = false;
}

bool inSight(const voxel::World& world, dvec3 from, dvec3 to) {
    return !voxel::pickBlock(from, to - from, 1,
                             [&](ivec3 cell) { return blocks::solid.holds(world[cell]); });
}

} // namespace pinhole::voxelgame
