#pragma once
// From the blocks of a tile to its vertices.

#include "geometry/mesh.h"
#include "voxel/tile_order.h"

namespace pinhole::voxel {

/// The surface of water lies this far below the top of its block.
inline constexpr float waterDrop = 0.125F;

/// The sky's light fades with the depth below the ground, down to this.
inline constexpr float darkDepth = 14;

inline float opennessAtDepth(float depth) {
    return 1 - glm::smoothstep(3.0F, darkDepth, depth);
}

/// Each of blocks::kinds() has three layers in the array of textures.
enum class Side { Top, Flank, Bottom };
int layerOf(Block block, Side side);

constexpr Side sideOf(Face face) {
    return face == Face::PlusY ? Side::Top : face == Face::MinusY ? Side::Bottom : Side::Flank;
}

/// Two attributes of four bytes, which shaders/voxel/tile_vertex.glsl unpacks.
struct TileVertex {
    uint8_t x, y, z; ///< in cells; of y, the low eight bits
    uint8_t rest; ///< from bit 0: the ninth bit of y; the corner; the face, or 6 for a plant; the
                  ///< occlusion
    uint8_t layer;
    uint8_t sky;  ///< the share of its light that gets here
    uint8_t lamp; ///< 255 on a lamp itself
    uint8_t wet;  ///< 1 under water
};

/// What is drawn in different ways. The first six are the opaque faces, in the order of Face.
enum class TilePart : uint8_t { Glass = 6, Plants, Water };
inline constexpr size_t tilePartCount = 9;

/// Part of a lake's surface, in blocks from the tile's corner.
struct LakePatch {
    ivec2 corner;
    ivec2 size;
};

struct TileMesh {
    std::vector<TileVertex> vertices;                 ///< four for each quad
    std::array<uint32_t, tilePartCount + 1> starts{}; ///< of each part's quads, then their end
    std::vector<LakePatch> lake;     ///< water's faces at sea level; TilePart::Water has any others
    Box bounds;                      ///< in blocks from the tile's corner
    float lowestInSun = chunkHeight; ///< no light from the sky gets below this
    bool wet = false;                ///< some face lies under water
};

TileMesh meshTile(const TileOrder& order);

} // namespace pinhole::voxel
