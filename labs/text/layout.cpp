#include "labs/text/layout.h"

#include <array>
#include <bit>

namespace pinhole::text {
namespace {

/// The leading ones of the first byte count the bytes. Each later one is 10 and six more bits.
Character firstCharacter(std::string_view text) {
    constexpr std::array<char32_t, 5> leastCode{0, 0, 0x80, 0x800, 0x10000};
    const auto first = static_cast<uint8_t>(text[0]);
    const auto length = static_cast<size_t>(std::countl_one(first));
    if (length == 0) {
        return {first, {text[0]}};
    }
    bool proper = length >= 2 && length <= 4 && length <= text.size();
    char32_t code = first & 0x7F >> length;
    for (size_t i = 1; proper && i < length; ++i) {
        proper = (text[i] & 0xC0) == 0x80;
        code = code << 6 | (text[i] & 0x3F);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (!proper || code < leastCode.at(length) || code > 0x10FFFF || surrogate) {
        return {replacementCharacter, {text[0]}};
    }
    return {code, std::string(text.substr(0, length))};
}

char32_t glyphCodeFor(const BitmapFont& font, char32_t code) {
    if (font.glyphs.contains(code)) {
        return code;
    }
    return font.glyphs.contains(replacementCharacter) ? replacementCharacter : U'?';
}

template <class Map>
typename Map::mapped_type valueOrNothing(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found != map.end() ? found->second : typename Map::mapped_type();
}

} // namespace

std::vector<Character> decodeUtf8(std::string_view text) {
    std::vector<Character> characters;
    while (!text.empty()) {
        characters.push_back(firstCharacter(text));
        text.remove_prefix(characters.back().bytes.size());
    }
    return characters;
}

std::vector<Character> takeBytesForCharacters(std::string_view text) {
    std::vector<Character> characters;
    for (const char byte : text) {
        characters.push_back({static_cast<uint8_t>(byte), {byte}});
    }
    return characters;
}

Line layOut(const BitmapFont& font, const std::vector<Character>& characters,
            const LayoutOptions& options) {
    const Nudge& nudge = options.nudge;
    Line line;
    int pen = 0;
    std::optional<char32_t> previous;
    for (const Character& character : characters) {
        const char32_t code = glyphCodeFor(font, character.code);
        const BitmapFont::Glyph glyph = valueOrNothing(font.glyphs, code);
        const int nudged = code == nudge.code ? 1 : 0;
        Letter letter{character, code, !font.glyphs.contains(character.code), glyph.page};
        if (options.kerning && previous) {
            letter.kerning = valueOrNothing(font.kerning, {*previous, code}) +
                             (previous == nudge.previous ? nudged * nudge.kerning : 0);
        }
        letter.offset = options.offsets ? glyph.quad.corner + nudged * nudge.offset : ivec2(0);
        letter.advance = glyph.advance + nudged * nudge.advance;

        pen += letter.kerning;
        letter.pen = pen;
        letter.quad = {ivec2(pen, 0) + letter.offset, glyph.quad.size, glyph.quad.atlasCorner};
        pen += letter.advance;

        line.letters.push_back(std::move(letter));
        previous = code;
    }
    line.width = pen;
    return line;
}

BitmapFont withNudge(BitmapFont font, const Nudge& nudge) {
    if (const auto found = font.glyphs.find(nudge.code); found != font.glyphs.end()) {
        found->second.quad.corner += nudge.offset;
        found->second.advance += nudge.advance;
        if (nudge.previous) {
            font.kerning[{*nudge.previous, nudge.code}] += nudge.kerning;
            std::erase_if(font.kerning, [](const auto& pair) { return pair.second == 0; });
        }
    }
    return font;
}

std::vector<ivec2> bleedingTexels(const GrayImage& page, const PlacedGlyph& quad) {
    const ivec2 min = quad.atlasCorner - 1;
    const ivec2 max = quad.atlasCorner + quad.size;
    std::vector<ivec2> texels;
    for (int y = min.y; y <= max.y && quad.size.x > 0 && quad.size.y > 0; ++y) {
        for (int x = min.x; x <= max.x; x += y == min.y || y == max.y ? 1 : max.x - min.x) {
            if (page.valueAt(x, y) > 0) {
                texels.emplace_back(x, y);
            }
        }
    }
    return texels;
}

} // namespace pinhole::text
