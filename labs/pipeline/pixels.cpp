// The reference rasteriser's picture, one square to a pixel.
#include "labs/pipeline/lone_triangle.h"
#include "labs/pipeline/scene_painter.h"
#include "labs/pipeline/views.h"

namespace pinhole::pipeline {
namespace {

// How many logical pixels a cell must span to be given each detail.
constexpr float cellWithBorder = 6;
constexpr float cellWithCenter = 16;
constexpr float cellWithNumber = 36;

class Grid {
public:
    Grid(const Pipeline& lab, const Framebuffer& buffer, View& view)
        : lab_(lab), buffer_(buffer), view_(view), overlay_(view),
          frame_(screenIn(view.size(), lab.setup.aspect())),
          screen_(frame_.zoomed(static_cast<float>(lab.zoom),
                                (vec2(lab.chosenPixel()) + 0.5F) / vec2(buffer.size))),
          first_(glm::max(pixelAt(frame_.at({0, 0})), 0)),
          last_(glm::min(pixelAt(frame_.at({1, 1})), buffer.size - 1)) {
        for (const ShadedFragment& fragment : buffer.fragments) {
            nearest_ = std::min(nearest_, buffer.depths.at(fragment.pixel));
        }
    }

    void draw() {
        const float cell = screen_.size.y / static_cast<float>(buffer_.size.y);
        forEachPixel([&](ivec2 pixel) { fill(at(pixel), at(pixel + 1), colorOf(pixel)); });
        if (cell >= cellWithBorder) {
            borders();
        }
        if (cell >= cellWithCenter) {
            forEachPixel([&](ivec2 pixel) { center(pixel, cell >= cellWithNumber); });
        }
        chosen();
        matte();

        constexpr std::array titles{"The colour buffer", "The depth buffer", "Barycentric weights"};
        const std::string detail =
            lab_.buffer == Buffer::Depth
                ? depthLegend()
                : concat(buffer_.size.x, " × ", buffer_.size.y, " pixels from ",
                         buffer_.fragmentCount, " fragments");
        overlay_.caption(titles.at(static_cast<size_t>(lab_.buffer)), detail);
        frameScreen(overlay_, view_, frame_, "Click a pixel. Scroll to zoom in on it.");
        gpu::Pass pass = view_.clearedPass("pixels");
        overlay_.draw(pass);
    }

private:
    [[nodiscard]] std::string depthLegend() const {
        if (nearest_ < 1) {
            return concat("Black is ", roundedText(nearest_, 3), ", white is 1");
        }
        return lab_.setup.depthTest ? "All 1, as it was cleared"
                                    : "With the test off, nothing is written";
    }

    [[nodiscard]] vec2 at(vec2 window) const { return screen_.at(window / vec2(buffer_.size)); }
    [[nodiscard]] ivec2 pixelAt(vec2 position) const {
        return glm::floor(screen_.fractionAt(position) * vec2(buffer_.size));
    }

    void forEachPixel(const std::function<void(ivec2)>& visit) const {
        for (int y = first_.y; y <= last_.y; ++y) {
            for (int x = first_.x; x <= last_.x; ++x) {
                visit({x, y});
            }
        }
    }

    /// With hard edges, so that neighbours leave no seam.
    void fill(vec2 a, vec2 b, Color color) {
        overlay_.polygon(std::array{a, vec2(b.x, a.y), b, vec2(a.x, b.y)}, color);
    }

    [[nodiscard]] Color colorOf(ivec2 pixel) const {
        if (lab_.buffer == Buffer::Depth) {
            const double gray =
                nearest_ < 1 ? (buffer_.depths.at(pixel) - nearest_) / (1 - nearest_) : 1;
            return {vec3(static_cast<float>(gray)), 1};
        }
        const ShadedFragment* shown = buffer_.shownAt(pixel);
        if (shown == nullptr) {
            return skyColor(view_.theme);
        }
        if (lab_.buffer == Buffer::Color) {
            return shown->color;
        }
        const Palette& bright = paletteOf(Theme::Dark);
        return {mat3(bright[cornerInks[0]], bright[cornerInks[1]], bright[cornerInks[2]]) *
                    vec3(shown->weights),
                1};
    }

    void borders() {
        const Stroke stroke{.color = rgb(0x556070, 0.22F), .width = 1};
        for (int x = first_.x; x <= last_.x; ++x) {
            overlay_.line(at({x, first_.y}), at({x, last_.y + 1}), stroke);
        }
        for (int y = first_.y; y <= last_.y; ++y) {
            overlay_.line(at({first_.x, y}), at({last_.x + 1, y}), stroke);
        }
    }

    void center(ivec2 pixel, bool roomForNumber) {
        const Color ink = colorOf(pixel).g > 0.5F ? rgb(0x1D2430) : rgb(0xFFFFFF);
        if (roomForNumber && lab_.buffer == Buffer::Depth) {
            overlay_.text(at(vec2(pixel) + 0.5F), roundedText(buffer_.depths.at(pixel), 3),
                          {.color = ink, .size = 12});
        } else {
            overlay_.disc(at(vec2(pixel) + 0.5F), 1.6F, withAlpha(ink, 0.6F));
        }
    }

    /// The chosen pixel, and the outline of the triangle that it shows.
    void chosen() {
        const ivec2 pixel = lab_.chosenPixel();
        const Color ink = view_.palette[inkOfPoint];
        if (const ShadedFragment* shown = buffer_.shownAt(pixel)) {
            std::vector<vec2> outline;
            for (const ClipVertex& corner : clipTriangle(shown->triangle)) {
                outline.push_back(
                    screen_.at((dvec2(corner.position) / corner.position.w + 1.0) / 2.0));
            }
            for (size_t i = 0; i < outline.size(); ++i) {
                overlay_.line(outline[i], outline[(i + 1) % outline.size()],
                              {.color = ink, .width = 2});
            }
            if (lab_.step() == Step::Raster || lab_.buffer == Buffer::Weights) {
                letterCorners(shown->triangle, screen_, view_, overlay_);
            }
        }
        const Rect cell{at({pixel.x, pixel.y + 1}), at({pixel.x + 1, pixel.y})};
        const float width = view_.highlight.starts_with("pixel") ? 4.5F : 2.5F;
        overlay_.outline(cell, {.color = view_.palette.panel, .width = width + 2.5F});
        overlay_.outline(cell, {.color = ink, .width = width});
    }

    /// Covers whatever zooming has pushed out of the frame.
    void matte() {
        const vec2 low = frame_.corner;
        const vec2 high = frame_.corner + frame_.size;
        const vec2 size = view_.size();
        const Color color = view_.palette.background;
        fill({0, 0}, {size.x, low.y}, color);
        fill({0, high.y}, size, color);
        fill({0, low.y}, {low.x, high.y}, color);
        fill({high.x, low.y}, {size.x, high.y}, color);
    }

    const Pipeline& lab_;
    const Framebuffer& buffer_;
    View& view_;
    Overlay overlay_;
    ViewArea frame_;
    ViewArea screen_; ///< the whole grid, zoomed
    ivec2 first_;     ///< of the pixels that the frame shows
    ivec2 last_;
    double nearest_ = 1;
};

} // namespace

void drawPixels(const Pipeline& lab, View& view) {
    if (lab.fragmentCount) {
        Grid(lab, lab.framebuffer, view).draw();
    } else {
        // The view is exported at a stage that has not rasterised anything.
        const Framebuffer buffer =
            renderOnCpu(*lab.model, lab.setup, gridSize(lab.setup, lab.gridRows));
        Grid(lab, buffer, view).draw();
    }
}

} // namespace pinhole::pipeline
