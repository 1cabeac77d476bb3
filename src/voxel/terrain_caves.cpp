// What lies under the ground.
#include "voxel/terrain_parts.h"

#include <algorithm>

namespace pinhole::voxel {
namespace {

constexpr int lowestCave = 5;
constexpr int highestCavern = 40;
constexpr float tunnelWidth = 0.062F;
constexpr float cavernLevel = 0.34F;

/// Noise in three dimensions is dear, so it is taken this far apart and blended between.
constexpr int spacing = 4;

/// A tunnel winds along the line where x and y are both 0, and a cavern lies where z is high.
vec3 caveNoise(ivec3 cell, int seed) {
    return {gradientNoise(cell, {58, 34, 58}, seedOf(seed, Layer::Tunnels)),
            gradientNoise(cell, {47, 29, 47}, seedOf(seed, Layer::CrossTunnels)),
            cell.y < highestCavern ? gradientNoise(cell, {44, 19, 44}, seedOf(seed, Layer::Caverns))
                                   : 0};
}

vec3 between(vec3 from, vec3 to, int steps) {
    return from + (to - from) * (static_cast<float>(steps) / spacing);
}

ivec3 floorDivide(ivec3 cell, int by) {
    return {voxel::floorDivide(cell.x, by), voxel::floorDivide(cell.y, by),
            voxel::floorDivide(cell.z, by)};
}

/// caveNoise() at the points of a site, each taken when it is first needed.
class Lattice {
public:
    explicit Lattice(const Site& site)
        : seed_(site.seed), first_(floorDivide(site.low(), spacing)),
          size_(floorDivide(site.high(), spacing) - first_ + 2) {}

    /// At y = `level` × spacing.
    vec3 at(ivec2 column, int level) {
        const ivec3 point = floorDivide({column.x, level * spacing, column.y}, spacing);
        const ivec2 steps = column - spacing * ivec2(point.x, point.z);
        return between(
            between(sample(point), sample(point + ivec3(1, 0, 0)), steps.x),
            between(sample(point + ivec3(0, 0, 1)), sample(point + ivec3(1, 0, 1)), steps.x),
            steps.y);
    }

private:
    vec3 sample(ivec3 point) {
        if (samples_.empty()) {
            samples_.resize(size_.x * size_.y * size_.z);
        }
        const ivec3 place = point - first_;
        std::optional<vec3>& held = samples_[place.y + size_.y * (place.x + size_.x * place.z)];
        if (!held) {
            held = caveNoise(point * spacing, seed_);
        }
        return *held;
    }

    int seed_;
    ivec3 first_;
    ivec3 size_;
    std::vector<std::optional<vec3>> samples_;
};

} // namespace

void carveCaves(Site& site, Terrain::Caves caves) {
    Lattice lattice(site);
    site.forEachColumn([&](ivec2 column, const Ground& ground) {
        const bool inBorder =
            column != glm::clamp(column, site.first + 1, site.first + site.side - 2);
        const bool deep =
            caves == Terrain::Caves::All || (caves == Terrain::Caves::Rim && inBorder);
        if (!deep && ground.roof >= thinRoof) {
            return;
        }
        int y = deep ? lowestCave : ground.height - mouthDepth;
        const int end = ground.height - ground.roof;
        for (vec3 below = lattice.at(column, y / spacing); y < end;) {
            const vec3 above = lattice.at(column, y / spacing + 1);
            for (const int stop = std::min(end, (y / spacing + 1) * spacing); y < stop; ++y) {
                const vec3 noise = between(below, above, y % spacing);
                if (noise.x * noise.x + noise.y * noise.y < tunnelWidth * tunnelWidth ||
                    noise.z > cavernLevel) {
                    site[{column.x, y, column.y}] = air;
                }
            }
            below = above;
        }
    });
}

void scatterOres(Site& site) {
    constexpr int cube = 8; // each holds at most one lump of 2×2×2
    constexpr int highestGold = 32;
    const ivec3 first = floorDivide(site.low(), cube);
    const ivec3 count = floorDivide(site.high(), cube) - first + 1;
    for (int i = 0; i < count.x * count.y * count.z; ++i) {
        const ivec3 place =
            first + ivec3(i % count.x, i / count.x % count.y, i / count.x / count.y);
        const auto luck = static_cast<int>(hashOf(place, seedOf(site.seed, Layer::Ores)) >> 1);
        if (luck % 2 == 0) {
            continue;
        }
        const ivec3 corner = place * cube + ivec3(luck >> 4, luck >> 12, luck >> 20) % (cube - 1);
        const Block ore = corner.y < highestGold && luck % 4 == 1 ? blocks::gold : blocks::coal;
        for (int part = 0; part < 8; ++part) {
            const ivec3 cell = corner + ivec3(part & 1, part >> 1 & 1, part >> 2);
            if (site.holds(cell) && site[cell] == blocks::stone) {
                site[cell] = ore;
            }
        }
    }
}

} // namespace pinhole::voxel
