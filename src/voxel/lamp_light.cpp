#include "voxel/lamp_light.h"

namespace pinhole::voxel {

Grid spreadLight(const Grid& grid, std::span<const ivec3> lamps) {
    Grid levels(grid.size());
    std::vector<ivec3> queue(lamps.begin(), lamps.end());
    for (const ivec3 lamp : lamps) {
        levels[lamp] = lampLevel;
    }
    for (size_t next = 0; next < queue.size(); ++next) {
        const ivec3 cell = queue[next];
        for (const Face way : allFaces) {
            const ivec3 beside = cell + normalOf(way);
            if (levels[beside] + 1 < levels[cell] && grid.contains(beside) &&
                !blocks::opaque.holds(grid[beside])) {
                levels[beside] = levels[cell] - 1;
                queue.push_back(beside);
            }
        }
    }
    return levels;
}

float lightAtCorner(const Grid& levels, ivec3 cell, Face face, int corner) {
    const ivec3 front = cell + normalOf(face);
    const ivec3 alongU = cellIn(face, 0, {2 * (corner & 1) - 1, 0});
    const ivec3 alongV = cellIn(face, 0, {0, (corner & 2) - 1});
    const int own = levels[front];
    int sum = 0;
    int count = 0;
    for (const ivec3 touching : {front, front + alongU, front + alongV, front + alongU + alongV}) {
        // A cell that differs by more than the two steps to it lies behind a wall, or in one.
        if (const int level = levels[touching]; std::abs(level - own) <= 2) {
            sum += level;
            ++count;
        }
    }
    return static_cast<float>(sum) / static_cast<float>(count * lampLevel);
}

} // namespace pinhole::voxel
