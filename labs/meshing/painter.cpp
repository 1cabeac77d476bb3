#include "labs/meshing/painter.h"

namespace pinhole::meshing {
namespace {

constexpr vec3 lightByAxis{0.56F, 1, 0.76F};
constexpr vec2 shadowSlant{0.26F, -0.08F}; // x and z for each block of height
constexpr float lineWidth = 1.5F;

} // namespace

const gpu::Mesh& QuadPainter::mesh(const std::string& name, uint64_t version, bool flip,
                                   const std::function<std::vector<voxel::Quad>()>& quads) {
    const auto found = meshes_.find(name);
    if (found != meshes_.end() && found->second.version == version && found->second.flip == flip) {
        return found->second.mesh;
    }
    constexpr gpu::Attribute fourBytes{4, gpu::Attribute::Scalar::UnitByte};
    gpu::Mesh made({.label = name, .layout = {fourBytes, fourBytes}});
    const std::vector<voxel::PackedVertex> vertices = voxel::packVertices(quads(), flip);
    made.upload(std::span(vertices), voxel::quadIndices(vertices.size() / 4));
    meshes_.erase(name);
    return meshes_.emplace(name, Kept{version, flip, std::move(made)}).first->second.mesh;
}

void QuadPainter::useColors(const voxel::BlockColors& colors) {
    if (!colorTexture_ || colors != colors_) {
        colors_ = colors;
        Image image(ivec2(colors.size(), 1));
        std::ranges::copy(colors, image.pixels.begin());
        colorTexture_.emplace(
            gpu::TextureDescription{.label = "block colours", .filter = gpu::Filter::Nearest},
            image);
    }
}

void QuadPainter::draw(View& view, gpu::Pass& pass, const gpu::Mesh& mesh,
                       const QuadStyle& style) const {
    const vec2 lines(style.edges == Edges::None ? 0 : 0.66F,
                     style.edges == Edges::Triangles ? 0.5F : 0);
    pass.draw({.label = mesh.description().label,
               .program = view.device.program("meshing/quad.vert", "meshing/quad.frag"),
               .mesh = mesh,
               .state = {.cull = style.back ? gpu::Cull::None : gpu::Cull::Back,
                         .depthWrite = style.opacity == 1,
                         .blend = style.opacity == 1 ? gpu::Blend::Off : gpu::Blend::Alpha,
                         .depthOffset = 2,
                         .clipDistances = 1,
                         .scissor = style.scissor},
               .uniforms = {{"clipFromGrid", style.clipFromGrid},
                            {"blockColors", &*colorTexture_},
                            {"tint", style.tint},
                            {"lightByAxis", lightByAxis},
                            {"darkening", style.darkening},
                            {"cutPlane", style.cutPlane},
                            {"backColor", linearFromSrgb(style.back.value_or(Color(0)))},
                            {"lines", lines},
                            {"opacity", style.opacity},
                            {"lineWidth", lineWidth * view.scale}}});
}

void QuadPainter::drawShadow(View& view, gpu::Pass& pass, const gpu::Mesh& mesh,
                             const QuadStyle& style) {
    mat4 groundFromGrid(1);
    groundFromGrid[1] = {shadowSlant.x, 0, shadowSlant.y, 0};
    const Color shade = view.theme == Theme::Light ? rgb(0x2A2F45, 0.14F) : rgb(0x000000, 0.45F);
    pass.draw({.label = "shadow",
               .program = view.device.program("meshing/shadow.vert", "flat.frag"),
               .mesh = mesh,
               .state = {.depthTest = gpu::DepthTest::Off,
                         .depthWrite = false,
                         .blend = gpu::Blend::Alpha,
                         .oncePerPixel = true,
                         .clipDistances = 1,
                         .scissor = style.scissor},
               .uniforms = {{"clipFromGrid", style.clipFromGrid * groundFromGrid},
                            {"cutPlane", style.cutPlane},
                            {"flatColor", shade}}});
}

} // namespace pinhole::meshing
