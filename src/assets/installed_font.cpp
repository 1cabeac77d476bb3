#include "assets/installed_font.h"

#include "core/error.h"
#include "core/families.h"
#include "geometry/glyph_raster.h"

#include <QGlyphRun>
#include <QGuiApplication>
#include <QPainterPath>
#include <QRawFont>
#include <QTextLayout>

#include <span>

namespace pinhole {
namespace {

/// Qt flattens curves to within half a pixel, so they are taken at a large size.
constexpr int em = 1024;

constexpr auto repertoire = std::to_array<CharacterPair>({
    {0x20, 0x7E},     // ASCII
    {0xA0, 0x17F},    // Latin with accents
    {0x218, 0x21B},   // Romanian
    {0x384, 0x3CE},   // Greek
    {0x400, 0x45F},   // Cyrillic
    {0x490, 0x491},   // Ukrainian
    {0x2013, 0x2014}, // dashes
    {0x2018, 0x201E}, // quotes
    {0x2026, 0x2026}, // …
    {0x20AC, 0x20AC}, // €
    {0x2116, 0x2116}, // №
    {0x2212, 0x2212}, // −
});

/// Pairs are measured within each of these alphabets, and with a full stop and a comma.
constexpr auto kernedAlphabets =
    std::to_array<CharacterPair>({{U'A', U'z'}, {U'Ά', U'ώ'}, {U'А', U'я'}});

QFont fontOf(const QStringList& families, FontStyle style) {
    constexpr std::array hints{QFont::SansSerif, QFont::Serif, QFont::Monospace};
    QFont font(families);
    font.setStyleHint(hints.at(static_cast<size_t>(style)), QFont::NoFontMerging);
    font.setWeight(style == FontStyle::Sans ? QFont::Medium : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(em);
    return font;
}

QStringList familiesOf(FontStyle style) {
    const std::array<std::span<const char* const>, 3> all{sansFamilies, serifFamilies,
                                                          monoFamilies};
    const auto names = all.at(static_cast<size_t>(style));
    return {names.begin(), names.end()};
}

OutlineFont::Glyph glyphOf(const QRawFont& face, char32_t code) {
    const QList<quint32> index = face.glyphIndexesForString(QChar(code));
    return {.outline = outlineOf(face.pathForGlyph(index.at(0)).toSubpathPolygons(), 1.0 / em),
            .advance = static_cast<float>(
                face.advancesForGlyphIndexes(index, QRawFont::UseDesignMetrics).at(0).x() / em)};
}

OutlineFont::Glyph hollowBox() {
    return {.outline = {{{0.08F, 0}, {0.08F, -0.7F}, {0.52F, -0.7F}, {0.52F, 0}},
                        {{0.14F, -0.06F}, {0.46F, -0.06F}, {0.46F, -0.64F}, {0.14F, -0.64F}}},
            .advance = 0.6F};
}

/// Qt does not give out a typeface's kerning. It shows in how far apart letters are set, and one
/// line such as AAABACAD… holds all the pairs that a letter makes with the later ones.
void measureKerning(OutlineFont& font, QFont typeface, const QString& letters) {
    constexpr double spacing = 1; // any spacing turns ligatures off
    constexpr double negligible = 0.004;
    typeface.setLetterSpacing(QFont::AbsoluteSpacing, spacing);
    QTextOption option;
    option.setUseDesignMetrics(true);
    for (qsizetype first = 0; first < letters.size(); ++first) {
        QString text = letters[first];
        for (const QChar other : letters.mid(first)) {
            text.append(other).append(letters[first]);
        }
        QTextLayout layout(text, typeface);
        layout.setTextOption(option);
        layout.setCacheEnabled(true);
        layout.beginLayout();
        layout.createLine().setNumColumns(static_cast<int>(text.size()));
        layout.endLayout();
        const QList<QPointF> pens = layout.glyphRuns().value(0).positions();
        for (qsizetype i = 1; i < pens.size() && pens.size() == text.size(); ++i) {
            const CharacterPair pair(text[i - 1].unicode(), text[i].unicode());
            const double amount =
                (pens[i].x() - pens[i - 1].x() - spacing) / em - font.glyphs.at(pair.first).advance;
            if (std::abs(amount) > negligible) {
                font.kerning[pair] = static_cast<float>(amount);
            }
        }
    }
}

} // namespace

OutlineFont installedFont(FontStyle style) {
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr) {
        throw Error("the installed typefaces cannot be read without a QGuiApplication");
    }
    const QStringList families = familiesOf(style);
    const QFont typeface = fontOf(families, style);
    const QRawFont face = QRawFont::fromFont(typeface);
    // With no typeface at all, Qt hands out a face that claims to be valid and crashes in use.
    if (face.fontTable("cmap").isEmpty()) {
        throw Error("no typeface is installed; install " + families[0].toStdString());
    }
    const QRawFont standIn = QRawFont::fromFont(fontOf({families.last()}, style));

    OutlineFont font{.name = face.familyName().toStdString(),
                     .ascent = static_cast<float>(face.ascent() / em),
                     .lineHeight = static_cast<float>((face.ascent() + face.descent()) / em),
                     .glyphs = {{replacementCharacter, hollowBox()}}};
    for (const auto& [first, last] : repertoire) {
        for (char32_t code = first; code <= last; ++code) {
            const QRawFont& source = face.supportsCharacter(code) ? face : standIn;
            if (source.supportsCharacter(code)) {
                font.glyphs[code] = glyphOf(source, code);
            }
        }
    }
    for (const auto& [first, last] : kernedAlphabets) {
        QString letters;
        for (char32_t code = first; code <= last; ++code) {
            if (QChar::isLetter(code) && face.supportsCharacter(code)) {
                letters.append(QChar(code));
            }
        }
        for (const QChar stop : {'.', ','}) {
            if (face.supportsCharacter(stop)) {
                letters.append(stop);
            }
        }
        measureKerning(font, typeface, letters);
    }
    return font;
}

} // namespace pinhole
