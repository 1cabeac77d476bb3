#pragma once

#include "core/math.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <vector>

namespace pinhole {

using Pixel = glm::u8vec4;

/// sRGB with straight alpha. Rows run from the bottom up, as GL and texture coordinates have them.
struct Image {
    ivec2 size{0};
    std::vector<Pixel> pixels;

    Image() = default;
    explicit Image(ivec2 dimensions, Pixel fill = {0, 0, 0, 255})
        : size(dimensions), pixels(static_cast<size_t>(size.x) * size.y, fill) {}

    Pixel& at(int x, int y) { return pixels[static_cast<size_t>(y) * size.x + x]; }
    [[nodiscard]] Pixel at(int x, int y) const {
        return pixels[static_cast<size_t>(y) * size.x + x];
    }

    bool operator==(const Image&) const = default;
};

inline Pixel toPixel(vec4 color) {
    return {glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.5F};
}

} // namespace pinhole
