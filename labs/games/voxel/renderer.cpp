#include "labs/games/voxel/renderer.h"

namespace pinhole::voxelgame {

void VoxelRenderer::drawView(const VoxelGame& game, View& view) {
    const Scene scene(game, view);
    gpu::Pass pass = view.frame.pass(
        {.name = "world", .target = view.target, .clear = scene.daylight.sky.horizon});
    figures_.draw(scene, pass, scene.camera, false);
    sky_.draw(view, pass, scene.camera, scene.daylight.sky, scene.seconds);
    figures_.drawOver(scene, blocks_, {});
}

} // namespace pinhole::voxelgame
