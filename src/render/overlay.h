#pragma once
// Flat drawing, in logical pixels from the top left of the view, back to front.

#include "render/shape_batch.h"

namespace pinhole {

struct Rect {
    vec2 min{0};
    vec2 max{0};

    [[nodiscard]] vec2 center() const { return (min + max) / 2.0F; }
    [[nodiscard]] vec2 size() const { return max - min; }
    [[nodiscard]] Rect grown(float margin) const { return {min - margin, max + margin}; }
};

struct Stroke {
    Color color{0, 0, 0, 1};
    float width = 2.5F;
    float dash = 0; ///< the length of a dash; 0 is a solid line
};

struct TextStyle {
    Color color{0, 0, 0, 1};
    float size = 17;
    bool bold = false;

    /// Which point of the text stands at the position: (0, 0) its top left, (1, 1) its bottom
    /// right.
    vec2 anchor{0.5F, 0.5F};
    Color halo{0}; ///< an outline that keeps it legible on anything
};

class Overlay {
public:
    explicit Overlay(View& view) : view_(view), shapes_(view) {}

    /// `softness` blurs the edge over that many pixels.
    void fill(Rect rect, Color color, float cornerRadius = 0, float softness = 0);
    void outline(Rect rect, Stroke stroke, float cornerRadius = 0);
    void disc(vec2 center, float radius, Color color, float softness = 0);
    void ring(vec2 center, float radius, Stroke stroke);
    void line(vec2 a, vec2 b, Stroke stroke);
    void polyline(std::span<const vec2> points, Stroke stroke);
    void arrow(vec2 from, vec2 to, Stroke stroke);

    /// A fan from the first point. Its edges are smooth only if a line is drawn over them.
    void polygon(std::span<const vec2> points, Color color);

    /// One line of text, as high as its capitals. Returns where it went.
    Rect text(vec2 position, const std::string& text, const TextStyle& style);
    [[nodiscard]] vec2 measure(const std::string& text, const TextStyle& style) const;

    /// What the view shows, in its top left corner, over an optional line of detail.
    Rect caption(const std::string& title, const std::string& detail = "");

    void draw(gpu::Pass& pass, const std::string& label = "overlay");

private:
    [[nodiscard]] const TextLine& shape(const std::string& text, const TextStyle& style) const;

    View& view_;
    ShapeBatch shapes_;
};

} // namespace pinhole
