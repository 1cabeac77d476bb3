#include "geometry/terrain_lod.h"

#include "geometry/clipping.h"
#include "geometry/float4.h"
#include "geometry/light_frustum.h"
#include "geometry/painting.h"

#include <algorithm>
#include <array>

namespace pinhole {
namespace {

/// A patch has fully become its children once its error is this much over the tolerance.
constexpr float morphBand = 0.5F;

constexpr auto sides = std::to_array<ivec2>({{-1, 0}, {1, 0}, {0, -1}, {0, 1}});

/// The vertices of a square of cells, each `stride` samples wide. At the map's far edges there may
/// be fewer cells, and the last one may be narrower.
struct Grid {
    ivec2 first;
    ivec2 last;
    int stride;

    Grid(const HeightMap& map, ivec2 corner, int cellStride, int cellsAcross)
        : first(corner), last(glm::min(corner + cellStride * cellsAcross, map.size - 1)),
          stride(cellStride) {}

    [[nodiscard]] ivec2 cells() const { return (last - first + stride - 1) / stride; }
    [[nodiscard]] ivec2 sample(ivec2 vertex) const {
        return glm::min(first + stride * vertex, last);
    }
};

Grid gridOf(const HeightMap& map, int level, ivec2 index) {
    return {map, index * (patchCells << level), 1 << level, patchCells};
}

/// How far the samples from `low` to `high` stray from the two triangles over them.
float cellError(const HeightMap& map, ivec2 low, ivec2 high) {
    const vec4 corners(map.at(low), map.at({high.x, low.y}), map.at({low.x, high.y}), map.at(high));
    const vec2 step = 1.0F / vec2(high - low);
    const float twist = corners[0] - corners[1] - corners[2] + corners[3];
    Float4 error{};
    for (int y = low.y; y <= high.y; ++y) {
        const float v = static_cast<float>(y - low.y) * step.y;
        const float left = glm::mix(corners[0], corners[2], v);
        const uint16_t* row = &map.levels[static_cast<size_t>(y) * map.size.x];
        for (int first = low.x; first <= high.x; first += 4) {
            const Int4 next = first + Int4{0, 1, 2, 3};
            const Int4 x = next < high.x ? next : high.x; // spare lanes repeat the last sample
            const Float4 u = __builtin_convertvector(x - low.x, Float4) * step.x;
            const Float4 height =
                left + u * (corners[1] - corners[0]) + twist * greater(u + v - 1, Float4{});
            const Int4 samples{row[x[0]], row[x[1]], row[x[2]], row[x[3]]};
            error = greater(magnitude(height - __builtin_convertvector(samples, Float4)), error);
        }
    }
    return std::max({error[0], error[1], error[2], error[3]});
}

template <class Visit>
void forEachIn(ivec2 size, Visit visit) {
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            visit(ivec2(x, y));
        }
    }
}

/// The heights of the vertices of a square of cells, as they are drawn.
template <int cells>
struct Heights {
    std::array<float, size_t{cells + 1} * (cells + 1)> values{};

    float& operator[](ivec2 vertex) { return values[vertex.y * (cells + 1) + vertex.x]; }
    float operator[](ivec2 vertex) const { return values[vertex.y * (cells + 1) + vertex.x]; }
};

using PatchHeights = Heights<patchCells>;
using SplitHeights = Heights<2 * patchCells>;

/// Walks down the tree. Each patch hands its children their heights, so that a vertex which
/// neither patch beside it has asked for stays on the coarser edge, however coarse that is.
class Selection {
public:
    Selection(const TerrainLod& lod, const HeightField& field, const LodView& view)
        : lod_(lod), field_(field), view_(view), cellSize_(field.cellSize()),
          halfSize_(field.halfSize()) {}

    TerrainMesh run() {
        const Patch root = lod_.patch(field_, view_, lod_.levelCount() - 1, ivec2(0));
        const Grid grid = gridOf(*field_.map, root.level, root.index);
        PatchHeights heights;
        forEachIn(grid.cells() + 1,
                  [&](ivec2 vertex) { heights[vertex] = trueHeight(grid.sample(vertex)); });
        visit(root, heights);

        mesh_.firstSeam = static_cast<uint32_t>(mesh_.indices.size());
        for (const vec3 corner : seams_) {
            mesh_.indices.push_back(static_cast<uint32_t>(mesh_.positions.size()));
            mesh_.positions.push_back(corner);
        }
        return std::move(mesh_);
    }

private:
    [[nodiscard]] float trueHeight(ivec2 sample) const {
        return static_cast<float>(field_.map->at(sample)) * (field_.relief / whiteLevel);
    }

    [[nodiscard]] vec3 position(ivec2 sample, float height) const {
        const vec2 place = vec2(sample) * cellSize_ - halfSize_;
        return {place.x, height, place.y};
    }

