#pragma once

#include "core/simulation.h"
#include "labs/text/bake.h"
#include "labs/text/layout.h"

namespace pinhole::text {

enum class Topic {
    Quads,
    Coverage,
    Packing,
    Metrics,
    Pen,
    Kerning,
    Encoding,
    Bleeding,
    Magnifying,
    Distance
};
enum class Charset { Text, Ascii, European };
enum class Filter { Nearest, Linear };
enum class Grab { Nothing, Offset, Advance, Kerning };

inline constexpr Ink inkOfOffset = Ink::Orange;
inline constexpr Ink inkOfAdvance = Ink::Teal;
inline constexpr Ink inkOfKerning = Ink::Purple;
inline constexpr Ink inkOfOutline = Ink::Orange;

inline constexpr int maxCharacters = 80;
inline constexpr int lastStep = 1000; ///< of either timeline: all is done

/// The text, set with one atlas.
struct Typeset {
    std::shared_ptr<const BitmapFont> font;
    Line line;
};

/// Where the pen's loop has come to.
struct PenState {
    enum class Done { Kerning, Quad, Advance };

    int letter = -1; ///< from 0; -1 before the first
    Done done = Done::Advance;
    int pen = 0;

    [[nodiscard]] int lettersDrawn() const { return letter + (done == Done::Kerning ? 0 : 1); }
};

class TextLab final : public Simulation {
public:
    // Settings
    Topic topic = Topic::Quads;
    std::string text = "Glyph Ωж";
    int letter = 3; ///< from 1
    File<Font> font{"sans"};
    int size = 64;
    Holds holds = Holds::Coverage;
    Charset charset = Charset::Ascii;
    Order order = Order::Arrival;
    int padding = 1;
    int spread = 4;
    float weight = 0;
    float halo = 0;
    Filter filter = Filter::Linear;
    float screenSize = 480;
    vec2 pan{0};
    bool usesOffsets = true;
    bool usesKerning = true;
    bool usesUtf8 = true;
    bool usesBlending = true;
    bool showsQuads = true;
    ivec2 offsetNudge{0};
    int advanceNudge = 0;
    int kerningNudge = 0;
    double packingStep = lastStep;
    double penStep = lastStep;
    int hoveredCode = -1;
    ivec2 hoveredTexel{-1};
    Grab grab = Grab::Nothing;
    vec2 grabbedAt{0};

    Typeset atlas;         ///< as the settings ask
    Typeset bitmap;        ///< coverage, of the text's own letters
    Typeset field;         ///< the same as distances
    Line unkerned;         ///< and without nudges, so that a picture framed on it keeps still
    std::u32string packed; ///< the glyphs with a box, in the order that they were placed

    // Read-outs
    struct GlyphNumbers {
        std::optional<int> code;
        std::optional<int> previous;
        std::optional<ivec2> size;
        std::optional<ivec2> corner;
        std::optional<vec4> uv;
        std::optional<ivec2> offset;
        std::optional<int> advance;
        std::optional<int> kerning;
        std::optional<int> pen;
        std::optional<double> drop;
    } glyph;
    std::string fontName;
    int pairCount = 0;
    int byteCount = 0;
    int characterCount = 0;
    int missingCount = 0;
    int quadCount = 0;
    int glyphCount = 0;
    ivec2 pageSize{0};
    int atlasBytes = 0;
    double filled = 0;
    int bleed = 0;
    float reach = 0;
    double magnification = 0;

    void declare(Schema& schema) override;
    void validate() const override;
    void refresh() override;
    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer) const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;

    [[nodiscard]] bool isFile() const { return std::holds_alternative<BitmapFont>(font->letters); }

    /// The selected letter; null if the text is empty.
    [[nodiscard]] const Letter* selectedIn(const Line& line) const;

    /// The one to explain: the one under the mouse, and otherwise the selected one.
    [[nodiscard]] std::optional<Letter> subject() const;

    /// The atlas whose texels are shown close up.
    [[nodiscard]] const Typeset& closeUp() const;

    /// The texel of that atlas to explain: the one under the mouse, or else one on the edge.
    [[nodiscard]] ivec2 probe() const;

    [[nodiscard]] int packedCount() const;
    [[nodiscard]] PenState penState() const;

private:
    void declareSettings(Schema& schema);
    void declareReadouts(Schema& schema);
    void setText();
    void countAtlas();
    [[nodiscard]] std::vector<ExportedFile> exported(const std::string& stem) const;

    Nudge nudge_;
    Oven atlasOven_;
    Oven bitmapOven_;
    Oven fieldOven_;
};

/// The corners of a box in texture coordinates: u and v of the top left, then of the bottom right.
vec4 uvOf(const PlacedGlyph& quad, ivec2 pageSize);

/// The character as it can be printed, such as "Ω", "space" or "U+0009".
std::string nameOf(char32_t code);

/// Capital hexadecimal digits, at least `digits` of them.
std::string hex(uint32_t number, int digits);

} // namespace pinhole::text
