#include "labs/textures/painter.h"

#include "render/gpu_mesh.h"

namespace pinhole::textures {
namespace {

constexpr size_t mostTextures = 5;
constexpr auto squareCorners = std::to_array<vec2>({{0, 0}, {1, 0}, {1, 1}, {0, 1}});
constexpr auto squareIndices = std::to_array<uint32_t>({0, 1, 2, 0, 2, 3});

Mesh squareMesh() {
    Mesh mesh{.indices = {squareIndices.begin(), squareIndices.end()}};
    for (const vec2 corner : squareCorners) {
        mesh.positions.emplace_back(corner, 0);
        mesh.uvs.push_back(corner);
    }
    return mesh;
}

/// The six faces, each corner at `place`. On the cube their fronts face inwards.
Mesh facesMesh(vec3 (*place)(FacePoint)) {
    Mesh mesh;
    for (int face = 0; face < 6; ++face) {
        for (const uint32_t index : squareIndices) {
            mesh.indices.push_back(4 * face + index);
        }
        for (const vec2 corner : squareCorners) {
            mesh.positions.push_back(place({face, corner}));
            mesh.normals.push_back(directionOf({face, corner}));
        }
    }
    return mesh;
}

vec3 inCross(FacePoint point) {
    const vec2 fraction = crossPointOf(point) / crossSize;
    return {fraction.x, 1 - fraction.y, 0};
}

void draw(View& view, gpu::Pass& pass, const Piece& piece, const std::string& fragment,
          const std::string& defines, std::vector<gpu::Uniform> uniforms) {
    uniforms.push_back({"clipFromModel", piece.clipFromModel});
    uniforms.push_back({"uvTransform", piece.uvTransform});
    uniforms.push_back({"unfolded", piece.unfolded});
    pass.draw({.label = piece.label,
               .program = view.device.program("textures/surface.vert", fragment, defines),
               .mesh = piece.mesh,
               .state = piece.state,
               .uniforms = std::move(uniforms)});
}

} // namespace

bool driverFilters(const gpu::DeviceInfo& device, bool wanted) {
    return wanted && device.maxAnisotropy > 1;
}

Painter::Painter()
    : square_(uploadMesh("square", squareMesh())), box_(uploadMesh("box", facesMesh(directionOf))),
      cross_(uploadMesh("cross", facesMesh(inCross))) {}

Piece Painter::patch(const View& view, std::string label, const ViewArea& panel,
                     const UvBox& window) const {
    const mat4 clipFromView = glm::ortho(0.0F, view.size().x, view.size().y, 0.0F);
    const mat4 viewFromSquare = glm::scale(glm::translate(mat4(1), {panel.at(vec2(0)), 0}),
                                           {panel.size.x, -panel.size.y, 1});
    return {.label = std::move(label),
            .mesh = square_,
            .clipFromModel = clipFromView * viewFromSquare,
            .uvTransform = {window.max - window.min, window.min}};
}

void Painter::uploadLayout(const Textures& lab) {
    if (layoutKey_ == lab.layoutKey()) {
        return;
    }
    layoutKey_ = lab.layoutKey();
    const UvLayout& layout = lab.layout();
    triangles_ = uploadMesh("surface", layout.mesh);

    struct Vertex {
        vec3 position;
        vec3 normal;
        vec2 uv;
    };
    std::vector<Vertex> vertices;
    vertices.reserve(layout.mesh.uvs.size());
    for (size_t i = 0; i < layout.mesh.uvs.size(); ++i) {
        vertices.push_back({layout.mesh.positions[i], layout.mesh.normals[i], layout.mesh.uvs[i]});
    }
    edges_ = gpu::Mesh(
        {.label = "edges", .primitive = gpu::Primitive::Lines, .layout = {{3}, {3}, {2}}});
    edges_->upload(std::span(vertices),
                   layout.triangleCount() > mostWiredTriangles ? layout.borders : layout.edges);
}

const gpu::Mesh& Painter::triangles(const Textures& lab) {
    uploadLayout(lab);
    return *triangles_;
}

const gpu::Mesh& Painter::edges(const Textures& lab) {
    uploadLayout(lab);
    return *edges_;
}

const gpu::Texture& Painter::textureOf(const MipChain& chain, const Sampler& sampler,
                                       float anisotropy) {
    constexpr std::array filters{gpu::Filter::Nearest, gpu::Filter::Linear,
                                 gpu::Filter::NearestLevel, gpu::Filter::Trilinear,
                                 gpu::Filter::Trilinear};
    constexpr std::array wraps{gpu::Wrap::Repeat, gpu::Wrap::Mirror, gpu::Wrap::Clamp,
                               gpu::Wrap::Border};
    const bool whole = sampler.levelsBuilt && sampler.usesLevels();
    const gpu::TextureDescription description{
        .label = whole ? "mip chain" : "level 0 alone",
        .size = chain.size(),
        .format = chain.encoding == TexelEncoding::Srgb ? gpu::Format::Srgba8 : gpu::Format::Rgba8,
        .filter = filters.at(static_cast<size_t>(sampler.filter)),
        .wrap = wraps.at(static_cast<size_t>(sampler.wrap)),
        .anisotropy = anisotropy,
        .border = borderValue};
    const auto found = std::ranges::find_if(textures_, [&](const Uploaded& each) {
        return each.fingerprint == chain.fingerprint && each.texture.description() == description;
    });
    if (found != textures_.end()) {
        textures_.splice(textures_.begin(), textures_, found);
    } else {
        textures_.push_front({chain.fingerprint, gpu::Texture(description)});
        for (int level = 0; level <= (whole ? chain.lastLevel() : 0); ++level) {
            textures_.front().texture.uploadLevel(chain.levels[level], level);
        }
        if (textures_.size() > mostTextures) {
            textures_.pop_back();
        }
    }
    return textures_.front().texture;
}

void Painter::textured(View& view, gpu::Pass& pass, const Piece& piece, const Skin& skin) {
    const gpu::DeviceInfo& device = view.device.info();
    const bool anisotropic = skin.sampler.filter == Filter::Anisotropic;
    const bool byDriver = anisotropic && driverFilters(device, skin.driverAnisotropy);
    const auto most = static_cast<float>(skin.sampler.maxAnisotropy);

    std::string defines;
    std::vector<gpu::Uniform> uniforms{
        {"colorMap",
         &textureOf(skin.chain, skin.sampler, byDriver ? std::min(most, device.maxAnisotropy) : 1)},
        {"decodes", skin.chain.encoding == TexelEncoding::Srgb},
        {"towardLamp", skin.towardLamp},
        {"veil", skin.veil}};
    if (anisotropic && !byDriver) {
        defines += "ANISOTROPIC ";
        uniforms.push_back({"maxAnisotropy", most});
    }
    if (const auto& detail = skin.detail) {
        defines += "DETAIL";
        uniforms.push_back({"detailMap", &textureOf(detail->chain, detail->sampler, 1)});
        uniforms.push_back({"detailScale", detail->scale});
        uniforms.push_back({"detailGain", detail->gain});
        uniforms.push_back({"detailFrom", static_cast<float>(detail->fromColumn)});
    }
    draw(view, pass, piece, "textures/surface.frag", defines, std::move(uniforms));
}

void Painter::texels(View& view, gpu::Pass& pass, const Piece& piece, const MipChain& chain,
                     Wrap wrap, int level) {
    draw(view, pass, piece, "textures/texels.frag", "",
         {{"colorMap", &textureOf(chain, {.wrap = wrap}, 1)},
          {"decodes", chain.encoding == TexelEncoding::Srgb},
          {"level", static_cast<float>(level)},
          {"levelSize", vec2(chain.levels[level].size)}});
}

void Painter::cubeMapped(View& view, gpu::Pass& pass, const Piece& piece, const CubeMap& cube,
                         std::optional<vec3> mirrorEye) {
    if (!cube_ || cube_->fingerprint != cube.fingerprint) {
        cube_ = {cube.fingerprint, gpu::Texture({.label = "cube map",
                                                 .size = cube.faces.front().size,
                                                 .format = gpu::Format::Srgba8,
                                                 .cube = true})};
        for (int face = 0; face < 6; ++face) {
            cube_->texture.uploadLevel(cube.faces.at(face), 0, face);
        }
    }
    draw(view, pass, piece, "textures/cube.frag", mirrorEye ? "MIRROR" : "",
         {{"surroundings", &cube_->texture}, {"eye", mirrorEye.value_or(vec3(0))}});
}

void Painter::flat(View& view, gpu::Pass& pass, const Piece& piece, Color color) {
    Piece blended = piece;
    blended.state.blend = gpu::Blend::Alpha;
    blended.state.depthWrite = false;
    draw(view, pass, blended, "flat.frag", "", {{"flatColor", color}});
}

gpu::Target& Painter::picture(ivec2 pixels) {
    if (!picture_ || picture_->size() != pixels) {
        picture_ = gpu::Target({.label = "picture", .size = pixels, .filter = gpu::Filter::Linear});
    }
    return *picture_;
}

void Painter::enlarge(View& view, gpu::Pass& pass, const ViewArea& panel) {
    draw(view, pass, patch(view, "picture", panel), "textures/enlarge.frag", "",
         {{"picture", &picture_->color()}});
}

} // namespace pinhole::textures
