#include "labs/meshing/entry.h"

#include "labs/meshing/renderer.h"

namespace pinhole::meshing {

Entry entry() {
    return {
        .id = "meshing",
        .title = "Voxel meshing",
        .summary = "Turn blocks into as few quads as you can, and keep an endless world in chunks.",
        .keywords = "voxel block naive culled greedy binary bit mask quad ambient occlusion chunk "
                    "hash table MagicaVoxel Minecraft",
        .simulation = std::make_unique<Meshing>,
        .renderer = std::make_unique<MeshingRenderer>,
        .sources = {"src/voxel/meshers.cpp", "src/voxel/bitwise.cpp", "src/voxel/bit_masks.cpp",
                    "src/voxel/quads.h", "src/voxel/chunks.cpp", "shaders/quad_vertex.glsl"},
        .related = {"voxel"},
        .thumbnail = {{"topic", std::string("mesh")}},
        .opens = voxel::Volume::kind,
    };
}

} // namespace pinhole::meshing
