#include "labs/water/renderer.h"

#include "labs/water/figures.h"

namespace pinhole::water {

void WaterRenderer::drawView(const WaterLab& lab, View& view) {
    if (view.key == "scene") {
        drawScene(lab, view, painter_);
    } else if (view.key == "outside") {
        drawOutside(lab, view, painter_);
    } else if (view.key == "fresnel") {
        drawFresnel(lab, view);
    } else if (view.key == "maps") {
        drawMaps(lab, view, painter_.surface());
    } else if (view.key == "section") {
        drawSection(lab, view);
    } else {
        drawTexture(lab, view, painter_);
    }
}

} // namespace pinhole::water
