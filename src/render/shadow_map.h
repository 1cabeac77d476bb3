#pragma once
// The shadow maps of one light, kept from frame to frame. The caller draws its own meshes into
// them, with its own vertex shader:
//
//     maps.follow(plan);
//     for (size_t i = 0; i < plan.cascades.size(); ++i) {
//         if (std::optional<gpu::Pass> pass = maps.redraw(frame, i, version)) {
//             pass->draw({.program = device.program("mine.vert", "depth_only.frag"), …});
//         }
//     }
//
// A fragment shader that includes shadow_map.glsl, and is given maps.uniforms(), can then call
// lightShare().

#include "geometry/shadow_plan.h"
#include "gpu/gpu.h"

namespace pinhole {

class ShadowMaps {
public:
    /// Draws nothing. Another resolution or number of cascades discards all the maps, and each must
    /// then be redrawn. Throws Error if the driver cannot make them.
    void follow(const ShadowPlan& plan);

    /// Begins a pass on a cascade's cleared map, or gives nothing if the map is up to date. Draw
    /// the casters through the camera() of the cascade's frustum. `casters` is any number that
    /// changes whenever those in that frustum do, such as a hash of their versions.
    ///
    /// A cascade may be left out for a frame. Its look-ups keep the frustum that it was drawn with.
    [[nodiscard]] std::optional<gpu::Pass> redraw(gpu::Frame& frame, size_t cascade,
                                                  uint64_t casters);

    /// All that shadow_map.glsl declares. They hold until the next follow() or redraw().
    [[nodiscard]] std::vector<gpu::Uniform> uniforms();

    /// The maps side by side, as atlasTile() places them. There is none before follow().
    [[nodiscard]] gpu::Target& atlas() { return atlas_.value(); }

private:
    struct Drawn {
        LightFrustum frustum;
        uint64_t casters = 0;

        bool operator==(const Drawn&) const = default;
    };

    ShadowPlan plan_;
    std::optional<gpu::Target> atlas_;
    std::vector<std::optional<Drawn>> drawn_; ///< for each cascade
};

} // namespace pinhole
