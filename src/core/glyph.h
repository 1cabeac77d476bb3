#pragma once
// The three forms of a letter: an outline, texels, and a quad. In all of them y runs down.

#include "core/math.h"

#include <cstdint>
#include <vector>

namespace pinhole {

/// Closed polygons, from the pen's place on the baseline. A hole winds the other way round.
using GlyphOutline = std::vector<std::vector<vec2>>;

/// One byte to a texel. Rows run from the top down.
struct GrayImage {
    ivec2 size{0};
    std::vector<uint8_t> texels;

    GrayImage() = default;
    explicit GrayImage(ivec2 dimensions)
        : size(dimensions), texels(static_cast<size_t>(size.x) * size.y) {}

    uint8_t& at(int x, int y) { return texels[static_cast<size_t>(y) * size.x + x]; }

    /// 0 outside the image.
    [[nodiscard]] uint8_t valueAt(int x, int y) const {
        const bool inside = x >= 0 && y >= 0 && x < size.x && y < size.y;
        return inside ? texels[static_cast<size_t>(y) * size.x + x] : 0;
    }

    bool operator==(const GrayImage&) const = default;
};

/// A letter's quad, in whole texels.
struct PlacedGlyph {
    ivec2 corner{0}; ///< the top left, from a point on the baseline
    ivec2 size{0};
    ivec2 atlasCorner{0};

    bool operator==(const PlacedGlyph&) const = default;
};

} // namespace pinhole
