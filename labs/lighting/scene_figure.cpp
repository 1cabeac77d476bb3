// The lit subject, its light, and the directions at the probe.
#include "labs/lighting/figures.h"
#include "render/toolbox.h"

#include <cmath>

namespace pinhole::lighting {
namespace {

constexpr Color brightYellow = rgb(0xFFC93C); // shows on a lit surface in either theme

class SceneFigure {
public:
    SceneFigure(const LightingLab& lab, View& view) : lab_(lab), view_(view), diagram_(view) {}

    void draw(Painter& painter) {
        gpu::Pass pass = view_.clearedPass("scene");
        painter.paint(view_, pass, lab_.subject, lab_.setup, view_.camera,
                      {.wireframe = lab_.wireframe});
        if (lab_.shape != SubjectKind::Floor) {
            painter.shadow(view_, pass, lab_.subject, light_);
            diagram_.grid({.height = lab_.subject.ground, .spacing = 0.5F, .radius = 3.5F});
        }
        caption();
        if (lab_.fragment) {
            probe(*lab_.fragment);
        }
        lamp();
        underlay_.draw(pass, "under the arrows");
        diagram_.draw(pass);
    }

private:
    [[nodiscard]] Stroke ray(float opacity, float dash = 0) const {
        return {
            .color = withAlpha(view_.palette[inkOfLight], opacity), .width = 1.6F, .dash = dash};
    }

    /// The length in the world of so many pixels.
    [[nodiscard]] float span(vec3 at, float pixels) const {
        return pixels * view_.camera.pixelSizeAt(at, view_.size());
    }

    void caption() {
        constexpr std::array shadings{"flat", "Gouraud", "per pixel", "face normals"};
        diagram_.caption(concat(nameOf(lab_.setup.reflection), ", ",
                                shadings.at(static_cast<size_t>(lab_.setup.shading))),
                         lab_.fragment && !lab_.inSight ? "The probe is out of sight" : "");
        if (view_.interactive && lab_.fragment) {
            diagram_.overlay().text({14, view_.size().y - 12},
                                    lab_.pinned ? "Pinned. Click the background to let go."
                                                : "Point at the surface. Click to pin.",
                                    {.color = view_.palette[Ink::Muted],
                                     .size = 14,
                                     .anchor = {0, 1},
                                     .halo = view_.palette.background});
        }
    }

    void lamp() {
        const vec3 at = light_.position;
        diagram_.solid("bulb", view_.toolbox.sphere,
                       glm::scale(glm::translate(mat4(1), at), vec3(span(at, 8))),
                       {.color = brightYellow, .glow = 0.9F});
        const vec3 foot(at.x, lab_.subject.ground, at.z);
        if (light_.kind == LightKind::Directional) {
            parallelRays();
            return;
        }
        diagram_.line(
            at, foot,
            {.color = withAlpha(view_.palette[Ink::Muted], 0.7F), .width = 1.2F, .dash = 3});
        diagram_.dot(foot, view_.palette[Ink::Muted], 2.5F, Occlusion::Hidden);
        if (light_.kind == LightKind::Spot) {
            cone(light_.outer, ray(0.9F), 4);
            cone(std::min(light_.inner, light_.outer), ray(0.5F), 0);
            diagram_.line(at, light_.target, ray(0.6F, 3));
            return;
        }
        for (int degrees = 0; degrees < 360; degrees += 45) {
            const vec3 out = view_.camera.right() * static_cast<float>(cosDegrees(degrees)) +
                             view_.camera.up() * static_cast<float>(sinDegrees(degrees));
            diagram_.line(at + span(at, 15) * out, at + span(at, 21) * out, ray(1));
        }
    }

    void parallelRays() {
        const vec3 axis = light_.axis();
        const vec3 side =
            normalizeOr(glm::cross(axis, view_.camera.forward()), view_.camera.right());
        for (const float offset : {-40.0F, -20.0F, 20.0F, 40.0F}) {
            const vec3 from = light_.position + span(light_.position, offset) * side;
            diagram_.arrow(from, from + span(from, 48) * axis, view_.palette[inkOfLight], 2.2F);
        }
    }

