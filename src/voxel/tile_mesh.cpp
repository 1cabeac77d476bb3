#include "voxel/tile_mesh.h"

#include "voxel/bitwise.h"
#include "voxel/coarsen.h"
#include "voxel/lamp_light.h"

#include <algorithm>

namespace pinhole::voxel {
namespace {

constexpr int plantFace = 6;

/// Light from farther off than this does not reach a tile.
constexpr int lampMargin = lampLevel;

uint8_t byteOf(float share) {
    return static_cast<uint8_t>(std::lround(255 * share));
}

/// True occlusion keeps many faces from merging. Far away it is enough that most flanks stand on
/// the ground, which darkens their two lower corners.
void shadeAsUsual(Quad& quad) {
    if (sideOf(quad.face) == Side::Flank) {
        quad.shades = 2 | 2 << 2;
    }
}

/// The levels of light in and round the tile, if there is any.
std::optional<Grid> lampLightOf(const TileOrder& order) {
    if (order.key.tile.level > 0) {
        return std::nullopt;
    }
    std::vector<ivec3> lamps;
    for (const ivec3 lamp : order.lamps()) {
        const ivec2 column = ivec2(lamp.x, lamp.z) + lampMargin;
        if (column == glm::clamp(column, 0, chunkWidth + 2 * lampMargin - 1)) {
            lamps.emplace_back(column.x, lamp.y, column.y);
        }
    }
    return lamps.empty() ? std::nullopt
                         : std::optional(spreadLight(order.region(lampMargin).grid, lamps));
}

class Builder {
public:
    explicit Builder(const TileOrder& order)
        : tile_(order.key.tile), region_(order.region()), levels_(lampLightOf(order)) {
        if (tile_.level > 0) {
            region_.grid = coarsen(region_.grid, tile_.cellWidth());
        }
    }

    TileMesh build(bool ambientOcclusion) && {
        QuadMesh opaque =
            quadsOf({ambientOcclusion && tile_.level == 0, blocks::opaque, blocks::opaque});
        if (ambientOcclusion && tile_.level > 0) {
            std::ranges::for_each(opaque.quads, shadeAsUsual);
        }
        for (const Face face : allFaces) {
            addPart(opaque.facing(face));
        }
        addPart(quadsOf({.drawn = blocks::clear, .hiding = blocks::solid}).quads);
        addPlants();
        addWater();

        const auto width = static_cast<float>(tile_.width());
        mesh_.bounds = {{0, std::min(lowest_, highest_), 0}, {width, highest_, width}};
        return std::move(mesh_);
    }

private:
    [[nodiscard]] QuadMesh quadsOf(const MeshOptions& options) {
        QuadMesh quads;
        meshBitwise(region_.grid, options, masks_, quads);
        return quads;
    }

    void endPart() { mesh_.starts.at(++parts_) = static_cast<uint32_t>(mesh_.vertices.size() / 4); }

    void addPart(std::span<const Quad> quads) {
        for (const Quad& quad : quads) {
            if (!isLamplit(quad)) {
                addQuad(quad);
                continue;
            }
            // Light varies from block to block, and only a vertex can hold it.
            forEachFace(quad, [&](ivec3 cell) {
                addQuad(makeQuad(cell, quad.face, {1, 1}, quad.block, quad.shades));
            });
        }
        endPart();
    }

    template <class Visit>
    static void forEachFace(const Quad& quad, const Visit& visit) {
        for (int v = 0; v <= quad.moreV; ++v) {
            for (int u = 0; u <= quad.moreU; ++u) {
                visit(quad.cell() + cellIn(quad.face, 0, {u, v}));
            }
        }
    }

    static ivec3 inLevels(ivec3 cell) { return cell + ivec3(lampMargin, 0, lampMargin); }

    [[nodiscard]] bool isLamplit(const Quad& quad) const {
        bool lit = false;
        if (levels_) {
            forEachFace(quad, [&](ivec3 cell) {
                lit = lit || (*levels_)[inLevels(cell) + normalOf(quad.face)] > 0;
            });
        }
        return lit;
    }

