// The textures that the water reads, and where the probe reads them.
#include "labs/water/figures.h"
#include "render/toolbox.h"

namespace pinhole::water {
namespace {

void show(View& view, gpu::Pass& pass, const gpu::Texture& texture, Rect area) {
    const vec2 corner = glm::round(vec2(area.min.x, view.size().y - area.max.y) * view.scale);
    const vec2 extent = glm::max(glm::round(area.size() * view.scale), 1.0F);
    pass.draw({.label = texture.description().label,
               .program = view.device.program("water/picture.vert", "water/picture.frag"),
               .mesh = view.toolbox.screen,
               .state = {.depthTest = gpu::DepthTest::Off, .scissor = glm::ivec4(corner, extent)},
               .uniforms = {{"picture", &texture}, {"area", vec4(corner, extent)}}});
}

/// A dial on which `value`, from −1 to 1 each way, is an arrow.
void dial(Overlay& overlay, const View& view, vec2 center, float radius, vec2 value, Ink ink) {
    const Stroke rule{.color = withAlpha(view.palette.grid, 0.5F), .width = 1};
    overlay.ring(center, radius, rule);
    overlay.line(center - vec2(radius, 0), center + vec2(radius, 0), rule);
    overlay.line(center - vec2(0, radius), center + vec2(0, radius), rule);
    overlay.arrow(center, center + radius * value * vec2(1, -1), {.color = view.palette[ink]});
}

} // namespace

void drawTexture(const WaterLab& lab, View& view, Painter& painter) {
    const bool mirrored = view.key == "reflection";
    const gpu::Texture& texture =
        mirrored ? painter.reflection(lab, view) : painter.refraction(lab, view);
    gpu::Pass pass = view.clearedPass("texture");
    show(view, pass, texture, {vec2(0), view.size()});
    if (!lab.annotations) {
        return;
    }
    Overlay overlay(view);
    if (const auto at =
            lab.probe ? view.camera.project(lab.probe->position, view.size()) : std::nullopt) {
        markProbe(overlay, view, *at + *lab.readouts.offset * vec2(1, -1) * view.size().y);
    }
    plate(overlay, view, vec2(10), mirrored ? "Reflection texture" : "Refraction texture",
          mirrored ? inkOfReflection : inkOfRefraction);
    overlay.draw(pass);
}

void drawMaps(const WaterLab& lab, View& view, const WaterSurface& surface) {
    constexpr float gap = 16;
    constexpr float top = 66;
    const vec2 size = view.size();
    const float side = std::max(std::min((size.x - 3 * gap) / 2, (size.y - top) * 0.58F), 8.0F);
    const float dialRadius = std::clamp((size.y - top - side - 58) / 2, 4.0F, side / 2);
    const RipplePoint ripple = lab.probe ? lab.probe->ripple : RipplePoint();

    gpu::Pass pass = view.clearedPass("maps");
    Overlay overlay(view);
    const auto column = [&](float left, const gpu::Texture& map, const std::string& title,
                            const std::string& detail, std::span<const vec2> places, vec2 value,
                            const std::string& meaning) {
        const Rect area{{left, top}, {left + side, top + side}};
        show(view, pass, map, area);
        const TextStyle small{.color = view.palette[Ink::Muted], .size = 15, .anchor = {0, 0}};
        overlay.text({left, 14}, title,
                     {.color = view.palette[Ink::Text], .bold = true, .anchor = {0, 0}});
        overlay.text({left, 38}, detail, small);
        for (const vec2 place : places.first(lab.probe ? places.size() : 0)) {
            markProbe(overlay, view,
                      vec2(left, area.max.y) + glm::fract(place) * vec2(side, -side));
        }
        const vec2 center(area.center().x, area.max.y + 14 + dialRadius);
        dial(overlay, view, center, dialRadius, value, Ink::Text);
        overlay.text(center + vec2(0, dialRadius + 20), meaning,
                     {.color = small.color, .size = 15});
    };
    const std::span places(ripple.places);
    column(size.x / 2 - gap / 2 - side, surface.offsetMap(), "Offset map", "Red is u, green v",
           places.first(2), ripple.offset, "Mean of the two");
    column(size.x / 2 + gap / 2, surface.normalMap(), "Normal map",
           lab.stage >= Layer::Glints ? "RGB is x, z, y" : "Not in use yet", places.last(1),
           {ripple.normal.x, ripple.normal.z}, "Its x and z");
    overlay.draw(pass);
}

} // namespace pinhole::water
