#pragma once

#include "labs/vectors/vectors.h"
#include "render/renderer.h"

namespace pinhole::vectors {

class VectorsRenderer final : public RendererOf<Vectors> {
    void drawView(const Vectors& lab, View& view) override;
};

} // namespace pinhole::vectors
