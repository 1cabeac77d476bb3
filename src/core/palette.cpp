#include "core/palette.h"

#include <array>
#include <cmath>

namespace pinhole {
namespace {

struct InkRow {
    std::string_view name;
    uint32_t light;
    uint32_t dark;
};

// In the order of Ink. The hues follow Okabe and Ito's set for colour-blind readers, made darker
// or lighter until each has a contrast of 4.5 to 1 on its theme's panel.
constexpr auto inks = std::to_array<InkRow>({
    {"text", 0x1D2430, 0xE8EBF0},
    {"muted", 0x626C7A, 0x9AA4B2},
    {"x", 0xC8381A, 0xFF7F5C},
    {"y", 0x00805C, 0x3FD0A0},
    {"z", 0x1565C8, 0x62ABFF},
    {"orange", 0xAD6400, 0xF7B733},
    {"purple", 0xA03C96, 0xE394DA},
    {"teal", 0x007C92, 0x5FD8EA},
    {"good", 0x00805C, 0x3FD0A0},
    {"bad", 0xC8381A, 0xFF7F5C},
});

constexpr Palette light{.theme = Theme::Light,
                        .background = rgb(0xF5F3EE),
                        .panel = rgb(0xFFFFFF),
                        .border = rgb(0xDAD8D2),
                        .grid = rgb(0x7C8593),
                        .accent = rgb(0x1565C8),
                        .surface = rgb(0xD9CDB8)};

constexpr Palette dark{.theme = Theme::Dark,
                       .background = rgb(0x151920),
                       .panel = rgb(0x1E232C),
                       .border = rgb(0x353C48),
                       .grid = rgb(0x7C8799),
                       .accent = rgb(0x62ABFF),
                       .surface = rgb(0xC4BBAA)};

} // namespace

vec3 linearFromSrgb(vec3 encoded) {
    const vec3 curve = glm::pow((encoded + 0.055F) / 1.055F, vec3(2.4F));
    return glm::mix(curve, encoded / 12.92F, glm::lessThanEqual(encoded, vec3(0.04045F)));
}

vec3 srgbFromLinear(vec3 linear) {
    const vec3 curve = 1.055F * glm::pow(glm::max(linear, 0.0F), vec3(1 / 2.4F)) - 0.055F;
    return glm::mix(curve, linear * 12.92F, glm::lessThanEqual(linear, vec3(0.0031308F)));
}

std::string_view nameOf(Ink ink) {
    return inks.at(static_cast<size_t>(ink)).name;
}

std::optional<Ink> inkNamed(std::string_view name) {
    for (size_t i = 0; i < inks.size(); ++i) {
        if (inks[i].name == name) {
            return static_cast<Ink>(i);
        }
    }
    return std::nullopt;
}

Color Palette::operator[](Ink ink) const {
    const InkRow& row = inks.at(static_cast<size_t>(ink));
    return rgb(theme == Theme::Light ? row.light : row.dark);
}

const Palette& paletteOf(Theme theme) {
    return theme == Theme::Light ? light : dark;
}

} // namespace pinhole
