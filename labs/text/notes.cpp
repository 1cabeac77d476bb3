// The working under the pictures, with the present numbers in it.
#include "core/notes.h"
#include "core/digits.h"
#include "core/tex.h"
#include "labs/text/distance_field.h"
#include "labs/text/text_lab.h"

namespace pinhole::text {
namespace {

using Notes = std::vector<Note>;
using tex::number;

std::string fraction(double above, double below) {
    return concat(R"(\frac{)", number(above), "}{", number(below), "}");
}

std::string pair(ivec2 numbers) {
    return tex::value(toValue(numbers));
}

Notes quadNotes(const TextLab& lab, const Letter& letter) {
    const ivec2 page = lab.atlas.font->pages[letter.page].size;
    const ivec2 corner = letter.quad.atlasCorner;
    return {
        formula("glyph.uv", "Top left corner: its texel over the page's size",
                concat(R"((u, v) = \left()", fraction(corner.x, page.x), ", ",
                       fraction(corner.y, page.y), R"(\right) = )",
                       tex::value(toValue(vec2(uvOf(letter.quad, page))), 3))),
        formula("text.quads", "Quads, triangles and vertices",
                concat(tex::text(counted(lab.quadCount, "quad")), " = ", 2 * lab.quadCount,
                       tex::text(" triangles on "), 4 * lab.quadCount, tex::text(" vertices")))};
}

Notes texelNotes(const TextLab& lab) {
    const BitmapFont& font = *lab.closeUp().font;
    const ivec2 at = lab.probe();
    const uint8_t value = font.pages[lab.selectedIn(lab.closeUp().line)->page].valueAt(at.x, at.y);
    if (font.distanceRange == 0) {
        const double coverage = value / 255.0;
        const double share = lab.usesBlending ? coverage : 1;
        return {formula("", "The framed texel's coverage",
                        concat(R"(\alpha = )", fraction(value, 255), " = ", number(coverage))),
                formula("use.blending", lab.usesBlending ? "Blending" : "No blending: α is ignored",
                        concat(tex::text("pixel"), " = ", number(share), tex::text(" ink"), " + ",
                               number(1 - share), tex::text(" background")))};
    }
    const float distance = decodeDistance(value, font.distanceRange);
    const double pixels = (distance + lab.weight) * lab.magnification;
    return {formula("field.spread", "The framed texel's distance: 0.5 is the edge",
                    concat(R"(d = \left()", fraction(value, 255),
                           R"( - 0.5\right) \times 2 \times )", number(font.distanceRange / 2),
                           " = ", number(distance), tex::text(" texels"))),
            formula("field.weight", "A pixel there: 0.5 + (d + weight) × magnification",
                    concat(R"(\alpha = \operatorname{clamp}(0.5 + ()", number(distance), " + ",
                           tex::factor(lab.weight), R"() \times )", number(lab.magnification, 1),
                           ") = ", number(std::clamp(0.5 + pixels, 0.0, 1.0))))};
}

Notes packingNotes(const TextLab& lab) {
    const int count = lab.packedCount();
    int line = -1;
    std::string title = "Shelf packing";
    if (count > 0 && !lab.isFile()) {
        const PlacedGlyph& box = lab.atlas.font->glyphs.at(lab.packed[count - 1]).quad;
        line = count > 1 && box.atlasCorner.x == 0 ? 2 : 3;
        title = concat("“", nameOf(lab.packed[count - 1]), "” is ", box.size.x, " × ", box.size.y,
                       " and goes to (", box.atlasCorner.x, ", ", box.atlasCorner.y, ")");
    }
    return {code("packing.step", title,
                 "for each box:\n"
                 "  if x + width > page width:\n"
                 "    x = 0; y += shelf; shelf = 0\n"
                 "  put the box at (x, y)\n"
                 "  x += width\n"
                 "  shelf = max(shelf, height)",
                 line),
            formula("atlas.filled", "Filled at the end",
                    concat(number(lab.filled, 0), tex::text("% of "), lab.pageSize.x, R"( \times )",
                           lab.pageSize.y))};
}

Notes metricsNotes(const Letter& letter) {
    return {
        formula("glyph.offset", "The quad's corner = pen + offset",
                concat(pair({letter.pen, 0}), " + ", tex::colored(inkOfOffset, pair(letter.offset)),
                       " = ", pair(letter.quad.corner))),
        formula("glyph.advance", "The next pen = pen + advance",
                concat(number(letter.pen), " + ",
                       tex::colored(inkOfAdvance, tex::factor(letter.advance)), " = ",
                       number(letter.pen + letter.advance)))};
}

Note kerningNote(const Letter& letter) {
    return formula("glyph.kerning", "Pen + kerning",
                   concat(number(letter.pen - letter.kerning), " + ",
                          tex::colored(inkOfKerning, tex::factor(letter.kerning)), " = ",
                          number(letter.pen)));
}

Notes penNotes(const TextLab& lab) {
    const PenState state = lab.penState();
    const int done = static_cast<int>(state.done);
    Notes notes{code("pen.step", "Setting a line",
                     "pen = 0\n"
                     "for each character c:\n"
                     "  pen += kerning(before, c)\n"
                     "  quad at pen + offset(c)\n"
                     "  pen += advance(c)",
                     state.letter < 0 ? 0 : 2 + done)};
    if (state.letter >= 0) {
        const Letter& letter = lab.atlas.line.letters[state.letter];
        notes.push_back(done == 0 ? kerningNote(letter) : metricsNotes(letter)[done - 1]);
    }
    return notes;
}

Notes kerningNotes(const TextLab& lab, const Letter& letter) {
    int kerning = 0;
    int advances = 0;
    for (const Letter& each : lab.atlas.line.letters) {
        kerning += each.kerning;
        advances += each.advance;
    }
    Note before = kerningNote(letter);
    before.title += concat(", before ", nameOf(letter.character.code));
    return {before, formula("text.width", "Width = advances + kerning",
                            concat(tex::colored(inkOfAdvance, number(advances)), " + ",
                                   tex::colored(inkOfKerning, tex::factor(kerning)), " = ",
                                   number(lab.atlas.line.width)))};
}

Notes encodingNotes(const TextLab& lab, const Letter& letter) {
    const std::string& bytes = letter.character.bytes;
    std::vector<std::string> groups;
    for (const char byte : bytes) {
        std::string bits;
        for (int bit = 7; bit >= 0; --bit) {
            bits += (byte >> bit & 1) != 0 ? '1' : '0';
        }
        const size_t marker = !lab.usesUtf8 ? 0 : std::min(bits.find('0'), size_t{7}) + 1;
        groups.push_back(tex::colored(Ink::Orange, tex::text(bits.substr(0, marker))) +
                         tex::text(bits.substr(marker)));
    }
    return {
        formula("glyph.code",
                concat("The bits of ", nameOf(letter.character.code),
                       lab.usesUtf8 ? ": orange ones mark the byte, the rest are the number" : ""),
                concat(join(groups, R"(\;\;)"), R"( \to )",
                       tex::text("U+" + hex(letter.character.code, 4)))),
        formula("text.bytes", "Length",
                concat(tex::text(counted(lab.byteCount, "byte")), R"( \to )",
                       tex::text(counted(lab.characterCount, "character"))))};
}

Note magnificationNote(const TextLab& lab) {
    return formula("screen.magnification", "Pixels to a texel",
                   concat(fraction(lab.screenSize, lab.bitmap.font->size), " = ",
                          number(lab.magnification, 1)));
}

Notes bleedingNotes(const TextLab& lab) {
    return {formula("bitmap.bleed", "Texels with ink just outside a box, in the whole text",
                    tex::colored(lab.bleed > 0 ? Ink::Bad : Ink::Good, number(lab.bleed))),
            formula("filter", "At the edge of a quad",
                    lab.filter == Filter::Linear
                        ? concat("0.5", tex::text(" own texel"), " + 0.5", tex::text(" neighbour"))
                        : tex::text("its own texel alone"))};
}

Notes magnifyingNotes(const TextLab& lab) {
    const auto memory = [](const Typeset& typeset) {
        const ivec2 size = typeset.font->pages.front().size;
        return concat(size.x, R"( \times )", size.y, " = ", tex::value(toValue(size.x * size.y)),
                      tex::text(" bytes"));
    };
    return {magnificationNote(lab),
            formula("", "The bitmap's page, for this text alone", memory(lab.bitmap)),
            formula("", "The field's page, for this text alone", memory(lab.field))};
}

} // namespace

std::vector<Note> TextLab::notes() const {
    const Letter* selected = selectedIn(atlas.line);
    if (selected == nullptr) {
        return {formula("text", "No text", tex::text("Type some."))};
    }
    switch (topic) {
    case Topic::Quads:
        return quadNotes(*this, *subject());
    case Topic::Coverage:
    case Topic::Distance:
        return texelNotes(*this);
    case Topic::Packing:
        return packingNotes(*this);
    case Topic::Metrics:
        return metricsNotes(*selected);
    case Topic::Pen:
        return penNotes(*this);
    case Topic::Kerning:
        return kerningNotes(*this, *selected);
    case Topic::Encoding:
        return encodingNotes(*this, *subject());
    case Topic::Bleeding:
        return bleedingNotes(*this);
    case Topic::Magnifying:
        break;
    }
    return magnifyingNotes(*this);
}

} // namespace pinhole::text