    [[nodiscard]] bool exists(int level, ivec2 index) const {
        return index == glm::clamp(index, ivec2(0), lod_.patchesAcross(level) - 1);
    }

    [[nodiscard]] bool inView(Box box, const PatchHeights& heights, ivec2 cells) const {
        if (!view_.clipFromWorld) {
            return true;
        }
        // Morphing and stitching may hold a vertex outside the bounds of the true heights.
        forEachIn(cells + 1, [&](ivec2 vertex) {
            box.min.y = std::min(box.min.y, heights[vertex]);
            box.max.y = std::max(box.max.y, heights[vertex]);
        });
        unsigned outside = ~0U;
        for (const vec3 corner : cornersOf(box)) {
            outside &= outcode(*view_.clipFromWorld * vec4(corner, 1));
        }
        return outside == 0;
    }

    void visit(const Patch& patch, const PatchHeights& heights) {
        const Grid grid = gridOf(*field_.map, patch.level, patch.index);
        if (!inView(patch.bounds, heights, grid.cells())) {
            return;
        }
        if (splitShare(patch, view_) == 0) {
            emit(patch, grid, heights);
            return;
        }
        const SplitHeights fine = split(patch, grid, heights);
        std::vector<Patch> children;
        forEachIn(ivec2(2), [&](ivec2 quarter) {
            if (const ivec2 index = 2 * patch.index + quarter; exists(patch.level - 1, index)) {
                children.push_back(lod_.patch(field_, view_, patch.level - 1, index));
            }
        });
        std::ranges::sort(children, {}, &Patch::distance);
        for (const Patch& child : children) {
            const ivec2 corner = (child.index - 2 * patch.index) * patchCells;
            PatchHeights own;
            forEachIn(ivec2(patchCells + 1),
                      [&](ivec2 vertex) { own[vertex] = fine[corner + vertex]; });
            visit(child, own);
        }
    }

    /// The old vertices stay. Each new one starts on the old surface, and rises to its own height.
    SplitHeights split(const Patch& patch, const Grid& coarse, const PatchHeights& heights) {
        const Grid grid(*field_.map, coarse.first, coarse.stride / 2, 2 * patchCells);
        const ivec2 cells = grid.cells();
        const ivec2 coarseCells = coarse.cells();
        const float share = splitShare(patch, view_);
        std::array<float, sides.size()> edgeShares{share, share, share, share};
        for (size_t side = 0; view_.stitch && side < sides.size(); ++side) {
            if (const ivec2 next = patch.index + sides[side]; exists(patch.level, next)) {
                edgeShares[side] = std::min(
                    share, splitShare(lod_.patch(field_, view_, patch.level, next), view_));
            }
        }

        // Where each column (in x) and each row (in y) of the new vertices lies in the old cells.
        struct Line {
            ivec2 sample;
            ivec2 cell;
            vec2 within;
        };
        std::array<Line, 2 * patchCells + 1> lines{};
        for (int i = 0; i < std::ssize(lines); ++i) {
            const ivec2 sample = grid.sample(ivec2(i));
            const ivec2 cell = glm::min(ivec2(i / 2), coarseCells - 1);
            const ivec2 low = coarse.sample(cell);
            lines[i] = {sample, cell, vec2(sample - low) / vec2(coarse.sample(cell + 1) - low)};
        }
        const auto isWhole = [](float part) { return part == 0 || part == 1; };

        SplitHeights fine;
        forEachIn(cells + 1, [&](ivec2 vertex) {
            const Line& column = lines[vertex.x];
            const Line& row = lines[vertex.y];
            const ivec2 sample(column.sample.x, row.sample.y);
            const ivec2 cell(column.cell.x, row.cell.y);
            const vec2 within(column.within.x, row.within.y);
            const float old = glm::dot(triangleWeights(within),
                                       vec4(heights[cell], heights[cell + ivec2(1, 0)],
                                            heights[cell + ivec2(0, 1)], heights[cell + 1]));
            if (isWhole(within.x) && isWhole(within.y)) {
                fine[vertex] = old;
                return;
            }
            const float rise = vertex.x == 0         ? edgeShares[0]
                               : vertex.x == cells.x ? edgeShares[1]
                               : vertex.y == 0       ? edgeShares[2]
                               : vertex.y == cells.y ? edgeShares[3]
                                                     : share;
            fine[vertex] = glm::mix(old, trueHeight(sample), rise);
        });
        for (size_t side = 0; side < sides.size(); ++side) {
            if (edgeShares[side] == 0) {
                plug(grid, fine, sides[side]);
            }
        }
        return fine;
    }

