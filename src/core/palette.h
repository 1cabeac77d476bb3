#pragma once
// The one set of colours that scenes, formulas and widgets share.

#include "core/math.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace pinhole {

/// sRGB-encoded red, green and blue, and straight alpha, each from 0 to 1.
using Color = vec4;

constexpr Color rgb(uint32_t hex, float alpha = 1) {
    const auto channel = [hex](int shift) { return static_cast<float>(hex >> shift & 255) / 255; };
    return {channel(16), channel(8), channel(0), alpha};
}

constexpr Color withAlpha(Color color, float alpha) {
    return {color.r, color.g, color.b, color.a * alpha};
}

vec3 linearFromSrgb(vec3 encoded);
vec3 srgbFromLinear(vec3 linear);

/// What a colour means; the theme decides how it looks. X, Y and Z belong to the axes.
enum class Ink { Text, Muted, X, Y, Z, Orange, Purple, Teal, Good, Bad };

/// The names that formulas use, as in \color{orange}{u}: "text", "muted", "x", "orange" and so on.
std::string_view nameOf(Ink ink);
std::optional<Ink> inkNamed(std::string_view name);

enum class Theme { Light, Dark };

struct Palette {
    Theme theme;
    Color background; ///< of a scene
    Color panel;      ///< behind text and controls
    Color border;
    Color grid;
    Color accent;  ///< selection, focus and links
    Color surface; ///< of a model that has no colour of its own

    [[nodiscard]] Color operator[](Ink ink) const;
};

const Palette& paletteOf(Theme theme);

} // namespace pinhole
