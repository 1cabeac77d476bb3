#pragma once

#include "labs/meshing/figures.h"

namespace pinhole::meshing {

class MeshingRenderer final : public RendererOf<Meshing> {
    void drawView(const Meshing& lab, View& view) override;

    QuadPainter painter_;
    std::optional<uint64_t> timed_; ///< the fingerprint of the meshes that times_ belong to
    Microseconds times_;
};

} // namespace pinhole::meshing
