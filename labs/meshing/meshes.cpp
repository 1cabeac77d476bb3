#include "labs/meshing/meshes.h"

#include "core/hash.h"
#include "voxel/meshers.h"

namespace pinhole::meshing {
namespace {

using namespace voxel;

/// The mistake: faces have merged whatever their shades, and only the corners are shaded.
void shadeCornersOnly(const Grid& grid, Quad& quad) {
    for (int corner = 0; corner < 4; ++corner) {
        const ivec2 place = (quad.size() - 1) * ivec2(corner % 2, corner / 2);
        const ivec3 cell = quad.cell() + cellIn(quad.face, 0, place);
        quad.shades |= levelAt(shadesOf(grid, cell, quad.face), corner) << 2 * corner;
    }
}

} // namespace

Extent extentOf(const Volume& volume, std::span<const ivec4> edits) {
    Extent extent{ivec3(0), volume.grid.size()};
    for (const ivec4 edit : edits) {
        extent = {glm::min(extent.first, ivec3(edit)), glm::max(extent.end, ivec3(edit) + 1)};
    }
    return extent;
}

Meshes::Meshes(const Volume& volume, Recipe howMade) : recipe(std::move(howMade)) {
    Hash hash;
    hash.add(recipe.volume, recipe.ambientOcclusion, recipe.compareShades);
    hash.addBytes(std::as_bytes(std::span(recipe.edits)));
    fingerprint = hash.value();

    const Extent extent = extentOf(volume, recipe.edits);
    origin = extent.first;
    grid = Grid(extent.end - origin);
    volume.grid.forEachCell([&](ivec3 cell) { grid[cell - origin] = volume.grid[cell]; });
    for (const ivec4 edit : recipe.edits) {
        grid[ivec3(edit) - origin] = static_cast<Block>(edit.w);
    }
    grid.forEachCell([&](ivec3 cell) {
        if (grid[cell] != air) {
            ++blocks;
            for (const ivec3 step : {ivec3(1, 0, 0), ivec3(0, 1, 0), ivec3(0, 0, 1)}) {
                touchingPairs += grid[cell + step] != air ? 1 : 0;
            }
        }
    });

    BitMasks masks;
    for (size_t i = 0; i < algorithms.size(); ++i) {
        if (has(algorithms[i])) {
            run(algorithms[i], masks, meshes_[i]);
            areas_[i] = areaOf(meshes_[i].quads);
        }
    }
}

void Meshes::run(Algorithm algorithm, BitMasks& masks, QuadMesh& mesh) const {
    if (algorithm != Algorithm::Greedy) {
        mesh = (algorithm == Algorithm::Naive ? meshNaive : meshCulled)(
            grid, {.ambientOcclusion = recipe.ambientOcclusion});
        return;
    }
    meshBitwise(grid, recipe.options(), masks, mesh);
    if (recipe.ambientOcclusion && !recipe.compareShades) {
        for (Quad& quad : mesh.quads) {
            shadeCornersOnly(grid, quad);
        }
    }
}

int Meshes::quads(Algorithm algorithm) const {
    return has(algorithm) ? static_cast<int>((*this)[algorithm].quads.size()) : 6 * blocks;
}

int Meshes::area(Algorithm algorithm) const {
    return has(algorithm) ? areas_.at(static_cast<size_t>(algorithm)) : 6 * blocks;
}

} // namespace pinhole::meshing
