#include "labs/games/voxel/hut.h"

#include <algorithm>

namespace pinhole::voxelgame {
namespace {

constexpr int searchReach = 16;
constexpr int wallHeight = 3;

/// The offsets of a square: each ring before the one inside it, with its corners first and then
/// round in order.
std::vector<ivec3> square(int reach) {
    std::vector<ivec3> offsets;
    for (int z = -reach; z <= reach; ++z) {
        for (int x = -reach; x <= reach; ++x) {
            offsets.emplace_back(x, 0, z);
        }
    }
    std::ranges::sort(offsets, {}, [](ivec3 offset) {
        const ivec3 size = glm::abs(offset);
        return std::tuple(-std::max(size.x, size.z), size.x != size.z, yawOf(offset));
    });
    return offsets;
}

int heightAt(const voxel::World& world, ivec3 cell) {
    return world.terrain().groundAt({cell.x, cell.z}).height;
}

Block wallBlock(ivec3 offset, int level, ivec3 door) {
    const ivec3 size = glm::abs(offset);
    if (std::max(size.x, size.z) < hutReach) {
        return level == 0 && offset == -door ? blocks::lamp : voxel::air;
    }
    if (size.x == size.z) {
        return blocks::log;
    }
    if (offset == hutReach * door) {
        return level < 2 ? voxel::air : blocks::lamp;
    }
    if (glm::dot(dvec3(offset), dvec3(door)) == hutReach) {
        return blocks::bricks;
    }
    if (level == 1 && std::min(size.x, size.z) == 0) {
        return blocks::glass;
    }
    return level == 0 ? blocks::cobbles : blocks::planks;
}

} // namespace

std::optional<ivec3> siteNear(const voxel::World& world, dvec3 point) {
    const std::vector<ivec3> plot = square(hutReach + 1);
    std::vector<std::pair<double, ivec3>> sites; // with what speaks against each
    for (const ivec3 offset : square(searchReach / 2)) {
        ivec3 site = cellAt(point) + 2 * offset;
        int lowest = voxel::chunkHeight;
        site.y = 0;
        for (const ivec3 part : plot) {
            const int height = heightAt(world, site + part);
            lowest = std::min(lowest, height);
            site.y = std::max(site.y, height);
        }
        if (lowest >= voxel::seaLevel && site.y - lowest <= 2) {
            const double walk = glm::length(2.0 * dvec3(offset));
            sites.emplace_back(6 * (site.y - lowest) + 2 * site.y + std::abs(walk - 9), site);
        }
    }
    std::ranges::sort(sites, {}, [](const auto& row) {
        return std::tuple(row.first, row.second.x, row.second.z);
    });
    const std::vector<ivec3> yard = square(hutReach + 2);
    for (const auto& row : sites) {
        const ivec3 site = row.second;
        if (std::ranges::all_of(yard, [&](ivec3 part) {
                const ivec3 cell = site + part;
                return voxel::isInWorld(cell) &&
                       world.surfaceAt({cell.x, cell.z}) == heightAt(world, cell);
            })) {
            return site;
        }
    }
    return std::nullopt;
}

std::vector<Job> hutAt(const voxel::World& world, ivec3 site, ivec3 door) {
    constexpr ivec3 up(0, 1, 0);
    const std::vector<ivec3> plan = square(hutReach);
    std::vector<Job> jobs;
    for (const ivec3 offset : plan) {
        ivec3 cell = site + offset;
        cell.y = heightAt(world, cell);
        if (blocks::plants.holds(world[cell])) {
            jobs.push_back({cell, voxel::air});
        }
    }
    for (int level = -2; level < wallHeight; ++level) {
        for (const ivec3 offset : plan) {
            const ivec3 cell = site + offset + level * up;
            const Block block = level < 0 ? blocks::cobbles : wallBlock(offset, level, door);
            if (block != voxel::air && cell.y >= heightAt(world, cell)) {
                jobs.push_back({cell, block});
            }
        }
    }
    for (int tier = 0; tier <= hutReach; ++tier) {
        for (const ivec3 offset : square(hutReach - tier)) {
            jobs.push_back({site + offset + (wallHeight + tier) * up, blocks::tiles});
        }
    }
    return jobs;
}

} // namespace pinhole::voxelgame
