#include "geometry/glyph_raster.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace pinhole {
namespace {

// An edge shades all that lies to its right: it adds where it runs down, and takes away where it
// runs up. What a closed contour leaves is its inside. A row keeps only how each texel differs
// from the one on its left, so that an edge touches just the texels that it passes through.

/// The part of an edge within one row, from x = `left` to `right`, with a signed height.
void shade(std::span<float> changes, float left, float right, float height) {
    const int width = static_cast<int>(changes.size()) - 1;
    const int last = std::min(static_cast<int>(std::floor(right)), width - 1);
    const auto shareBefore = [&](int x) {
        const auto border = static_cast<float>(x);
        return border <= left ? 0 : border > right ? 1 : (border - left) / (right - left);
    };
    changes[0] += height * shareBefore(0);
    for (int x = std::max(static_cast<int>(std::floor(left)), 0); x <= last; ++x) {
        const float part = height * (shareBefore(x + 1) - shareBefore(x));
        const auto border = static_cast<float>(x);
        const float middle = (std::max(left, border) + std::min(right, border + 1)) / 2 - border;
        changes[x] += part * (1 - middle); // a trapezium
        changes[x + 1] += part * middle;
    }
}

} // namespace

GlyphOutline scaledOutline(GlyphOutline outline, float scale) {
    for (std::vector<vec2>& contour : outline) {
        for (vec2& point : contour) {
            point *= scale;
        }
    }
    return outline;
}

PlacedGlyph boxAround(const GlyphOutline& outline, float margin) {
    vec2 min(std::numeric_limits<float>::max());
    vec2 max = -min;
    for (const std::vector<vec2>& contour : outline) {
        for (const vec2 point : contour) {
            min = glm::min(min, point);
            max = glm::max(max, point);
        }
    }
    if (min.x >= max.x || min.y >= max.y) {
        return {};
    }
    const ivec2 corner(glm::floor(min - margin));
    return {.corner = corner, .size = ivec2(glm::ceil(max + margin)) - corner};
}

GrayImage coverageOf(const GlyphOutline& outline, ivec2 corner, ivec2 size) {
    const size_t stride = size.x + 1;
    std::vector<float> changes(stride * size.y);
    for (const std::vector<vec2>& contour : outline) {
        for (size_t i = 0; i < contour.size(); ++i) {
            const vec2 a = contour[i] - vec2(corner);
            const vec2 b = contour[(i + 1) % contour.size()] - vec2(corner);
            const float top = std::max(std::min(a.y, b.y), 0.0F);
            const float bottom = std::min(std::max(a.y, b.y), static_cast<float>(size.y));
            const auto xAt = [&](float y) { return std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y)); };
            for (float from = top; from < bottom;) {
                const float to = std::min(std::floor(from) + 1, bottom);
                const float entry = xAt(from);
                const float exit = xAt(to);
                shade(std::span(changes).subspan(static_cast<size_t>(from) * stride, stride),
                      std::min(entry, exit), std::max(entry, exit),
                      b.y > a.y ? to - from : from - to);
                from = to;
            }
        }
    }
    GrayImage coverage(size);
    for (int y = 0; y < size.y; ++y) {
        float sum = 0;
        for (int x = 0; x < size.x; ++x) {
            sum += changes[y * stride + x];
            coverage.at(x, y) =
                static_cast<uint8_t>(std::lround(std::min(std::abs(sum), 1.0F) * 255));
        }
    }
    return coverage;
}

} // namespace pinhole
