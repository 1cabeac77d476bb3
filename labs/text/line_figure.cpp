// The text as a whole, and under it whatever the topic has to say about each letter.
#include "labs/text/canvas.h"

namespace pinhole::text {
namespace {

/// In ems under the baseline: clear of the descenders.
constexpr float depthOfNotes = 0.27F;

void outlineQuad(Overlay& overlay, Rect rect, Stroke stroke) {
    overlay.outline(rect, stroke);
    overlay.line({rect.max.x, rect.min.y}, {rect.min.x, rect.max.y},
                 {.color = withAlpha(stroke.color, 0.7F), .width = 1});
}

/// One quad enlarged, with what each of its vertices carries.
void drawVertices(Canvas& canvas, const Letter& letter) {
    const Typeset& atlas = canvas.lab.atlas;
    const PlacedGlyph& quad = letter.quad;
    const vec2 size = canvas.view.size();
    const Lens lens = fitted(quad.corner, quad.corner + quad.size, size * vec2(0.35F, 0.57F),
                             size * vec2(0.65F, 0.92F));
    const Rect rect = rectOf(quad.corner, quad.size, lens);
    canvas.under.fill(rect, canvas.palette.panel);
    canvas.write(atlas, {&letter, 1}, lens, canvas.palette[Ink::Text]);
    outlineQuad(canvas.over, rect, {.color = canvas.palette.accent, .width = 2});

    const vec4 uv = uvOf(quad, atlas.font->pages[letter.page].size);
    const float spread = std::max(0.0F, 22 - rect.size().y / 2);
    for (const vec2 side : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)}) {
        const vec2 corner = glm::mix(rect.min, rect.max, side);
        const vec2 place = corner + (2.0F * side - 1.0F) * vec2(12, spread);
        const vec2 position = vec2(quad.corner) + side * vec2(quad.size);
        const vec2 coordinates = glm::mix(vec2(uv), vec2(uv.z, uv.w), side);
        canvas.over.disc(corner, 5, canvas.palette.accent);
        canvas.label(place - vec2(0, 10), "xy " + roundedText(toValue(position)),
                     canvas.palette[Ink::Text], {1 - side.x, 0.5F}, 15);
        canvas.label(place + vec2(0, 10), "uv " + roundedText(toValue(coordinates), 3),
                     canvas.palette.accent, {1 - side.x, 0.5F}, 15);
    }
}

void drawKerning(Canvas& canvas, const Letter& letter, Lens lens, float y, bool named) {
    const Color color = canvas.palette[inkOfKerning];
    const float from = lens.toView(vec2(letter.pen - letter.kerning, 0)).x;
    const float to = lens.toView(vec2(letter.pen, 0)).x;
    const float top =
        lens.origin.y - 0.8F * lens.zoom * static_cast<float>(canvas.lab.atlas.font->size);
    canvas.under.fill({{std::min(from, to), top}, {std::max(from, to) + 1, y}},
                      withAlpha(color, canvas.highlights("kerning") ? 0.45F : 0.22F));
    canvas.over.arrow({from, y}, {to, y}, {.color = color, .width = 2});
    if (named) {
        canvas.label({(from + to) / 2, y + 10}, roundedText(letter.kerning), color, {0.5F, 0}, 17);
    }
}

void drawPen(Canvas& canvas, Lens lens, float y) {
    const TextLab& lab = canvas.lab;
    const PenState state = lab.penState();
    for (int i = 0; i <= state.letter; ++i) {
        const Letter& letter = lab.atlas.line.letters[i];
        const vec2 pen = lens.toView(vec2(letter.pen, 0));
        const float length = lens.zoom * static_cast<float>(letter.advance);
        const bool present = i == state.letter;
        if (letter.kerning != 0) {
            drawKerning(canvas, letter, lens, y + 34, length > 28);
        }
        canvas.under.line(pen, {pen.x, y}, {.color = canvas.palette.grid, .width = 1});
        canvas.over.disc(pen, 3.5F, canvas.palette[Ink::Muted]);
        if (present && state.done == PenState::Done::Quad && letter.hasQuad()) {
            canvas.over.arrow(pen, lens.toView(letter.quad.corner),
                              {.color = canvas.palette[inkOfOffset], .width = 3});
        }
        if (!present || state.done == PenState::Done::Advance) {
            const Color color = canvas.palette[inkOfAdvance];
            const float row = y + (i % 2 == 0 ? 0.0F : 6.0F);
            canvas.over.arrow({pen.x, row}, {pen.x + length, row}, {.color = color, .width = 2.5F});
            if (length > 28) {
                canvas.label({pen.x + length / 2, y + 14}, roundedText(letter.advance), color,
                             {0.5F, 0}, 17);
            }
        }
    }
    const vec2 pen = lens.toView(vec2(state.pen, 0));
    const float top = std::max(pen.y - 0.86F * lens.zoom * static_cast<float>(lab.atlas.font->size),
                               captionHeight + 26);
    canvas.over.line({pen.x, top}, pen, {.color = canvas.palette.accent, .width = 2});
    canvas.over.disc(pen, 7, canvas.palette.accent);
    canvas.label({pen.x, top - 8}, "pen " + roundedText(state.pen), canvas.palette.accent,
                 {0.5F, 1}, 17);
}

void drawPairs(Canvas& canvas, Lens lens, float y) {
    const TextLab& lab = canvas.lab;
    for (const Letter& letter : lab.atlas.line.letters) {
        if (letter.kerning != 0) {
            drawKerning(canvas, letter, lens, y,
                        lens.zoom * static_cast<float>(letter.advance) > 28);
        }
    }
    const Lens below{{lens.origin.x, 0.88F * canvas.view.size().y}, lens.zoom};
    canvas.write(lab.atlas, lab.unkerned.letters, below, withAlpha(canvas.palette.grid, 0.4F));
    canvas.label({14, canvas.view.size().y - 12}, "Without kerning", canvas.palette[Ink::Muted],
                 {0, 1}, 15);
}

