#include "labs/lighting/painter.h"

#include "geometry/simplify.h"
#include "render/toolbox.h"

namespace pinhole::lighting {
namespace {

constexpr size_t simpleTriangles = 6000;
constexpr float pointSize = 3;    // logical pixels
constexpr float edgeLift = 2e-4F; // in normalised device coordinates

using Uniforms = std::vector<gpu::Uniform>;

bool isHeavy(const Subject& subject) {
    return subject.recipe.kind == SubjectKind::Model &&
           subject.mesh.indices.size() / 3 > 2 * simpleTriangles;
}

Uniforms lightUniforms(const Light& light) {
    return {{"lightKind", static_cast<int>(light.kind)},
            {"lightPosition", light.position},
            {"lightAxis", light.axis()},
            {"lightIntensity", light.intensity},
            {"falloff", vec3(light.constant, light.linear, light.quadratic)},
            {"coneCosines", light.coneCosines()}};
}

Uniforms shadingUniforms(const Setup& setup, vec3 eye) {
    const Material& material = setup.material;
    const TermSwitches& on = setup.terms;
    Uniforms uniforms = lightUniforms(setup.light);
    uniforms.insert(uniforms.end(),
                    {{"eye", eye},
                     {"lightColor", setup.decoded(setup.light.color)},
                     {"ambientLight", setup.ambient},
                     {"reflection", static_cast<int>(setup.reflection)},
                     {"materialColor", setup.decoded(material.color)},
                     {"emissive", setup.decoded(material.emissive)},
                     {"specularColor", vec3(material.specular)},
                     {"shininess", material.shininess},
                     {"roughness", material.roughness},
                     {"metallic", material.metallic},
                     {"termSwitches", vec4(on.emissive, on.ambient, on.diffuse, on.specular)},
                     {"clamped", setup.clamp},
                     {"encoded", setup.encodes()}});
    return uniforms;
}

/// Adds what only lighting each pixel needs, and returns the shader's variant.
std::string addPixelUniforms(Uniforms& uniforms, const Setup& setup, Toolbox& toolbox) {
    const auto texture = [&](const char* label, const Bitmap& bitmap, bool decoded) {
        return &toolbox.texture(bitmap,
                                {.label = label,
                                 .format = decoded ? gpu::Format::Srgba8 : gpu::Format::Rgba8,
                                 .filter = gpu::Filter::Trilinear,
                                 .wrap = gpu::Wrap::Repeat});
    };
    const Maps& maps = setup.maps;
    uniforms.insert(uniforms.end(), {{"useFaceNormal", setup.shading == Shading::Derivatives},
                                     {"renormalized", setup.normalize},
                                     {"repeats", maps.repeat}});
    std::string variant;
    if (maps.useNormals) {
        // Directions are not colours, so they must not be decoded from sRGB.
        uniforms.insert(uniforms.end(), {{"normalMap", texture("normal map", *maps.normals, false)},
                                         {"bumpStrength", maps.strength},
                                         {"flipGreen", maps.flipGreen}});
        variant += " NORMAL_MAP";
    }
    if (maps.useColors) {
        uniforms.push_back({"colorMap", texture("colour map", *maps.colors, setup.decodes())});
        variant += " COLOR_MAP";
    }
    return variant;
}

} // namespace

bool Painter::simplifies(const Subject& subject, const Setup& setup) {
    return isHeavy(subject) && !setup.maps.useNormals && !setup.maps.useColors;
}

const gpu::Mesh& Painter::meshOf(const Subject& subject, bool simple, bool flat) {
    if (recipe_ != subject.recipe) {
        recipe_ = subject.recipe;
        meshes_.clear();
    }
    if (!meshes_.contains({simple, flat})) {
        const Mesh mesh = simple ? simplified(subject.mesh, simpleTriangles) : subject.mesh;
        meshes_.emplace(std::pair(simple, flat),
                        uploadMesh("subject", flat ? faceted(mesh) : mesh));
    }
    return meshes_.at({simple, flat});
}

void Painter::paint(View& view, gpu::Pass& pass, const Subject& subject, const Setup& setup,
                    const Camera& camera, const Options& options) {
    const bool flat = setup.shading == Shading::Flat;
    const gpu::Mesh& mesh = meshOf(subject, options.small && simplifies(subject, setup), flat);

    Uniforms uniforms = shadingUniforms(setup, camera.eye());
    uniforms.insert(uniforms.end(), {{"clipFromWorld", camera.clipFromWorld()},
                                     {"pointSize", pointSize * view.scale}});
    const std::string shaders = setup.perPixel() ? "lighting/per_pixel" : "lighting/per_vertex";
    std::string variant = flat ? "FLAT" : "";
    if (setup.perPixel()) {
        variant = addPixelUniforms(uniforms, setup, view.toolbox);
    }
    pass.draw({.label = "subject",
               .program = view.device.program(shaders + ".vert", shaders + ".frag", variant),
               .mesh = mesh,
               .state = {.scissor = options.scissor},
               .uniforms = std::move(uniforms)});

    if (options.wireframe) {
        // The edges come forward. Pushing the faces back would let the far side show on the
        // outline.
        const mat4 nearer = glm::translate(mat4(1), {0, 0, -edgeLift});
        pass.draw({.label = "edges",
                   .program = view.device.program("lighting/per_pixel.vert", "flat.frag"),
                   .mesh = mesh,
                   .state = {.depthTest = gpu::DepthTest::LessOrEqual,
                             .depthWrite = false,
                             .blend = gpu::Blend::Alpha,
                             .wireframe = true,
                             .scissor = options.scissor},
                   .uniforms = {{"clipFromWorld", nearer * camera.clipFromWorld()},
                                {"pointSize", pointSize * view.scale},
                                {"flatColor", rgb(0x10141C, 0.55F)}}});
    }
}

void Painter::shadow(View& view, gpu::Pass& pass, const Subject& subject, const Light& light) {
    const vec4 source =
        light.kind == LightKind::Directional ? vec4(-light.axis(), 0) : vec4(light.position, 1);
    if (source.y <= source.w * subject.ground) {
        return; // the light is under the ground
    }
    Uniforms uniforms = lightUniforms(light);
    uniforms.insert(
        uniforms.end(),
        {{"clipFromWorld", view.camera.clipFromWorld()},
         {"pointSize", pointSize * view.scale},
         {"source", source},
         {"groundHeight", subject.ground},
         {"shadowColor", view.theme == Theme::Light ? rgb(0x2A2F45, 0.2F) : rgb(0x000000, 0.6F)}});
    pass.draw({.label = "shadow",
               .program = view.device.program("lighting/shadow.vert", "lighting/shadow.frag"),
               .mesh = meshOf(subject, isHeavy(subject), false),
               .state = {.depthWrite = false,
                         .blend = gpu::Blend::Alpha,
                         .oncePerPixel = true,
                         .clipDistances = 1},
               .uniforms = std::move(uniforms)});
}

} // namespace pinhole::lighting
