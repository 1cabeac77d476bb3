// Two triangles on a grid of twenty by ten, as far as the rasteriser's loop has come.
#include "labs/pipeline/views.h"

#include <set>

namespace pinhole::pipeline {
namespace {

class CloseUp {
public:
    CloseUp(const Pipeline& lab, View& view) : lab_(lab), view_(view), overlay_(view) {}

    void draw() {
        grid();
        pixels();
        triangles();
        if (const ScanStep* step = lab_.scanStep()) {
            probe(*step);
        }
        corners();
        overlay_.caption("Two triangles, pixel by pixel", verdict());
        gpu::Pass pass = view_.clearedPass("close-up");
        overlay_.draw(pass);
    }

private:
    [[nodiscard]] Color color(Ink ink, float alpha = 1) const {
        return withAlpha(view_.palette[ink], alpha);
    }
    [[nodiscard]] vec2 at(vec2 window) const {
        return view_.camera.project(vec3(window, 0), view_.size()).value_or(vec2(0));
    }
    [[nodiscard]] Rect cells(ivec2 first, ivec2 last) const {
        return {at({first.x, last.y + 1}), at({last.x + 1, first.y})};
    }

    [[nodiscard]] std::string verdict() const {
        const ScanStep* step = lab_.scanStep();
        if (step == nullptr) {
            return "Drag a corner, or click a pixel to see its test";
        }
        constexpr std::array verdicts{"is outside ", "is on an edge that does not belong to ",
                                      "is on an edge that belongs to ", "is inside "};
        return concat("The centre ", roundedText(toValue(dvec2(step->pixel) + 0.5)), " ",
                      verdicts.at(static_cast<size_t>(step->sample.coverage)),
                      step->triangle == 0 ? "ABC" : "ACD");
    }

    void grid() {
        overlay_.fill(cells({0, 0}, closeUpSize - 1), view_.palette.panel);
        const Stroke stroke{.color = withAlpha(view_.palette.grid, 0.35F), .width = 1};
        const TextStyle numbers{.color = color(Ink::Muted), .size = 13};
        for (int x = 0; x <= closeUpSize.x; ++x) {
            overlay_.line(at({x, 0}), at({x, closeUpSize.y}), stroke);
            if (x % 5 == 0) {
                overlay_.text(at({x, 0}) + vec2(0, 12), concat(x), numbers);
            }
        }
        for (int y = 0; y <= closeUpSize.y; ++y) {
            overlay_.line(at({0, y}), at({closeUpSize.x, y}), stroke);
            if (y % 5 == 0 && y > 0 && at({0, y}).y > 62) { // clear of the caption
                overlay_.text(at({0, y}) - vec2(13, 0), concat(y), numbers);
            }
        }
    }

    /// Each in the corners' colours, mixed by its weights.
    void pixels() {
        const Palette& bright = paletteOf(Theme::Dark);
        const float strength = view_.theme == Theme::Light ? 0.9F : 0.62F;
        std::set<std::pair<int, int>> painted;
        for (const ScanStep& step : std::span(lab_.scanSteps).first(lab_.scanned)) {
            if (!step.sample.covered()) {
                continue;
            }
            Color mixed(0);
            for (const int i : {0, 1, 2}) {
                mixed += static_cast<float>(step.sample.weights[i]) *
                         bright[cornerInks[quadTriangles[step.triangle][i]]];
            }
            const bool again = !painted.emplace(step.pixel.x, step.pixel.y).second;
            // The second triangle's pixels are round, which tells whose each one is.
            const Rect cell = cells(step.pixel, step.pixel).grown(-1.5F);
            overlay_.fill(cell, again ? color(Ink::Bad) : withAlpha(mixed, strength),
                          step.triangle == 0 || again ? 0 : cell.size().x / 2.6F);
        }
        for (int y = 0; y < closeUpSize.y; ++y) {
            for (int x = 0; x < closeUpSize.x; ++x) {
                overlay_.disc(at(vec2(x, y) + 0.5F), 2,
                              color(Ink::Text, painted.contains({x, y}) ? 0.9F : 0.3F));
            }
        }
        if (lab_.scanned == lab_.scanSteps.size()) {
            for (const ivec2 gap : seamOf(lab_.quad, lab_.fillRule).gaps) {
                overlay_.outline(cells(gap, gap).grown(-2), {.color = color(Ink::Bad)});
            }
        }
    }

    void triangles() {
        for (size_t i = 0; i < 4; ++i) {
            overlay_.line(at(lab_.quad[i]), at(lab_.quad[(i + 1) % 4]),
                          {.color = color(Ink::Text), .width = 2});
        }
        overlay_.line(
            at(lab_.quad[0]), at(lab_.quad[2]),
            {.color = color(Ink::Text), .width = view_.highlight == "fill_rule" ? 4.5F : 2});
    }

    /// The centre cuts the triangle into three. The share of each part is the weight of the corner
    /// opposite to it.
    void probe(const ScanStep& step) {
        const PixelBox box = pixelBox(triangleOf(lab_.quad, step.triangle), closeUpSize);
        overlay_.outline(cells(box.min, box.max),
                         {.color = withAlpha(view_.palette.accent, 0.7F), .width = 1.5F});
        const vec2 center = at(vec2(step.pixel) + 0.5F);
        const std::array<int, 3>& indices = quadTriangles[step.triangle];
        for (int i = 0; i < 3; ++i) {
            overlay_.line(center, at(lab_.quad[indices[i]]),
                          {.color = color(Ink::Text, 0.7F), .width = 1.5F, .dash = 4});
        }
        for (int i = 0; i < 3; ++i) {
            const vec2 from = at(lab_.quad[indices[(i + 1) % 3]]);
            const vec2 to = at(lab_.quad[indices[(i + 2) % 3]]);
            if (step.sample.edges[i] < 0) {
                overlay_.line(from, to, {.color = color(Ink::Bad), .width = 4});
            } else if (step.sample.covered()) {
                const std::string text =
                    concat(cornerNames[indices[i]], " ", roundedText(step.sample.weights[i]));
                const TextStyle style{
                    .color = color(cornerInks[indices[i]]), .size = 15, .bold = true};
                const vec2 middle = (from + to + center) / 3.0F;
                const vec2 half = overlay_.measure(text, style) / 2.0F + 4.0F;
                overlay_.fill({middle - half, middle + half}, withAlpha(view_.palette.panel, 0.92F),
                              5);
                overlay_.text(middle, text, style);
            }
        }
        overlay_.outline(cells(step.pixel, step.pixel),
                         {.color = view_.palette.accent,
                          .width = view_.highlight.starts_with("scan") ? 5.0F : 3.0F});
    }

    void corners() {
        const vec2 middle = at((lab_.quad[0] + lab_.quad[1] + lab_.quad[2] + lab_.quad[3]) / 4.0);
        for (size_t i = 0; i < 4; ++i) {
            const vec2 corner = at(lab_.quad[i]);
            const vec2 outward = normalizeOr(vec3(corner - middle, 0), yAxis);
            overlay_.disc(corner, view_.highlight == cornerKeys[i] ? 9 : 6, color(cornerInks[i]));
            overlay_.text(corner + 24.0F * outward, cornerNames[i],
                          {.color = color(cornerInks[i]),
                           .size = 19,
                           .bold = true,
                           .halo = view_.palette.panel});
        }
    }

    const Pipeline& lab_;
    View& view_;
    Overlay overlay_;
};

} // namespace

void drawCloseUp(const Pipeline& lab, View& view) {
    CloseUp(lab, view).draw();
}

} // namespace pinhole::pipeline
