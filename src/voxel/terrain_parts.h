#pragma once
// What the steps of the generator share. Only Terrain uses this.

#include "voxel/gradient_noise.h"
#include "voxel/terrain.h"

namespace pinhole::voxel {

/// Each use of chance has a seed of its own. Add new ones at the end.
enum class Layer : uint32_t {
    Basins,
    Bays,
    Coves,
    Hilly,
    Hills,
    Knolls,
    Ranges,
    Ridges,
    Crags,
    Bumps,
    Woods,
    Mouths,
    Tunnels,
    CrossTunnels,
    Caverns,
    Ores,
    Trees,
    Plants,
    Meadows,
};

inline uint32_t seedOf(int seed, Layer layer) {
    return hashOf(ivec2(seed, static_cast<int>(layer)), 13);
}

/// A region in the making, addressed in the world's coordinates.
struct Site {
    int seed;
    ivec2 first; ///< the least column, which is in the border
    int side;    ///< with the border
    std::vector<Ground> grounds;
    Terrain::Region region;

    [[nodiscard]] ivec3 low() const { return {first.x, region.floor - 1, first.y}; }
    [[nodiscard]] ivec3 high() const { return low() + region.grid.size() + 1; }
    [[nodiscard]] bool holds(ivec3 cell) const { return cell == glm::clamp(cell, low(), high()); }

    Block& operator[](ivec3 cell) { return region.grid[cell - low() - 1]; }

    /// Calls `visit(column, ground)` for each.
    template <class Visit>
    void forEachColumn(const Visit& visit) const {
        for (int z = 0; z < side; ++z) {
            for (int x = 0; x < side; ++x) {
                visit(first + ivec2(x, z), grounds[x + side * z]);
            }
        }
    }
};

/// Where the roof is thinner than this, a cave can be seen from outside down to mouthDepth.
inline constexpr int thinRoof = 3;
inline constexpr int mouthDepth = 12;

void carveCaves(Site& site, Terrain::Caves caves);
void scatterOres(Site& site);

struct Tree {
    ivec3 foot{0};
    int height = 0; ///< of the trunk; two more layers of leaves stand on it
    bool pine = false;
};

/// All that reach into these columns, in an order that does not depend on which those are.
std::vector<Tree> treesNear(const Terrain& terrain, ivec2 first, int side);
void grow(Site& site, const Tree& tree);
void sowPlants(Site& site);

} // namespace pinhole::voxel
