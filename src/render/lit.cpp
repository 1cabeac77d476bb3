#include "render/lit.h"

#include "render/toolbox.h"

namespace pinhole {
namespace {

constexpr float pointSize = 3; // logical pixels

} // namespace

Lighting Lighting::studio(const Camera& camera) {
    return {.towardSun = glm::normalize(0.75F * camera.up() - 0.45F * camera.right() -
                                        0.6F * camera.forward())};
}

LitPainter::LitPainter(View& view, gpu::Pass& pass, const Camera& camera, const Lighting& lighting)
    : view_(view), pass_(pass), clipFromWorld_(camera.clipFromWorld()), eye_(camera.eye()),
      lighting_(lighting) {}

void LitPainter::mesh(const std::string& label, const gpu::Mesh& mesh, const mat4& worldFromModel,
                      const Surface& surface) {
    draw(label, mesh, worldFromModel, surface, 0, mesh.count());
}

void LitPainter::model(const std::string& label, const Model& model, const mat4& worldFromModel,
                       const Surface& surface, std::optional<Color> plain) {
    const GpuModel& resources = view_.toolbox.model(model);
    for (const Part& part : model.parts) {
        Surface own = surface;
        if (part.material.texture >= 0) {
            own.texture = &resources.textures.at(part.material.texture);
            own.uvTransform = part.material.uvTransform;
        }
        const bool colored = own.texture != nullptr || !model.mesh.colors.empty();
        own.color *= part.material.color.value_or(colored ? Color(1)
                                                          : plain.value_or(view_.palette.surface));
        draw(label, resources.mesh, worldFromModel, own, part.first, part.count);
    }
}

void LitPainter::draw(const std::string& label, const gpu::Mesh& mesh, const mat4& worldFromModel,
                      const Surface& surface, uint32_t first, uint32_t count) {
    std::vector<gpu::Uniform> uniforms{
        {"clipFromWorld", clipFromWorld_},
        {"worldFromModel", worldFromModel},
        {"normalFromModel", surface.normalFromModel.value_or(normalMatrix(worldFromModel))},
        {"tint", vec4(linearFromSrgb(surface.color), surface.color.a)},
        {"pointSize", pointSize * view_.scale},
        {"eye", eye_},
        {"towardSun", lighting_.towardSun},
        {"sunLight", lighting_.sun},
        {"skyLight", lighting_.sky},
        {"groundLight", lighting_.ground},
        {"fog", vec4(linearFromSrgb(lighting_.fog), lighting_.fogDensity)},
        {"gloss", surface.gloss},
        {"glow", surface.glow},
    };
    if (surface.texture != nullptr) {
        uniforms.push_back({"colorMap", surface.texture});
        uniforms.push_back({"uvTransform", surface.uvTransform});
    }
    const bool opaque = surface.color.a >= 1;
    pass_.draw({.label = label,
                .program = view_.device.program(
                    "lit.vert", "lit.frag",
                    concat(surface.texture != nullptr ? "TEXTURED" : "", opaque ? "" : " BLENDED")),
                .mesh = mesh,
                .state = {.cull = surface.cull,
                          .depthWrite = opaque,
                          .blend = opaque ? gpu::Blend::Off : gpu::Blend::Alpha,
                          .depthOffset = 1},
                .uniforms = std::move(uniforms),
                .first = first,
                .count = count});
}

void LitPainter::shadow(const gpu::Mesh& mesh, const mat4& worldFromModel, float groundHeight,
                        Color color, gpu::Cull cull) {
    pass_.draw({.label = "shadow of " + mesh.description().label,
                .program = view_.device.program("shadow.vert", "flat.frag"),
                .mesh = mesh,
                .state = {.cull = cull,
                          .depthWrite = false,
                          .blend = gpu::Blend::Alpha,
                          .depthOffset = -1,
                          .oncePerPixel = true,
                          .clipDistances = 1},
                .uniforms = {{"clipFromWorld", clipFromWorld_},
                             {"worldFromModel", worldFromModel},
                             {"towardSun", lighting_.towardSun},
                             {"groundHeight", groundHeight},
                             {"pointSize", pointSize * view_.scale},
                             {"flatColor", color}}});
}

} // namespace pinhole
