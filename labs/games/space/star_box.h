#pragma once

#include "labs/games/space/scene.h"

namespace pinhole::space {

/// A cube round the eye, which turns with the world but never comes nearer. Its six small pictures
/// hold the soft gas. The stars are points, so they are sharp at any resolution.
class StarBox {
public:
    StarBox();

    /// After the solids, so that it shades only the pixels that they left.
    void draw(const Scene& scene, gpu::Pass& pass);

private:
    std::optional<gpu::Texture> faces_;
    int paintedLevel_ = 0;
    gpu::Mesh box_;
    gpu::Mesh stars_;
};

} // namespace pinhole::space
