// The lake as the eye sees it, with the probe and what the stage is about.
#include "core/text.h"
#include "labs/water/figures.h"
#include "labs/water/graphs.h"

#include <algorithm>
#include <cmath>

namespace pinhole::water {
namespace {

constexpr auto captions =
    std::to_array<const char*>({"A blended sheet", "The reflection alone", "The refraction alone",
                                "Mixed and tinted", "Mixed by angle", "With ripples", "With glints",
                                "Depth colour and soft shores", "With waves"});

struct Annotator {
    const WaterLab& lab;
    View& view;
    Overlay& overlay;

    /// Nothing for a point that is out of the picture.
    [[nodiscard]] std::optional<vec2> seen(vec3 point) const {
        const std::optional<vec2> at = view.camera.project(point, view.size());
        return at && *at == glm::clamp(*at, vec2(0), view.size()) ? at : std::nullopt;
    }

    /// Edged, so that it shows on both sky and water.
    void line(std::span<const vec3> points, Ink ink, float dash = 0) const {
        for (const Stroke stroke : {Stroke{withAlpha(view.palette.panel, 0.9F), 5, dash},
                                    Stroke{view.palette[ink], 2.5F, dash}}) {
            for (size_t i = 1; i < points.size(); ++i) {
                const std::optional<vec2> a = seen(points[i - 1]);
                const std::optional<vec2> b = seen(points[i]);
                if (a && b) {
                    overlay.line(*a, *b, stroke);
                }
            }
        }
    }

    void arrow(vec3 from, vec3 along, const std::string& name, Ink ink, float side) const {
        const std::optional<vec2> tail = seen(from);
        const std::optional<vec2> tip = seen(from + along);
        if (tail && tip) {
            line(std::array{from, from + along}, ink);
            overlay.arrow(*tail, *tip, {.color = view.palette[ink]});
            plate(overlay, view, *tip + vec2(16 * side, 0), name, ink, {side > 0 ? 0 : 1, 0.5F});
        }
    }

    void ball() const {
        const bool aloft = std::abs(lab.surface().distanceTo(lab.ball)) > ballRadius;
        if (const auto image = seen(lab.readouts.ballImage); image && aloft && lab.mirrorsBall()) {
            line(std::array{lab.ball, lab.readouts.ballImage}, inkOfReflection, 6);
            plate(overlay, view, *image + vec2(-26, 0), "image", inkOfReflection, {1, 0.5F});
        }
    }

    void glint(const Probe& probe) const {
        const vec3 halfway = normalizeOr(probe.towardEye + lab.towardSun(), yAxis);
        const float side = glm::dot(halfway, view.camera.right()) > 0 ? 1 : -1;
        arrow(probe.position, sunArrowLength * lab.towardSun(), "L", inkOfThings, side);
        arrow(probe.position, 0.62F * probe.normal, "N", Ink::Text, -side);
        arrow(probe.position, 0.42F * halfway, "H", Ink::Teal, side);
        if (!lab.readouts.submerged) {
            glintFromTheSide(probe, halfway);
        }
    }

    /// The way to the eye is a mere point in the eye's own picture, so an inset shows it.
    void glintFromTheSide(const Probe& probe, vec3 halfway) const {
        constexpr vec2 size(204, 150);
        constexpr float radius = 76;
        const Palette& palette = view.palette;
        constexpr vec2 corner(10, 50);
        const vec2 foot = corner + vec2(size.x / 2, size.y - 28);
        overlay.fill({corner, corner + size}, palette.panel, 8);
        overlay.text(corner + vec2(10, 14), "From the side",
                     {.color = palette[Ink::Muted], .size = 14, .anchor = {0, 0.5F}});
        overlay.fill({{corner.x + 4, foot.y}, corner + size - 4.0F},
                     withAlpha(palette[inkOfRefraction], 0.16F), 4);
        const float apart = glm::degrees(std::acos(std::clamp(*lab.readouts.nDotH, -1.0F, 1.0F)));
        overlay.text(foot + vec2(0, 12), concat("H is ", roundedText(apart, 0), "° from N, in 3D"),
                     {.color = palette[Ink::Text], .size = 14});

        const vec3 ahead = normalizeOr(-probe.towardEye * vec3(1, 0, 1), -zAxis);
        const auto ray = [&](vec3 along, const std::string& name, Ink ink, vec2 aside) {
            const vec2 tip = foot + radius * vec2(glm::dot(along, ahead), -along.y);
            overlay.arrow(foot, tip, {.color = palette[ink]});
            overlay.text(tip + aside, name,
                         {.color = palette[ink], .size = 15, .bold = true, .halo = palette.panel});
        };
        ray(probe.towardEye, "V, eye", Ink::Muted, {0, -15});
        ray(lab.towardSun(), "L, sun", inkOfThings, {0, -15});
        const float side = glm::dot(halfway - probe.normal, ahead) > 0 ? 1 : -1;
        ray(1.15F * probe.normal, "N", Ink::Text, {-13 * side, 5});
        ray(0.85F * halfway, "H", Ink::Teal, {13 * side, 3});
    }

