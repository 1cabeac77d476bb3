#include "render/gpu_mesh.h"

#include "core/text.h"

namespace pinhole {
namespace {

struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    Pixel color;
};

gpu::Primitive primitiveFor(Topology topology) {
    if (topology == Topology::Points) {
        return gpu::Primitive::Points;
    }
    return topology == Topology::Strip ? gpu::Primitive::TriangleStrip : gpu::Primitive::Triangles;
}

/// Halves the image until it fits.
Image shrunk(const Image& image, int maxSize) {
    Image half(glm::max(image.size / 2, 1));
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            const ivec2 last = glm::min(2 * ivec2(x, y) + 1, image.size - 1);
            half.at(x, y) = (vec4(image.at(2 * x, 2 * y)) + vec4(image.at(last.x, 2 * y)) +
                             vec4(image.at(2 * x, last.y)) + vec4(image.at(last.x, last.y))) /
                            4.0F;
        }
    }
    return std::max(half.size.x, half.size.y) <= maxSize ? half : shrunk(half, maxSize);
}

} // namespace

gpu::Mesh uploadMesh(std::string label, const Mesh& mesh) {
    std::vector<Vertex> vertices;
    vertices.reserve(mesh.positions.size());
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        vertices.push_back({.position = mesh.positions[i],
                            .normal = mesh.normals.empty() ? vec3(0) : mesh.normals[i],
                            .uv = mesh.uvs.empty() ? vec2(0) : mesh.uvs[i],
                            .color = mesh.colors.empty() ? Pixel(255) : toPixel(mesh.colors[i])});
    }
    gpu::Mesh uploaded({.label = std::move(label),
                        .primitive = primitiveFor(mesh.topology),
                        .layout = {{3}, {3}, {2}, {4, gpu::Attribute::Scalar::UnitByte}}});
    uploaded.upload(std::span(vertices), mesh.indices);
    return uploaded;
}

GpuModel::GpuModel(const Model& model, int maxTextureSize) : mesh(uploadMesh("model", model.mesh)) {
    for (const Image& image : model.textures) {
        const gpu::TextureDescription description{.label =
                                                      concat("model texture ", textures.size() + 1),
                                                  .format = gpu::Format::Srgba8,
                                                  .filter = gpu::Filter::Trilinear,
                                                  .wrap = gpu::Wrap::Repeat};
        if (std::max(image.size.x, image.size.y) <= maxTextureSize) {
            textures.emplace_back(description, image);
        } else {
            textures.emplace_back(description, shrunk(image, maxTextureSize));
        }
    }
}

} // namespace pinhole
