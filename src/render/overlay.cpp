#include "render/overlay.h"

#include "render/toolbox.h"

namespace pinhole {

void Overlay::fill(Rect rect, Color color, float cornerRadius, float softness) {
    shapes_.box({rect.center(), 0}, rect.size() / 2.0F, color,
                {.radius = cornerRadius, .softness = softness});
}

void Overlay::outline(Rect rect, Stroke stroke, float cornerRadius) {
    shapes_.box({rect.center(), 0}, (rect.size() + stroke.width) / 2.0F, stroke.color,
                {.radius = cornerRadius + stroke.width / 2, .stroke = stroke.width});
}

void Overlay::disc(vec2 center, float radius, Color color, float softness) {
    fill(Rect{center, center}.grown(radius), color, radius, softness);
}

void Overlay::ring(vec2 center, float radius, Stroke stroke) {
    outline(Rect{center, center}.grown(radius), stroke, radius);
}

void Overlay::line(vec2 a, vec2 b, Stroke stroke) {
    shapes_.line({a, 0}, {b, 0}, stroke.width, stroke.color, stroke.color,
                 {.radius = stroke.width / 2, .dash = stroke.dash});
}

void Overlay::polyline(std::span<const vec2> points, Stroke stroke) {
    for (size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], stroke);
    }
}

void Overlay::arrow(vec2 from, vec2 to, Stroke stroke) {
    const float length = glm::distance(from, to);
    if (!(length > 0)) {
        return;
    }
    const vec2 head = (to - from) / length * std::min(length, 5 + 3 * stroke.width);
    const vec2 wing = 0.4F * vec2(-head.y, head.x);
    const std::array<vec2, 4> corners{to, to - head + wing, to - head - wing, to};
    line(from, to - head, stroke);
    polygon(corners, stroke.color);
    polyline(corners, {.color = stroke.color, .width = 1});
}

void Overlay::polygon(std::span<const vec2> points, Color color) {
    for (size_t i = 2; i < points.size(); ++i) {
        shapes_.triangle({points[0], 0}, {points[i - 1], 0}, {points[i], 0}, color);
    }
}

const TextLine& Overlay::shape(const std::string& text, const TextStyle& style) const {
    return view_.toolbox.atlas.line(
        text,
        {.pixels = static_cast<int>(std::lround(style.size * view_.scale)), .bold = style.bold});
}

vec2 Overlay::measure(const std::string& text, const TextStyle& style) const {
    const TextLine& line = shape(text, style);
    return vec2(line.width, line.capHeight) / view_.scale;
}

Rect Overlay::text(vec2 position, const std::string& text, const TextStyle& style) {
    const vec2 size = measure(text, style);
    const vec2 corner = position - style.anchor * size;
    shapes_.text(shape(text, style), {corner.x, corner.y + size.y}, style.color, style.halo);
    return {corner, corner + size};
}

Rect Overlay::caption(const std::string& title, const std::string& detail) {
    const Color halo = withAlpha(view_.palette.background, 0.9F);
    Rect area =
        text({14, 14}, title,
             {.color = view_.palette[Ink::Text], .bold = true, .anchor = {0, 0}, .halo = halo});
    if (!detail.empty()) {
        const Rect below =
            text({14, area.max.y + 11}, detail,
                 {.color = view_.palette[Ink::Muted], .size = 15, .anchor = {0, 0}, .halo = halo});
        area.max = glm::max(area.max, below.max);
    }
    return area;
}

void Overlay::draw(gpu::Pass& pass, const std::string& label) {
    shapes_.draw(pass, label, gpu::DepthTest::Off);
}

} // namespace pinhole
