#pragma once
// One function for each view that needs nothing kept between pictures.

#include "labs/pipeline/pipeline.h"
#include "labs/pipeline/screen.h"
#include "render/overlay.h"

namespace pinhole::pipeline {

void drawOutside(const Pipeline& lab, View& view);
void drawPixels(const Pipeline& lab, View& view);
void drawGraph(const Pipeline& lab, View& view);
void drawCloseUp(const Pipeline& lab, View& view);

/// The distances, evenly spaced from near to far, that the graph and the outside view both mark.
inline constexpr int depthSlices = 8;

inline double sliceDistance(const Setup& setup, int slice) {
    return glm::mix(setup.nearPlane, setup.farPlane, static_cast<double>(slice) / depthSlices);
}

/// Whether the mouse is over the point, or over one of its read-outs.
inline bool pointHovered(const View& view) {
    return view.highlight.starts_with("point");
}

inline void markPoint(Overlay& overlay, const View& view, vec2 position) {
    const float radius = pointHovered(view) ? 8 : 5;
    overlay.disc(position, radius + 2, view.palette.panel);
    overlay.disc(position, radius, view.palette[inkOfPoint]);
}

/// Outlines the screen, and writes a line under it.
inline void frameScreen(Overlay& overlay, const View& view, const ViewArea& screen,
                        const std::string& line) {
    overlay.outline(
        {screen.corner, screen.corner + screen.size},
        {.color = view.palette[inkOfCamera], .width = view.highlight == "viewport" ? 4.0F : 2.0F});
    overlay.text(screen.at({0.5F, 0}) + vec2(0, 10), line,
                 {.color = view.palette[Ink::Muted], .size = 14, .anchor = {0.5F, 0}});
}

} // namespace pinhole::pipeline
