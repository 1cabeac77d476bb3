#pragma once

#include "labs/animation/topic.h"
#include "render/graph.h"

namespace pinhole::animation {

/// The flat view beside the scene.
class Chart : public Overlay {
public:
    explicit Chart(View& onto) : Overlay(onto), view(onto) {}

    View& view;

    [[nodiscard]] Color color(Ink ink, float alpha = 1) const {
        return withAlpha(view.palette[ink], alpha);
    }
    Rect write(vec2 pixel, const std::string& words, Ink ink, vec2 anchor = {0.5F, 0.5F},
               bool bold = true, float size = 15);

    /// With letters taken from its front until it is no wider than `room`.
    [[nodiscard]] std::string shortened(std::string words, float room, float size) const;

    void marker(vec2 pixel, Ink ink, float radius = 5.5F);

    /// The paper of a graph, with its rules and the names of its axes.
    void paper(const GraphAxes& axes, const std::string& across, const std::string& upward);

    /// A band from top to bottom, between two values.
    void band(const GraphAxes& axes, float from, float to, Color tint);

    /// It stops short of the names of the axes.
    void playhead(const GraphAxes& axes, float at);

    /// `value` is asked at so many `steps` from `from` to `to`.
    void plot(const GraphAxes& axes, float from, float to, int steps,
              const std::function<float(float)>& value, Stroke stroke);

    void finish();

private:
    std::vector<Rect> axisNames_;
};

} // namespace pinhole::animation
