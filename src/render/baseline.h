#pragma once

#include "render/renderer.h"

namespace pinhole {

/// The "lit pass" that frame times are compared with: the whole view, textured trilinearly and lit.
class BaselineRenderer final : public Renderer {
public:
    BaselineRenderer();
    void draw(const Simulation& simulation, View& view) override;

private:
    gpu::Mesh triangle_;
    gpu::Texture texture_;
};

} // namespace pinhole
