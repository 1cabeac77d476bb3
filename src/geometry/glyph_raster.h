#pragma once
// From a letter's outline to its texels, for Pinhole's labels and for the lab on text.

#include "core/glyph.h"

namespace pinhole {

/// From lists of points that have x() and y(), as Qt's do, each multiplied by `scale`.
template <class Polygons>
GlyphOutline outlineOf(const Polygons& polygons, double scale) {
    GlyphOutline outline;
    for (const auto& polygon : polygons) {
        std::vector<vec2>& contour = outline.emplace_back();
        for (const auto& point : polygon) {
            contour.emplace_back(point.x() * scale, point.y() * scale);
        }
    }
    return outline;
}

GlyphOutline scaledOutline(GlyphOutline outline, float scale);

/// The least box of whole texels that holds the outline and `margin` all round. It has no size if
/// there is no outline, as for a space.
PlacedGlyph boxAround(const GlyphOutline& outline, float margin);

/// How much of each texel of a box lies inside the outline, from 0 to 255.
GrayImage coverageOf(const GlyphOutline& outline, ivec2 corner, ivec2 size);

} // namespace pinhole