void drawBytes(Canvas& canvas, Lens lens, float y) {
    const TextLab& lab = canvas.lab;
    const vec2 size = canvas.view.size();
    const float cell =
        std::min(0.94F * size.x / static_cast<float>(std::max(lab.byteCount, 1)), 64.0F);
    float x = (size.x - cell * static_cast<float>(lab.byteCount)) / 2;
    const float top = std::max(y + 34, size.y - 84);
    for (const Letter& letter : lab.atlas.line.letters) {
        const std::string& bytes = letter.character.bytes;
        const bool marked = letter.glyphCode == lab.subject()->glyphCode;
        const Color color = letter.missing ? canvas.palette[Ink::Bad]
                            : marked       ? canvas.palette.accent
                                           : canvas.palette[Ink::Muted];
        const Rect group{{x + 2, top}, {x + cell * static_cast<float>(bytes.size()) - 2, top + 32}};
        const float middle = lens.toView(vec2(2 * letter.pen + letter.advance, 0) / 2.0F).x;
        canvas.under.line({middle, y}, {group.center().x, top}, {.color = color, .width = 1.5F});
        canvas.under.fill(group, canvas.palette.panel, 5);
        canvas.under.outline(group, {.color = color, .width = marked ? 2.5F : 1.5F}, 5);
        for (const char byte : bytes) {
            if (cell > 16) {
                canvas.over.text(
                    {x + cell / 2, group.center().y}, hex(static_cast<uint8_t>(byte), 2),
                    {.color = canvas.palette[Ink::Text], .size = std::min(17.0F, 0.5F * cell)});
            }
            x += cell;
        }
        if (group.size().x > 34) {
            const bool roomy = cell > 56;
            canvas.label({group.center().x, top + 42},
                         roomy ? "U+" + hex(letter.character.code, 4)
                               : hex(letter.character.code, 4),
                         color, {0.5F, 0}, 13);
        }
    }
}

std::pair<std::string, std::string> captionOf(Topic topic) {
    switch (topic) {
    case Topic::Quads:
        return {"A quad for each letter", "Point at a letter, here or in the atlas"};
    case Topic::Packing:
        return {"The text", "A letter can be drawn once it is in the atlas"};
    case Topic::Pen:
        return {"The pen walks along the baseline", "Lengths are in texels"};
    case Topic::Kerning:
        return {"Kerning moves the pen between two letters", "Drag a letter sideways"};
    case Topic::Encoding:
        return {"From bytes to code points to glyphs", "Numbers are hexadecimal"};
    default:
        return {"The text", "Click a letter"};
    }
}

} // namespace

void drawLine(Canvas& canvas) {
    const TextLab& lab = canvas.lab;
    const Lens lens = lineLens(lab, canvas.view.size());
    const auto ready = std::u32string_view(lab.packed).substr(0, lab.packedCount());
    const Letter* selected = lab.selectedIn(lab.atlas.line);
    const bool selects = lab.topic != Topic::Pen && lab.topic != Topic::Packing;

    canvas.baseline(lens);
    for (const Letter& letter :
         std::span(lab.atlas.line.letters).first(lab.penState().lettersDrawn())) {
        if (!letter.hasQuad()) {
            continue;
        }
        if (ready.find(letter.glyphCode) != std::u32string_view::npos) {
            canvas.write(lab.atlas, {&letter, 1}, lens, canvas.palette[Ink::Text]);
        }
        const Rect rect = rectOf(letter.quad.corner, letter.quad.size, lens);
        const bool hovered = static_cast<int>(letter.glyphCode) == lab.hoveredCode;
        if (hovered || (selects && &letter == selected)) {
            canvas.under.fill(rect, withAlpha(canvas.palette.accent, 0.14F));
            canvas.over.outline(rect, {.color = canvas.palette.accent, .width = 2});
        } else if (lab.showsQuads) {
            const Stroke stroke{.color = withAlpha(canvas.palette.accent, 0.55F), .width = 1};
            if (lab.topic == Topic::Quads) {
                outlineQuad(canvas.over, rect, stroke);
            } else {
                canvas.over.outline(rect, stroke);
            }
        }
    }

    const float y =
        lens.origin.y + depthOfNotes * lens.zoom * static_cast<float>(lab.atlas.font->size);
    if (const auto subject = lab.subject();
        lab.topic == Topic::Quads && subject && subject->hasQuad()) {
        drawVertices(canvas, *subject);
    } else if (lab.topic == Topic::Pen) {
        drawPen(canvas, lens, y + 6);
    } else if (lab.topic == Topic::Kerning) {
        drawPairs(canvas, lens, lens.origin.y + 14);
    } else if (lab.topic == Topic::Encoding) {
        drawBytes(canvas, lens, y);
    }
    const auto [title, detail] = captionOf(lab.topic);
    canvas.caption(title, lab.missingCount > 0
                              ? concat("The font lacks ", lab.missingCount, " of these characters")
                              : detail);
}

void drawMagnified(Canvas& canvas, const Typeset& typeset) {
    const TextLab& lab = canvas.lab;
    const Lens lens = magnifyingLens(lab, canvas.view.size());
    canvas.write(typeset, typeset.line.letters, lens, canvas.palette[Ink::Text]);
    canvas.caption(typeset.font->distanceRange > 0 ? "Distance field" : "Bitmap font",
                   concat(typeset.font->size, " texels to the em, magnified ",
                          roundedText(lab.magnification, 1), "×"));
}

} // namespace pinhole::text
