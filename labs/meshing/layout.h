#pragma once
// Where things are in each view. The mouse and the figures both go by this.

#include "labs/meshing/meshing.h"

namespace pinhole::meshing {

/// Square cells, laid out in logical pixels.
struct Board {
    /// As large as fits between the two corners, in their middle.
    Board(vec2 topLeft, vec2 bottomRight, ivec2 firstCell, ivec2 cellCount, bool rowsGoUp = false);

    /// Of a point in cells. A cell reaches from its own coordinates to one more.
    [[nodiscard]] vec2 pixelOf(vec2 point) const;
    [[nodiscard]] vec2 pointAt(vec2 pixel) const;

    [[nodiscard]] ivec2 nearestCell(vec2 pixel) const;
    [[nodiscard]] std::optional<ivec2> cellAt(vec2 pixel) const;

    ivec2 first;
    ivec2 count;
    bool upward;
    float cell; ///< its side
    vec2 corner;
};

/// Seen from above or from the side, so that y goes up where it is one of the axes.
Board maskBoard(const Slice& slice, vec2 viewSize);

Board mapBoard(vec2 viewSize);     ///< a cell is a chunk
Board bordersBoard(vec2 viewSize); ///< a cell is a block

/// The lab's camera, with its picture moved into one of the panes that stand side by side.
Camera paneCamera(const Meshing& lab, int pane, vec2 viewSize);

} // namespace pinhole::meshing
