#include "labs/games/cannon/meadow.h"

#include "render/gpu_mesh.h"

namespace pinhole::cannon {
namespace {

constexpr float fogDensity = 1 / 130.0F;
constexpr double sailTurnsPerSecond = 0.08;
constexpr gpu::State onTheGround{.depthWrite = false, .blend = gpu::Blend::Alpha};

} // namespace

Meadow::Meadow(const Round& round, bool detailed)
    : Meadow(round, detailed, plantingOf(lookOf(round.daylight), detailed)) {}

Meadow::Meadow(const Round& round, bool detailed, const Planting& planting)
    : round_(&round), detailed_(detailed), look_(lookOf(round.daylight)),
      grass_({.label = "grass",
              .filter = detailed ? gpu::Filter::Linear : gpu::Filter::Nearest,
              .wrap = gpu::Wrap::Repeat},
             grassTexture()),
      ground_(uploadMesh("ground", groundMesh(look_))),
      rowLight_(uploadMesh("the cannon's row", rowLightMesh())),
      hills_(uploadMesh("hills and windmill", hillsMesh(look_, detailed))),
      sails_(uploadMesh("sails", sailsMesh())), plants_(uploadMesh("plants", planting.plants)),
      plantShadows_(uploadMesh("shadows of plants", planting.shadows)),
      buildings_(uploadMesh("fence and hay", buildingsMesh(round))) {}

gpu::Draw Meadow::drawOf(View& view, const gpu::Mesh& mesh, const std::string& variant,
                         const mat4& worldFromModel) const {
    const Lighting& lighting = look_.lighting;
    return {.label = mesh.description().label,
            .program = view.device.program("cannon/meadow.vert", "cannon/meadow.frag", variant),
            .mesh = mesh,
            .state = {.cull = gpu::Cull::Back},
            .uniforms = {{"clipFromWorld", view.camera.clipFromWorld()},
                         {"worldFromModel", worldFromModel},
                         {"towardSun", lighting.towardSun},
                         {"sunLight", lighting.sun},
                         {"skyLight", lighting.sky},
                         {"groundLight", lighting.ground},
                         {"fog", vec4(linearFromSrgb(lighting.fog), fogDensity)}}};
}

void Meadow::draw(View& view, gpu::Pass& pass, double seconds) const {
    pass.draw(drawOf(view, buildings_));
    pass.draw(drawOf(view, plants_));

    gpu::Draw ground = drawOf(view, ground_, "TEXTURED");
    ground.uniforms.push_back({"grass", &grass_});
    pass.draw(std::move(ground));

    const auto turn = static_cast<float>(std::fmod(seconds * sailTurnsPerSecond + 0.1, 1));
    pass.draw(drawOf(view, sails_, "",
                     glm::rotate(glm::translate(mat4(1), sailsHub()), 2 * pi * turn, zAxis)));
    pass.draw(drawOf(view, hills_));
}

void Meadow::lightRow(View& view, gpu::Pass& pass, float z) const {
    gpu::Draw light = drawOf(view, rowLight_, "", glm::translate(mat4(1), z * zAxis));
    light.state = onTheGround;
    pass.draw(std::move(light));
}

void Meadow::drawShadows(View& view, gpu::Pass& pass, LitPainter& painter) const {
    gpu::Draw soft = drawOf(view, plantShadows_);
    soft.state = onTheGround;
    pass.draw(std::move(soft));
    painter.shadow(buildings_, mat4(1), 0, look_.shadow, gpu::Cull::Back);
}

} // namespace pinhole::cannon
