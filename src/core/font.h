#pragma once

#include "core/asset.h"
#include "core/glyph.h"

#include <map>
#include <variant>

namespace pinhole {

/// Its glyph is drawn for a character that a font lacks.
inline constexpr char32_t replacementCharacter = 0xFFFD;

using CharacterPair = std::pair<char32_t, char32_t>;

/// Letters as outlines, which can be rasterised at any size. Lengths are in ems.
struct OutlineFont {
    struct Glyph {
        GlyphOutline outline;
        float advance = 0;
    };

    std::string name;
    float ascent = 0;
    float lineHeight = 0;
    std::map<char32_t, Glyph> glyphs;
    std::map<CharacterPair, float> kerning;
};

/// Letters as boxes on the pages of an atlas. Lengths are in texels.
struct BitmapFont {
    struct Glyph {
        PlacedGlyph quad; ///< its corner is the offset from the pen
        int advance = 0;
        int page = 0;

        bool operator==(const Glyph&) const = default;
    };

    std::string name;
    int size = 0;   ///< of an em
    int ascent = 0; ///< from the top of a line to its baseline
    int lineHeight = 0;
    int padding = 0; ///< the margin round the letter that each box includes

    /// 0 if a texel holds coverage. Otherwise it holds 0.5 + d / distanceRange, where d is the
    /// distance to the outline, positive inside.
    float distanceRange = 0;

    std::map<char32_t, Glyph> glyphs;
    std::map<CharacterPair, int> kerning;
    std::vector<GrayImage> pages; ///< at least one

    bool operator==(const BitmapFont&) const = default;
};

/// An installed typeface, or what a BMFont file holds.
struct Font : Asset {
    static constexpr std::string_view kind = "font";

    std::variant<OutlineFont, BitmapFont> letters;
};

} // namespace pinhole