    /// Its rim about the target, and some lines along its side.
    void cone(float degrees, Stroke stroke, int lines) {
        const vec3 axis = light_.axis();
        const float radius =
            glm::distance(light_.position, light_.target) * std::tan(glm::radians(degrees));
        const vec3 side =
            radius * normalizeOr(glm::cross(axis, view_.camera.forward()), perpendicularTo(axis));
        diagram_.arc(light_.target, side, axis, 360, stroke);
        for (int i = 0; i < lines; ++i) {
            const mat4 turn = glm::rotate(
                mat4(1), 2 * pi * static_cast<float>(i) / static_cast<float>(lines), axis);
            diagram_.line(light_.position, light_.target + transformDirection(turn, side), stroke);
        }
    }

    void arrow(vec3 from, const Arrow& arrow, float length) {
        const vec3 tip = from + length * arrow.direction;
        diagram_.arrow(from, tip, arrow.color, arrow.width);
        const std::optional<vec2> start = view_.camera.project(from, view_.size());
        const std::optional<vec2> end =
            view_.camera.project(glm::mix(from, tip, 0.9F), view_.size());
        if (start && end) {
            // The first sets it off from a dark surface; the second is what shows of a buried
            // arrow.
            underlay_.line(
                *start, *end,
                {.color = withAlpha(view_.palette.background, 0.55F), .width = arrow.width + 3});
            underlay_.line(*start, *end, {.color = arrow.color, .width = 1.5F, .dash = 3});
        }
        diagram_.label(tip, arrow.name,
                       {.color = arrow.color, .bold = true, .awayFrom = from, .gap = 7});
    }

    void triangle(const Fragment& fragment, float length) {
        const auto& [a, b, c] = fragment.corners;
        const std::array outline{a.position, b.position, c.position, a.position};
        diagram_.polyline(outline, {.color = brightYellow, .width = 2.2F}, Occlusion::Ignored);
        if (lab_.setup.shading == Shading::Flat || lab_.setup.shading == Shading::Derivatives) {
            return;
        }
        for (const Shade& corner : fragment.corners) {
            const bool valued = lab_.setup.shading == Shading::Gouraud;
            const vec3 tip = corner.position + 0.5F * length * corner.directions.n;
            diagram_.arrow(corner.position, tip, brightYellow, 2.5F);
            if (valued) {
                diagram_.label(tip, roundedText(luminance(corner.terms.sum())),
                               {.size = 16, .awayFrom = fragment.position, .gap = 6});
            }
        }
    }

    void directions(const Fragment& fragment, float length) {
        const Shade& lit = fragment.lit;
        // These views are about the light that arrives, and the eye's directions would only crowd
        // it.
        const bool arrivalOnly = lab_.beside == Beside::Falloff || lab_.beside == Beside::Map;
        for (const Arrow& each : arrowsOf(lit.directions, lab_.setup, view_)) {
            if (arrivalOnly && each.name != "N" && each.name != "L") {
                continue;
            }
            if (each.name == "V") {
                // It runs straight at the eye, which sees it end on.
                const vec3 others = lit.position + lit.directions.n + lit.directions.l;
                diagram_.label(lit.position, each.name,
                               {.color = each.color, .bold = true, .awayFrom = others, .gap = 11});
            } else {
                arrow(lit.position, each, length);
            }
        }
        if (light_.kind != LightKind::Directional) {
            diagram_.line(lit.position, light_.position, ray(0.7F, 5));
        }
        if (fragment.bump) {
            arrow(lit.position, {"T", fragment.bump->frame[0], view_.palette[Ink::X], 3.5F},
                  0.6F * length);
            arrow(lit.position, {"B", fragment.bump->frame[1], view_.palette[Ink::Y], 3.5F},
                  0.6F * length);
        }
    }

    void probe(const Fragment& fragment) {
        const float length = span(fragment.position, std::min(view_.size().x, view_.size().y) / 4);
        if (lab_.arrows && lab_.setup.shading != Shading::Gouraud) {
            directions(fragment, length);
        }
        if (lab_.wireframe || !lab_.setup.perPixel()) {
            triangle(fragment, length);
        }
        if (const auto seen = view_.camera.project(fragment.position, view_.size())) {
            markProbe(diagram_.overlay(), *seen, view_);
        }
    }

    const LightingLab& lab_;
    View& view_;
    Diagram diagram_;
    Overlay underlay_{view_};
    const Light& light_ = lab_.setup.light;
};

} // namespace

void drawScene(const LightingLab& lab, View& view, Painter& painter) {
    SceneFigure(lab, view).draw(painter);
}

} // namespace pinhole::lighting
