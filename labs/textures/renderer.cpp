#include "labs/textures/renderer.h"

#include "labs/textures/figures.h"

namespace pinhole::textures {

void TexturesRenderer::drawView(const Textures& lab, View& view) {
    if (view.key == "scene") {
        (lab.usesCube() ? drawCubeScene : drawSurface)(lab, view, painter_);
    } else if (view.key == "layout") {
        drawLayout(lab, view, painter_);
    } else if (view.key == "picture") {
        drawPicture(lab, view, painter_);
    } else if (view.key == "texels") {
        drawTexels(lab, view, painter_);
    } else if (view.key == "layers") {
        drawLayers(lab, view, painter_);
    } else {
        drawFaces(lab, view, painter_);
    }
}

} // namespace pinhole::textures
