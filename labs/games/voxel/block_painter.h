#pragma once

#include "labs/games/voxel/scene.h"

namespace pinhole::voxelgame {

/// The blocks' textures, and single blocks drawn with them.
class BlockPainter {
public:
    BlockPainter();

    /// An array, in the order of voxel::layerOf().
    [[nodiscard]] const gpu::Texture& textures() const { return textures_; }

    /// The cube from 0 to 1, or a plant's cross in it. It needs no depth test, being convex and
    /// culled. `light` is linear, and each face is shaded by its direction.
    void draw(View& view, gpu::Pass& pass, Block block, const mat4& clipFromModel,
              vec3 light = vec3(1)) const;

private:
    gpu::Texture textures_;
    gpu::Mesh mesh_;
};

/// The mean of a block's texture, for the chips that fly from it.
Color meanColorOf(Block block);

} // namespace pinhole::voxelgame
