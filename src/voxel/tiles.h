#pragma once
// The land is drawn in tiles of 16 × 16 cells. Near the eye a tile is a chunk. Farther off, four
// tiles make way for one whose cells are twice as wide, as in a quadtree.

#include "voxel/terrain.h"

namespace pinhole::voxel {

inline constexpr int coarsestLevel = 3;

struct Tile {
    ivec2 chunk{0}; ///< the least of those that it covers
    int level = 0;
    Terrain::Caves caves = Terrain::Caves::Mouths;

    /// In blocks, and also the tile's width in chunks.
    [[nodiscard]] int cellWidth() const { return 1 << level; }
    [[nodiscard]] int width() const { return chunkWidth << level; }
    [[nodiscard]] ivec2 corner() const { return chunk * chunkWidth; }

    /// From the middle of `other` to the nearest point of this, in chunks.
    [[nodiscard]] float distanceTo(ivec2 other) const;

    bool operator==(const Tile&) const = default;
};

/// All in chunks.
struct Outlook {
    ivec2 center{0}; ///< that the eye is in
    int radius = 2;
    int fineRadius = 2;  ///< of level 0; each further level reaches twice as far
    int caveRadius = -1; ///< of the square with deep caves; negative for none

    bool operator==(const Outlook&) const = default;
};

/// Tiles that do not overlap, nearest first. They cover all that lies within the radius of any
/// point in the middle chunk.
std::vector<Tile> tilesFor(const Outlook& outlook);

} // namespace pinhole::voxel
