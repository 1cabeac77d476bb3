// The normal map as it is stored, and where the probe reads it.
#include "labs/lighting/figures.h"
#include "render/toolbox.h"

namespace pinhole::lighting {

void drawMap(const LightingLab& lab, View& view) {
    const Bitmap& bitmap = *lab.setup.maps.normals;
    const Palette& palette = view.palette;
    const vec2 size = view.size();
    const Rect room{{44, 66}, glm::max(size - vec2(24, 40), 80.0F)};
    const vec2 fits = room.size() / vec2(bitmap.image.size);
    const vec2 half = vec2(bitmap.image.size) * std::min(fits.x, fits.y) / 2.0F;
    const Rect area{room.center() - half, room.center() + half};
    const vec2 origin(area.min.x, area.max.y);

    gpu::Pass pass = view.clearedPass("normal map");
    const vec2 corner = vec2(origin.x, size.y - origin.y) * view.scale;
    const vec2 extent = area.size() * view.scale;
    pass.draw(
        {.label = "normal map",
         .program = view.device.program("lighting/per_pixel.vert", "lighting/map.frag"),
         .mesh = view.toolbox.screen,
         .state = {.depthTest = gpu::DepthTest::Off,
                   .scissor = glm::ivec4(glm::round(corner), glm::round(extent))},
         .uniforms = {{"clipFromWorld", mat4(1)},
                      {"pointSize", 1.0F},
                      {"area", vec4(corner, extent)},
                      {"picture", &view.toolbox.texture(bitmap, {.label = "normal map",
                                                                 .filter = gpu::Filter::Trilinear,
                                                                 .wrap = gpu::Wrap::Repeat})}}});

    Overlay overlay(view);
    std::string detail = "Red is along T, green along B, blue along the normal";
    if (!lab.setup.mapsNormals()) {
        detail = lab.setup.perPixel() ? "It is turned off" : "It needs each pixel to be lit";
    } else if (lab.subject.projected) {
        detail = "The model has no UVs, so it is projected from the front";
    }
    overlay.caption("The normal map", detail);
    const auto axis = [&](vec2 offset, vec2 along, const char* name, Ink ink) {
        overlay.arrow(origin + offset, origin + offset + 70.0F * along, {.color = palette[ink]});
        overlay.text(origin + offset + 84.0F * along, name, {.color = palette[ink], .bold = true});
    };
    axis({0, 14}, {1, 0}, "T", Ink::X);
    axis({-14, 0}, {0, -1}, "B", Ink::Y);
    markProbe(overlay, origin + glm::fract(lab.fragment->uv) * area.size() * vec2(1, -1), view);
    overlay.draw(pass);
}

} // namespace pinhole::lighting
