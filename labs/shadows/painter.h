#pragma once
// The two passes of shadow mapping.

#include "labs/shadows/shadows.h"
#include "render/renderer.h"
#include "render/shadow_map.h"

namespace pinhole::shadows {

class Painter {
public:
    /// The first pass, for each map that is out of date.
    void drawMaps(const ShadowsLab& lab, View& view);

    /// The second pass. `viewer` is the eye with w = 1, or the way to a far-off one with w = 0.
    void drawSurfaces(const ShadowsLab& lab, View& view, gpu::Pass& pass, const mat4& clipFromWorld,
                      vec4 viewer);

    [[nodiscard]] gpu::Target& atlas() { return maps_.atlas(); }

private:
    std::optional<World::Recipe> recipe_;
    std::optional<gpu::Mesh> mesh_;
    uint64_t meshVersion_ = 0;
    ShadowMaps maps_;
};

} // namespace pinhole::shadows
