#include "labs/shadows/renderer.h"

#include "labs/shadows/figures.h"

namespace pinhole::shadows {

void ShadowsRenderer::drawView(const ShadowsLab& lab, View& view) {
    if (view.key == "section") {
        drawSection(lab, view);
        return;
    }
    if (view.key == "taps") {
        drawTaps(lab, view);
        return;
    }
    painter_.drawMaps(lab, view);
    if (view.key == "light") {
        drawLightView(lab, view, painter_);
    } else if (view.key == "map") {
        drawMap(lab, view, painter_);
    } else {
        drawScene(lab, view, painter_);
    }
}

} // namespace pinhole::shadows
