// Graphs of how the light weakens with distance, and with the angle from a spot's axis.
#include "labs/lighting/figures.h"

#include <cmath>

namespace pinhole::lighting {
namespace {

struct Graph {
    std::string title;
    std::string unit; ///< of x
    vec2 reach;       ///< the largest x and y; both start at 0
    std::function<float(float)> valueAt;
    std::optional<float> marked; ///< the probe's x
};

void plot(Overlay& overlay, const View& view, Rect area, const Graph& graph) {
    constexpr int divisions = 4;
    constexpr int pieces = 160;
    const Palette& palette = view.palette;
    overlay.text(area.min + vec2(14, 14), graph.title,
                 {.color = palette[Ink::Text], .bold = true, .anchor = {0, 0}});
    const Rect frame{area.min + vec2(56, 58), glm::max(area.max - vec2(28, 34), area.min + 60.0F)};
    const auto at = [&](float x, float y) {
        const vec2 share = glm::min(vec2(x, y) / graph.reach, 1.0F);
        return glm::mix(vec2(frame.min.x, frame.max.y), vec2(frame.max.x, frame.min.y), share);
    };

    for (int i = 0; i <= divisions; ++i) {
        const vec2 tick = graph.reach * static_cast<float>(i) / static_cast<float>(divisions);
        const Stroke rule{.color = withAlpha(palette.grid, i == 0 ? 1 : 0.3F),
                          .width = i == 0 ? 1.5F : 1};
        overlay.line(at(tick.x, 0), at(tick.x, graph.reach.y), rule);
        overlay.line(at(0, tick.y), at(graph.reach.x, tick.y), rule);
        overlay.text(at(tick.x, 0) + vec2(0, 15), roundedText(tick.x) + graph.unit,
                     {.color = palette[Ink::Muted], .size = 14});
        overlay.text(at(0, tick.y) - vec2(8, 0), roundedText(tick.y),
                     {.color = palette[Ink::Muted], .size = 14, .anchor = {1, 0.5F}});
    }

    // Both graphs only fall, so what is off the top comes first.
    std::vector<vec2> curve;
    for (int i = 0; i <= pieces; ++i) {
        const float x = graph.reach.x * static_cast<float>(i) / pieces;
        const float y = graph.valueAt(x);
        if (y > graph.reach.y) {
            curve.clear();
        }
        curve.push_back(at(x, y));
    }
    overlay.polyline(curve, {.color = palette[inkOfLight], .width = 3});

    if (graph.marked && *graph.marked <= graph.reach.x) {
        const float value = graph.valueAt(*graph.marked);
        const vec2 point = at(*graph.marked, value);
        const Stroke guide{.color = palette[inkOfEye], .width = 1.5F, .dash = 4};
        overlay.line(point, at(*graph.marked, 0), guide);
        overlay.line(point, at(0, value), guide);
        markProbe(overlay, point, view);
        overlay.text(point + vec2(10, -8), roundedText(value, 3),
                     {.color = palette[inkOfEye],
                      .size = 16,
                      .bold = true,
                      .anchor = {0, 1},
                      .halo = palette.background});
    }
}

/// The least of `start`, twice that, four times that and so on that reaches `value`.
float doubledToReach(float start, float value) {
    return start * std::exp2(std::ceil(std::log2(std::max(value / start, 1.0F))));
}

} // namespace

void drawFalloff(const LightingLab& lab, View& view) {
    const Light& light = lab.setup.light;
    const Arrival& arrival = lab.fragment->lit.arrival;
    const bool spot = light.kind == LightKind::Spot;
    const vec2 size = view.size();
    const float split = spot ? size.y / 2 : size.y;

    Overlay overlay(view);
    plot(overlay, view, {{0, 0}, {size.x, split}},
         {.title = "Attenuation against distance",
          .reach = {doubledToReach(4, arrival.distance), doubledToReach(1, arrival.attenuation)},
          .valueAt = [&](float distance) { return light.attenuationAt(distance); },
          .marked = lab.readouts.distance});
    if (spot) {
        plot(overlay, view, {{0, split}, size},
             {.title = "Cone factor against angle from the axis",
              .unit = "°",
              .reach = {std::max(light.outer, arrival.offAxis) < 40 ? 40 : 80, 1},
              .valueAt =
                  [&](float degrees) {
                      return light.coneAt(static_cast<float>(cosDegrees(degrees)));
                  },
              .marked = arrival.offAxis});
    }
    gpu::Pass pass = view.clearedPass("falloff");
    overlay.draw(pass);
}

} // namespace pinhole::lighting
