#include "labs/textures/figures.h"

namespace pinhole::textures {

Color onTexture(Ink ink) {
    return paletteOf(Theme::Light)[ink];
}

void trace(Overlay& overlay, std::span<const vec2> points, Color color, float width) {
    overlay.polyline(points, {.color = markHalo, .width = width + 2.5F});
    overlay.polyline(points, {.color = color, .width = width});
}

void pin(Overlay& overlay, vec2 at, const std::optional<vec3>& color, float radius) {
    overlay.disc(at, radius + 1.5F, markHalo);
    overlay.disc(at, radius, markInk);
    overlay.disc(at, radius - 2, color ? Color(*color, 1) : markHalo);
}

void tag(Overlay& overlay, vec2 at, const std::string& text, vec2 anchor, Color color) {
    constexpr float padding = 5;
    const TextStyle style{.color = color, .size = 15, .bold = true};
    const vec2 size = overlay.measure(text, style) + 2 * padding;
    const Rect plate{at - anchor * size, at + (1.0F - anchor) * size};
    overlay.fill(plate, withAlpha(markHalo, 0.88F), padding);
    overlay.text(plate.center(), text, style);
}

Rect rectOf(const ViewArea& panel) {
    return {panel.corner, panel.corner + panel.size};
}

std::string sizeText(ivec2 size) {
    return concat(size.x, "×", size.y);
}

Skin skinOf(const Textures& lab) {
    return {.chain = lab.chain(), .sampler = lab.sampler, .driverAnisotropy = lab.driverAnisotropy};
}

} // namespace pinhole::textures
