#include "core/digits.h"
#include "core/gizmo.h"
#include "core/text.h"
#include "labs/visibility/figures.h"
#include "labs/visibility/ground.h"
#include "render/toolbox.h"

#include <utility>

namespace pinhole::visibility {
namespace {

constexpr Color sunColor = rgb(0xF7C548);

Lighting lightingOf(const VisibilityLab& lab) {
    return {.towardSun = lab.bake.towardSun(),
            .sun = sunLight,
            .sky = {0.44F, 0.5F, 0.66F},
            .ground = {0.46F, 0.42F, 0.38F}};
}

void drawProbeMark(Overlay& overlay, const View& view, vec2 place) {
    const float radius = view.highlight.starts_with("probe") ? 8 : 5.5F;
    overlay.ring(place, radius, {.color = view.palette.panel, .width = 5});
    overlay.ring(place, radius, {.color = view.palette[inkOfProbe], .width = 2.5F});
}

void drawRays(const VisibilityLab& lab, const View& view, Diagram& diagram) {
    for (int number = 0; number < lab.bake.rays; ++number) {
        const auto [ray, distance] =
            lab.yard->baker.feeler(lab.spot.point, lab.spot.normal, number);
        const bool stopped = distance < lab.bake.reach;
        const Color color = view.palette[stopped ? inkOfHidden : inkOfProbe];
        diagram.line(ray.origin, ray.at(distance), {.color = color, .width = 2}, Occlusion::Faint);
        if (stopped) {
            diagram.dot(ray.at(distance), color, 3.5F);
        }
    }
}

void drawLights(const VisibilityLab& lab, const View& view, Diagram& diagram) {
    const vec3 sun = lab.bake.sun;
    diagram.arrow(sun, sun - 5.0F * lab.bake.towardSun(), sunColor, 4);
    diagram.dot(sun, view.palette[inkOfLight], 10.5F);
    diagram.dot(sun, sunColor, 9);
    diagram.label(sun, "sun", {.color = view.palette[inkOfLight], .awayFrom = vec3(0), .gap = 18});
    if (const vec3 lamp = lab.bake.lamp; lab.bake.lampStrength > 0) {
        diagram.line(lamp, {lamp.x, 0, lamp.z}, {.color = rgb(0x33302C), .width = 2.5F});
        diagram.dot(lamp, rgb(0x33302C), 6);
        diagram.dot(lamp, rgb(0xFFE2A8), 4.5F);
    }
}

/// The way from the moving object to the sun, and whether it is lit as it should be.
void drawMoversRay(const VisibilityLab& lab, const View& view, Diagram& diagram) {
    const vec3 middle(lab.mover.x, moverMiddle, lab.mover.y);
    const bool shaded = lab.moverSun < 0.5F;
    const bool wrong = shaded && !lab.moverAsks;
    if (lab.moverAsks) {
        diagram.line(
            middle, middle + 2 * yardReach * lab.bake.towardSun(),
            {.color = shaded ? view.palette[inkOfHidden] : sunColor, .width = 3, .dash = 7},
            Occlusion::Faint);
    }
    diagram.label(middle,
                  wrong    ? "in shadow, yet lit"
                  : shaded ? "in shadow"
                           : "in the sun",
                  {.color = view.palette[wrong ? inkOfMissing : Ink::Text],
                   .bold = true,
                   .awayFrom = middle + lab.bake.towardSun(),
                   .gap = 30});
}

/// Under its handle. It is edged, so that it shows on white fur and on stones, in sun and shade.
void drawMoversRing(const VisibilityLab& lab, const View& view, Overlay& overlay) {
    if (const auto feet = view.camera.project({lab.mover.x, 0, lab.mover.y}, view.size())) {
        overlay.ring(*feet, handleRadius, {.color = view.palette.panel, .width = 7});
        overlay.ring(*feet, handleRadius, {.color = view.palette[inkOfMover], .width = 3});
    }
}

void drawProgress(Overlay& overlay, const View& view, float progress) {
    const float top = view.size().y - 34;
    const Rect track{{120, top + 13}, {view.size().x - 14, top + 21}};
    overlay.fill({{-2, top}, view.size() + 2.0F}, withAlpha(view.palette.background, 0.93F));
    overlay.text({14, track.center().y}, concat("Baking: ", static_cast<int>(100 * progress), "%"),
                 {.color = view.palette[Ink::Text], .size = 15, .anchor = {0, 0.5F}});
    overlay.fill(track, view.palette.border, 4);
    overlay.fill({track.min, track.min + track.size() * vec2(progress, 1)}, view.palette.accent, 4);
}

} // namespace

YardFigures::YardFigures() : ground_(TownPainter::upload("yard", {})) {}

void YardFigures::catchUp(const VisibilityLab& lab, const View& view) {
    const std::pair wanted(lab.yard->baker.version(), lab.bakeRound);
    if (!baker_ || baking_ != wanted) {
        town::LightBaker fresh = lab.yard->baker;
        if (baker_ && baking_.second == wanted.second) {
            fresh.startFrom(baker_->atlas());
        }
        baker_ = std::move(fresh);
        baking_ = wanted;
        ground_ = TownPainter::upload("yard", pavement(baker_->charts().back()));
    }
    baker_->advance((view.interactive ? lab.raysDue : lab.totalRays) - baker_->raysCast());
    painter_.follow(lab.yard->town);
    painter_.setLight(baker_->atlas(), baker_->version());
}

void YardFigures::drawYard(const VisibilityLab& lab, View& view) {
    catchUp(lab, view);
    // Open surfaces are white in the obscurance map, and need something to stand out from.
    const Color backdrop = glm::mix(view.palette.background, view.palette[inkOfSeen],
                                    lab.show == Show::Obscurance ? 0.25F : 0);
    gpu::Pass pass = view.frame.pass({.name = "yard", .target = view.target, .clear = backdrop});
    // The footings go on below the ground, where there is nothing to hide them.
    const TownLook look{.half = {view.camera, mirror::levelPlane(-0.01F)},
                        .lighting = lightingOf(lab),
                        .only = static_cast<TownLook::Only>(lab.show),
                        .texels = lab.showTexels};
    painter_.draw(view, pass, look);
    painter_.drawOther(view, pass, ground_, mat4(1), look);

    Lighting onMover = lightingOf(lab);
    onMover.sun *= lab.moverGiven;
    LitPainter(view, pass, view.camera, onMover)
        .model("moving object", *lab.model, worldFromMover(*lab.model, lab.mover), {},
               rgb(0xC9BFAE));

    Diagram diagram(view);
    drawLights(lab, view, diagram);
    if (lab.showRays) {
        drawRays(lab, view, diagram);
    }
    Overlay& overlay = diagram.overlay();
    if (view.interactive) {
        drawMoversRing(lab, view, overlay);
    }
    if (!lab.showProbe) {
        drawMoversRay(lab, view, diagram);
    } else if (const std::optional<vec2> place = view.camera.project(lab.spot.point, view.size())) {
        drawProbeMark(overlay, view, *place);
    }
    constexpr std::array<std::array<const char*, 2>, 4> captions{
        {{"Baked light", "texture × (light map + sky × obscurance)"},
         {"The textures alone", "They repeat, so they can hold no light"},
         {"The light map alone", "Straight from the sun and the lamp"},
         {"The obscurance alone", "How open each point is to the sky"}}};
    const auto [title, detail] = captions.at(static_cast<size_t>(lab.show));
    diagram.keepLabelsOff(drawHeading(overlay, view, title, detail));
    if (!baker_->done()) {
        drawProgress(overlay, view, baker_->progress());
    }
    diagram.draw(pass);
}

void YardFigures::drawAtlas(const VisibilityLab& lab, View& view) {
    catchUp(lab, view);
    gpu::Pass pass = view.clearedPass("atlas");
    const AtlasLayout layout(view.size(), lab.atlasSize, lab.mapsShown());
    const town::Chart& chart = baker_->charts()[lab.spot.chart];
    Overlay overlay(view);
    for (int map = 0; map < lab.mapsShown(); ++map) {
        const bool obscurance = map == 1 || lab.show == Show::Obscurance;
        const auto clipOf = [&](vec2 texel) {
            return (layout.pixelOf(texel, map) / view.size() * 2.0F - 1.0F) * vec2(1, -1);
        };
        pass.draw({.label = obscurance ? "obscurance map" : "light map",
                   .program = view.device.program("visibility/atlas.vert", "visibility/atlas.frag"),
                   .mesh = view.toolbox.screen,
                   .state = {.depthTest = gpu::DepthTest::Off},
                   .uniforms = {{"area", vec4(clipOf(vec2(0)), clipOf(lab.atlasSize))},
                                {"atlas", painter_.light()},
                                {"obscurance", obscurance},
                                {"unused", vec3(glm::mix(view.palette.background,
                                                         view.palette[inkOfSeen], 0.16F))}}});
        overlay.text(layout.pixelOf({0, lab.atlasSize.y}, map) - vec2(0, 7),
                     obscurance ? "Obscurance map" : "Light map",
                     {.color = view.palette[Ink::Text], .size = 15, .anchor = {0, 1}});

        std::vector<vec2> outline;
        for (size_t i = 0; i <= chart.outline.size(); ++i) {
            outline.push_back(
                layout.pixelOf(vec2(chart.corner) + chart.outline[i % chart.outline.size()], map));
        }
        if (lab.showProbe) {
            overlay.polyline(outline, {.color = view.palette[inkOfProbe], .width = 2});
            drawProbeMark(overlay, view, layout.pixelOf(lab.spot.texel, map));
        }
    }
    overlay.caption("The atlas",
                    concat(lab.atlasSize.x, " × ", lab.atlasSize.y, " texels · ",
                           withCommas(int64_t{4} * lab.atlasSize.x * lab.atlasSize.y / 1024),
                           " KiB · ", baker_->charts().size(), " charts"));
    overlay.draw(pass);
}

} // namespace pinhole::visibility
