#include "voxel/pick.h"

#include <limits>

namespace pinhole::voxel {

std::optional<BlockFace> pickBlock(dvec3 origin, dvec3 direction, double reach,
                                   const std::function<bool(ivec3)>& isSolid) {
    ivec3 cell(glm::floor(origin));
    while (true) {
        int axis = 0;
        double nearest = std::numeric_limits<double>::infinity();
        for (int i = 0; i < 3; ++i) {
            const int wall = cell[i] + (direction[i] > 0 ? 1 : 0);
            if (direction[i] != 0 && (wall - origin[i]) / direction[i] < nearest) {
                nearest = (wall - origin[i]) / direction[i];
                axis = i;
            }
        }
        if (nearest > reach) {
            return std::nullopt;
        }
        const bool forwards = direction[axis] > 0;
        cell[axis] += forwards ? 1 : -1;
        if (isSolid(cell)) {
            return BlockFace{cell, allFaces[2 * axis + (forwards ? 1 : 0)]};
        }
    }
}

} // namespace pinhole::voxel
