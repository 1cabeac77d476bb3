#include "labs/text/text_lab.h"

#include "core/bmfont_writer.h"
#include "core/encoding.h"
#include "core/error.h"

namespace pinhole::text {
namespace {

constexpr int stepsPerLetter = 3;

std::u32string charactersOf(Charset charset) {
    std::u32string codes;
    const auto add = [&](char32_t first, char32_t last) {
        for (char32_t code = first; code <= last; ++code) {
            codes += code;
        }
    };
    if (charset != Charset::Text) {
        add(U' ', U'~');
    }
    if (charset == Charset::European) {
        add(0xA0, 0x4FF);    // to the end of Cyrillic
        add(0x2010, 0x2212); // punctuation and signs
    }
    return codes;
}

/// What an atlas must hold to draw these characters, stand-ins included.
std::u32string glyphsFor(const std::vector<Character>& characters, const Font& font) {
    const auto has = [&](char32_t code) {
        return std::visit([&](const auto& letters) { return letters.glyphs.contains(code); },
                          font.letters);
    };
    const char32_t standIn = has(replacementCharacter) ? replacementCharacter : U'?';
    std::u32string codes;
    for (const Character& character : characters) {
        codes += has(character.code) ? character.code : standIn;
    }
    return codes;
}

} // namespace

void TextLab::validate() const {
    if (const size_t count = decodeUtf8(text).size(); count > maxCharacters) {
        throw Error(concat("the text has ", count, " characters; the limit is ", maxCharacters));
    }
}

void TextLab::setText() {
    const std::vector<Character> characters =
        usesUtf8 ? decodeUtf8(text) : takeBytesForCharacters(text);
    const auto* file = std::get_if<BitmapFont>(&font->letters);
    const auto recipe = [&](Holds what, Charset more) {
        return Recipe{.characters = glyphsFor(characters, *font) + charactersOf(more),
                      .size = size,
                      .holds = what,
                      .margin = what == Holds::Distance ? spread : padding,
                      .order = order};
    };
    const bool isField = file != nullptr && file->distanceRange > 0;
    const auto before = atlas.font;
    atlas.font =
        atlasOven_.atlasOf(font.content, recipe(isField ? Holds::Distance : holds, charset));
    bitmap.font = bitmapOven_.atlasOf(font.content, recipe(Holds::Coverage, Charset::Text));
    field.font = fieldOven_.atlasOf(font.content, recipe(Holds::Distance, Charset::Text));
    if (atlas.font != before) {
        countAtlas();
    }

    unkerned = layOut(*atlas.font, characters, {.kerning = false});
    nudge_ = {.offset = offsetNudge, .advance = advanceNudge, .kerning = kerningNudge};
    if (const Letter* selected = selectedIn(unkerned)) {
        nudge_.code = selected->glyphCode;
        if (selected != &unkerned.letters.front()) {
            nudge_.previous = std::prev(selected)->glyphCode;
        }
    }
    for (Typeset* each : {&atlas, &bitmap, &field}) {
        each->line = layOut(*each->font, characters, {usesOffsets, usesKerning, nudge_});
    }
}

void TextLab::countAtlas() {
    const BitmapFont& letters = *atlas.font;
    double area = 0;
    packed.clear();
    for (const auto& [code, each] : letters.glyphs) {
        if (const int texels = each.quad.size.x * each.quad.size.y; texels > 0) {
            area += texels;
            packed += code;
        }
    }
    // Shelves fill in reading order.
    std::ranges::sort(packed, {}, [&](char32_t code) {
        const BitmapFont::Glyph& each = letters.glyphs.at(code);
        return std::tuple(each.page, each.quad.atlasCorner.y, each.quad.atlasCorner.x, code);
    });
    fontName = letters.name;
    pairCount = static_cast<int>(letters.kerning.size());
    glyphCount = static_cast<int>(letters.glyphs.size());
    pageSize = letters.pages.front().size;
    atlasBytes = 0;
    for (const GrayImage& page : letters.pages) {
        atlasBytes += page.size.x * page.size.y;
    }
    filled = 100 * area / atlasBytes;
}

void TextLab::refresh() {
    setText();
    const std::vector<Letter>& letters = atlas.line.letters;
    byteCount = static_cast<int>(text.size());
    characterCount = static_cast<int>(letters.size());
    missingCount = static_cast<int>(std::ranges::count_if(letters, &Letter::missing));
    quadCount = static_cast<int>(std::ranges::count_if(letters, &Letter::hasQuad));
    magnification = widen(screenSize) / bitmap.font->size;
    reach = weight + halo;
    bleed = 0;
    for (const Letter& each : bitmap.line.letters) {
        bleed += static_cast<int>(bleedingTexels(bitmap.font->pages[each.page], each.quad).size());
    }

    glyph = {};
    if (const Letter* selected = selectedIn(atlas.line)) {
        const PlacedGlyph& quad = selected->quad;
        glyph = {.code = static_cast<int>(selected->character.code),
                 .size = quad.size,
                 .corner = quad.atlasCorner,
                 .uv = uvOf(quad, atlas.font->pages[selected->page].size),
                 .offset = selected->offset,
                 .advance = selected->advance,
                 .kerning = selected->kerning,
                 .pen = selected->pen};
        if (selected != atlas.line.letters.data()) {
            glyph.previous = static_cast<int>(std::prev(selected)->character.code);
        }
        if (selected->hasQuad()) {
            glyph.drop = 100 * std::clamp(1 + 1.0 * quad.corner.y / quad.size.y, 0.0, 1.0);
        }
    }
}

const Letter* TextLab::selectedIn(const Line& line) const {
    return line.letters.empty() ? nullptr
                                : &line.letters[std::min<size_t>(letter, line.letters.size()) - 1];
}

std::optional<Letter> TextLab::subject() const {
    const Letter* selected = selectedIn(atlas.line);
    const auto code = static_cast<char32_t>(hoveredCode);
    if (atlas.font->glyphs.contains(code) && (selected == nullptr || selected->glyphCode != code)) {
        const auto inText = std::ranges::find(atlas.line.letters, code, &Letter::glyphCode);
        return inText != atlas.line.letters.end()
                   ? *inText
                   : layOut(*atlas.font, {{code, utf8(code)}}).letters.front();
    }
    return selected != nullptr ? std::optional(*selected) : std::nullopt;
}

const Typeset& TextLab::closeUp() const {
    return topic == Topic::Distance ? field : topic == Topic::Bleeding ? bitmap : atlas;
}

ivec2 TextLab::probe() const {
    const Letter* selected = selectedIn(closeUp().line);
    if (hoveredTexel.x >= 0 || selected == nullptr) {
        return hoveredTexel;
    }
    const GrayImage& page = closeUp().font->pages[selected->page];
    const auto interest = [&](ivec2 at) { return -std::abs(page.valueAt(at.x, at.y) - 160); };
    ivec2 best = selected->quad.atlasCorner;
    for (int y = 0; y < selected->quad.size.y; ++y) {
        for (int x = 0; x < selected->quad.size.x; ++x) {
            const ivec2 at = selected->quad.atlasCorner + ivec2(x, y);
            best = interest(at) > interest(best) ? at : best;
        }
    }
    return best;
}

int TextLab::packedCount() const {
    const auto all = static_cast<int>(packed.size());
    const bool stepping = topic == Topic::Packing && packingStep < lastStep;
    return stepping ? std::min(static_cast<int>(std::lround(packingStep)), all) : all;
}

PenState TextLab::penState() const {
    const int step =
        std::min(topic == Topic::Pen ? static_cast<int>(std::lround(penStep)) : lastStep,
                 stepsPerLetter * characterCount);
    if (step == 0) {
        return {};
    }
    PenState state{.letter = (step - 1) / stepsPerLetter,
                   .done = static_cast<PenState::Done>((step - 1) % stepsPerLetter)};
    const Letter& present = atlas.line.letters[state.letter];
    state.pen = present.pen + (state.done == PenState::Done::Advance ? present.advance : 0);
    return state;
}

std::vector<std::string> TextLab::marks(std::string_view key) const {
    std::vector<std::string> names{"Start"};
    if (key == "packing.step" && topic == Topic::Packing) {
        for (const char32_t code : packed.substr(0, lastStep)) {
            names.push_back(nameOf(code));
        }
    } else if (key == "pen.step" && topic == Topic::Pen) {
        for (const Letter& each : atlas.line.letters) {
            names.insert(names.end(), {"kern", nameOf(each.character.code), "advance"});
        }
    } else {
        names.clear();
    }
    return names;
}

bool TextLab::shows(std::string_view view) const {
    switch (topic) {
    case Topic::Quads:
    case Topic::Packing:
        return view == "line" || view == "atlas";
    case Topic::Coverage:
        return view == "line" || view == "texels";
    case Topic::Metrics:
        return view == "line" || view == "metrics";
    case Topic::Bleeding:
        return view == "bitmap" || view == "texels";
    case Topic::Magnifying:
        return view == "bitmap" || view == "field";
    case Topic::Distance:
        return view == "texels" || view == "field";
    case Topic::Pen:
    case Topic::Kerning:
    case Topic::Encoding:
        break;
    }
    return view == "line";
}

std::vector<std::string> TextLab::front() const {
    using Keys = std::vector<std::string>;
    const auto byTopic = std::to_array<Keys>({
        {"font", "use.blending", "bmfont"},
        {"font", "font.size"},
        {"atlas.order", "atlas.characters", "atlas.padding"},
        {"use.offsets", "nudge.offset", "nudge.advance"},
        {"use.kerning", "use.offsets"},
        {"font", "use.kerning", "nudge.kerning"},
        {"use.utf8", "font"},
        {"atlas.padding", "filter", "screen.size"},
        {"screen.size", "font.size", "filter"},
        {"field.spread", "field.weight", "field.halo"},
    });
    Keys keys{"topic", "text"};
    for (const std::string& key : byTopic.at(static_cast<size_t>(topic))) {
        // A file comes already rasterised and packed.
        if (!isFile() || (key != "font.size" && !key.starts_with("atlas."))) {
            keys.push_back(key);
        }
    }
    return keys;
}

std::vector<ExportedFile> TextLab::exported(const std::string& stem) const {
    if (atlas.font->glyphs.empty()) {
        throw Error("the atlas is empty; type some text, or take more characters");
    }
    std::vector<ExportedFile> files;
    std::vector<std::string> names;
    // The format has no escapes, and readers take a backslash for a folder's end.
    const std::string plain = replaceAll(replaceAll(plainSpacing(stem), "\"", ""), "\\", "_");
    for (const GrayImage& page : atlas.font->pages) {
        names.push_back(concat(trim(plain), "_", names.size(), ".png"));
        files.push_back({names.back(), bmfontPage(page)});
    }
    files.push_back({"", bmfontText(withNudge(*atlas.font, nudge_), names)});
    return files;
}

vec4 uvOf(const PlacedGlyph& quad, ivec2 pageSize) {
    return vec4(quad.atlasCorner, quad.atlasCorner + quad.size) / vec4(pageSize, pageSize);
}

std::string nameOf(char32_t code) {
    if (code == U' ') {
        return "space";
    }
    const bool unprintable = code < 0x20 || (code >= 0x7F && code <= 0xA0) || code == 0xAD ||
                             (code >= 0xD800 && code <= 0xDFFF) || code == replacementCharacter;
    return unprintable ? "U+" + hex(code, 4) : utf8(code);
}

std::string hex(uint32_t number, int digits) {
    std::string result;
    for (; number > 0 || std::ssize(result) < digits; number /= 16) {
        result.insert(result.begin(), "0123456789ABCDEF"[number % 16]);
    }
    return result;
}

} // namespace pinhole::text
