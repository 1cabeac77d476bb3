#include "labs/animation/chart.h"

namespace pinhole::animation {

Rect Chart::write(vec2 pixel, const std::string& words, Ink ink, vec2 anchor, bool bold,
                  float size) {
    return text(pixel, words, {.color = color(ink), .size = size, .bold = bold, .anchor = anchor});
}

std::string Chart::shortened(std::string words, float room, float size) const {
    constexpr size_t longest = 60;
    const TextStyle style{.size = size, .bold = true};
    if (words.size() <= longest && measure(words, style).x <= room) {
        return words;
    }
    do {
        words.erase(0, words.size() > longest ? words.size() - longest : 1);
        while (!words.empty() && (words.front() & 0xC0) == 0x80) { // the rest of a UTF-8 letter
            words.erase(0, 1);
        }
    } while (!words.empty() && measure("…" + words, style).x > room);
    return "…" + words;
}

void Chart::marker(vec2 pixel, Ink ink, float radius) {
    disc(pixel, radius + 2, view.palette.panel);
    disc(pixel, radius, color(ink));
}

void Chart::paper(const GraphAxes& axes, const std::string& across, const std::string& upward) {
    fill({axes.topLeft, axes.bottomRight}, view.palette.panel, 4);
    const vec2 size = axes.bottomRight - axes.topLeft;
    drawRules(*this, view.palette, axes, glm::clamp(ivec2(size / vec2(55, 28)), 1, 8));
    axisNames_.push_back(write(axes.bottomRight - 7.0F, across, Ink::Muted, {1, 1}, true, 14));
    axisNames_.push_back(write(axes.topLeft + 7.0F, upward, Ink::Muted, {0, 0}, true, 14));
}

void Chart::band(const GraphAxes& axes, float from, float to, Color tint) {
    fill({axes.pixelOf({from, axes.high.y}), axes.pixelOf({to, axes.low.y})}, tint);
}

void Chart::playhead(const GraphAxes& axes, float at) {
    vec2 top = axes.pixelOf({at, axes.high.y});
    vec2 bottom = axes.pixelOf({at, axes.low.y});
    for (const Rect& name : axisNames_) {
        if (top.x < name.min.x || top.x > name.max.x || name.max.y < top.y ||
            name.min.y > bottom.y) {
            continue;
        }
        if (name.center().y - top.y < bottom.y - name.center().y) {
            top.y = name.max.y + 2;
        } else {
            bottom.y = name.min.y - 2;
        }
    }
    line(bottom, top, {color(Ink::Text, 0.55F), 1.5F});
}

void Chart::plot(const GraphAxes& axes, float from, float to, int steps,
                 const std::function<float(float)>& value, Stroke stroke) {
    std::vector<vec2> points;
    for (int step = 0; step <= steps; ++step) {
        const float at = glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
        points.emplace_back(at, value(at));
    }
    drawCurve(*this, axes, points, stroke);
}

void Chart::finish() {
    gpu::Pass pass = view.clearedPass("chart");
    draw(pass);
}

} // namespace pinhole::animation
