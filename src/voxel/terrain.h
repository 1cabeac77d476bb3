#pragma once
// The land that a seed stands for. Any part of it can be made by itself, on any thread.

#include "voxel/blocks.h"
#include "voxel/chunks.h"

namespace pinhole::voxel {

/// Stored in each world. What a released version generates must never change, or the chunks that a
/// player has edited would no longer fit those round them.
inline constexpr int generatorVersion = 1;

/// Lakes fill every open cell below this y.
inline constexpr int seaLevel = 62;

/// Ground that is higher than this is capped with snow.
inline constexpr int snowLine = 118;

enum class Landscape { Lake, Beach, Plains, Forest, Hills, Mountains };

/// One column, before caves and trees.
struct Ground {
    int height = 0; ///< the y just above its top block
    Landscape landscape = Landscape::Plains;
    float wooded = 0; ///< the share of the places for a tree that have one
    int roof = 0;     ///< how many blocks below the top no cave reaches
};

class Terrain {
public:
    explicit Terrain(int seed) : seed_(seed) {}

    [[nodiscard]] int seed() const { return seed_; }

    /// `column` is x and z.
    [[nodiscard]] Ground groundAt(ivec2 column) const;

    /// Where a player begins: open, level ground by a lake, with high land across it.
    struct Start {
        ivec3 cell{0};       ///< the air that the feet are in
        ivec2 towardLake{0}; ///< a step along x or z
    };
    [[nodiscard]] Start start() const;

    /// Deep caves are costly to make and to draw, and cannot be seen from outside. Rim has them
    /// only in the border, so that its mesh walls up the tunnels of a neighbour that has All.
    enum class Caves { All, Rim, Mouths };

    /// A square of columns with its border. The grid leaves off the air above it and, with Mouths,
    /// the solid rock below, so its y = 0 is the world's `floor`.
    struct Region {
        Grid grid{ivec3(1)};
        int floor = 0;
        std::vector<uint8_t> heights; ///< of the ground in each column, border included, x fastest
    };

    /// `corner` is the least x and z. With `tall`, it reaches from the bottom to the top.
    [[nodiscard]] Region region(ivec2 corner, int width, Caves caves, bool tall = false) const;

    /// `chunk` must be all air.
    void generate(ivec2 place, Chunk& chunk) const;

private:
    int seed_;
};

} // namespace pinhole::voxel
