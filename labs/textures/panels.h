#pragma once
// Where the flat views put things, for both the renderer and the mouse.

#include "core/math.h"

#include <algorithm>

namespace pinhole::textures {

/// A rectangle of a view, in logical pixels from the top left.
struct Panel {
    vec2 corner{0};
    vec2 size{1};

    /// From (0, 0) at its bottom left to (1, 1) at its top right, as uv runs.
    [[nodiscard]] vec2 at(vec2 fraction) const {
        return corner + vec2(fraction.x, 1 - fraction.y) * size;
    }
    [[nodiscard]] vec2 fractionAt(vec2 point) const {
        const vec2 fraction = (point - corner) / size;
        return {fraction.x, 1 - fraction.y};
    }

    /// The largest panel of this shape in its middle.
    [[nodiscard]] Panel fitting(vec2 shape) const {
        const vec2 fitted = shape * std::min(size.x / shape.x, size.y / shape.y);
        return {corner + (size - fitted) / 2.0F, fitted};
    }
};

/// What the caption and the margins leave of a view.
inline Panel bodyOf(vec2 viewSize) {
    return {{14, 60}, glm::max(viewSize - vec2(28, 72), 1.0F)};
}

/// Where the layout goes. It is in shares of the view, as a camera is told only the view's shape.
inline Panel layoutRoom(vec2 viewSize) {
    return {vec2(0.1F, 0.145F) * viewSize, vec2(0.8F, 0.775F) * viewSize};
}

inline constexpr vec2 crossSize{4, 3};

inline Panel crossPanel(vec2 viewSize) {
    return bodyOf(viewSize).fitting(crossSize);
}

} // namespace pinhole::textures
