// The reflected share against the angle, and the rays at the probe.
#include "core/text.h"
#include "labs/water/figures.h"
#include "labs/water/graphs.h"

#include <cmath>

namespace pinhole::water {
namespace {

void drawRules(Overlay& overlay, const Palette& palette, const Axes& axes) {
    const auto rule = [&](vec2 from, vec2 to, bool axis) {
        overlay.line(
            axes.toScreen(from), axes.toScreen(to),
            {.color = withAlpha(palette.grid, axis ? 1 : 0.25F), .width = axis ? 1.5F : 1});
    };
    for (int degrees = 0; degrees <= 90; degrees += 15) {
        rule({degrees, 0}, {degrees, 1}, degrees == 0);
        overlay.text(axes.toScreen({degrees, 0}) + vec2(0, 15), concat(degrees, "°"),
                     {.color = palette[Ink::Muted], .size = 14});
    }
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        rule({0, share}, {90, share}, share == 0);
        overlay.text(axes.toScreen({0, share}) - vec2(8, 0), roundedText(share),
                     {.color = palette[Ink::Muted], .size = 14, .anchor = {1, 0.5F}});
    }
    overlay.text(axes.toScreen({0, 0}) + vec2(-8, 36), "head on",
                 {.color = palette[Ink::Muted], .size = 14, .anchor = {0, 0.5F}});
    overlay.text(axes.toScreen({90, 0}) + vec2(12, 36), "grazing",
                 {.color = palette[Ink::Muted], .size = 14, .anchor = {1, 0.5F}});
}

/// The line of sight splits at the surface. Each part is as wide as its share.
void drawRays(Overlay& overlay, const WaterLab& lab, const Palette& palette, vec2 center,
              float radius) {
    const bool below = lab.readouts.submerged;
    const float eyeSide = below ? 1 : -1; // down the screen
    const auto towards = [&](float cosine, vec2 signs) {
        return center + 0.92F * radius * signs * vec2(std::sqrt(1 - cosine * cosine), cosine);
    };
    const Rect box{center - radius, center + radius};
    overlay.fill(box.grown(4), palette.panel, 8);
    overlay.fill({{box.min.x, center.y}, box.max}, withAlpha(palette[inkOfRefraction], 0.16F), 4);
    overlay.line({center.x, box.min.y}, {center.x, box.max.y},
                 {.color = palette[Ink::Muted], .width = 1, .dash = 4});

    const float cosine = lab.probe->cosine;
    const float share = *lab.readouts.fresnel;
    const auto part = [&](vec2 tip, float weight, Ink ink) {
        overlay.line(center, tip, {.color = palette[ink], .width = 1 + 8 * weight});
    };
    if (const auto beyond = optics::refractedCosine(cosine, lab.look.ratio(below))) {
        part(towards(std::min(*beyond, 1.0F), {1, -eyeSide}), 1 - share, inkOfRefraction);
    }
    part(towards(cosine, {1, eyeSide}), share, inkOfReflection);
    const vec2 eye = towards(cosine, {-1, eyeSide});
    overlay.line(eye, center, {.color = palette[inkOfEye]});
    overlay.text(
        eye + vec2(0, 13 * eyeSide), "eye",
        {.color = palette[inkOfEye], .size = 14, .anchor = {0, 0.5F}, .halo = palette.panel});
}

} // namespace

void drawFresnel(const WaterLab& lab, View& view) {
    constexpr int pieces = 360;
    const Palette& palette = view.palette;
    const Axes axes = fresnelAxes(view.size());
    const bool below = lab.readouts.submerged;
    Overlay overlay(view);
    overlay.caption(below ? "Reflected share, from below" : "Reflected share against angle",
                    "Drag across it to move the eye");
    drawRules(overlay, palette, axes);

    // The curve only rises, so the upper left corner is free.
    const vec2 corner = axes.toScreen({0, 1}) + 14.0F;
    float row = corner.y + 4;
    const auto curve = [&](FresnelModel model, const std::string& name, Ink unused) {
        WaterLook look = lab.look;
        look.fresnel = model;
        std::vector<vec2> points;
        for (int i = 0; i <= pieces; ++i) {
            const double degrees = 90.0 * i / pieces;
            points.push_back(axes.toScreen(
                {degrees, look.reflectance(static_cast<float>(cosDegrees(degrees)), below)}));
        }
        const bool used = model == lab.look.fresnel;
        const Stroke stroke{.color = palette[used ? inkOfReflection : unused],
                            .width = used ? 3.5F : 1.5F};
        overlay.polyline(points, stroke);
        overlay.line({corner.x, row}, {corner.x + 24, row}, stroke);
        overlay.text({corner.x + 32, row}, name,
                     {.color = stroke.color,
                      .size = 15,
                      .bold = used,
                      .anchor = {0, 0.5F},
                      .halo = palette.background});
        row += 21;
    };
    if (lab.look.fresnel == FresnelModel::Constant) {
        curve(FresnelModel::Constant, "constant", Ink::Muted);
    }
    curve(FresnelModel::Schlick, "Schlick", Ink::Orange);
    curve(FresnelModel::Exact, "exact", Ink::Text);

    if (lab.probe) {
        const float radius = std::min(17 * axes.pixelsPerUnit.x, -0.22F * axes.pixelsPerUnit.y);
        drawRays(overlay, lab, palette, vec2(corner.x, row) + radius + 2.0F, radius);

        const vec2 value(*lab.readouts.angle, *lab.readouts.fresnel);
        const vec2 at = axes.toScreen(value);
        overlay.line(at, axes.toScreen({value.x, 0}),
                     {.color = palette[inkOfEye], .width = 1.5F, .dash = 4});
        markProbe(overlay, view, at);
        const bool atTop = value.y > 0.9F;
        plate(overlay, view, at + vec2(-10, atTop ? 10 : -8),
              concat("F = ", roundedText(value.y, 3)), inkOfReflection, {1, atTop ? 0 : 1});
    }
    gpu::Pass pass = view.clearedPass("Fresnel curve");
    overlay.draw(pass);
}

} // namespace pinhole::water
