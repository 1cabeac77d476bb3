#include "labs/games/voxel/block_painter.h"

#include "labs/games/voxel/block_art.h"

namespace pinhole::voxelgame {
namespace {

struct Vertex {
    vec3 position;
    vec3 texel; ///< u, v and the Side
    float shade;
};

constexpr uint32_t cubeIndices = 36;

} // namespace

BlockPainter::BlockPainter()
    : textures_({.label = "blocks",
                 .size = ivec2(artSide),
                 .filter = gpu::Filter::NearestTexel,
                 .wrap = gpu::Wrap::Repeat,
                 .layers = 3 * static_cast<int>(voxel::blocks::kinds().size())}),
      mesh_({.label = "one block", .layout = {{3}, {3}, {1}}}) {
    int level = 0;
    for (const Image& image : paintBlockLevels()) {
        textures_.uploadLevel(image, level++);
    }

    constexpr std::array shades{0.45F, 0.45F, 1.0F, 0.3F, 0.68F, 0.68F};
    std::vector<Vertex> vertices;
    for (const voxel::Face face : voxel::allFaces) {
        const voxel::Quad quad = voxel::makeQuad(ivec3(0), face, {1, 1}, voxel::air, 0);
        for (const int corner : voxel::cornerOrder(quad)) {
            vertices.push_back({quad.corner(corner),
                                {corner & 1, corner >> 1, static_cast<int>(voxel::sideOf(face))},
                                shades.at(static_cast<size_t>(face))});
        }
    }
    for (const int diagonal : {0, 1}) {
        for (const int corner : {0, 1, 3, 2}) {
            const ivec2 uv(corner & 1, corner >> 1);
            vertices.push_back({{uv.x, uv.y, uv.x ^ diagonal}, {uv, 0}, 1});
        }
    }
    mesh_.upload(std::span(vertices), voxel::quadIndices(vertices.size() / 4));
}

void BlockPainter::draw(View& view, gpu::Pass& pass, Block block, const mat4& clipFromModel,
                        vec3 light) const {
    const bool plant = voxel::blocks::plants.holds(block);
    pass.draw(
        {.label = std::string(voxel::blocks::kindOf(block)->name),
         .program = view.device.program("voxel/block.vert", "voxel/block.frag"),
         .mesh = mesh_,
         .state = {.cull = plant ? gpu::Cull::None : gpu::Cull::Back,
                   .depthTest = gpu::DepthTest::Off},
         .uniforms = {{"clipFromModel", clipFromModel},
                      {"blocks", &textures_},
                      {"firstLayer", static_cast<float>(voxel::layerOf(block, voxel::Side::Top))},
                      {"light", block == voxel::blocks::lamp ? vec3(1.4F) : light}},
         .first = plant ? cubeIndices : 0,
         .count = plant ? mesh_.count() - cubeIndices : cubeIndices});
}

Color meanColorOf(Block block) {
    static const Image means = paintBlockLevels().back();
    return {vec3(means.at(0, voxel::layerOf(block, voxel::Side::Flank))) / 255.0F, 1};
}

} // namespace pinhole::voxelgame
