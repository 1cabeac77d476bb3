#include "render/water.h"

#include "geometry/ripples.h"

#include <stdexcept>

namespace pinhole {
namespace {

gpu::Texture uploadMap(std::string label, const Image& image) {
    return {
        {.label = std::move(label), .filter = gpu::Filter::Trilinear, .wrap = gpu::Wrap::Repeat},
        image};
}

gpu::Pass beginPass(View& view, std::optional<gpu::Target>& target, const std::string& name,
                    float scale, int samples, Color clear) {
    const gpu::TargetDescription wanted{.label = name,
                                        .size = glm::max(ivec2(vec2(view.pixels) * scale), 1),
                                        .samples = samples,
                                        .filter = gpu::Filter::Linear};
    if (!target || target->description() != wanted) {
        target.emplace(wanted);
    }
    return view.frame.pass({.name = name, .target = *target, .clear = clear});
}

bool readsMaps(const WaterLook& look) {
    return look.rippleStrength > 0 || look.bumpiness > 0;
}

} // namespace

void WaterTextures::drawReflection(View& view, const mirror::HalfView& half, float scale,
                                   Color clear, const DrawWorld& drawWorld) {
    gpu::Pass pass =
        beginPass(view, reflection_, "reflection", scale, view.target.description().samples, clear);
    drawWorld(pass, half);
}

void WaterTextures::drawRefraction(View& view, const mirror::HalfView& half, float scale,
                                   Color clear, const DrawWorld& drawWorld) {
    // One sample, so that each colour belongs to the depth beside it.
    gpu::Pass pass = beginPass(view, refraction_, "refraction", scale, 1, clear);
    drawWorld(pass, half);
}

WaterSurface::WaterSurface()
    : offsetMap_(uploadMap("offset map", rippleOffsetMap())),
      normalMap_(uploadMap("normal map", rippleNormalMap())) {}

void WaterSurface::draw(View& view, gpu::Pass& pass, const gpu::Mesh& mesh,
                        const mat4& worldFromModel, WaterTextures& textures,
                        const WaterScene& scene) const {
    std::vector<gpu::Uniform> uniforms = shadingUniforms(view, textures, scene);
    std::ranges::move(waveUniforms(scene), std::back_inserter(uniforms));
    uniforms.push_back({"clipFromWorld", scene.camera.clipFromWorld()});
    uniforms.push_back({"worldFromModel", worldFromModel});
    pass.draw(
        {.label = "water",
         .program = view.device.program("water.vert", "water.frag", shadingDefines(scene.look)),
         .mesh = mesh,
         .uniforms = std::move(uniforms)});
}

std::vector<gpu::Uniform> WaterSurface::shadingUniforms(const View& view, WaterTextures& textures,
                                                        const WaterScene& scene) const {
    const WaterLook& look = scene.look;
    const Camera& camera = scene.camera;
    const bool fromBelow = camera.eye().y < scene.level;
    std::vector<gpu::Uniform> uniforms{
        {"reflectionTexture", &textures.reflection().color()},
        {"refractionTexture", &textures.refraction().color()},
        {"refractionDepth", &textures.refraction().depth()},
        {"viewSize", vec2(view.pixels)},
        {"depthTerms", vec2(camera.clipFromView[2][2], camera.clipFromView[3][2])},
        {"linearDepth", look.linearDepth},
        {"eye", camera.eye()},
        {"eyeRight", vec2(camera.right().x, camera.right().z)},
        {"fromBelow", fromBelow},
        {"indexRatio", look.ratio(fromBelow)},
        {"constantShare", look.fresnel == FresnelModel::Constant ? look.mirrorShare : -1.0F},
        {"waterTint", linearFromSrgb(look.tint)},
        {"tintShare", look.tintShare},
        {"absorption", look.absorption},
        {"shoreDepth", look.shoreDepth},
        {"towardSun", scene.towardSun},
        {"glintLight", fromBelow ? vec3(0) : look.glintStrength * scene.sunLight},
        {"shininess", look.shininess},
    };
    if (readsMaps(look)) {
        std::vector<double> layers;
        for (const RippleLayer& layer :
             rippleLayersAt(scene.seconds, look.rippleSize, scene.origin)) {
            layers.insert(layers.end(), {layer.shift.x, layer.shift.y, layer.scale});
        }
        uniforms.insert(uniforms.end(), {{"offsetMap", &offsetMap_},
                                         {"normalMap", &normalMap_},
                                         {"rippleLayers", layers},
                                         {"rippleStrength", look.rippleStrength},
                                         {"bumpiness", look.bumpiness}});
    }
    return uniforms;
}

std::string WaterSurface::shadingDefines(const WaterLook& look) {
    return concat(readsMaps(look) ? "RIPPLES" : "",
                  look.fresnel == FresnelModel::Exact ? " EXACT_FRESNEL" : "");
}

std::vector<gpu::Uniform> WaterSurface::waveUniforms(const WaterScene& scene) {
    if (std::ssize(scene.waves) > maxWaves) {
        throw std::logic_error(concat("water takes at most ", maxWaves, " waves"));
    }
    std::vector<double> phases;
    std::vector<double> swings;
    for (const Wave& wave : scene.waves) {
        const dvec2 radiansPerMetre = wave.number() * dvec2(wave.direction);
        const vec2 ahead = wave.sway * wave.amplitude * wave.direction;
        phases.insert(phases.end(), {radiansPerMetre.x, radiansPerMetre.y,
                                     wave.phaseAt(scene.origin, scene.seconds)});
        swings.insert(swings.end(), {ahead.x, wave.amplitude, ahead.y});
    }
    return {{"wavePhases", phases}, {"waveSwings", swings}};
}

} // namespace pinhole
