// The page, whole and close up.
#include "core/digits.h"
#include "geometry/glyph_raster.h"
#include "labs/text/canvas.h"

namespace pinhole::text {
namespace {

// In logical pixels to a texel.
constexpr float leastZoomForGrid = 5;
constexpr float leastZoomForNumbers = 23;

void drawAxes(Canvas& canvas, Rect page) {
    const Color color = canvas.palette[Ink::Muted];
    const Stroke stroke{.color = color, .width = 1.5F};
    const vec2 corner = page.min - 11.0F;
    canvas.label(corner, "0", color, vec2(0.5F), 14);
    canvas.label({page.max.x, corner.y}, "u = 1", color, {1, 0.5F}, 14);
    canvas.label({page.min.x - 5, page.max.y - 18}, "v", color, {1.6F, 1}, 14);
    canvas.label({corner.x, page.max.y}, "1", color, {0.5F, 1}, 14);
    canvas.over.arrow({page.min.x, corner.y}, {page.max.x - 42, corner.y}, stroke);
    canvas.over.arrow({corner.x, page.min.y}, {corner.x, page.max.y - 32}, stroke);
}

void drawGrid(Canvas& canvas, ivec2 min, ivec2 max, Lens lens) {
    const Stroke stroke{.color = withAlpha(canvas.palette.grid, 0.35F), .width = 1};
    for (int x = min.x; x <= max.x; ++x) {
        canvas.over.line(lens.toView(vec2(x, min.y)), lens.toView(vec2(x, max.y)), stroke);
    }
    for (int y = min.y; y <= max.y; ++y) {
        canvas.over.line(lens.toView(vec2(min.x, y)), lens.toView(vec2(max.x, y)), stroke);
    }
}

void drawNumbers(Canvas& canvas, const GrayImage& page, const PlacedGlyph& box, Lens lens) {
    for (int y = box.atlasCorner.y; y < box.atlasCorner.y + box.size.y; ++y) {
        for (int x = box.atlasCorner.x; x < box.atlasCorner.x + box.size.x; ++x) {
            const int value = page.valueAt(x, y);
            const Color color = value > 140 ? canvas.palette.panel : canvas.palette[Ink::Text];
            canvas.over.text(
                lens.toView(vec2(x, y) + 0.5F), concat(value),
                {.color = withAlpha(color, value > 0 ? 1 : 0.35F),
                 .size = std::min(0.45F * lens.zoom, 16.0F),
                 .halo = value > 0 ? glm::mix(canvas.palette.panel, canvas.palette[Ink::Text],
                                              static_cast<float>(value) / 255)
                                   : Color(0)});
        }
    }
}

/// The curve that the texels were made from. A file has none.
void drawOutline(Canvas& canvas, const Letter& letter, Lens lens) {
    const auto* source = std::get_if<OutlineFont>(&canvas.lab.font->letters);
    if (source == nullptr) {
        return;
    }
    const BitmapFont& font = *canvas.lab.closeUp().font;
    const PlacedGlyph& box = font.glyphs.at(letter.glyphCode).quad;
    const Lens fromPen{lens.toView(box.atlasCorner - box.corner), lens.zoom};
    for (std::vector<vec2> contour : scaledOutline(source->glyphs.at(letter.glyphCode).outline,
                                                   static_cast<float>(font.size))) {
        for (vec2& point : contour) {
            point = fromPen.toView(point);
        }
        canvas.over.polyline(contour, {.color = paletteOf(Theme::Dark)[inkOfOutline], .width = 2});
    }
}

} // namespace

void drawAtlas(Canvas& canvas) {
    const TextLab& lab = canvas.lab;
    const BitmapFont& font = *lab.atlas.font;
    const Lens lens = atlasLens(lab, canvas.view.size());
    const int page = shownPage(lab);
    const ivec2 size = font.pages[page].size;
    const Rect paper = rectOf(ivec2(0), size, lens);
    const bool packing = lab.topic == Topic::Packing;
    const Color accent = canvas.palette.accent;
    canvas.under.fill(paper, packing ? canvas.palette.border : canvas.palette.panel);
    canvas.under.outline(paper, {.color = canvas.palette.grid, .width = 1});

    const std::optional<Letter> subject = lab.subject();
    const int count = lab.packedCount();
    std::vector<PlacedGlyph> boxes;
    for (int i = 0; i < count; ++i) {
        const char32_t code = lab.packed[i];
        const BitmapFont::Glyph& glyph = font.glyphs.at(code);
        if (glyph.page != page) {
            continue;
        }
        const Rect rect = rectOf(glyph.quad.atlasCorner, glyph.quad.size, lens);
        boxes.push_back(inPlace(glyph.quad.atlasCorner, glyph.quad.size));
        if (packing) {
            canvas.under.fill(rect.grown(-0.5F), canvas.palette.panel);
        }
        if (packing && !lab.isFile() && glyph.quad.atlasCorner.x == 0 && i > 0) {
            canvas.over.line(rect.min, {paper.max.x, rect.min.y},
                             {.color = canvas.palette[Ink::Orange], .width = 1.5F});
        }
        if (std::ranges::count(lab.atlas.line.letters, code, &Letter::glyphCode) > 0) {
            canvas.under.fill(rect.grown(-0.5F), withAlpha(accent, 0.18F));
        }
        if (static_cast<int>(code) == lab.hoveredCode ||
            (packing ? i == count - 1 : subject && subject->glyphCode == code)) {
            canvas.over.outline(rect, {.color = accent, .width = 2.5F});
        }
    }
    canvas.copy(lab.atlas, page, boxes, lens, canvas.palette[Ink::Text],
                lens.zoom * canvas.view.scale < 0.5F ? gpu::Filter::Trilinear
                                                     : gpu::Filter::Linear);
    canvas.caption(font.pages.size() > 1
                       ? concat("The atlas, page ", page + 1, " of ", font.pages.size())
                       : "The atlas: one texture",
                   concat(counted(boxes.size(), "box", "boxes"), " on ", size.x, " × ", size.y,
                          " texels", packing ? "; grey is wasted" : ""));
    drawAxes(canvas, paper);
}

void drawTexels(Canvas& canvas) {
    const TextLab& lab = canvas.lab;
    const Typeset& typeset = lab.closeUp();
    const Letter* letter = lab.selectedIn(typeset.line);
    const bool distances = typeset.font->distanceRange > 0;
    if (letter == nullptr || !letter->hasQuad()) {
        canvas.caption("No texels", "Select a letter that has a box");
        return;
    }
    const Lens lens = texelsLens(lab, canvas.view.size());
    const GrayImage& page = typeset.font->pages[letter->page];
    const PlacedGlyph& box = letter->quad;
    const bool bleeding = lab.topic == Topic::Bleeding;
    const int margin = bleeding ? 8 : 0;
    const ivec2 min = glm::max(box.atlasCorner - margin, 0);
    const ivec2 max = glm::min(box.atlasCorner + box.size + margin, page.size);

    const PlacedGlyph shown = inPlace(min, max - min);
    canvas.under.fill(rectOf(min, max - min, lens), canvas.palette.panel);
    canvas.copy(typeset, letter->page, {&shown, 1}, lens, canvas.palette[Ink::Text],
                gpu::Filter::Nearest);
    if (lens.zoom >= leastZoomForGrid) {
        drawGrid(canvas, min, max, lens);
    }
    canvas.over.outline(rectOf(box.atlasCorner, box.size, lens),
                        {.color = canvas.palette.accent, .width = bleeding ? 3.0F : 2.0F});
    if (bleeding) {
        for (const ivec2 texel : bleedingTexels(page, box)) {
            canvas.over.outline(rectOf(texel, ivec2(1), lens).grown(-3),
                                {.color = paletteOf(Theme::Dark)[Ink::Bad], .width = 2.5F});
        }
        canvas.caption("Its box in the atlas", "The filter reaches the texels just outside");
        return;
    }
    drawOutline(canvas, *letter, lens);
    const ivec2 texel = lab.probe();
    const Rect cell = rectOf(texel, ivec2(1), lens).grown(std::max(5 - lens.zoom / 2, 0.0F));
    canvas.over.outline(cell, {.color = canvas.palette.panel, .width = 5});
    canvas.over.outline(cell, {.color = canvas.palette.accent, .width = 3});
    if (lens.zoom >= leastZoomForNumbers) {
        drawNumbers(canvas, page, box, lens);
    } else {
        const vec2 beside(cell.max.x, cell.center().y);
        const Rect tag{beside + vec2(5, -13), beside + vec2(49, 13)};
        canvas.over.fill(tag, canvas.palette.accent, 6);
        canvas.over.text(tag.center(), concat(page.valueAt(texel.x, texel.y)),
                         {.color = canvas.palette.panel, .size = 16});
    }
    canvas.caption(distances ? "Each texel holds a distance" : "Each texel holds its coverage",
                   distances ? "Above 127 is inside. Point at a texel"
                             : "From 0 to 255. Point at a texel");
}

} // namespace pinhole::text
