#pragma once

#include "labs/games/voxel/block_painter.h"
#include "labs/games/voxel/puppets.h"

namespace pinhole::voxelgame {

/// All that moves about in the world.
class Figures {
public:
    Figures();

    /// After the land, with the scene's camera or, in a reflection, with its mirror image.
    void draw(const Scene& scene, gpu::Pass& pass, const Camera& camera, bool mirrored);

    /// Last of all: what lies over the picture. It begins passes of its own on the view's target.
    /// `statistics` are the renderer's rows for the "under the hood" panel.
    void drawOver(const Scene& scene, const BlockPainter& blocks,
                  std::vector<std::pair<std::string, std::string>> statistics);

private:
    void drawShadow(const Scene& scene, LitPainter& painter, const Body& body) const;

    Puppets puppets_;
    gpu::Mesh blob_;
};

} // namespace pinhole::voxelgame
