#include "render/toolbox.h"

#include "geometry/shapes.h"

namespace pinhole {

Toolbox::Toolbox(gpu::Device& device)
    : shapes({.label = "shapes", .layout = {{3}, {4}, {4}, {4}}, .streaming = true}),
      sphere(uploadMesh("sphere", pinhole::sphere(40))),
      cylinder(uploadMesh("cylinder", triangleList(pinhole::cylinder(16)))),
      cone(uploadMesh("cone", triangleList(pinhole::cylinder(24, 0)))),
      cube(uploadMesh("cube", pinhole::cube())), device_(device) {}

const GpuModel& Toolbox::model(const Model& model) {
    for (CachedModel& cached : models_) {
        if (cached.fingerprint == model.fingerprint) {
            cached.idlePictures = 0;
            return cached.resources;
        }
    }
    models_.push_back({model.fingerprint, 0, GpuModel(model, device_.info().maxSize)});
    return models_.back().resources;
}

void Toolbox::trim() {
    constexpr int maxIdlePictures = 8;
    atlas.trim();
    models_.remove_if([](CachedModel& cached) { return ++cached.idlePictures > maxIdlePictures; });
}

} // namespace pinhole
