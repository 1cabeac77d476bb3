#include "labs/shadows/painter.h"

#include "core/text.h"
#include "render/gpu_mesh.h"

namespace pinhole::shadows {
namespace {

/// A column for each cascade: what multiplies the colour of the surfaces that it serves.
mat4 cascadeTints(const ShadowsLab& lab) {

    mat4 tints{};
    for (int i = 0; i < maxCascades; ++i) {
        const vec3 ink = linearFromSrgb(paletteOf(Theme::Dark)[inksOfCascades.at(i)]);
        tints[i] = vec4(glm::mix(vec3(1), ink, lab.showCascades ? 0.6F : 0.0F), 1);
    }
    return tints;
}

/// The column, row and cascade of the texel whose footprint is marked.
vec3 markedTexel(const ShadowsLab& lab) {
    const Lookup& lookup = lab.judgement.lookup;
    return lookup.mapped && lab.phase() >= Phase::Project ? vec3(lookup.texel(), lookup.cascade)
                                                          : vec3(-1);
}

std::string variantOf(const ShadowsLab& lab) {
    const char* filter = lab.maps.blurred()                ? "BLURRED_DEPTH"
                         : lab.maps.plan().filter.size > 1 ? "PCF"
                                                           : "";
    return concat(filter, lab.setup.cascaded() ? "" : " SHADOW_ONE_MAP",
                  lab.showTexels ? " CHEQUERED" : "");
}

} // namespace

void Painter::drawMaps(const ShadowsLab& lab, View& view) {
    if (recipe_ != lab.world->recipe) {
        recipe_ = lab.world->recipe;
        mesh_ = uploadMesh("scene", lab.world->mesh);
        ++meshVersion_;
    }
    const ShadowPlan& plan = lab.maps.plan();
    maps_.follow(plan);
    for (size_t i = 0; i < plan.cascades.size(); ++i) {
        if (std::optional<gpu::Pass> pass = maps_.redraw(view.frame, i, meshVersion_)) {
            pass->draw({.label = "casters",
                        .program = view.device.program("shadows/surface.vert", "depth_only.frag"),
                        .mesh = *mesh_,
                        .uniforms = {
                            {"clipFromWorld", plan.cascades[i].frustum.camera().clipFromWorld()}}});
        }
    }
}

void Painter::drawSurfaces(const ShadowsLab& lab, View& view, gpu::Pass& pass,
                           const mat4& clipFromWorld, vec4 viewer) {
    const Light& light = lab.setup.light;
    const auto rim =
        static_cast<float>(light.kind == LightKind::Spot ? cosDegrees(light.coneDegrees) : -2);
    std::vector<gpu::Uniform> uniforms = maps_.uniforms();
    uniforms.insert(uniforms.end(),
                    {{"clipFromWorld", clipFromWorld},
                     {"viewer", viewer},
                     {"playerClipFromWorld", lab.viewer.clipFromWorld()},
                     {"cone", vec4(light.backward(), rim)},
                     {"exposure", view.theme == Theme::Light ? 1.0F : 0.7F},
                     {"shadowed", lab.phase() == Phase::Compare},
                     {"maskOnly", lab.showMask},

                     {"cascadeTints", cascadeTints(lab)},
                     {"markedTexel", markedTexel(lab)},
                     {"markColor", linearFromSrgb(paletteOf(Theme::Light)[inkOfStored])}});
    if (lab.maps.blurred()) {
        uniforms.push_back({"storedDepths", &atlas().depth()});
    }
    const gpu::Program& program =
        view.device.program("shadows/surface.vert", "shadows/surface.frag", variantOf(lab));
    pass.draw({.label = "model",
               .program = program,
               .mesh = *mesh_,
               .state = {.depthOffset = 1},
               .uniforms = uniforms,
               .first = lab.world->modelStart});
    pass.draw({.label = "props and ground",
               .program = program,
               .mesh = *mesh_,
               .state = {.cull = gpu::Cull::Back, .depthOffset = 1},
               .uniforms = std::move(uniforms),
               .count = lab.world->modelStart});
}

} // namespace pinhole::shadows
