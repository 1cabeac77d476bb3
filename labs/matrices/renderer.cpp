#include "labs/matrices/renderer.h"

#include "labs/matrices/figures.h"
#include "labs/matrices/outline.h"

namespace pinhole::matrices {
namespace {

constexpr int normalCount = 24;

} // namespace

void MatricesRenderer::drawView(const Matrices& lab, View& view) {
    if (view.key == "cells") {
        drawCells(lab, view);
    } else if (view.key == "hierarchy") {
        drawHierarchy(lab, view);
    } else {
        if (lab.topic == Topic::Normals && outlinedModel_ != lab.model->fingerprint) {
            outline_ = outlineOf(lab.model->mesh, normalCount);
            outlinedModel_ = lab.model->fingerprint;
        }
        drawScene(lab, outline_, view);
    }
}

} // namespace pinhole::matrices
