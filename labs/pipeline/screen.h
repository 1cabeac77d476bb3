#pragma once
// Where the viewport lies in a flat view. Drawing and clicking both go by it.

#include "core/view_area.h"

namespace pinhole::pipeline {

/// The largest screen of this shape that leaves room for a caption above and a line below.
inline ViewArea screenIn(vec2 viewSize, double aspect) {
    const vec2 topLeft(14, 60);
    const vec2 room = glm::max(viewSize - topLeft - vec2(14, 30), 1.0F);
    const float height = glm::min(room.y, room.x / static_cast<float>(aspect));
    const vec2 size = glm::max(glm::round(height * vec2(aspect, 1)), 1.0F);
    return {glm::round(topLeft + (room - size) / 2.0F), size};
}

} // namespace pinhole::pipeline
