// One pixel's look-up: its footprint on each level that it reads, the texels, and their weights.
#include "labs/textures/figures.h"

namespace pinhole::textures {
namespace {

// In logical pixels.
constexpr float headingHeight = 24;
constexpr float chainHeight = 70;
constexpr float panelGap = 12;
constexpr float smallestRuledTexel = 7;
constexpr float smallestNumberedTexel = 36;

constexpr float fewestTexels = 3.2F; // across a close-up
constexpr float mostTexels = 1e5F;

/// One level, enlarged round the footprint.
class CloseUp {
public:
    CloseUp(const Textures& lab, const ViewArea& panel, int level)
        : lab_(lab), footprint_(*lab.probed.footprint), panel_(panel),
          size_(lab.chain().levels[level].size), center_(footprint_.uv * size_) {
        dvec2 needed = (glm::abs(footprint_.alongX) + glm::abs(footprint_.alongY)) * size_ * 1.15;
        for (const Tap& tap : lab.probed.lookup.distinctTaps()) {
            if (tap.level == level) {
                taps_.push_back(tap);
                needed = glm::max(needed, 2.0 * glm::abs(dvec2(tap.texel) + 0.5 - center_) + 1.2);
            }
        }
        const vec2 texels = glm::clamp(vec2(needed), fewestTexels, mostTexels);
        side_ = std::min(panel.size.x / texels.x, panel.size.y / texels.y);
    }

    /// The part of uv space that it shows.
    [[nodiscard]] UvBox window() const {
        // Two whole repeats away the texels are the same, and a float is more exact.
        const bool periodic = lab_.sampler.wrap <= Wrap::Mirror;
        const dvec2 middle = periodic ? glm::mod(footprint_.uv, 2.0) : footprint_.uv;
        const dvec2 half = dvec2(panel_.size / side_) / size_ / 2.0;
        return {middle - half, middle + half};
    }

    void annotate(Overlay& overlay) const {
        rule(overlay);
        if (lab_.line() >= Line::Texels) {
            for (const Tap& tap : taps_) {
                const vec2 middle = at(dvec2(tap.texel) + 0.5);
                const Rect box = Rect{middle, middle}.grown(std::max(side_ / 2, 1.0F));
                overlay.outline(box, {.color = markInk, .width = side_ > 20 ? 2.0F : 1.0F});
            }
        }
        if (lab_.line() >= Line::Footprint) {
            outlineFootprint(overlay);
        }
        if (lab_.line() >= Line::Weights) {
            showWeights(overlay);
        }
        const bool all = lab_.line() >= Line::Texels;
        for (const dvec2 uv : all ? lab_.probed.lookup.places : std::vector{footprint_.uv}) {
            overlay.disc(at(uv * size_), 4.5F, markHalo);
            overlay.disc(at(uv * size_), 3, markInk);
        }
    }

private:
    [[nodiscard]] vec2 at(dvec2 texels) const {
        return panel_.at(vec2(0.5F)) + vec2(texels - center_) * vec2(side_, -side_);
    }

    void rule(Overlay& overlay) const {
        if (side_ < smallestRuledTexel) {
            return;
        }
        const Rect rect = rectOf(panel_);
        const vec2 first = rect.min + glm::mod(at(glm::floor(center_)) - rect.min, side_);
        const glm::ivec2 count = glm::ceil((rect.max - first) / side_);
        const Stroke stroke{.color = rgb(0x7C8593, 0.45F), .width = 1};
        for (int i = 0; i < count.x; ++i) {
            const float x = first.x + static_cast<float>(i) * side_;
            overlay.line({x, rect.min.y}, {x, rect.max.y}, stroke);
        }
        for (int i = 0; i < count.y; ++i) {
            const float y = first.y + static_cast<float>(i) * side_;
            overlay.line({rect.min.x, y}, {rect.max.x, y}, stroke);
        }
    }

    void outlineFootprint(Overlay& overlay) const {
        const auto corner = [&](double x, double y) {
            const dvec2 uv = footprint_.uv + x * footprint_.alongX + y * footprint_.alongY;
            return glm::clamp(at(uv * size_), panel_.corner, panel_.corner + panel_.size);
        };
        const std::array corners{corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5),
                                 corner(-0.5, 0.5), corner(-0.5, -0.5)};
        overlay.polygon(corners, withAlpha(markHalo, 0.18F));
        overlay.polyline(corners, {.color = markHalo, .width = 5});
        for (size_t i = 0; i < 4; ++i) {
            overlay.line(corners.at(i), corners.at(i + 1),
                         {.color = onTexture(i % 2 == 0 ? inkOfX : inkOfY), .width = 2.5F});
        }
    }

    /// As numbers for one sample, where there is room, and otherwise as the areas of discs.
    void showWeights(Overlay& overlay) const {
        double heaviest = 1e-9;
        for (const Tap& tap : lab_.probed.lookup.distinctTaps()) {
            heaviest = std::max(heaviest, tap.weight);
        }
        for (const Tap& tap : taps_) {
            const vec2 middle = at(dvec2(tap.texel) + 0.5);
            if (side_ >= smallestNumberedTexel && lab_.probed.lookup.places.size() == 1) {
                // Away from the sample, which would cover it.
                const float away = middle.y < at(center_).y ? -1 : 1;
                tag(overlay, middle + vec2(0, away * (side_ / 2 - 13)), roundedText(tap.weight));
                overlay.disc(middle, side_ > 60 ? 2.5F : 0, markInk);
            } else {
                const float radius =
                    0.36F * side_ * static_cast<float>(std::sqrt(tap.weight / heaviest));
                overlay.disc(middle, radius + 1, markInk);
                overlay.disc(middle, radius, markAmber);
            }
        }
    }

