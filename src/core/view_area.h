#pragma once

#include "core/math.h"

#include <algorithm>

namespace pinhole {

/// A rectangle of a flat view, in logical pixels from its top left. The renderer and the mouse both
/// go by it.
struct ViewArea {
    vec2 corner{0};
    vec2 size{1};

    /// From (0, 0) at its bottom left to (1, 1) at its top right, as uv runs, and back.
    [[nodiscard]] vec2 at(vec2 fraction) const {
        return corner + vec2(fraction.x, 1 - fraction.y) * size;
    }
    [[nodiscard]] vec2 fractionAt(vec2 position) const {
        const vec2 fromTop = (position - corner) / size;
        return {fromTop.x, 1 - fromTop.y};
    }

    /// The largest area of this shape in its middle.
    [[nodiscard]] ViewArea fitting(vec2 shape) const {
        const vec2 fitted = shape * std::min(size.x / shape.x, size.y / shape.y);
        return {corner + (size - fitted) / 2.0F, fitted};
    }

    /// Enlarged, with `focus` as near the middle as it can be without leaving a margin.
    [[nodiscard]] ViewArea zoomed(float zoom, vec2 focus) const {
        const vec2 middle = glm::clamp(vec2(focus.x, 1 - focus.y), 0.5F / zoom, 1 - 0.5F / zoom);
        return {corner + size / 2.0F - middle * size * zoom, size * zoom};
    }
};

} // namespace pinhole
