#include "labs/lighting/renderer.h"

#include "labs/lighting/figures.h"

namespace pinhole::lighting {

void LightingRenderer::drawView(const LightingLab& lab, View& view) {
    const auto probed = [&](void (*draw)(const LightingLab&, View&)) {
        if (lab.fragment) {
            draw(lab, view);
            return;
        }
        Overlay overlay(view);
        overlay.caption("Nothing to probe", "This model has no triangles");
        gpu::Pass pass = view.clearedPass("message");
        overlay.draw(pass);
    };
    if (view.key == "scene") {
        drawScene(lab, view, painter_);
    } else if (view.key == "lobe") {
        probed(drawLobe);
    } else if (view.key == "close_up") {
        probed(drawCloseUp);
    } else if (view.key == "falloff") {
        probed(drawFalloff);
    } else if (view.key == "map") {
        probed(drawMap);
    } else {
        drawTiles(lab, view, painter_);
    }
}

} // namespace pinhole::lighting
