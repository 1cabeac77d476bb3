#pragma once
// Where things stand in the flat views, for both the renderer and the mouse. Logical pixels.

#include "core/math.h"

#include <algorithm>

namespace pinhole::shadows {

/// The square under a view's caption and over its legend.
struct Panel {
    static constexpr float top = 60;
    static constexpr float bottom = 62;
    static constexpr float side = 14;

    /// Only the lowest share `used` of the square's height has to fit, and is centred.
    explicit Panel(vec2 view, float used = 1)
        : width(std::max(std::min(view.x - 2 * side, (view.y - top - bottom) / used), 1.0F)),
          corner((view.x - width) / 2, (view.y + top - bottom - (2 - used) * width) / 2) {}

    /// `place` runs from (0, 0) at the bottom left to (1, 1), as in a texture.
    [[nodiscard]] vec2 pixelOf(vec2 place) const {
        return corner + width * vec2(place.x, 1 - place.y);
    }
    [[nodiscard]] vec2 placeOf(vec2 pixel) const {
        const vec2 fraction = (pixel - corner) / width;
        return {fraction.x, 1 - fraction.y};
    }

    float width;
    vec2 corner; ///< the top left
};

/// How many maps would fit along a side of the panel.
inline float mapsAcross(size_t cascades) {
    return cascades > 1 ? 2 : 1;
}

/// Two maps stand in one row, and so may be larger than four.
inline Panel atlasPanel(vec2 view, size_t cascades) {
    return Panel(view, cascades == 2 ? 0.5F : 1);
}

/// The cross-section fills its view, and shows `width` of the world across it.
struct SectionFrame {
    SectionFrame(vec2 view, float width)
        : origin(view * vec2(0.55F, 0.66F)), scale(view.x / width) {}

    [[nodiscard]] vec2 pixelOf(vec2 flat) const { return origin + scale * vec2(flat.x, -flat.y); }
    [[nodiscard]] vec2 flatOf(vec2 pixel) const { return (pixel - origin) * vec2(1, -1) / scale; }

    /// From the origin to the farther edges of the view, in the world's units.
    [[nodiscard]] vec2 reach() const { return origin / scale; }

    vec2 origin;
    float scale;
};

} // namespace pinhole::shadows
