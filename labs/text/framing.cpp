#include "labs/text/framing.h"

namespace pinhole::text {
namespace {

/// In ems above the baseline.
constexpr float middleOfLetters = 0.33F;

/// The height of the baseline and the largest em, as parts of the view's height.
vec2 placeOfLine(Topic topic) {
    switch (topic) {
    case Topic::Quads:
        return {0.38F, 0.24F};
    case Topic::Kerning:
        return {0.5F, 0.36F};
    case Topic::Pen:
    case Topic::Encoding:
        return {0.58F, 0.42F};
    default:
        return {0.6F, 0.36F};
    }
}

} // namespace

Lens fitted(vec2 min, vec2 max, vec2 viewMin, vec2 viewMax) {
    const vec2 zooms = glm::max(viewMax - viewMin, 1.0F) / glm::max(max - min, 1.0F);
    const float zoom = std::min(zooms.x, zooms.y);
    return {(viewMin + viewMax - zoom * (min + max)) / 2.0F, zoom};
}

Lens lineLens(const TextLab& lab, vec2 viewSize) {
    const vec2 place = placeOfLine(lab.topic) * viewSize.y;
    const auto width = static_cast<float>(std::max(lab.unkerned.width, 1));
    const float zoom =
        std::min(0.88F * viewSize.x / width, place.y / static_cast<float>(lab.atlas.font->size));
    return {{(viewSize.x - zoom * width) / 2, std::round(place.x)}, zoom};
}

Lens magnifyingLens(const TextLab& lab, vec2 viewSize) {
    const auto em = static_cast<float>(lab.bitmap.font->size);
    const float zoom = lab.screenSize / em;
    vec2 center = (lab.pan - vec2(0, middleOfLetters)) * em;
    if (const Letter* selected = lab.selectedIn(lab.bitmap.line)) {
        // On the selected letter, but with no more empty view to one side than there must be.
        const auto width = static_cast<float>(lab.bitmap.line.width);
        const float reach = std::min(0.45F * viewSize.x / zoom, width / 2);
        const float middle = static_cast<float>(2 * selected->pen + selected->advance) / 2;
        center.x += glm::clamp(middle, reach, width - reach);
    }
    return {glm::round((viewSize + vec2(0, captionHeight)) / 2.0F - zoom * center), zoom};
}

Lens metricsLens(const TextLab& lab, vec2 viewSize) {
    const Letter* selected = lab.selectedIn(lab.unkerned);
    const auto em = static_cast<float>(lab.atlas.font->size);
    const auto advance = static_cast<float>(selected != nullptr ? selected->advance : 0);
    const float top = lab.usesOffsets ? -0.88F : -0.28F; // without them, the letter hangs
    return fitted({-0.4F * em, top * em}, {advance + 0.4F * em, (top + 1.18F) * em},
                  {10, captionHeight}, viewSize - vec2(10, 48));
}

int shownPage(const TextLab& lab) {
    if (lab.topic == Topic::Packing && lab.packedCount() > 0) {
        return lab.atlas.font->glyphs.at(lab.packed[lab.packedCount() - 1]).page;
    }
    const Letter* selected = lab.selectedIn(lab.atlas.line);
    return selected != nullptr ? selected->page : 0;
}

Lens atlasLens(const TextLab& lab, vec2 viewSize) {
    // The frame has a least height, so that a better packing is seen to be shorter.
    const vec2 page(lab.atlas.font->pages[shownPage(lab)].size);
    const float height = lab.isFile() ? page.y : std::max(0.8F * page.x, page.y);
    return fitted(vec2(0), {page.x, height}, {36, captionHeight + 20}, viewSize - 14.0F);
}

Lens texelsLens(const TextLab& lab, vec2 viewSize) {
    const Letter* selected = lab.selectedIn(lab.closeUp().line);
    const PlacedGlyph box = selected != nullptr ? selected->quad : PlacedGlyph();
    const int margin = lab.topic == Topic::Bleeding ? 2 : 0;
    return fitted(box.atlasCorner - margin, box.atlasCorner + glm::max(box.size, 4) + margin,
                  {14, captionHeight + 8}, viewSize - 14.0F);
}

} // namespace pinhole::text
