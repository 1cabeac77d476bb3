#pragma once
// From a string to quads. Lengths are in texels, from the start of the baseline, with y down.

#include "core/font.h"

namespace pinhole::text {

struct Character {
    char32_t code = 0;
    std::string bytes;
};

/// A byte that begins no proper sequence becomes the replacement character.
std::vector<Character> decodeUtf8(std::string_view text);

/// The classic mistake.
std::vector<Character> takeBytesForCharacters(std::string_view text);

/// What the student has added to the numbers of one glyph, and of the pair that it ends.
struct Nudge {
    std::optional<char32_t> previous;
    char32_t code = 0;
    ivec2 offset{0};
    int advance = 0;
    int kerning = 0;
};

struct LayoutOptions {
    bool offsets = true;
    bool kerning = true;
    Nudge nudge;
};

struct Letter {
    Character character;
    char32_t glyphCode = 0; ///< another than the character's, if the font lacks that
    bool missing = false;
    int page = 0;

    int kerning = 0;
    int pen = 0; ///< after the kerning
    ivec2 offset{0};
    int advance = 0;
    PlacedGlyph quad;

    /// A space has none.
    [[nodiscard]] bool hasQuad() const { return quad.size.x > 0 && quad.size.y > 0; }
};

struct Line {
    std::vector<Letter> letters;
    int width = 0; ///< where the pen ends
};

Line layOut(const BitmapFont& font, const std::vector<Character>& characters,
            const LayoutOptions& options = {});

BitmapFont withNudge(BitmapFont font, const Nudge& nudge);

/// The texels with ink in the ring just outside a box, which a linear filter mixes in.
std::vector<ivec2> bleedingTexels(const GrayImage& page, const PlacedGlyph& quad);

} // namespace pinhole::text
