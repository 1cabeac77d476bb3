#pragma once
// Where the viewport lies in a flat view. Drawing and clicking both go by it.

#include "core/math.h"

namespace pinhole::pipeline {

/// In logical pixels from the top left of the view.
struct Screen {
    vec2 corner{0};
    vec2 size{1};

    /// From (0, 0) at the bottom left of the screen to (1, 1) at its top right, and back.
    [[nodiscard]] vec2 at(vec2 fraction) const {
        return corner + vec2(fraction.x, 1 - fraction.y) * size;
    }
    [[nodiscard]] vec2 fractionAt(vec2 position) const {
        const vec2 fromTop = (position - corner) / size;
        return {fromTop.x, 1 - fromTop.y};
    }

    /// Enlarged, with `focus` as near the middle as it can be without leaving a margin.
    [[nodiscard]] Screen zoomed(float zoom, vec2 focus) const {
        const vec2 middle = glm::clamp(vec2(focus.x, 1 - focus.y), 0.5F / zoom, 1 - 0.5F / zoom);
        return {corner + size / 2.0F - middle * size * zoom, size * zoom};
    }
};

/// The largest screen of this shape that leaves room for a caption above and a line below.
inline Screen screenIn(vec2 viewSize, double aspect) {
    const vec2 topLeft(14, 60);
    const vec2 room = glm::max(viewSize - topLeft - vec2(14, 30), 1.0F);
    const float height = glm::min(room.y, room.x / static_cast<float>(aspect));
    const vec2 size = glm::max(glm::round(height * vec2(aspect, 1)), 1.0F);
    return {glm::round(topLeft + (room - size) / 2.0F), size};
}

} // namespace pinhole::pipeline
