// The subject four times over, each with the probe's pixel under it.
#include "labs/lighting/figures.h"
#include "labs/lighting/tiles.h"

namespace pinhole::lighting {

void drawTiles(const LightingLab& lab, View& view, Painter& painter) {
    gpu::Pass pass = view.clearedPass("tiles");
    Overlay overlay(view);
    const Palette& palette = view.palette;
    for (const Tile& tile : tilesOf(lab, view.key, view.size())) {
        const Rect area = Rect{tile.min, tile.max}.grown(-4);
        const ivec2 corner(vec2(area.min.x, view.size().y - area.max.y) * view.scale);
        const ivec2 extent = glm::max(ivec2(area.size() * view.scale), 0);
        painter.paint(
            view, pass, lab.subject, tile.setup, tile.camera,
            {.wireframe = lab.wireframe, .small = true, .scissor = glm::ivec4(corner, extent)});

        const bool hovered = !tile.key.empty() && view.highlight.ends_with(tile.key);
        overlay.outline(area,
                        {.color = tile.chosen ? palette.accent : palette.border,
                         .width = hovered ? 3.5F : 1.5F},
                        8);
        overlay.text({area.center().x, area.min.y + 14}, tile.title,
                     {.color = palette[tile.chosen ? Ink::Text : Ink::Muted],
                      .size = 16,
                      .bold = true,
                      .halo = palette.background});
        if (!lab.hit) {
            continue;
        }
        const Fragment fragment = lab.probedWith(tile.setup);
        const std::string pixel = roundedText(toValue(tile.setup.pixelOf(fragment.terms.sum())), 0);
        overlay.text({area.center().x, area.max.y - 13},
                     Painter::simplifies(lab.subject, tile.setup) ? pixel + " on the full mesh"
                                                                  : pixel,
                     {.color = palette[Ink::Muted], .size = 14, .halo = palette.background});
        const std::optional<vec2> seen = tile.camera.project(fragment.position, view.size());
        if (lab.inSight && seen && glm::min(glm::max(*seen, area.min), area.max) == *seen) {
            markProbe(overlay, *seen, view);
        }
    }
    overlay.draw(pass);
}

} // namespace pinhole::lighting
