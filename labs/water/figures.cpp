#include "labs/water/figures.h"

namespace pinhole::water {

void markProbe(Overlay& overlay, const View& view, vec2 position) {
    const float radius = view.highlight.starts_with("probe") ? 9 : 6;
    overlay.ring(position, radius, {.color = rgb(0x1D2430), .width = 5});
    overlay.ring(position, radius, {.color = rgb(0xFFFFFF), .width = 2.5F});
}

void plate(Overlay& overlay, const View& view, vec2 position, const std::string& text, Ink ink,
           vec2 anchor) {
    constexpr float padding = 7;
    const TextStyle style{.color = view.palette[ink], .size = 15, .bold = true};
    const vec2 size = overlay.measure(text, style) + 2 * padding;
    const vec2 corner =
        glm::max(glm::min(position - anchor * size, view.size() - size - 4.0F), 4.0F);
    overlay.fill({corner, corner + size}, withAlpha(view.palette.panel, 0.88F), 6);
    overlay.text(corner + size / 2.0F, text, style);
}

} // namespace pinhole::water
