#include "voxel/terrain.h"

#include "voxel/terrain_parts.h"

#include <algorithm>

namespace pinhole::voxel {
namespace {

constexpr int highestGround = 230;
constexpr int rockLine = 98;
constexpr int thickestRoof = 5;

/// As glm::smoothstep, but written out, since no library's rounding may change a world.
float ramp(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

struct Cover {
    Block top;
    Block under; ///< for three blocks, and then comes stone
};

Cover coverOf(const Ground& ground) {
    if (ground.landscape == Landscape::Lake && ground.height < seaLevel - 5) {
        return {blocks::gravel, blocks::gravel};
    }
    if (ground.landscape == Landscape::Lake || ground.landscape == Landscape::Beach) {
        return {blocks::sand, blocks::sand};
    }
    if (ground.landscape == Landscape::Mountains) {
        return {ground.height > snowLine ? blocks::snow : blocks::stone, blocks::stone};
    }
    return {blocks::grass, blocks::dirt};
}

void layGround(Site& site) {
    const int bottom = site.low().y;
    const int stride = site.region.grid.strides().y;
    site.forEachColumn([&](ivec2 column, const Ground& ground) {
        Block* const first = &site[{column.x, bottom, column.y}];
        int y = bottom;
        const auto fillTo = [&](int end, Block block) {
            for (; y < end; ++y) {
                first[(y - bottom) * stride] = block;
            }
        };
        const Cover cover = coverOf(ground);
        fillTo(1, blocks::bedrock);
        fillTo(ground.height - 4, blocks::stone);
        fillTo(ground.height - 1, cover.under);
        fillTo(ground.height, cover.top);
        fillTo(seaLevel, blocks::water);
    });
}

} // namespace

Ground Terrain::groundAt(ivec2 column) const {
    const auto noise = [&](Layer layer, double wavelength) {
        return gradientNoise(column, wavelength, seedOf(seed_, layer));
    };
    // Below 0 lies a lake. All else that rises fades out towards its shore.
    const float land = 0.18F + noise(Layer::Basins, 250) + 0.55F * noise(Layer::Bays, 107) +
                       0.16F * noise(Layer::Coves, 43);
    const float inland = ramp(0.02F, 0.3F, land);
    const float bumps = noise(Layer::Bumps, 21);
    float rise = land * (land < 0 ? 46.0F : 19.0F) + (0.4F + 1.4F * inland) * bumps;

    const float hilly = inland * ramp(-0.15F, 0.2F, noise(Layer::Hilly, 430));
    if (hilly > 0) {
        rise += hilly * (9 + 27 * noise(Layer::Hills, 88) + 8 * noise(Layer::Knolls, 37));
    }
    const float ranges = ramp(0.03F, 0.5F, land) * ramp(0.0F, 0.3F, noise(Layer::Ranges, 640));
    if (ranges > 0) {
        // A noise folded at 0 has sharp crests.
        const float ridge = 1 - 1.7F * std::abs(noise(Layer::Ridges, 190));
        const float crag = 1 - 2 * std::abs(noise(Layer::Crags, 58));
        rise += ranges * (60 * ridge * ridge + 20 * crag + 7 * bumps);
    }

    Ground ground{.height = std::clamp(static_cast<int>(seaLevel + 0.5F + rise), 8, highestGround),
                  .roof = thickestRoof};
    if (ground.height < seaLevel) {
        ground.landscape = Landscape::Lake;
        return ground;
    }
    if (land + 0.04F * bumps < 0.022F) {
        ground.landscape = Landscape::Beach;
        return ground;
    }
    if (ground.height > seaLevel + thickestRoof) {
        const float closed = 1 - ramp(0.2F, 0.3F, noise(Layer::Mouths, 52));
        ground.roof = static_cast<int>(thickestRoof * closed);
    }
    if (ranges > 0.15F && static_cast<float>(ground.height) + 16 * bumps > rockLine) {
        ground.landscape = Landscape::Mountains;
        return ground;
    }
    const float woods = ramp(0.02F, 0.24F, noise(Layer::Woods, 130));
    ground.wooded = 0.04F + 0.54F * woods;
    ground.landscape = woods > 0.4F   ? Landscape::Forest
                       : hilly > 0.4F ? Landscape::Hills
                                      : Landscape::Plains;
    return ground;
}

Terrain::Start Terrain::start() const {
    constexpr int step = 6;
    constexpr int farthestRing = 400;
    constexpr auto ways = std::to_array<ivec2>({{0, -1}, {1, 0}, {0, 1}, {-1, 0}});
    const auto facesLake = [&](ivec2 column, ivec2 way) {
        const ivec2 side(way.y, -way.x);
        const auto rises = [&](int distance, int by) {
            return groundAt(column + distance * way).height > seaLevel + by;
        };
        return rises(110, 0) && rises(140, 14) &&
               std::ranges::all_of(
                   std::array{12 * way, 24 * way + 8 * side, 24 * way - 8 * side, 48 * way},
                   [&](ivec2 offset) { return groundAt(column + offset).height < seaLevel; });
    };
    for (int ring = 0; ring < farthestRing; ++ring) {
        for (int along = -ring; along <= ring; ++along) {
            for (const ivec2 edge : ways) {
                const ivec2 column = step * (ring * edge + along * ivec2(edge.y, -edge.x));
                const Ground ground = groundAt(column);
                if (ground.landscape != Landscape::Plains || ground.roof < thickestRoof) {
                    continue;
                }
                for (const ivec2 way : {ways[0], ways[3]}) { // with the morning sun behind

                    const bool level = groundAt(column - 10 * way).height <= ground.height + 2;
                    if (level && facesLake(column, way) &&
                        treesNear(*this, column - 5, 11).empty()) {
                        return {{column.x, ground.height, column.y}, way};
                    }
                }
            }
        }
    }
    return {{0, std::max(groundAt({0, 0}).height, seaLevel), 0}, ways[0]};
}

Terrain::Region Terrain::region(ivec2 corner, int width, Caves caves, bool tall) const {
    Site site{.seed = seed_, .first = corner - 1, .side = width + 2};
    int floor = caves != Caves::Mouths || tall ? 0 : chunkHeight;
    int top = tall ? chunkHeight : seaLevel;
    for (int i = 0; i < site.side * site.side; ++i) {
        const Ground& ground =
            site.grounds.emplace_back(groundAt(site.first + ivec2(i % site.side, i / site.side)));
        site.region.heights.push_back(static_cast<uint8_t>(ground.height));
        floor = std::min(floor, ground.height - 1 - (ground.roof < thinRoof ? mouthDepth : 0));
        top = std::max(top, ground.height + 1);
    }
    const std::vector<Tree> trees = treesNear(*this, site.first, site.side);
    for (const Tree& tree : trees) {
        top = std::max(top, tree.foot.y + tree.height + 2);
    }
    site.region.floor = floor;
    site.region.grid = Grid({width, top - floor, width});

    layGround(site);
    scatterOres(site);
    carveCaves(site, caves);
    sowPlants(site);
    for (const Tree& tree : trees) {
        grow(site, tree);
    }
    return std::move(site.region);
}

void Terrain::generate(ivec2 place, Chunk& chunk) const {
    const Grid grid = region(place * chunkWidth, chunkWidth, Caves::All).grid;
    for (int y = 0; y < grid.size().y; ++y) {
        for (int z = 0; z < chunkWidth; ++z) {
            std::copy_n(&grid[{0, y, z}], chunkWidth, &chunk[{0, y, z}]);
        }
    }
}

} // namespace pinhole::voxel
