// The height map, the colour map and the detail map, laid flat.
#include "labs/terrain/figures.h"
#include "labs/terrain/panels.h"
#include "render/toolbox.h"

namespace pinhole::terrain {
namespace {

/// With `samples`, the centres of the outermost texels lie on the panel's edges, as their vertices
/// do on the field's.
void drawPicture(View& view, gpu::Pass& pass, const gpu::Texture& picture, const GraphAxes& panel,
                 bool samples) {
    const vec2 corner = view.scale * vec2(panel.topLeft.x, view.size().y - panel.bottomRight.y);
    const vec2 size = view.scale * (panel.bottomRight - panel.topLeft);
    const vec2 margin = samples ? 0.5F * size / vec2(picture.description().size - 1) : vec2(0);
    pass.draw({.label = picture.description().label,
               .program = view.device.program("water/picture.vert", "water/picture.frag"),
               .mesh = view.toolbox.screen,
               .state = {.depthTest = gpu::DepthTest::Off,
                         .scissor = glm::ivec4(glm::round(vec4(corner, size)))},
               .uniforms = {{"picture", &picture},
                            {"area", vec4(corner - margin, size + 2.0F * margin)}}});
}

void drawDot(Overlay& overlay, const View& view, vec2 center, Ink ink) {
    overlay.disc(center, 7, view.palette.panel);
    overlay.disc(center, 5, view.palette[ink]);
}

} // namespace

void drawHeightMap(const TerrainLab& lab, View& view, LandPainter& painter) {
    const GraphAxes panel = mapPanel(view.size(), lab.land.field.halfSize(), false);
    const gpu::Texture& picture = painter.heightMap(lab);
    gpu::Pass pass = view.clearedPass("height map");
    drawPicture(view, pass, picture, panel, true);

    Overlay overlay(view);
    overlay.caption("The image: drag to paint",
                    concat(lab.mapSize.x, " × ", lab.mapSize.y, " samples of ", lab.bits, " bits"));
    overlay.outline({panel.topLeft, panel.bottomRight}, {.color = view.palette.border, .width = 1});
    const TextStyle axis{.size = 15, .bold = true};
    for (const auto& [ink, along] :
         {std::pair(Ink::X, vec2(1, 0)), std::pair(Ink::Z, vec2(0, 1))}) {
        const vec2 start = panel.topLeft - 7.0F * (1.0F - along);
        overlay.arrow(start, start + 36.0F * along, {.color = view.palette[ink], .width = 2});
        TextStyle style = axis;
        style.color = view.palette[ink];
        overlay.text(start + 46.0F * along - 2.0F * (1.0F - along), std::string(nameOf(ink)),
                     style);
    }

    // The scale from black to white, with the probe's grey on it.
    constexpr int shades = 48;
    const GraphAxes scale{.topLeft = {22, panel.bottomRight.y + 14},
                          .bottomRight = {view.size().x - 22, panel.bottomRight.y + 24}};
    for (int shade = 0; shade < shades; ++shade) {
        const float grey = static_cast<float>(shade) / shades;
        overlay.fill({scale.pixelOf({grey, 1}), scale.pixelOf({grey + 1.5F / shades, 0})},
                     {vec3(grey), 1});
    }
    const TextStyle end{.color = view.palette[Ink::Muted], .size = 14, .anchor = {0, 0}};
    overlay.text(scale.pixelOf({0, 0}) + vec2(0, 8), "0 m", end);
    overlay.text(scale.pixelOf({1, 0}) + vec2(0, 8),
                 concat(roundedText(lab.land.field.relief), " m"),
                 {.color = end.color, .size = end.size, .anchor = {1, 0}});
    drawDot(overlay, view,
            scale.pixelOf(
                {static_cast<float>(lab.probe.level) / static_cast<float>(lab.white()), 0.5F}),
            inkOfProbe);

    if (lab.probe.hovering) {
        const vec2 size = panel.bottomRight - panel.topLeft;
        overlay.ring(panel.pixelOf(lab.land.pictureOf(lab.probe.hovered)),
                     lab.brushRadius * std::max(size.x, size.y),
                     {.color = rgb(0xF7B733, 0.8F), .width = 1.5F});
    }
    drawDot(overlay, view, panel.pixelOf(vec2(lab.probe.sample) / vec2(lab.mapSize - 1)),
            inkOfProbe);
    overlay.draw(pass);
}

void drawTextures(const TerrainLab& lab, View& view, LandPainter& painter) {
    const GraphAxes colors = mapPanel(view.size(), lab.land.field.halfSize(), true);
    const GraphAxes grain = detailPanel(view.size());
    const gpu::Texture& colorMap = painter.colorMap(lab, view);
    gpu::Pass pass = view.clearedPass("colour and detail maps");
    drawPicture(view, pass, colorMap, colors, false);
    drawPicture(view, pass, painter.detailMap(), grain, false);

    Overlay overlay(view);
    overlay.caption("The colour map, once", "drag to move the walker");
    const vec2 beside(grain.bottomRight.x + 14, (grain.topLeft.y + grain.bottomRight.y) / 2);
    overlay.text(beside - vec2(0, 12), "The detail map",
                 {.color = view.palette[Ink::Text], .bold = true, .anchor = {0, 0.5F}});
    overlay.text(
        beside + vec2(0, 12),
        concat(roundedText(lab.land.field.extent / lab.maps.detailSize, 1), " times across"),
        {.color = view.palette[Ink::Muted], .size = 15, .anchor = {0, 0.5F}});

    const vec2 walker = colors.pixelOf(lab.land.pictureOf(lab.walker.place));
    const vec3 forward = lab.walker.forward();
    overlay.arrow(walker, walker + 31.0F * vec2(forward.x, forward.z),
                  {.color = view.palette.panel, .width = 5});
    overlay.arrow(walker, walker + 28.0F * vec2(forward.x, forward.z),
                  {.color = view.palette[Ink::Text]});
    drawDot(overlay, view, walker, Ink::Text);
    if (lab.probe.hovering) {
        const vec2 tile = glm::fract(lab.probe.hovered / lab.maps.detailSize);
        drawDot(overlay, view, colors.pixelOf(lab.land.pictureOf(lab.probe.hovered)), inkOfProbe);
        drawDot(overlay, view, grain.pixelOf({tile.x, 1 - tile.y}), inkOfProbe);
    }
    overlay.draw(pass);
}

} // namespace pinhole::terrain