    /// Breaks off where it would cover the cork.
    void lineBehindCork(std::span<const vec3> points, Ink ink) const {
        const vec3 body = lab.waterAt(lab.cork, secondsShown(lab, view)) + 0.08F * yAxis;
        const auto covers = [&](vec3 point) { return glm::distance(point, body) < 0.16F; };
        for (auto from = points.begin(); from != points.end();) {
            const auto to = std::find_if(from, points.end(), covers);
            line({from, to}, ink);
            from = std::find_if_not(to, points.end(), covers);
        }
    }

    /// Where the section cuts the surface.
    void cut() const {
        constexpr int pieces = 96;
        std::vector<vec3> points;
        for (int i = 0; i <= pieces; ++i) {
            const float along =
                sectionWaves * lab.waveLength * (static_cast<float>(i) / pieces - 0.5F);
            points.push_back(lab.waterAt(lab.cork + vec2(along, 0), secondsShown(lab, view)));
        }
        lineBehindCork(points, inkOfRefraction);
    }

    void corkTrail() const {
        constexpr int pieces = 48;
        std::vector<vec3> trail;
        for (int i = 0; i <= pieces; ++i) {
            trail.push_back(
                lab.waterAt(lab.cork, secondsShown(lab, view) - lab.readouts.period * i / pieces));
        }
        lineBehindCork(trail, inkOfThings);
    }

    void probe(const Probe& point) const {
        const std::optional<vec2> at = seen(point.position);
        if (!at) {
            return;
        }
        markProbe(overlay, view, *at);
        const Readouts& out = lab.readouts;
        std::string text = concat(roundedText(*out.depth, 1), " m deep");
        if (lab.stage == Layer::Depth && lab.look.linearDepth && out.endDepth) {
            text += concat("   slanting path ", roundedText(*out.path, 1), " m");
        }
        if (lab.stage >= Layer::Fresnel) {
            text = concat("θ = ", roundedText(*out.angle, 0), "°   F = ", roundedText(*out.fresnel),
                          "   ", text);
        }
        const float clearance = lab.stage == Layer::Glints ? 48 : 15;
        plate(overlay, view, *at + vec2(0, clearance), text, Ink::Text, {0.5F, 0});
    }
};

} // namespace

void drawScene(const WaterLab& lab, View& view, Painter& painter) {
    gpu::Pass pass = painter.scene(lab, view);
    if (!lab.annotations) {
        return;
    }
    Overlay overlay(view);
    const Annotator annotate{lab, view, overlay};
    if (lab.stage == Layer::Reflection) {
        annotate.ball();
    }
    if (lab.stage == Layer::Glints && lab.probe) {
        annotate.glint(*lab.probe);
    }
    if (lab.stage == Layer::Waves) {
        if (lab.beside == Beside::Section) {
            annotate.cut();
        }
        annotate.corkTrail();
    }
    const bool probing = lab.shows("reflection") || lab.shows("refraction") ||
                         (lab.stage >= Layer::Mixing && lab.stage < Layer::Waves);
    if (lab.probe && (probing || lab.hovering || lab.pinned)) {
        annotate.probe(*lab.probe);
    }
    plate(overlay, view, vec2(10),
          lab.readouts.submerged ? "From below" : captions.at(static_cast<size_t>(lab.stage)),
          Ink::Text);
    overlay.draw(pass);
}

} // namespace pinhole::water
