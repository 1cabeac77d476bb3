#pragma once

#include "geometry/shapes.h"
#include "labs/matrices/matrices.h"
#include "render/renderer.h"

namespace pinhole::matrices {

class MatricesRenderer final : public RendererOf<Matrices> {
    void drawView(const Matrices& lab, View& view) override;

    // Finding the outline visits every triangle, so it is kept until the model changes.
    std::optional<uint64_t> outlinedModel_;
    std::vector<SurfacePoint> outline_;
};

} // namespace pinhole::matrices
