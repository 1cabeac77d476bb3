#pragma once

#include "labs/games/voxel/scene.h"
#include "render/overlay.h"

namespace pinhole::voxelgame {

/// Smooth lines between points of the world, of one width on the screen.
class Wires {
public:
    explicit Wires(const Scene& scene) : scene_(scene), shapes_(scene.view) {}

    void line(dvec3 from, dvec3 to, Stroke stroke);

    /// Its edges. A flat one is a rectangle.
    void box(dvec3 low, dvec3 high, Stroke stroke);

    void draw(gpu::Pass& pass, const std::string& label, gpu::DepthTest depthTest) {
        shapes_.draw(pass, label, depthTest);
    }

private:
    const Scene& scene_;
    ShapeBatch shapes_;
};

} // namespace pinhole::voxelgame
