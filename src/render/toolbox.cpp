#include "render/toolbox.h"

#include "geometry/shapes.h"
#include "geometry/simplify.h"

namespace pinhole {
namespace {

constexpr int maxIdlePictures = 8;

} // namespace

Toolbox::Toolbox(gpu::Device& device)
    : shapes({.label = "shapes", .layout = {{3}, {4}, {4}, {4}}, .streaming = true}),
      sphere(uploadMesh("sphere", pinhole::sphere(40))),
      cylinder(uploadMesh("cylinder", triangleList(pinhole::cylinder(16)))),
      cone(uploadMesh("cone", triangleList(pinhole::cylinder(24, 0)))),
      cube(uploadMesh("cube", pinhole::cube())),
      screen(uploadMesh("screen", {.positions = {{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}},
                                   .normals = {zAxis, zAxis, zAxis},
                                   .uvs = {{0, 0}, {2, 0}, {0, 2}},
                                   .indices = {0, 1, 2}})),
      device_(device) {}

Toolbox::CachedModel& Toolbox::cached(const Model& model) {
    for (CachedModel& entry : models_) {
        if (entry.fingerprint == model.fingerprint) {
            entry.idlePictures = 0;
            return entry;
        }
    }
    models_.push_back({model.fingerprint, 0, GpuModel(model, device_.info().maxSize)});
    return models_.back();
}

const GpuModel& Toolbox::model(const Model& model) {
    return cached(model).resources;
}

const gpu::Mesh* Toolbox::standIn(const Model& model) {
    constexpr size_t budget = 6000; // triangles
    if (model.triangleCount() <= 2 * budget) {
        return nullptr;
    }
    std::optional<gpu::Mesh>& mesh = cached(model).standIn;
    if (!mesh) {
        mesh =
            uploadMesh("stand-in",
                       simplified(withBakedColors(model, paletteOf(Theme::Light).surface), budget));
    }
    return &*mesh;
}

const gpu::Texture& Toolbox::texture(const Bitmap& bitmap, gpu::TextureDescription description) {
    description.size = bitmap.image.size;
    for (CachedTexture& entry : textures_) {
        if (entry.fingerprint == bitmap.fingerprint && entry.texture.description() == description) {
            entry.idlePictures = 0;
            return entry.texture;
        }
    }
    textures_.push_back({bitmap.fingerprint, 0, gpu::Texture(description, bitmap.image)});
    return textures_.back().texture;
}

void Toolbox::trim() {

    atlas.trim();
    const auto idle = [](auto& entry) { return ++entry.idlePictures > maxIdlePictures; };
    models_.remove_if(idle);
    textures_.remove_if(idle);
}

} // namespace pinhole
