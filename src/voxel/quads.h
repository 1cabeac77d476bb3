#pragma once
// What a mesher is asked, what it makes, and how that goes to the GPU.

#include "voxel/grid.h"

#include <span>

namespace pinhole::voxel {

struct BlockRange {
    Block first = 1;
    Block last = 255;

    [[nodiscard]] bool holds(Block block) const { return block >= first && block <= last; }
    bool operator==(const BlockRange&) const = default;
};

/// Number the opaque blocks first and water next, and each of them is one range: water is drawn
/// as {water, water} and hidden by {1, water}. Neither range may be empty or hold air.
struct MeshOptions {
    bool ambientOcclusion = false;
    BlockRange drawn;  ///< the blocks that get faces
    BlockRange hiding; ///< the blocks that hide and shade a neighbour's face
};

/// Two bits for each corner of a face, from 0 in the open to 3 in a nook. Corner 0 has the least
/// u and v; adding 1 steps along u, and adding 2 along v.
using Shades = uint8_t;

constexpr int levelAt(Shades shades, int corner) {
    return shades >> 2 * corner & 3;
}

/// From the three blocks that touch a corner in front of the face. Two sides shut it in, whatever
/// lies between them.
constexpr int occlusionLevel(bool side, bool otherSide, bool between) {
    return side && otherSide ? 3 : int{side} + int{otherSide} + int{between};
}

/// A rectangle of faces, in eight bytes.
struct Quad {
    uint8_t x, y, z;   ///< the cell with the least coordinates
    uint8_t moreU = 0; ///< the width less one
    uint8_t moreV = 0;
    Block block = air;
    Shades shades = 0;
    Face face = Face::PlusX;

    [[nodiscard]] ivec3 cell() const { return {x, y, z}; }
    [[nodiscard]] ivec2 size() const { return {moreU + 1, moreV + 1}; }
    [[nodiscard]] ivec3 corner(int index) const;
    [[nodiscard]] bool covers(ivec3 other, Face way) const;

    bool operator==(const Quad&) const = default;
};

Quad makeQuad(ivec3 cell, Face face, ivec2 size, Block block, Shades shades);

/// Quads in the order of Face, so that those which look away from a camera can be left out.
struct QuadMesh {
    std::vector<Quad> quads;
    std::array<uint32_t, allFaces.size() + 1> starts{}; ///< of each face's quads, then their end

    [[nodiscard]] std::span<const Quad> facing(Face face) const {
        const auto index = static_cast<size_t>(face);
        return std::span(quads).subspan(starts[index], starts[index + 1] - starts[index]);
    }

    bool operator==(const QuadMesh&) const = default;
};

/// In faces of one block.
int areaOf(std::span<const Quad> quads);

/// The corners, counter-clockwise from outside. The triangles are 0, 1, 2 and 0, 2, 3. With
/// `flip`, they meet along the lighter diagonal, so that a dark corner looks the same whichever
/// way it points.
std::array<int, 4> cornerOrder(const Quad& quad, bool flip = true);

/// Two attributes of four bytes, which shaders/quad_vertex.glsl unpacks.
struct PackedVertex {
    uint8_t x, y, z; ///< the low eight bits
    uint8_t rest;    ///< from bit 0: the ninth bits of x, y and z; the face; the occlusion level
    Block block;
    uint8_t corner;
    uint8_t moreU, moreV;
};

/// Four for each quad, in cornerOrder().
std::vector<PackedVertex> packVertices(std::span<const Quad> quads, bool flip = true);

/// Six for each quad. They are the same for every mesh.
std::vector<uint32_t> quadIndices(size_t quads);

} // namespace pinhole::voxel
