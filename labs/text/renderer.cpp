#include "labs/text/renderer.h"

namespace pinhole::text {

void TextRenderer::drawView(const TextLab& lab, View& view) {
    textures_.trim();
    Canvas canvas(lab, view, textures_);
    if (view.key == "line") {
        drawLine(canvas);
    } else if (view.key == "atlas") {
        drawAtlas(canvas);
    } else if (view.key == "metrics") {
        drawMetrics(canvas);
    } else if (view.key == "texels") {
        drawTexels(canvas);
    } else {
        drawMagnified(canvas, view.key == "field" ? lab.field : lab.bitmap);
    }
    canvas.draw();
}

} // namespace pinhole::text