    /// A vertex on a neighbour's edge is rounded apart from it, and single pixels would leak.
    void plug(const Grid& grid, const SplitHeights& heights, ivec2 side) {
        const ivec2 start = glm::max(side, 0) * grid.cells();
        const ivec2 along = 1 - glm::abs(side);
        const int count = side.x == 0 ? grid.cells().x : grid.cells().y;
        const int turn = side.x < 0 || side.y > 0 ? -1 : 1;
        for (int middle = 1; middle < count; middle += 2) {
            for (const int step : {middle - turn, middle, middle + turn}) {
                const ivec2 vertex = start + step * along;
                seams_.push_back(position(grid.sample(vertex), heights[vertex]));
            }
        }
    }

    void emit(Patch patch, const Grid& grid, const PatchHeights& heights) {
        const ivec2 cells = grid.cells();
        const auto base = static_cast<uint32_t>(mesh_.positions.size());
        const auto row = static_cast<uint32_t>(cells.x + 1);
        forEachIn(cells + 1, [&](ivec2 vertex) {
            mesh_.positions.push_back(position(grid.sample(vertex), heights[vertex]));
        });
        patch.cells = cells;
        patch.firstVertex = base;
        patch.first = static_cast<uint32_t>(mesh_.indices.size());
        patch.count = 6 * cells.x * cells.y;
        mesh_.indices.resize(patch.first + patch.count);
        auto next = mesh_.indices.begin() + patch.first;
        forEachIn(cells, [&](ivec2 cell) {
            const uint32_t a = base + cell.y * row + cell.x;
            next =
                std::ranges::copy(std::array{a, a + row, a + 1, a + 1, a + row, a + row + 1}, next)
                    .out;
        });
        mesh_.patches.push_back(patch);
    }

    const TerrainLod& lod_;
    const HeightField& field_;
    const LodView& view_;
    float cellSize_;
    vec2 halfSize_;
    TerrainMesh mesh_;
    std::vector<vec3> seams_;
};

} // namespace

LodView LodView::of(const Camera& camera, float height, float tolerance) {
    return {.eye = camera.eye(),
            .focalLength = std::abs(camera.clipFromView[1][1]) * height / 2,
            .tolerance = tolerance,
            .clipFromWorld = camera.clipFromWorld()};
}

float splitShare(const Patch& patch, const LodView& view) {
    if (patch.level <= view.finest || patch.pixels <= view.tolerance) {
        return 0;
    }
    return view.morph
               ? std::min((patch.pixels - view.tolerance) / (morphBand * view.tolerance), 1.0F)
               : 1;
}

// A patch takes the largest error of its children too. Then none wants to split before its parent,
// and a patch can tell what its neighbour does without a walk down the tree.
TerrainLod::TerrainLod(const HeightMap& map) {
    for (int level = 0; level == 0 || levels_.back().size != ivec2(1); ++level) {
        const int span = patchCells << level;
        Level made{.size = (map.size - 2) / span + 1};
        made.nodes.resize(static_cast<size_t>(made.size.x) * made.size.y);
        forEachRow(made.size.x * made.size.y, [&](int number) {
            const ivec2 index(number % made.size.x, number / made.size.x);
            const Grid grid = gridOf(map, level, index);
            Node node;
            const auto include = [&node](const Node& part) {
                node = {std::max(node.error, part.error), std::min(node.low, part.low),
                        std::max(node.high, part.high)};
            };
            if (level == 0) {
                forEachIn(grid.cells() + 1, [&](ivec2 vertex) {
                    const uint16_t sample = map.at(grid.first + vertex);
                    include({0, sample, sample});
                });
            } else {
                const Level& below = levels_.back();
                forEachIn(glm::min(below.size - 2 * index, 2), [&](ivec2 quarter) {
                    const ivec2 child = 2 * index + quarter;
                    include(below.nodes[child.y * below.size.x + child.x]);
                });
                forEachIn(grid.cells(), [&](ivec2 cell) {
                    include({.error = cellError(map, grid.sample(cell), grid.sample(cell + 1))});
                });
            }
            made.nodes[number] = node;
        });
        levels_.push_back(std::move(made));
    }
}

Patch TerrainLod::patch(const HeightField& field, const LodView& view, int level,
                        ivec2 index) const {
    const Node& node = levels_.at(level).nodes.at(index.y * levels_[level].size.x + index.x);
    const Grid grid = gridOf(*field.map, level, index);
    const float scale = field.relief / whiteLevel;
    Box bounds{field.vertex(grid.first), field.vertex(grid.last)};
    bounds.min.y = static_cast<float>(node.low) * scale;
    bounds.max.y = static_cast<float>(node.high) * scale;

    constexpr float nearest = 1e-3F;
    const float distance =
        std::max(glm::distance(view.eye, glm::clamp(view.eye, bounds.min, bounds.max)), nearest);
    const float error = node.error * scale;
    return {.level = level,
            .index = index,
            .bounds = bounds,
            .error = error,
            .distance = distance,
            .pixels = error * view.focalLength / distance};
}

TerrainMesh TerrainLod::select(const HeightField& field, const LodView& view) const {
    return Selection(*this, field, view).run();
}

} // namespace pinhole
