// The lines of a .fnt file: a tag, and then KEY=VALUE as often as needed.
#include "assets/bmfont.h"
#include "assets/images.h"
#include "assets/scanner.h"
#include "core/encoding.h"
#include "core/text.h"

namespace pinhole {
namespace {

constexpr int maxMetric = 32767; // the binary form has 16 bits for each
constexpr int lastCodePoint = 0x10FFFF;
constexpr size_t maxKeysInLine = 64;
constexpr float usualDistanceRange = 4;

class Line {
public:
    Line(std::string_view text, Place place) : place_(std::move(place)) {
        const size_t end = std::min(text.find_first_of(blanks), text.size());
        tag_ = lower(text.substr(0, end));
        for (text = trim(text.substr(end)); pairs_.size() < maxKeysInLine; text = trim(text)) {
            const size_t equals = text.find('=');
            if (equals == std::string_view::npos) {
                break;
            }
            const std::string_view key = trim(text.substr(0, equals));
            text = trim(text.substr(equals + 1));
            pairs_.emplace_back(lower(key.substr(key.find_last_of(blanks) + 1)), takeValue(text));
        }
    }

    [[nodiscard]] const std::string& tag() const { return tag_; }
    [[nodiscard]] const Place& place() const { return place_; }
    [[noreturn]] void fail(const std::string& cause) const { throw Error(place_, cause); }

    /// Empty if the line has no such key.
    [[nodiscard]] std::string_view text(std::string_view key) const {
        const auto found = std::ranges::find(pairs_, lower(key), &Pair::first);
        return found == pairs_.end() ? std::string_view() : found->second;
    }

    [[nodiscard]] double number(std::string_view key, int min, int max) const {
        if (text(key).empty()) {
            fail(concat("this ", tag_, " line has no ", key));
        }
        const std::optional<double> value =
            parseExportedNumber(plainNumbers(std::string(text(key))));
        if (!value || !(*value >= min && *value <= max)) {
            fail(concat(key, " must be a number from ", min, " to ", max, ", not ",
                        quote(text(key))));
        }
        return *value;
    }

    /// Some generators write fractions, which are rounded.
    [[nodiscard]] int whole(std::string_view key, int min = -maxMetric, int max = maxMetric) const {
        return static_cast<int>(std::lround(number(key, min, max)));
    }

    [[nodiscard]] int wholeOr(int fallback, std::string_view key, int min, int max) const {
        return text(key).empty() ? fallback : whole(key, min, max);
    }

private:
    using Pair = std::pair<std::string, std::string_view>;
    static constexpr std::string_view blanks = " \t";

    /// There are no escapes, and letter=""" is common. So a quote closes only before a space.
    static std::string_view takeValue(std::string_view& text) {
        const bool quoted = text.starts_with('"');
        const size_t start = quoted ? 1 : 0;
        const auto blankAt = [&](size_t at) {
            return at >= text.size() || blanks.find(text[at]) != std::string_view::npos;
        };
        size_t end = start;
        while (end < text.size() &&
               !(quoted ? text[end] == '"' && blankAt(end + 1) : blankAt(end))) {
            ++end;
        }
        const std::string_view value = text.substr(start, end - start);
        text.remove_prefix(std::min(end + start, text.size()));
        return value;
    }

    Place place_;
    std::string tag_;
    std::vector<Pair> pairs_;
};

/// With unicode=0, BMFont numbers its glyphs by a code page of Windows.
char32_t fromCodePage(char32_t id, std::string_view charset) {
    constexpr std::u32string_view western = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    constexpr std::u32string_view cyrillic = U"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\x98™љ›њќћџ"
                                             U"\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї";
    if (id < 0x80 || id > 0xFF || charset.empty()) {
        return id;
    }
    if (charset == "russian") {
        return id >= 0xC0 ? U'А' + (id - 0xC0) : cyrillic[id - 0x80];
    }
    if (charset == "greek" && id == 0xA2) {
        return U'Ά';
    }
    if (charset == "greek" && id >= 0xB8 && id != 0xBB && id != 0xBD) {
        return U'Έ' + (id - 0xB8);
    }
    return id < 0xA0 ? western[id - 0x80] : id;
}

void refuseOtherForms(std::string_view text, const std::string& path) {
    const auto refuse = [&](std::string_view form) {
        throw Error({path}, concat("this is ", form,
                                   ", and Pinhole reads only the text form of "
                                   "BMFont. Export the font again as text"));
    };
    if (text.starts_with("BMF")) {
        refuse("a binary BMFont file");
    }
    if (text.starts_with('<') && text.find("<font") != std::string_view::npos &&
        text.find("<char") != std::string_view::npos) {
        refuse("an XML BMFont file");
    }
    if (text.starts_with('{') && text.find("\"chars\"") != std::string_view::npos) {
        refuse("a JSON BMFont file");
    }
    if (text.empty()) {
        throw Error({path}, "the file is empty");
    }
    if (text.find('\0') != std::string_view::npos) {
        throw Error({path}, "this is not a BMFont text file: it holds binary data");
    }
}

class Parser {
public:
    void read(const Line& line) {
        const std::string& tag = line.tag();
        if (tag == "char") {
            readGlyph(line);
        } else if (tag == "kerning") {
            ++kerningLines_.found;
            if (const int amount = line.whole("amount"); amount != 0) {
                font_.kerning[{codeOf(line, "first"), codeOf(line, "second")}] = amount;
            }
        } else if (tag == "info") {
            readInfo(line);
        } else if (tag == "common") {
            readCommon(line);
        } else if (tag == "page") {
            if (line.text("file").empty()) {
                line.fail("this page line has no file");
            }
            result_.pages[line.whole("id", 0, maxFontPages - 1)] = {std::string(line.text("file")),
                                                                    line.place()};
        } else if (tag == "chars" || tag == "kernings") {
            Count& count = tag == "chars" ? glyphLines_ : kerningLines_;
            count.promised = line.wholeOr(0, "count", -1, INT32_MAX);
            count.place = line.place();
        } else if (tag == "distancefield") {
            font_.distanceRange = line.text("distanceRange").empty()
                                      ? usualDistanceRange
                                      : static_cast<float>(line.number("distanceRange", 1, 1024));
            result_.multichannel = lower(line.text("fieldType")).starts_with('m');
        }
    }

