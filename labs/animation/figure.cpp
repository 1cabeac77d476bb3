#include "labs/animation/figure.h"

#include <cctype>

namespace pinhole::animation {

Figure::Figure(View& onto, CharacterPainter& painter)
    : Diagram(onto), view(onto), painter_(painter), pass_(onto.clearedPass("scene")) {}

void Figure::character(const Character& character, const CharacterLook& look) {
    constexpr vec3 towardSun(-0.2F, 1, 0.25F);
    const Color shade = view.theme == Theme::Light ? rgb(0x2A2F45, 0.16F) : rgb(0x000000, 0.5F);
    painter_.draw(view, pass_, view.camera, Lighting::studio(view.camera), character, look);
    painter_.flatShadow(view, pass_, view.camera, towardSun, character, 0, shade);
}

void Figure::ghost(const Character& character, Ink ink, float opacity) {
    const Color paint = glm::mix(paletteOf(Theme::Dark)[ink], view.palette[ink], 0.3F);
    painter_.draw(view, pass_, view.camera, Lighting::studio(view.camera), character,
                  {.tint = withAlpha(paint, opacity), .plain = true});
}

void Figure::name(vec3 position, std::string text, Ink ink, vec3 side, float gap) {
    label(position, std::move(text),
          {.color = color(ink), .size = 16, .bold = true, .awayFrom = position - side, .gap = gap});
}

void Figure::marker(vec3 position, Ink ink, float radius) {
    dot(position, view.palette.panel, radius + 1.5F);
    dot(position, color(ink), radius);
}

void Figure::circle(vec3 center, vec3 axis, float radius, Stroke stroke, Occlusion occlusion) {
    std::vector<vec3> points;
    for (int degrees = 0; degrees <= 360; degrees += 5) {
        points.push_back(center + radius * (turnAbout(axis, static_cast<float>(degrees)) *
                                            perpendicularTo(axis)));
    }
    polyline(points, stroke, occlusion);
}

void Figure::warn(std::string warning) {
    if (warning.empty()) {
        return;
    }
    warning[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(warning[0])));
    constexpr float lineHeight = 19;
    const TextStyle style{.color = color(Ink::Bad),
                          .size = 15,
                          .anchor = {0, 1},
                          .halo = withAlpha(view.palette.background, 0.9F)};
    const float room = view.size().x - 28;
    std::vector<std::string> lines{""};
    for (const auto& word : split(warning, " ")) {
        if (!lines.back().empty() &&
            overlay().measure(concat(lines.back(), word), style).x > room) {
            lines.emplace_back();
        }
        lines.back() += concat(word, " ");
    }
    vec2 pen(14, view.size().y - 10);
    for (auto line = lines.rbegin(); line != lines.rend(); ++line, pen.y -= lineHeight) {
        keepLabelsOff(overlay().text(pen, *line, style).grown(4));
    }
}

void Figure::heatScale() {
    constexpr int bands = 40;
    constexpr float bandHeight = 3;
    const vec2 bottom(view.size().x - 34, view.size().y - 44);
    for (int band = 0; band < bands; ++band) {
        const vec2 corner = bottom - vec2(0, bandHeight * static_cast<float>(band + 1));
        overlay().fill({corner, corner + vec2(16, bandHeight + 1)},
                       heatColor(static_cast<float>(band) / (bands - 1)));
    }
    const TextStyle style{.color = color(Ink::Text), .size = 14, .anchor = {1, 0.5F}};
    const vec2 top = bottom - vec2(0, bands * bandHeight);
    overlay().text(bottom + vec2(-6, -4), "0", style);
    overlay().text(top + vec2(-6, 4), "1", style);
    overlay().text(top + vec2(20, -16), "weight", style);
    keepLabelsOff({top - vec2(30, 26), bottom + vec2(20, 4)});
}

void Figure::finish() {
    draw(pass_);
}

} // namespace pinhole::animation
