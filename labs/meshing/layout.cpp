#include "labs/meshing/layout.h"

namespace pinhole::meshing {
namespace {

constexpr float largestCell = 56;

} // namespace

Board::Board(vec2 topLeft, vec2 bottomRight, ivec2 firstCell, ivec2 cellCount, bool rowsGoUp)
    : first(firstCell), count(cellCount), upward(rowsGoUp) {
    const vec2 room = glm::max(bottomRight - topLeft, 1.0F) / vec2(count);
    cell = std::min({room.x, room.y, largestCell});
    cell = cell > 6 ? std::floor(cell) : cell;
    corner = glm::round((topLeft + bottomRight - cell * vec2(count)) / 2.0F);
}

vec2 Board::pixelOf(vec2 point) const {
    const vec2 cells = point - vec2(first);
    return corner + cell * vec2(cells.x, upward ? static_cast<float>(count.y) - cells.y : cells.y);
}

vec2 Board::pointAt(vec2 pixel) const {
    const vec2 cells = (pixel - corner) / cell;
    return vec2(first) + vec2(cells.x, upward ? static_cast<float>(count.y) - cells.y : cells.y);
}

ivec2 Board::nearestCell(vec2 pixel) const {
    return glm::clamp(ivec2(glm::floor(pointAt(pixel))), first, first + count - 1);
}

std::optional<ivec2> Board::cellAt(vec2 pixel) const {
    const ivec2 nearest = nearestCell(pixel);
    return vec2(nearest) == glm::floor(pointAt(pixel)) ? std::optional(nearest) : std::nullopt;
}

Board maskBoard(const Slice& slice, vec2 viewSize) {
    return {{46, 64}, viewSize - vec2(30, 32), {0, 0}, slice.mask.size, axesOf(slice.face).v == 1};
}

Board mapBoard(vec2 viewSize) {
    constexpr int reach = playerReach / voxel::chunkWidth + maxRadius;
    return {{36, 62}, viewSize - vec2(24, 30), ivec2(-reach), ivec2(2 * reach + 1)};
}

Board bordersBoard(vec2 viewSize) {
    return {
        {40, 62}, viewSize - vec2(24, 30), ivec2(-voxel::chunkWidth), ivec2(2 * voxel::chunkWidth)};
}

Camera paneCamera(const Meshing& lab, int pane, vec2 viewSize) {
    const auto count = static_cast<float>(lab.panes().size());
    Camera camera = lab.camera.camera(viewSize.x / count / viewSize.y);
    const float middle = (2 * static_cast<float>(pane) + 1) / count - 1;
    // Side by side in a low view, the models make room for the two lines under them.
    const float footer = count > 1 ? std::clamp((480 - viewSize.y) / 1100, 0.0F, 0.16F) : 0;
    camera.clipFromView = glm::scale(glm::translate(mat4(1), {middle, footer / 2, 0}),
                                     {(1 - footer) / count, 1 - footer, 1}) *
                          camera.clipFromView;
    return camera;
}

} // namespace pinhole::meshing
