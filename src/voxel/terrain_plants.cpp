// What grows on the ground.
#include "voxel/terrain_parts.h"

namespace pinhole::voxel {
namespace {

constexpr int treeSpacing = 7; ///< each square of this side has one place for a tree
constexpr int treeStray = 4;
constexpr int crownRadius = 2;
constexpr int pineLine = 84;

/// One of a hash's bytes, from 0 up to 1.
float shareOf(uint32_t hash, int byte) {
    return static_cast<float>(hash >> 8 * byte & 255) / 256;
}

/// A layer of leaves, as a square that may have lost its corners.
struct Bough {
    int radius;
    bool rounded;
};

// From the top down.
constexpr auto oakBoughs = std::to_array<Bough>({{1, true}, {1, false}, {2, true}, {2, true}});
constexpr auto pineBoughs = std::to_array<Bough>(
    {{0, false}, {0, false}, {1, true}, {1, false}, {1, false}, {2, true}, {2, true}});

} // namespace

std::vector<Tree> treesNear(const Terrain& terrain, ivec2 first, int side) {
    const ivec2 low = first - crownRadius;
    const ivec2 high = first + side - 1 + crownRadius;
    std::vector<Tree> trees;
    for (int z = floorDivide(low.y, treeSpacing); z <= floorDivide(high.y, treeSpacing); ++z) {
        for (int x = floorDivide(low.x, treeSpacing); x <= floorDivide(high.x, treeSpacing); ++x) {
            const uint32_t luck = hashOf(ivec2(x, z), seedOf(terrain.seed(), Layer::Trees));
            const ivec2 column =
                ivec2(x, z) * treeSpacing + ivec2(luck & 15, luck >> 4 & 15) % treeStray;
            if (column != glm::clamp(column, low, high)) {
                continue;
            }
            const Ground ground = terrain.groundAt(column);
            if (ground.roof > 0 && shareOf(luck, 1) < ground.wooded) {
                const bool pine =
                    static_cast<float>(ground.height) + 24 * shareOf(luck, 2) > pineLine + 6;
                trees.push_back({.foot = {column.x, ground.height, column.y},
                                 .height = (pine ? 7 : 5) + static_cast<int>(3 * shareOf(luck, 3)),
                                 .pine = pine});
            }
        }
    }
    return trees;
}

void grow(Site& site, const Tree& tree) {
    ivec3 middle = tree.foot + ivec3(0, tree.height + 1, 0);
    for (const Bough bough : tree.pine ? std::span<const Bough>(pineBoughs) : oakBoughs) {
        for (int z = -bough.radius; z <= bough.radius; ++z) {
            for (int x = -bough.radius; x <= bough.radius; ++x) {
                const ivec3 cell = middle + ivec3(x, 0, z);
                const bool corner = std::abs(x * z) == bough.radius * bough.radius;
                if (!(corner && bough.rounded) && site.holds(cell) &&
                    !blocks::solid.holds(site[cell])) {
                    site[cell] = tree.pine ? blocks::needles : blocks::leaves;
                }
            }
        }
        --middle.y;
    }
    for (ivec3 cell = tree.foot; cell.y < tree.foot.y + tree.height; ++cell.y) {
        if (site.holds(cell)) {
            site[cell] = blocks::log;
        }
    }
}

void sowPlants(Site& site) {
    constexpr float mostGrass = 0.13F;
    constexpr std::array flowers{blocks::poppy, blocks::buttercup, blocks::bluebell};
    const uint32_t seed = seedOf(site.seed, Layer::Plants);
    site.forEachColumn([&](ivec2 column, const Ground& ground) {
        const uint32_t luck = hashOf(column, seed);
        if (shareOf(luck, 0) > mostGrass ||
            site[{column.x, ground.height - 1, column.y}] != blocks::grass) {
            return;
        }
        // Flowers of one sort grow in drifts, with bare turf between the patches.
        const float lushness = gradientNoise(column, 19, seedOf(site.seed, Layer::Meadows));
        const Block flower =
            flowers[hashOf(ivec2(floorDivide(column.x, 24), floorDivide(column.y, 24)), seed) %
                    flowers.size()];
        if (shareOf(luck, 1) < 0.4F + 2.5F * lushness) {
            site[{column.x, ground.height, column.y}] =
                shareOf(luck, 2) < 1.4F * lushness ? flower : blocks::tallGrass;
        }
    });
}

} // namespace pinhole::voxel
