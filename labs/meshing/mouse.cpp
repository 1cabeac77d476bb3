// What can be hovered, clicked and dragged.
#include "labs/meshing/layout.h"

namespace pinhole::meshing {
namespace {

using namespace voxel;
using enum Pointer::Event;

Assignment hoverOver(const std::optional<BlockFace>& hit) {
    return {"hover.face", hit ? toValue(std::vector{ivec4(hit->cell, hit->face)}) : Value(Rows())};
}

std::optional<BlockFace> faceUnder(const Meshing& lab, const Pointer& pointer) {
    const int panes = static_cast<int>(lab.panes().size());
    const int pane =
        std::clamp(static_cast<int>(pointer.position.x / pointer.size.x * panes), 0, panes - 1);
    const Ray ray = paneCamera(lab, pane, pointer.size).rayThrough(pointer.position, pointer.size);
    const mat4 gridFromWorld = glm::inverse(lab.worldFromGrid());
    const dvec3 direction = glm::normalize(transformDirection(gridFromWorld, ray.direction));
    dvec3 origin = transformPoint(gridFromWorld, ray.origin);

    // However far away the camera is, only the stretch that passes the grid is walked.
    const dvec3 middle = dvec3(lab.size) / 2.0;
    const double reach = glm::length(middle) + 2;
    origin += direction * std::max(glm::dot(middle - origin, direction) - reach, 0.0);
    const Grid& grid = lab.meshes().grid;
    const int lastLayer = lab.cutLayer().value_or(maxSide);
    return pickBlock(origin, direction, 2 * reach, [&](ivec3 cell) {
        return grid.contains(cell) && cell.z <= lastLayer && grid[cell] != air;
    });
}

std::vector<Assignment> edit(const Meshing& lab, BlockFace hit) {
    const Meshes& meshes = lab.meshes();
    const bool digging = lab.tool == Tool::Dig;
    const ivec3 cell = meshes.origin + hit.cell + (digging ? ivec3(0) : normalOf(hit.face));
    const Block block = digging ? air : meshes.grid[hit.cell];

    std::vector<ivec4> edits = lab.edits;
    std::erase_if(edits, [&](ivec4 old) { return ivec3(old) == cell; });
    const Grid& original = lab.volume->grid;
    if (block != (original.contains(cell) ? original[cell] : air)) {
        edits.emplace_back(cell, block);
    }
    return {{"edits", toValue(edits)}, hoverOver(std::nullopt)};
}

std::vector<Assignment> inScene(const Meshing& lab, const Pointer& pointer) {
    const std::optional<BlockFace> hit = faceUnder(lab, pointer);
    if (pointer.event != Click || !hit) {
        return {hoverOver(hit)};
    }
    if (!lab.showsSlice()) {
        return edit(lab, *hit);
    }
    const int index = hit->cell[axesOf(hit->face).normal];
    if (hit->face == lab.face && index == lab.slice.index) {
        return {};
    }
    return {{"face", toValue(faceNames.at(static_cast<size_t>(hit->face)))},
            {"slice", toValue(index)},
            {"step", 0.0}};
}

/// A new rectangle replaces those that it overlaps. A click on one removes it.
std::vector<Assignment> finishSketch(const Meshing& lab) {
    const ivec2 corner = glm::min(lab.sketch.front(), lab.sketch.back());
    const ivec4 drawn(corner, glm::max(lab.sketch.front(), lab.sketch.back()) - corner + 1);
    std::vector<ivec4> rectangles = lab.rectangles;
    const size_t removed = std::erase_if(
        rectangles, [&](ivec4 old) { return overlap(rectangleOf(old), rectangleOf(drawn)); });
    if (lab.sketch.front() != lab.sketch.back() ||
        (removed == 0 && lab.slice.mask[glm::min(corner, lab.slice.mask.size - 1)].block != air)) {
        rectangles.push_back(drawn);
    }
    return {{"rectangles", toValue(rectangles)}, {"sketch", Rows()}};
}

/// The step that starts the rectangle which covers this cell.
std::vector<Assignment> stepTo(const Slice& slice, ivec2 place) {
    size_t start = 0;
    for (size_t i = 0; i < slice.steps.size(); ++i) {
        start = slice.steps[i].kind == GreedyStep::Kind::Start ? i : start;
        if (overlap(slice.steps[i].rectangle, {place})) {
            return {{"step", static_cast<double>(start + 1)}};
        }
    }
    return {};
}

std::vector<Assignment> inMask(const Meshing& lab, const Pointer& pointer) {
    const Board board = maskBoard(lab.slice, pointer.size);
    const std::optional<ivec2> place = board.cellAt(pointer.position);
    if (pointer.event == Hover) {
        return {hoverOver(
            place && lab.slice.mask[*place].block != air
                ? std::optional(BlockFace{cellIn(lab.face, lab.slice.index, *place), lab.face})
                : std::nullopt)};
    }
    if (lab.topic == Topic::ByHand) {
        if (pointer.event == Press && place) {
            return {{"sketch", toValue(std::vector{*place, *place})}, hoverOver(std::nullopt)};
        }
        if (pointer.event == Drag && !lab.sketch.empty()) {
            return {{"sketch", toValue(std::vector{lab.sketch.front(),
                                                   board.nearestCell(pointer.position)})}};
        }
        if (pointer.event == Release && !lab.sketch.empty()) {
            return finishSketch(lab);
        }
    } else if (place && (pointer.event == Press || pointer.event == Drag)) {
        return lab.topic == Topic::Bits ? std::vector<Assignment>{{"row", toValue(place->y)}}
                                        : stepTo(lab.slice, *place);
    }
    return {};
}

std::vector<Assignment> inMap(const Meshing& lab, const Pointer& pointer) {
    const Board board = mapBoard(pointer.size);
    if (pointer.event == Hover) {
        const std::optional<ivec2> chunk = board.cellAt(pointer.position);
        return {{"hover.chunk", chunk ? toValue(std::vector{*chunk}) : Value(Rows())}};
    }
    if (pointer.event != Press && pointer.event != Drag) {
        return {};
    }
    const ivec2 place =
        glm::clamp(ivec2(glm::floor(board.pointAt(pointer.position) * float{chunkWidth})),
                   -playerReach, playerReach + chunkWidth - 1);
    const bool crosses = chunkOf({place.x, 0, place.y}) != lab.move.to;
    return {{"player", toValue(place)},
            {"player.from", toValue(crosses ? lab.player : lab.playerFrom)},
            {"hover.chunk", Rows()}};
}

} // namespace

std::vector<Assignment> Meshing::pointAt(const Pointer& pointer) const {
    if (pointer.event == Leave) {
        return {hoverOver(std::nullopt), {"hover.chunk", Rows()}};
    }
    if (pointer.view == "scene") {
        return inScene(*this, pointer);
    }
    if (pointer.view == "mask") {
        return inMask(*this, pointer);
    }
    if (pointer.view == "map") {
        return inMap(*this, pointer);
    }
    if (pointer.view == "borders" && (pointer.event == Press || pointer.event == Drag)) {
        const ivec2 place = bordersBoard(pointer.size).nearestCell(pointer.position);
        return {{"dig", toValue(glm::clamp(place, 1 - chunkWidth, chunkWidth - 2))}};
    }
    return {};
}

vec3 Meshing::cutHandleAt(float part) const {
    constexpr float clearance = 0.16F;
    return transformPoint(worldFromGrid(), vec3(size) * vec3(1, 0, 1 - part)) + clearance * xAxis;
}

std::vector<Handle> Meshing::handles(std::string_view view) const {
    if (view != "scene" || topic != Topic::Mesh || cut == 0) {
        return {};
    }
    const vec3 whole(size);
    return {{.key = "cut",
             .position = cutHandleAt(cut),
             .ink = inkOfHidden,
             .motion = Handle::Motion::AlongLine,
             .axis = zAxis,
             .moveTo = [gridFromWorld = glm::inverse(worldFromGrid()), whole](vec3 position) {
                 const double part = 1 - transformPoint(gridFromWorld, position).z / whole.z;
                 return std::vector<Assignment>{{"cut", std::max(snap(part, 0.01), 0.01)}};
             }}};
}

} // namespace pinhole::meshing