    /// By the lowest ground that touches the point, so that a cliff is as bright as its foot.
    [[nodiscard]] float opennessAt(ivec3 point) const {
        const int stride = tile_.width() + 2;
        const uint8_t* heights = &region_.heights[(point.x + stride * point.z) * tile_.cellWidth()];
        const int ground = std::min({heights[0], heights[1], heights[stride], heights[stride + 1]});
        return opennessAtDepth(static_cast<float>(ground - region_.floor - point.y));
    }

    void addVertex(ivec3 point, int code, TileVertex look) {
        const int y = point.y + region_.floor;
        lowest_ = std::min(lowest_, y);
        highest_ = std::max(highest_, y);
        look.x = static_cast<uint8_t>(point.x);
        look.y = static_cast<uint8_t>(y);
        look.z = static_cast<uint8_t>(point.z);
        look.rest = static_cast<uint8_t>(y >> 8 | code << 1);
        look.sky = byteOf(opennessAt(point));
        if (look.sky > 0) {
            mesh_.lowestInSun = std::min(mesh_.lowestInSun, static_cast<float>(y));
        }
        mesh_.vertices.push_back(look);
    }

    void addQuad(const Quad& quad) {

        TileVertex look{.layer = static_cast<uint8_t>(layerOf(quad.block, sideOf(quad.face)))};
        for (const int corner : cornerOrder(quad)) {
            const ivec3 cell =
                quad.cell() +
                cellIn(quad.face, 0, {quad.moreU * (corner & 1), quad.moreV * (corner >> 1)});
            look.wet = region_.grid[cell + normalOf(quad.face)] == blocks::water ? 1 : 0;
            mesh_.wet = mesh_.wet || look.wet != 0;
            look.lamp = quad.block == blocks::lamp ? 255
                        : levels_
                            ? byteOf(lightAtCorner(*levels_, inLevels(cell), quad.face, corner))
                            : 0;
            addVertex(quad.corner(corner),
                      corner | static_cast<int>(quad.face) << 2 | levelAt(quad.shades, corner) << 5,
                      look);
        }
    }

    /// Two quads that stand on the diagonals of the cell.
    void addPlant(ivec3 cell, Block block) {
        const float light =
            levels_ ? static_cast<float>((*levels_)[inLevels(cell)]) / lampLevel : 0;
        const TileVertex look{.layer = static_cast<uint8_t>(layerOf(block, Side::Flank)),
                              .lamp = byteOf(light)};
        for (const int diagonal : {0, 1}) {
            for (const int corner : {0, 1, 3, 2}) {
                const int u = corner & 1;
                addVertex(cell + ivec3(u, corner >> 1, u ^ diagonal), corner | plantFace << 2,
                          look);
            }
        }
    }

    void addPlants() {
        if (tile_.level == 0) {
            region_.grid.forEachCell([&](ivec3 cell) {
                if (const Block block = region_.grid[cell]; blocks::plants.holds(block)) {
                    addPlant(cell, block);
                }
            });
        }
        endPart();
    }

    void addWater() {
        const QuadMesh water = quadsOf({.drawn = {blocks::water, blocks::water},
                                        .hiding = {blocks::opaque.first, blocks::water}});
        for (const Quad& quad : water.quads) {
            if (quad.face == Face::PlusY && quad.y + region_.floor == seaLevel - 1) {
                mesh_.lake.push_back(
                    {ivec2(quad.x, quad.z) * tile_.cellWidth(), quad.size() * tile_.cellWidth()});
                highest_ = std::max(highest_, seaLevel);
            } else {
                addQuad(quad);
            }
        }
        endPart();
    }

    Tile tile_;
    Terrain::Region region_;
    std::optional<Grid> levels_;
    BitMasks masks_;
    TileMesh mesh_;
    size_t parts_ = 0;
    int lowest_ = chunkHeight;
    int highest_ = 0;
};

} // namespace

int layerOf(Block block, Side side) {
    return 3 * static_cast<int>(blocks::kindOf(block) - blocks::kinds().data()) +
           static_cast<int>(side);
}

TileMesh meshTile(const TileOrder& order) {
    return Builder(order).build(order.key.ambientOcclusion);
}

} // namespace pinhole::voxel
