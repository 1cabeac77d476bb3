// One glyph, and the numbers that place it.
#include "labs/text/canvas.h"

namespace pinhole::text {
namespace {

void drawGrip(Canvas& canvas, vec2 position, Color color) {
    canvas.over.disc(position, 12, withAlpha(color, 0.2F));
    canvas.over.ring(position, 12, {.color = color, .width = 1.5F});
}

void drawBox(Canvas& canvas, const Letter& letter, Lens lens) {
    const PlacedGlyph quad{letter.offset, letter.quad.size, letter.quad.atlasCorner};
    const Rect box = rectOf(quad.corner, quad.size, lens);
    const Color orange = canvas.palette[inkOfOffset];
    canvas.under.fill(box, withAlpha(canvas.palette.panel, 0.7F));
    canvas.copy(canvas.lab.atlas, letter.page, {&quad, 1}, lens,
                withAlpha(canvas.palette[Ink::Text], 0.8F), gpu::Filter::Nearest);
    canvas.over.outline(box, {.color = canvas.palette.accent, .width = 2});
    const bool nearPenLabels = std::abs(box.min.y - lens.origin.y) < 40;
    canvas.label({box.max.x + 8, nearPenLabels ? lens.origin.y + 48 : box.min.y + 12},
                 concat("box ", quad.size.x, " × ", quad.size.y), canvas.palette.accent, {0, 0.5F},
                 17);
    canvas.over.arrow(lens.origin, box.min,
                      {.color = orange, .width = canvas.highlights("offset") ? 5.0F : 3.0F});
    drawGrip(canvas, box.min, orange);

    const vec2 beside(std::min(box.min.x, lens.origin.x) - 16,
                      std::max(std::min((box.min.y + lens.origin.y) / 2, lens.origin.y - 48),
                               captionHeight + 22));
    canvas.label(beside - vec2(0, 11), "offset", orange, {1, 0.5F}, 17);
    canvas.label(beside + vec2(0, 11), roundedText(toValue(letter.offset)), orange, {1, 0.5F}, 17);
}

} // namespace

void drawMetrics(Canvas& canvas) {
    const Letter* letter = canvas.lab.selectedIn(canvas.lab.atlas.line);
    if (letter == nullptr) {
        canvas.caption("No glyph", "Type some text");
        return;
    }
    const vec2 size = canvas.view.size();
    const Lens lens = metricsLens(canvas.lab, size);
    const vec2 nextPen = lens.toView(vec2(letter->advance, 0));
    const float row = size.y - 36;
    const Color teal = canvas.palette[inkOfAdvance];
    const Color muted = canvas.palette[Ink::Muted];

    if (letter->hasQuad()) {
        drawBox(canvas, *letter, lens);
    }
    canvas.baseline(lens);
    for (const vec2 pen : {lens.origin, nextPen}) {
        canvas.under.line({pen.x, captionHeight + 8}, {pen.x, row + 8},
                          {.color = muted, .width = 1, .dash = 5});
    }
    canvas.label({12, lens.origin.y - 7}, "baseline", muted, {0, 1});
    canvas.over.disc(lens.origin, 6, canvas.palette[Ink::Text]);
    canvas.label(lens.origin + vec2(-14, 10), "pen", canvas.palette[Ink::Text], {1, 0}, 17);
    canvas.over.disc(nextPen, 6, teal);
    drawGrip(canvas, nextPen, teal);
    canvas.label(nextPen + vec2(16, 10), "next pen", teal, {0, 0}, 17);
    canvas.over.arrow({lens.origin.x, row}, {nextPen.x, row},
                      {.color = teal, .width = canvas.highlights("advance") ? 5.0F : 3.0F});
    canvas.label({(lens.origin.x + nextPen.x) / 2, row + 11},
                 "advance " + roundedText(letter->advance), teal, {0.5F, 0}, 17);
    canvas.caption(concat("The glyph for ", nameOf(letter->glyphCode)),
                   "In texels, y down. Drag the box, or the next pen");
}

} // namespace pinhole::text
