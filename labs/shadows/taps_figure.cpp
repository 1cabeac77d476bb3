// A close-up of the map round the probe: what each texel holds, and what it answers.
#include "core/text.h"
#include "labs/shadows/figures.h"
#include "labs/shadows/panels.h"

namespace pinhole::shadows {
namespace {

constexpr Color onSunshine = rgb(0x1D2430);
constexpr Color onShade = rgb(0xFFFFFF);

/// The part of the map that the panel shows: the filter's texels, and at least one ring more.
struct Grid {
    Grid(const ShadowsLab& lab, vec2 viewSize) : panel(viewSize) {
        const ShadowFilter& filter = lab.maps.plan().filter;
        const int rings = std::max((filter.size + 1) / 2, 2);
        across = 2 * rings + 1;
        first = lab.judgement.lookup.texel() - rings;
    }

    [[nodiscard]] vec2 pixelOf(vec2 texels) const {
        return panel.pixelOf((texels - vec2(first)) / static_cast<float>(across));
    }

    [[nodiscard]] Rect rectOf(vec2 low, vec2 high) const {
        return {pixelOf({low.x, high.y}), pixelOf({high.x, low.y})};
    }

    Panel panel;
    int across = 1;
    ivec2 first{0};
};

void drawTexel(Overlay& overlay, const ShadowsLab& lab, const View& view, const Grid& grid,
               ivec2 texel) {
    const Lookup& lookup = lab.judgement.lookup;
    const Rect cell = grid.rectOf(texel, texel + 1).grown(-1);
    const auto tap = std::ranges::find(lookup.taps, texel, &Tap::texel);
    const float stored = lab.maps.stored(lookup.cascade, texel);
    Color fill = glm::mix(view.palette.background, view.palette.grid, 0.12F);
    Color ink = view.palette[Ink::Muted];
    if (tap != lookup.taps.end() && lab.maps.blurred()) {
        fill = glm::mix(view.palette.background, view.palette[inkOfStored], 0.25F);
        ink = view.palette[Ink::Text];
    } else if (tap != lookup.taps.end()) {
        fill = tap->lit ? sunshine : shade;
        ink = tap->lit ? onSunshine : onShade;
    }
    overlay.fill(cell, fill, 3);

    // The number keeps to the half of its cell that the probe is not in.
    vec2 center = cell.center();
    if (texel == lookup.texel()) {
        center.y += (glm::fract(lookup.place.y) > 0.5F ? 0.28F : -0.28F) * cell.size().y;
    }
    overlay.text(center, stored < 1 ? roundedText(lab.distanceAt(lookup.cascade, stored)) : "far",
                 {.color = ink, .size = std::clamp(0.33F * cell.size().x, 6.0F, 17.0F)});
}

std::string summaryOf(const ShadowsLab& lab) {
    const Lookup& lookup = lab.judgement.lookup;
    if (lab.maps.blurred()) {
        return concat("Their mean is ",
                      roundedText(lab.distanceAt(lookup.cascade, lookup.meanStored)),
                      ", so the light is ", roundedText(lookup.light));
    }
    if (lab.maps.plan().filter.bilinear) {
        return concat("The lit share of the square is ", roundedText(lookup.light));
    }
    if (lookup.taps.size() == 1) {
        return concat("One texel, one answer: the light is ", roundedText(lookup.light));
    }
    return concat(std::ranges::count(lookup.taps, true, &Tap::lit), " of ", lookup.taps.size(),
                  " answer lit, so the light is ", roundedText(lookup.light));
}

} // namespace

void drawTaps(const ShadowsLab& lab, View& view) {
    const Lookup& lookup = lab.judgement.lookup;
    Overlay overlay(view);
    overlay.caption("Texels round the probe", lookup.mapped
                                                  ? "Each with the distance that it stores"
                                                  : "The probe is outside the map");
    if (lookup.mapped) {
        const Grid grid(lab, view.size());
        const ivec2 low = glm::max(grid.first, 0);
        const ivec2 end = glm::min(grid.first + grid.across, lab.setup.resolution);
        for (int y = low.y; y < end.y; ++y) {
            for (int x = low.x; x < end.x; ++x) {
                drawTexel(overlay, lab, view, grid, {x, y});
            }
        }
        const ShadowFilter& filter = lab.maps.plan().filter;
        if (filter.bilinear) {
            // A texel's weight is its share of this square.
            const float half = static_cast<float>(filter.size) / 2;
            overlay.outline(grid.rectOf(lookup.place - half, lookup.place + half),
                            {.color = view.palette[inkOfPoint], .width = 2});
        }
        drawMarker(overlay, view, grid.pixelOf(lookup.place), inkOfPoint);

        const vec2 under = grid.panel.pixelOf({0.5F, 0});
        overlay.text(under + vec2(0, 18),
                     "Point − bias = " + roundedText(lab.probed.distance - lab.probed.bias),
                     {.color = view.palette[inkOfPoint], .size = 16, .bold = true});
        overlay.text(under + vec2(0, 41), summaryOf(lab),
                     {.color = view.palette[Ink::Text], .size = 16});
    }
    gpu::Pass pass = view.clearedPass("taps");
    overlay.draw(pass);
}

} // namespace pinhole::shadows
