// What the light sees, and what it keeps of that.
#include "core/text.h"
#include "labs/shadows/figures.h"
#include "labs/shadows/panels.h"
#include "render/toolbox.h"

namespace pinhole::shadows {
namespace {

Rect rectOf(const Panel& panel, vec2 low, vec2 high) {
    return {panel.pixelOf({low.x, high.y}), panel.pixelOf({high.x, low.y})};
}

/// Shrinks clip space to a rectangle of the view.
mat4 clipInto(const Rect& rect, vec2 viewSize) {
    const vec2 center = (2.0F * rect.center() / viewSize - 1.0F) * vec2(1, -1);
    return glm::scale(glm::translate(mat4(1), vec3(center, 0)), vec3(rect.size() / viewSize, 1));
}

/// Paints over all but a rectangle.
void drawMount(Overlay& overlay, const View& view, const Rect& hole) {
    const vec2 low(-2);
    const vec2 high = view.size() + 2.0F;
    for (const Rect& side : {Rect{low, {high.x, hole.min.y}}, Rect{{low.x, hole.max.y}, high},
                             Rect{low, {hole.min.x, high.y}}, Rect{{hole.max.x, low.y}, high}}) {
        overlay.fill(side, view.palette.background);
    }
}

Color frameColor(const ShadowsLab& lab, const View& view, int cascade) {
    return view.palette[lab.setup.cascaded() ? inksOfCascades.at(cascade) : inkOfLight];
}

/// The probe's place in a map that fills `rect`, and the texel round it.
void markProbe(Overlay& overlay, const ShadowsLab& lab, const View& view, const Rect& rect) {
    const Lookup& lookup = lab.judgement.lookup;
    if (!lookup.mapped || lab.phase() < Phase::Project) {
        return;
    }
    const float texel = rect.size().x / static_cast<float>(lab.setup.resolution);
    const vec2 center =
        vec2(rect.min.x, rect.max.y) + (vec2(lookup.texel()) + 0.5F) * vec2(texel, -texel);
    const Rect square = Rect{center, center}.grown(std::max(texel / 2, 4.0F));
    overlay.outline(square, {.color = view.palette.panel, .width = 4.5F});
    overlay.outline(square.grown(1), {.color = view.palette[inkOfStored], .width = 2.5F});
}

/// The greys from near to far, with the two depths that are compared.
void drawScale(Overlay& overlay, const ShadowsLab& lab, const View& view, const Rect& above) {
    constexpr int shades = 48;
    const Rect caption =
        overlay.text({above.min.x, above.max.y + 31}, "depth, 0 to 1",
                     {.color = view.palette[Ink::Muted], .size = 14, .anchor = {0, 0.5F}});
    const Rect bar{{std::min(caption.max.x + 8, above.max.x), above.max.y + 26},
                   above.max + vec2(0, 36)};
    const auto xOf = [&](float depth) { return glm::mix(bar.min.x, bar.max.x, depth); };
    for (int i = 0; i < shades; ++i) {
        const float depth = static_cast<float>(i) / shades;
        overlay.fill({{xOf(depth), bar.min.y}, bar.max}, {vec3(depth), 1});
    }
    overlay.outline(bar, {.color = view.palette.border, .width = 1});

    // Each label keeps inside the bar's ends by sliding along itself.
    const auto mark = [&](float depth, Ink ink, const std::string& name, bool over) {
        overlay.line({xOf(depth), bar.min.y - (over ? 4.0F : 0.0F)},
                     {xOf(depth), bar.max.y + (over ? 0.0F : 4.0F)},
                     {.color = view.palette[ink], .width = 3});
        overlay.text(
            {xOf(depth), over ? bar.min.y - 13 : bar.max.y + 13},
            concat(name, " ", roundedText(depth, 3)),
            {.color = view.palette[ink], .size = 14, .bold = true, .anchor = {depth, 0.5F}});
    };
    if (lab.probed.depth && lab.phase() >= Phase::Project) {
        mark(*lab.probed.depth, inkOfPoint, "point − bias", false);
    }
    if (lab.probed.storedDepth && lab.phase() >= Phase::Read) {
        mark(*lab.probed.storedDepth, inkOfStored, "stored depth", true);
    }
}

} // namespace

void drawLightView(const ShadowsLab& lab, View& view, Painter& painter) {
    const int cascade = lab.maps.lookUp(lab.anchor).cascade;
    const LightFrustum& frustum = lab.maps.frustum(cascade);
    const Rect rect = rectOf(Panel(view.size()), vec2(0), vec2(1));
    gpu::Pass pass = view.clearedPass("light's view");
    painter.drawSurfaces(lab, view, pass,
                         clipInto(rect, view.size()) * frustum.camera().clipFromWorld(),
                         frustum.source());

    Overlay overlay(view);
    drawMount(overlay, view, rect);
    overlay.outline(rect, {.color = frameColor(lab, view, cascade), .width = 2});
    if (lab.judgement.lookup.cascade == cascade) {
        markProbe(overlay, lab, view, rect);
    }
    overlay.caption("Light's view", lab.setup.cascaded() ? concat("Cascade ", cascade)
                                    : frustum.spot       ? "In perspective"
                                                         : "Orthographic");
    overlay.draw(pass);
}

void drawMap(const ShadowsLab& lab, View& view, Painter& painter) {
    const ShadowPlan& plan = lab.maps.plan();
    const auto count = static_cast<int>(plan.cascades.size());
    const Panel panel = atlasPanel(view.size(), plan.cascades.size());
    const float tile = 1 / mapsAcross(plan.cascades.size());
    const Rect all = rectOf(panel, vec2(0), tile * vec2(atlasSize(count)));
    const bool kept = lab.phase() >= Phase::Keep;

    gpu::Pass pass = view.clearedPass("depth map");
    if (kept) {
        pass.draw({.label = "depths as greys",
                   .program = view.device.program("shadows/map.vert", "shadows/map.frag"),
                   .mesh = view.toolbox.screen,
                   .state = {.depthTest = gpu::DepthTest::Off},
                   .uniforms = {{"clipFromPanel", clipInto(all, view.size())},
                                {"depths", &painter.atlas().depth()}}});
    }

    Overlay overlay(view);
    drawMount(overlay, view, all);
    if (count == 3) {
        overlay.fill(rectOf(panel, vec2(tile), vec2(1)).grown(0.5F), view.palette.background);
    }
    for (int i = 0; i < count; ++i) {
        const vec2 low = tile * vec2(atlasTile(i));
        const Rect rect = rectOf(panel, low, low + tile);
        overlay.outline(rect.grown(count > 1 ? -2 : 0),
                        {.color = frameColor(lab, view, i), .width = 2});
        if (i == lab.judgement.lookup.cascade) {
            markProbe(overlay, lab, view, rect);
        }
    }
    drawScale(overlay, lab, view, all);
    overlay.caption("Depth map",
                    kept ? concat(count > 1 ? concat(count, " maps, each ") : "", plan.resolution,
                                  " × ", plan.resolution, ", near is dark")
                         : "Nothing kept yet");
    overlay.draw(pass);
}

} // namespace pinhole::shadows