    const Textures& lab_;
    const Footprint& footprint_;
    ViewArea panel_;
    dvec2 size_;
    dvec2 center_;   ///< in texels of this level
    float side_ = 1; ///< of a texel on the screen
    std::vector<Tap> taps_;
};

/// Every level at one size, with a frame round those that are read, and the resulting colour.
void drawChain(const Textures& lab, View& view, Painter& painter, gpu::Pass& pass, Overlay& overlay,
               const ViewArea& strip) {
    const MipChain& chain = lab.chain();
    const int count = lab.sampler.usesLevels() ? chain.lastLevel() + 1 : 1;
    const float pitch = std::min(44.0F, strip.size.x / static_cast<float>(count + 2));
    const TextStyle style{.color = view.palette[Ink::Muted], .size = 14, .anchor = {0.5F, 0}};
    const auto slot = [&](float left) {
        return ViewArea{{left, strip.corner.y + 14}, vec2(std::max(pitch - 5, 1.0F))};
    };
    for (int level = 0; level < count; ++level) {
        const ViewArea panel = slot(strip.corner.x + pitch * static_cast<float>(level));
        const bool read = lab.line() >= Line::Level && lab.probed.lookup.shareOf(level) > 0;
        if (level == 0 || lab.sampler.levelsBuilt) {
            painter.texels(view, pass, painter.patch(view, "level", panel), chain, lab.sampler.wrap,
                           level);
        }
        overlay.outline(rectOf(panel).grown(read ? 1 : 0),
                        {.color = read ? view.palette[Ink::Text] : view.palette.border,
                         .width = read ? 2.5F : 1});
        overlay.text(panel.at({0.5F, 0}) + vec2(0, 8), concat(count == 1 ? "level " : "", level),
                     style);
    }
    if (lab.probed.color && lab.line() == Line::Sum) {
        const ViewArea panel = slot(strip.corner.x + strip.size.x - pitch);
        overlay.fill(rectOf(panel), Color(*lab.probed.color, 1), 4);
        overlay.outline(rectOf(panel), {.color = view.palette[Ink::Text], .width = 1.5F}, 4);
        overlay.text(panel.at({0.5F, 0}) + vec2(0, 8), "result", style);
    }
}

std::string summaryOf(const Textures& lab, const gpu::DeviceInfo& device) {
    const Lookup& lookup = lab.probed.lookup;
    if (!lab.probed.footprint) {
        return "It does not see the floor";
    }
    if (lookup.taps.empty()) {
        return "The texture is incomplete, so nothing is read";
    }
    if (lab.sampler.filter == Filter::Anisotropic && driverFilters(device, lab.driverAnisotropy)) {
        return "The driver may choose other texels than these";
    }
    return concat("It spans ", roundedText(lookup.lengths.x), " × ", roundedText(lookup.lengths.y),
                  " texels of level 0, and reads ", lookup.taps.size());
}

} // namespace

void drawTexels(const Textures& lab, View& view, Painter& painter) {
    const ViewArea body = bodyOf(view.size());
    const Lookup& lookup = lab.probed.lookup;
    gpu::Pass pass = view.clearedPass("texels");
    Overlay overlay(view);

    std::vector<int> levels = lookup.levels();
    if (lab.line() < Line::Level || levels.empty()) {
        levels = {0};
    }
    const auto count = static_cast<float>(levels.size());
    const vec2 size = glm::max(vec2((body.size.x + panelGap) / count - panelGap,
                                    body.size.y - headingHeight - chainHeight),
                               1.0F);
    for (size_t i = 0; i < levels.size() && lab.probed.footprint; ++i) {
        const int level = levels[i];
        const ViewArea panel{
            body.corner + vec2(static_cast<float>(i) * (size.x + panelGap), headingHeight), size};
        const CloseUp closeUp(lab, panel, level);
        painter.texels(view, pass, painter.patch(view, "close-up", panel, closeUp.window()),
                       lab.chain(), lab.sampler.wrap, level);
        closeUp.annotate(overlay);
        overlay.outline(rectOf(panel), {.color = view.palette.border, .width = 1});
        const std::string share =
            levels.size() > 1 ? concat(": ", roundedText(100 * lookup.shareOf(level), 0), "%") : "";
        overlay.text(
            panel.corner - vec2(0, 8),
            concat("Level ", level, " (", sizeText(lab.chain().levels[level].size), ")", share),
            {.color = view.palette[Ink::Text], .size = 15, .anchor = {0, 1}});
    }
    drawChain(lab, view, painter, pass, overlay,
              {body.corner + vec2(0, headingHeight + size.y), {body.size.x, chainHeight}});
    overlay.caption(concat("The footprint of pixel ", roundedText(toValue(lab.chosenPixel()))),
                    summaryOf(lab, view.device.info()));
    overlay.draw(pass);
}

} // namespace pinhole::textures
