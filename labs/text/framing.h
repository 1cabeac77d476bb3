#pragma once
// Where texels fall in each view. The renderer and the mouse both go by these.

#include "labs/text/text_lab.h"

namespace pinhole::text {

inline constexpr float captionHeight = 60;

struct Lens {
    vec2 origin{0}; ///< of the texels, in the view's logical pixels
    float zoom = 1; ///< logical pixels to a texel

    [[nodiscard]] vec2 toView(vec2 texel) const { return origin + zoom * texel; }
    [[nodiscard]] vec2 toTexels(vec2 point) const { return (point - origin) / zoom; }
};

// The origin of these is the start of the baseline.
Lens lineLens(const TextLab& lab, vec2 viewSize);
Lens magnifyingLens(const TextLab& lab, vec2 viewSize);

/// Its origin is the selected letter's pen.
Lens metricsLens(const TextLab& lab, vec2 viewSize);

// The origin of these is the top left of the page.
Lens atlasLens(const TextLab& lab, vec2 viewSize);
Lens texelsLens(const TextLab& lab, vec2 viewSize);

/// The page that the atlas view shows.
int shownPage(const TextLab& lab);

/// Shows the texels from `min` to `max` as large as fit between two corners of the view.
Lens fitted(vec2 min, vec2 max, vec2 viewMin, vec2 viewMax);

} // namespace pinhole::text
