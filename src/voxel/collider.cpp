#include "voxel/collider.h"

#include <algorithm>
#include <limits>

namespace pinhole::voxel {
namespace {

/// Steps are multiples of this, which a double still holds a billion blocks out. A walk there is
/// then the very same as one at the origin.
constexpr double grain = 0x1p-20;

bool anySolid(ivec3 first, ivec3 last, const CellTest& isSolid) {
    for (int y = first.y; y <= last.y; ++y) {
        for (int z = first.z; z <= last.z; ++z) {
            for (int x = first.x; x <= last.x; ++x) {
                if (isSolid({x, y, z})) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool sweepAlong(int axis, Collider& box, double step, const CellTest& isSolid) {
    const bool forwards = step > 0;
    const int way = forwards ? 1 : -1;
    const auto leadingLayer = [&] { return (forwards ? box.lastCell() : box.firstCell())[axis]; };
    ivec3 first = box.firstCell();
    ivec3 last = box.lastCell();
    const int from = leadingLayer();
    box.feet[axis] += step;
    const int to = leadingLayer();
    for (int layer = from + way; layer != to + way; layer += way) {
        first[axis] = layer;
        last[axis] = layer;
        if (anySolid(first, last, isSolid)) {
            const Collider shape{.halfWidth = box.halfWidth, .height = box.height};
            box.feet[axis] = forwards ? layer - shape.high()[axis] : layer + 1 - shape.low()[axis];
            return true;
        }
    }
    return false;
}

} // namespace

bool isStuck(const Collider& box, const CellTest& isSolid) {
    return anySolid(box.firstCell(), box.lastCell(), isSolid);
}

glm::bvec3 sweep(Collider& box, dvec3 step, const CellTest& isSolid) {
    glm::bvec3 stopped(false);
    for (const int axis : {1, 0, 2}) {
        stopped[axis] = sweepAlong(axis, box, std::round(step[axis] / grain) * grain, isSolid);
    }
    return stopped;
}

std::optional<double> distanceTo(const Collider& box, dvec3 origin, dvec3 direction) {
    double enters = 0;
    double leaves = std::numeric_limits<double>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const double low = box.low()[axis] - origin[axis];
        const double high = box.high()[axis] - origin[axis];
        if (direction[axis] != 0) {
            enters = std::max(enters, std::min(low / direction[axis], high / direction[axis]));
            leaves = std::min(leaves, std::max(low / direction[axis], high / direction[axis]));
        } else if (low > 0 || high < 0) {
            return std::nullopt;
        }
    }
    return enters <= leaves ? std::optional(enters) : std::nullopt;
}

} // namespace pinhole::voxel
