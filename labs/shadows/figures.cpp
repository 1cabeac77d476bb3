#include "labs/shadows/figures.h"

namespace pinhole::shadows {

Color colorOf(Verdict verdict, float light, const Palette& palette) {
    switch (verdict) {
    case Verdict::Acne:
        return palette[inkOfAcne];
    case Verdict::Detached:
        return palette[inkOfDetachment];
    case Verdict::Unlit:
        return shade;
    default:
        return glm::mix(shade, sunshine, light);
    }
}

std::string verdictText(const ShadowsLab& lab) {
    switch (lab.judgement.verdict) {
    case Verdict::Lit:
        return "The probe is lit";
    case Verdict::Shadow:
        return "The probe is in shadow";
    case Verdict::Acne:
        return "Acne: the surface shadows itself";
    case Verdict::Detached:
        return "Detached: the bias lets light in";
    case Verdict::Edge:
        return "The probe is at a shadow's edge";
    case Verdict::Unmapped:
        return "The probe is outside the map";
    case Verdict::Unlit:
        break;
    }
    return lab.setup.light.shinesOn(lab.site.position) ? "The probe faces away from the light"
                                                       : "The probe is outside the cone";
}

void backCaption(Overlay& overlay, const View& view, const std::string& title,
                 const std::string& detail) {
    const float width =
        std::max(overlay.measure(title, {.bold = true}).x, overlay.measure(detail, {.size = 15}).x);
    overlay.fill({{6, 6}, {width + 22, 57}}, withAlpha(view.palette.background, 0.88F), 7);
}

void drawMarker(Overlay& overlay, const View& view, vec2 center, Ink ink) {
    const float radius = view.highlight == "probe" ? 7.5F : 5;
    overlay.disc(center, radius + 2, view.palette.panel);
    overlay.disc(center, radius, view.palette[ink]);
}

void drawLegend(Overlay& overlay, const View& view, std::span<const LegendEntry> entries) {
    constexpr float height = 30;
    const vec2 size = view.size();
    overlay.fill({{-2, size.y - height}, size + 2.0F}, withAlpha(view.palette.background, 0.92F));
    vec2 pen(14, size.y - height / 2);
    for (const auto& [color, name] : entries) {
        overlay.fill({pen - vec2(0, 4), pen + vec2(14, 4)}, color, 3);
        const TextStyle style{.color = view.palette[Ink::Text], .size = 14, .anchor = {0, 0.5F}};
        pen.x = overlay.text(pen + vec2(19, 0), name, style).max.x + 13;
    }
}

} // namespace pinhole::shadows