    BmfontDescription finish(const std::string& path) {
        if (!hasCommon_ || font_.glyphs.empty()) {
            throw Error({path}, concat("this is not a BMFont text file: no line begins with ",
                                       hasCommon_ ? "'char'" : "'common'"));
        }
        for (auto& [code, glyph] : font_.glyphs) {
            glyph.quad.corner.y -= font_.ascent;
            if (!result_.pages.contains(glyph.page)) {
                throw Error(
                    {path, result_.sources[code].line},
                    concat("this glyph is on page ", glyph.page, ", which no page line names"));
            }
        }
        for (const Count& count : {glyphLines_, kerningLines_}) {
            // Hiero counts one glyph too few or too many.
            if (count.found + 1 < count.promised) {
                result_.warnings.push_back(describe(
                    count.place, concat("the count is ", count.promised, ", but only ", count.found,
                                        " follow; the file may be cut short")));
            }
        }
        font_.size = font_.size > 0 ? font_.size : std::max(font_.lineHeight, 1);
        return std::move(result_);
    }

private:
    struct Count {
        int promised = 0;
        int found = 0;
        Place place;
    };

    [[nodiscard]] char32_t codeOf(const Line& line, std::string_view key) const {
        const int id = line.whole(key, -1, lastCodePoint);
        return id < 0 ? replacementCharacter : fromCodePage(id, charset_);
    }

    void readInfo(const Line& line) {
        font_.name = line.text("face");
        font_.size = std::abs(line.wholeOr(0, "size", -maxMetric, maxMetric));
        const double padding = parseNumber(split(line.text("padding"), ",").at(0)).value_or(0);
        font_.padding = padding >= 0 && padding <= maxGlyphSide ? static_cast<int>(padding) : 0;
        if (line.text("unicode") == "0") {
            charset_ = lower(line.text("charset"));
        }
        if (!charset_.empty() && charset_ != "ansi" && charset_ != "greek" &&
            charset_ != "russian") {
            result_.warnings.push_back(describe(
                line.place(), concat("the charset ", quote(line.text("charset")),
                                     " is not known, so letters beyond ASCII may be wrong. "
                                     "Export the font as Unicode")));
            charset_.clear();
        }
    }

    void readCommon(const Line& line) {
        hasCommon_ = true;
        font_.lineHeight = line.whole("lineHeight", 0);
        font_.ascent = line.whole("base");
        result_.pageSize = {line.wholeOr(0, "scaleW", 0, maxTextureSide),
                            line.wholeOr(0, "scaleH", 0, maxTextureSide)};
        result_.packed = line.wholeOr(0, "packed", 0, 1) == 1;
    }

    void readGlyph(const Line& line) {
        ++glyphLines_.found;
        const char32_t code = codeOf(line, "id");
        font_.glyphs[code] = {.quad = {.corner = {line.whole("xoffset"), line.whole("yoffset")},
                                       .size = {line.whole("width", 0, maxGlyphSide),
                                                line.whole("height", 0, maxGlyphSide)},
                                       .atlasCorner = {line.whole("x"), line.whole("y")}},
                              .advance = line.whole("xadvance"),
                              .page = line.wholeOr(0, "page", 0, maxFontPages - 1)};
        result_.sources[code] = {line.wholeOr(15, "chnl", 0, 15), line.place().line};
    }

    BmfontDescription result_;
    BitmapFont& font_ = result_.font;
    std::string charset_;
    bool hasCommon_ = false;
    Count glyphLines_;
    Count kerningLines_;
};

} // namespace

BmfontDescription parseBmfont(std::string bytes, const std::string& path) {
    const std::string text = plainSpacing(decodeText(std::move(bytes)));
    refuseOtherForms(trim(text), path);
    Parser parser;
    int number = 0;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find('\n', start), text.size());
        ++number;
        if (const auto line = trim(std::string_view(text).substr(start, end - start));
            !line.empty()) {
            parser.read({line, {path, number}});
        }
        start = end + 1;
    }
    return parser.finish(path);
}

} // namespace pinhole
