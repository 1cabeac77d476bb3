#include "voxel/meshers.h"

#include <algorithm>

namespace pinhole::voxel {
namespace {

Look lookOf(const Grid& grid, ivec3 cell, Face face, const MeshOptions& options) {
    return {grid[cell],
            options.ambientOcclusion ? shadesOf(grid, cell, face, options.hiding) : Shades{}};
}

template <class AddQuads>
QuadMesh faceByFace(const AddQuads& addQuads) {
    QuadMesh mesh;
    for (const Face face : allFaces) {
        addQuads(face, mesh.quads);
        mesh.starts[static_cast<size_t>(face) + 1] = static_cast<uint32_t>(mesh.quads.size());
    }
    return mesh;
}

QuadMesh meshSingleFaces(const Grid& grid, const MeshOptions& options, bool cull) {
    return faceByFace([&](Face face, std::vector<Quad>& quads) {
        const ivec3 normal = normalOf(face);
        grid.forEachCell([&](ivec3 cell) {
            if (options.drawn.holds(grid[cell]) &&
                !(cull && options.hiding.holds(grid[cell + normal]))) {
                const Look look = lookOf(grid, cell, face, options);
                quads.push_back(makeQuad(cell, face, {1, 1}, look.block, look.shades));
            }
        });
    });
}

} // namespace

QuadMesh meshNaive(const Grid& grid, const MeshOptions& options) {
    return meshSingleFaces(grid, options, false);
}

QuadMesh meshCulled(const Grid& grid, const MeshOptions& options) {
    return meshSingleFaces(grid, options, true);
}

QuadMesh meshGreedy(const Grid& grid, const MeshOptions& options) {
    return faceByFace([&](Face face, std::vector<Quad>& quads) {
        for (int slice = 0; slice < grid.size()[axesOf(face).normal]; ++slice) {
            const Mask mask = maskOf(grid, face, slice, options);
            coverGreedily(mask, [&](const GreedyStep& step) {
                if (step.kind == GreedyStep::Kind::Emit) {
                    const auto [corner, size] = step.rectangle;
                    quads.push_back(makeQuad(cellIn(face, slice, corner), face, size,
                                             mask[corner].block, mask[corner].shades));
                }
            });
        }
    });
}

Shades shadesOf(const Grid& grid, ivec3 cell, Face face, BlockRange hiding) {
    const auto shades = [&](int u, int v) {
        return hiding.holds(grid[cell + cellIn(face, signOf(face), {u, v})]);
    };
    int occlusion = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const int u = corner % 2 == 0 ? -1 : 1;
        const int v = corner < 2 ? -1 : 1;
        occlusion |= occlusionLevel(shades(u, 0), shades(0, v), shades(u, v)) << 2 * corner;
    }
    return static_cast<Shades>(occlusion);
}

Mask maskOf(const Grid& grid, Face face, int slice, const MeshOptions& options) {
    const ivec2 size = placeOf(face, grid.size());
    const ivec3 normal = normalOf(face);
    const ivec3 alongU = cellIn(face, 0, {1, 0});
    Mask mask{size, std::vector<Look>(size.x * size.y)};
    for (int v = 0; v < size.y; ++v) {
        ivec3 cell = cellIn(face, slice, {0, v});
        for (int u = 0; u < size.x; ++u, cell += alongU) {
            if (options.drawn.holds(grid[cell]) && !options.hiding.holds(grid[cell + normal])) {
                mask[{u, v}] = lookOf(grid, cell, face, options);
            }
        }
    }
    return mask;
}

void coverGreedily(Mask mask, const std::function<void(const GreedyStep&)>& report) {
    using enum GreedyStep::Kind;
    for (int v = 0; v < mask.size.y; ++v) {
        for (int u = 0; u < mask.size.x; ++u) {
            const Look look = mask[{u, v}];
            if (look.block == air) {
                continue;
            }
            ivec2 size(1);
            const auto row = [&](int index) { return std::span(&mask[{u, v + index}], size.x); };
            report({Start, {{u, v}, size}});

            while (u + size.x < mask.size.x && mask[{u + size.x, v}] == look) {
                ++size.x;
                report({Widen, {{u, v}, size}});
            }
            while (v + size.y < mask.size.y && std::ranges::count(row(size.y), look) == size.x) {
                ++size.y;
                report({Lengthen, {{u, v}, size}});
            }

            for (int index = 0; index < size.y; ++index) {
                std::ranges::fill(row(index), Look());
            }
            report({Emit, {{u, v}, size}});
        }
    }
}

} // namespace pinhole::voxel
