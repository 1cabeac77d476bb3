#include "labs/meshing/meshing.h"

#include "core/error.h"
#include "voxel/obj_export.h"

namespace pinhole::meshing {

using namespace voxel;

namespace {

constexpr int maxExportedQuads = 2'000'000;

} // namespace

void Meshing::changed(std::string_view key) {
    if (key == "volume") {
        edits.clear();
    }
    if (key == "volume" || key == "face" || key == "slice") {
        rectangles.clear();
    }
}

void Meshing::validate() const {
    for (const ivec4 edit : edits) {
        if (edit.w < 0 || edit.w > 255) {
            throw Error(concat("edits: a block is a number from 0 to 255, not ", edit.w));
        }
    }
    const auto [first, end] = extentOf(*volume, edits);
    if (glm::any(glm::greaterThan(end - first, ivec3(maxSide)))) {
        throw Error(concat("edits: a volume cannot grow beyond ", maxSide, " blocks a side"));
    }
}

void Meshing::refresh() {
    Recipe recipe{volume->fingerprint, edits, ambientOcclusion, compareShades};
    if (!meshes_ || meshes_->recipe != recipe) {
        meshes_.emplace(*volume, std::move(recipe));
    }
    for (size_t i = 0; i < algorithms.size(); ++i) {
        const int quads = meshes_->quads(algorithms[i]);
        costs[i] = {quads, 2 * quads, static_cast<double>(quads) * bytesPerQuad};
    }
    cost = costs.at(static_cast<size_t>(algorithm));
    area = meshes_->area(algorithm);
    blocks = meshes_->blocks;
    hiddenFaces = 2 * meshes_->touchingPairs;
    size = meshes_->grid.size();

    slice = Slice(meshes_->grid, face, sliceIndex, meshes_->recipe.options());
    lastSlice = size[axesOf(face).normal] - 1;
    lastRow = slice.mask.size.y - 1;
    marking = mark(slice, rectangles);
    handQuads = static_cast<int>(rectangles.size());

    const auto chunkAt = [](ivec2 place) { return chunkOf({place.x, 0, place.y}); };
    move = Move(chunkAt(playerFrom), chunkAt(player), radius);
    dig = Dig(digAt, ambientOcclusion, rebuildNeighbours);
}

bool Meshing::shows(std::string_view view) const {
    switch (topic) {
    case Topic::Steps:
    case Topic::ByHand:
        return view == "scene" || view == "mask";
    case Topic::Bits:
        return view == "scene" || view == "mask" || view == "bits";
    case Topic::Chunks:
        return view == "map" || view == "stores";
    case Topic::Borders:
        return view == "borders" || view == "hole";
    case Topic::Compare:
    case Topic::Mesh:
        break;
    }
    return view == "scene";
}

std::vector<std::string> Meshing::front() const {
    switch (topic) {
    case Topic::Compare:
        return {"topic", "volume", "tool", "cut", "ambient_occlusion"};
    case Topic::Steps:
        return {"topic", "volume", "face", "slice", "next_slice"};
    case Topic::ByHand:
        return {"topic", "volume", "face", "slice", "clear_rectangles"};
    case Topic::Bits:
        return {"topic", "volume", "face", "slice", "row"};
    case Topic::Chunks:
        return {"topic", "player", "radius"};
    case Topic::Borders:
        return {"topic", "dig", "rebuild_neighbours", "ambient_occlusion"};
    case Topic::Mesh:
        break;
    }
    return {"topic", "volume", "algorithm", "tool", "ambient_occlusion"};
}

std::vector<std::string> Meshing::marks(std::string_view /*key*/) const {
    if (topic != Topic::Steps) {
        return {};
    }
    constexpr std::array names{"Start", "Widen", "Lengthen", "Emit"};
    std::vector<std::string> all{"Mask"};
    for (const GreedyStep& each : slice.steps) {
        all.emplace_back(names.at(static_cast<size_t>(each.kind)));
    }
    return all;
}

Workload::Run Meshing::workload() const {
    if (!meshes_->has(algorithm)) {
        throw Error(concat("a naive mesh is made only up to ", maxNaiveQuads, " quads"));
    }
    return [this, masks = BitMasks(), mesh = QuadMesh()]() mutable {
        meshes_->run(algorithm, masks, mesh);
        return Measurements{{"quads", static_cast<double>(mesh.quads.size())}};
    };
}

std::vector<Algorithm> Meshing::panes() const {
    if (topic == Topic::Compare) {
        return {algorithms.begin(), algorithms.end()};
    }
    return {showsSlice() ? Algorithm::Greedy : algorithm};
}

mat4 Meshing::worldFromGrid() const {
    const vec3 middle = vec3(volume->grid.size()) / 2.0F;
    return glm::translate(glm::scale(mat4(1), vec3(1 / glm::length(middle))),
                          vec3(meshes_->origin) - middle);
}

std::optional<int> Meshing::cutLayer() const {
    if (cut == 0 || showsSlice()) {
        return std::nullopt;
    }
    return std::min(static_cast<int>((1 - cut) * static_cast<float>(size.z)), size.z - 1);
}

std::optional<BlockFace> Meshing::hovered() const {
    if (hoveredFace.empty()) {
        return std::nullopt;
    }
    const ivec4 at = hoveredFace.front();
    if (!meshes_->grid.contains(at) || at.w >= std::ssize(allFaces) || meshes_->grid[at] == air) {
        return std::nullopt;
    }
    return BlockFace{at, allFaces.at(at.w)};
}

size_t Meshing::stepsDone() const {
    return topic == Topic::Steps ? std::min(static_cast<size_t>(step), slice.steps.size()) : 0;
}

std::optional<RowBits> Meshing::rowBits() const {
    if (!fitsInBits(meshes_->grid)) {
        return std::nullopt;
    }
    return inspectRow(meshes_->grid, meshes_->recipe.options(), face, slice.index, shownRow());
}

Bits Meshing::alikeBits() const {
    const Grid& grid = meshes_->grid;
    const bool shaded = meshes_->recipe.options().ambientOcclusion;
    const auto lookAt = [&](int u) {
        const ivec3 cell = cellIn(face, slice.index, {u, shownRow()});
        return std::pair(grid[cell], shaded ? shadesOf(grid, cell, face) : Shades{0});
    };
    Bits alike = 0;
    for (int u = 0; u + 1 < std::min(slice.mask.size.x, maxBitwiseWidth); ++u) {
        alike |= lookAt(u) == lookAt(u + 1) ? Bits{1} << u : 0;
    }
    return alike;
}

std::vector<Assignment> Meshing::nextSlice() const {
    const auto sliceOf = [](const Quad& quad) {
        return std::pair(quad.face, quad.cell()[axesOf(quad.face).normal]);
    };
    const std::vector<Quad>& quads = meshes()[Algorithm::Greedy].quads;
    if (quads.empty()) {
        return {};
    }
    const auto next = std::ranges::upper_bound(quads, std::pair(face, slice.index), {}, sliceOf);
    const auto [way, index] = sliceOf(next != quads.end() ? *next : quads.front());
    return {{"face", toValue(faceNames.at(static_cast<size_t>(way)))},
            {"slice", toValue(index)},
            {"step", 0.0}};
}

std::vector<ExportedFile> Meshing::exported(const std::string& stem) const {
    if (cost.quads == 0 || cost.quads > maxExportedQuads) {
        throw Error(concat("the mesh has ", cost.quads, " quads; an export takes from 1 to ",
                           maxExportedQuads));
    }
    // Many readers end the name of a material library at a space.
    const std::string mtlName = replaceAll(stem, " ", "_") + ".mtl";
    ObjText text = objOf(meshes()[algorithm].quads, volume->colors, mtlName, meshes_->origin);
    return {{.content = std::move(text.obj)}, {.name = mtlName, .content = std::move(text.mtl)}};
}

} // namespace pinhole::meshing
