#include "voxel/tiles.h"

#include <algorithm>
#include <tuple>

namespace pinhole::voxel {
namespace {

/// From the middle of a chunk to its corner, rounded up.
constexpr float halfDiagonal = 0.71F;

Terrain::Caves cavesAt(ivec2 chunk, const Outlook& outlook) {
    const ivec2 offset = glm::abs(chunk - outlook.center);
    const int ring = std::max(offset.x, offset.y);
    if (outlook.caveRadius < 0 || ring > outlook.caveRadius + 1) {
        return Terrain::Caves::Mouths;
    }
    return ring <= outlook.caveRadius ? Terrain::Caves::All : Terrain::Caves::Rim;
}

void addTiles(Tile tile, const Outlook& outlook, std::vector<Tile>& tiles) {
    const float distance = tile.distanceTo(outlook.center);
    if (distance > static_cast<float>(outlook.radius) + halfDiagonal) {
        return;
    }
    const int half = tile.cellWidth() / 2;
    if (distance < static_cast<float>(outlook.fineRadius * half)) {
        for (const ivec2 quarter : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
            addTiles({tile.chunk + quarter * half, tile.level - 1}, outlook, tiles);
        }
        return;
    }
    if (tile.level == 0) {
        tile.caves = cavesAt(tile.chunk, outlook);
    }
    tiles.push_back(tile);
}

} // namespace

float Tile::distanceTo(ivec2 other) const {
    const vec2 low = vec2(chunk - other) - 0.5F;
    return glm::length(glm::clamp(vec2(0), low, low + static_cast<float>(cellWidth())));
}

std::vector<Tile> tilesFor(const Outlook& outlook) {
    constexpr int step = 1 << coarsestLevel;
    const ivec2 first = (outlook.center - outlook.radius - 1) & -step;
    const ivec2 last = outlook.center + outlook.radius + 1;
    std::vector<Tile> tiles;
    for (int z = first.y; z <= last.y; z += step) {
        for (int x = first.x; x <= last.x; x += step) {
            addTiles({{x, z}, coarsestLevel}, outlook, tiles);
        }
    }
    std::ranges::sort(tiles, {}, [&](const Tile& tile) {
        return std::tuple(tile.distanceTo(outlook.center), tile.chunk.y, tile.chunk.x);
    });
    return tiles;
}

} // namespace pinhole::voxel
