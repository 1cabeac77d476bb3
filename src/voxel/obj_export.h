#pragma once

#include "voxel/quads.h"
#include "voxel/volume.h"

namespace pinhole::voxel {

struct ObjText {
    std::string obj;
    std::string mtl;
};

/// One four-sided face for each quad, a unit to a block, moved by `offset`. Each kind of block is a
/// material in the file `mtlName`. Texture coordinates count blocks, so that a texture repeats.
ObjText objOf(std::span<const Quad> quads, const BlockColors& colors, const std::string& mtlName,
              ivec3 offset = ivec3(0));

} // namespace pinhole::voxel
