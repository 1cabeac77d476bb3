#include "labs/games/voxel/block_painter.h"

namespace pinhole::voxelgame {

void BlockPainter::draw(View&, gpu::Pass&, Block, const mat4&, vec3) const {}
Color meanColorOf(Block) {
    return rgb(0x808080);
}

} // namespace pinhole::voxelgame
