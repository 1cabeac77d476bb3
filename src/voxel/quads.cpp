#include "voxel/quads.h"

#include <algorithm>

namespace pinhole::voxel {

ivec3 Quad::corner(int index) const {
    return cell() + cellIn(face, signOf(face) > 0 ? 1 : 0, size() * ivec2(index & 1, index >> 1));
}

bool Quad::covers(ivec3 other, Face way) const {
    return way == face &&
           other == glm::clamp(other, cell(), cell() + cellIn(face, 0, {moreU, moreV}));
}

Quad makeQuad(ivec3 cell, Face face, ivec2 size, Block block, Shades shades) {
    const auto byte = [](int number) { return static_cast<uint8_t>(number); };
    return {byte(cell.x),     byte(cell.y), byte(cell.z), byte(size.x - 1),
            byte(size.y - 1), block,        shades,       face};
}

int areaOf(std::span<const Quad> quads) {
    int area = 0;
    for (const Quad& quad : quads) {
        area += quad.size().x * quad.size().y;
    }
    return area;
}

std::array<int, 4> cornerOrder(const Quad& quad, bool flip) {
    // u × v points along −x, −y and +z.
    const bool turnsFromUToV =
        quad.face == Face::MinusX || quad.face == Face::MinusY || quad.face == Face::PlusZ;
    std::array order = turnsFromUToV ? std::array{0, 1, 3, 2} : std::array{0, 2, 3, 1};
    const auto level = [&](int corner) { return levelAt(quad.shades, corner); };
    if (flip && level(0) + level(3) > level(1) + level(2)) {
        std::ranges::rotate(order, order.begin() + 1);
    }
    return order;
}

std::vector<PackedVertex> packVertices(std::span<const Quad> quads, bool flip) {
    const auto byte = [](int number) { return static_cast<uint8_t>(number); };
    std::vector<PackedVertex> vertices;
    vertices.reserve(4 * quads.size());
    for (const Quad& quad : quads) {
        for (const int corner : cornerOrder(quad, flip)) {
            const ivec3 at = quad.corner(corner);
            const int rest = at.x >> 8 | at.y >> 8 << 1 | at.z >> 8 << 2 |
                             static_cast<int>(quad.face) << 3 | levelAt(quad.shades, corner) << 6;
            vertices.push_back({byte(at.x), byte(at.y), byte(at.z), byte(rest), quad.block,
                                byte(corner), quad.moreU, quad.moreV});
        }
    }
    return vertices;
}

std::vector<uint32_t> quadIndices(size_t quads) {
    std::vector<uint32_t> indices;
    indices.reserve(6 * quads);
    for (uint32_t first = 0; first < 4 * quads; first += 4) {
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    return indices;
}

} // namespace pinhole::voxel
