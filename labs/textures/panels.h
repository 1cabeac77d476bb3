#pragma once
// Where the flat views put things, for both the renderer and the mouse.

#include "core/view_area.h"

namespace pinhole::textures {

/// What the caption and the margins leave of a view.
inline ViewArea bodyOf(vec2 viewSize) {
    return {{14, 60}, glm::max(viewSize - vec2(28, 72), 1.0F)};
}

/// Where the layout goes. It is in shares of the view, as a camera is told only the view's shape.
inline ViewArea layoutRoom(vec2 viewSize) {
    return {vec2(0.1F, 0.145F) * viewSize, vec2(0.8F, 0.775F) * viewSize};
}

inline constexpr vec2 crossSize{4, 3};

inline ViewArea crossPanel(vec2 viewSize) {
    return bodyOf(viewSize).fitting(crossSize);
}

} // namespace pinhole::textures
