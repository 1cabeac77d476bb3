// What the depth buffer holds, against the distance from the eye.
#include "labs/pipeline/views.h"

namespace pinhole::pipeline {

void drawGraph(const Pipeline& lab, View& view) {
    constexpr int pieces = 256;
    const Setup& setup = lab.setup;
    const Palette& palette = view.palette;
    const ViewArea plot{{56, 76}, glm::max(view.size() - vec2(84, 128), 1.0F)};
    const auto fractionOf = [&](double distance) {
        return (distance - setup.nearPlane) / (setup.farPlane - setup.nearPlane);
    };
    const auto onCurve = [&](double distance) {
        return plot.at({fractionOf(distance), depthAt(lab.spaces, distance)});
    };

    Overlay overlay(view);
    overlay.caption("Depth against distance", "Equal steps in distance, and where they land");
    overlay.fill({plot.corner, plot.corner + plot.size}, palette.panel);
    for (int slice = 1; slice < depthSlices; ++slice) {
        const vec2 point = onCurve(sliceDistance(setup, slice));
        const Stroke stroke{.color = withAlpha(palette[Ink::Orange], 0.7F), .width = 1.5F};
        overlay.line({point.x, plot.at({0, 0}).y}, point, stroke);
        overlay.line({plot.corner.x, point.y}, point, stroke);
    }
    overlay.line(plot.at({0, 0}), plot.at({1, 1}),
                 {.color = palette[Ink::Muted], .width = 1.5F, .dash = 6});

    std::vector<vec2> curve;
    for (int i = 0; i <= pieces; ++i) {
        // Closer together at the near end, where the curve is steep.
        const double fraction = std::pow(static_cast<double>(i) / pieces, 2);
        const double depth =
            depthAt(lab.spaces, glm::mix(setup.nearPlane, setup.farPlane, fraction));
        curve.push_back(plot.at({fraction, quantizeDepth(depth, setup.depthBits)}));
    }
    overlay.polyline(curve, {.color = palette[Ink::Z], .width = 3.5F});

    const Stroke axis{.color = palette[Ink::Text], .width = 1.5F};
    overlay.line(plot.at({0, 0}), plot.at({1, 0}), axis);
    overlay.line(plot.at({0, 0}), plot.at({0, 1}), axis);
    const auto write = [&](vec2 position, const std::string& text, Ink ink, vec2 anchor) {
        overlay.text(position, text,
                     {.color = palette[ink], .size = 15, .anchor = anchor, .halo = palette.panel});
    };
    for (const float depth : {0.0F, 0.5F, 1.0F}) {
        write(plot.at({0, depth}) - vec2(8, 0), roundedText(depth), Ink::Z, {1, 0.5F});
    }
    const vec2 below(0, 12);
    write(plot.at({0, 0}) + below, "near " + roundedText(setup.nearPlane), inkOfCamera, {0, 0});
    write(plot.at({0.5F, 0}) + below, "distance", Ink::Muted, {0.5F, 0});
    write(plot.at({1, 0}) + below, "far " + roundedText(setup.farPlane), inkOfCamera, {1, 0});
    write(plot.at(vec2(0.55F)) + vec2(8), "if it were linear", Ink::Muted, {0, 0});

    if (const double distance = -lab.pointView.z;
        distance >= setup.nearPlane && distance <= setup.farPlane) {
        markPoint(overlay, view, onCurve(distance));
    }
    gpu::Pass pass = view.clearedPass("graph");
    overlay.draw(pass);
}

} // namespace pinhole::pipeline
