#include "labs/pipeline/scene_painter.h"

#include "render/toolbox.h"

namespace pinhole::pipeline {
namespace {

/// In logical pixels. Points without normals show their shape only by the gaps between them.
float pointSizeOf(const Model& model) {
    return std::clamp(150 / std::sqrt(static_cast<float>(model.mesh.positions.size())), 1.0F, 5.0F);
}

/// A soft patch under the model. A real shadow would draw every triangle once more.
vec3 shadowOf(const Pipeline& lab) {
    const vec3 half = lab.model->bounds.max;
    return {lab.setup.position.x, lab.setup.position.z,
            lab.setup.scale * std::max(glm::length(vec2(half.x, half.z)), 0.1F)};
}

} // namespace

void paint(const Pipeline& lab, const Object& object, const Painting& painting, View& view,
           gpu::Pass& pass) {
    const GpuModel& resources = view.toolbox.model(object.model);
    const mat4 viewFromWorld = lab.spaces.viewFromWorld;
    const bool isFloor = &object.model == &floorModel();
    for (const Part& part : object.model.parts) {
        std::vector<gpu::Uniform> uniforms{
            {"worldFromModel", mat4(object.worldFromModel)},
            {"viewFromWorld", viewFromWorld},
            {"clipFromView", mat4(lab.spaces.clipFromView)},
            {"screenFromModel", mat4(painting.screenFromModel)},
            {"towardLight", transformDirection(viewFromWorld, lab.setup.towardLight())},
            {"lightLevels", vec2(ambientLight, diffuseLight)},
            {"tint", linearFromSrgb(tintOf(object.model, part))},
            {"pointSize", pointSizeOf(object.model) * view.scale},
            {"lit", painting.lit},
            {"headlight", painting.headlight},
        };
        uniforms.insert(uniforms.end(), painting.uniforms.begin(), painting.uniforms.end());
        std::string variants = painting.variants;
        if (part.material.texture >= 0) {
            variants += " TEXTURED";
            uniforms.push_back({"colorMap", &resources.textures.at(part.material.texture)});
            uniforms.push_back({"uvTransform", part.material.uvTransform});
        }
        if (isFloor) {
            variants += " SHADOWED";
            uniforms.push_back({"shadow", shadowOf(lab)});
        }
        pass.draw({.label = concat(isFloor ? "floor" : "model", painting.label),
                   .program = view.device.program("pipeline/scene.vert", "pipeline/scene.frag",
                                                  std::string(trim(variants))),
                   .mesh = resources.mesh,
                   .state = painting.state,
                   .uniforms = std::move(uniforms),
                   .first = part.first,
                   .count = part.count});
    }
}

} // namespace pinhole::pipeline
