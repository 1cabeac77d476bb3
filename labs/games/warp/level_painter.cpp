#include "labs/games/warp/level_painter.h"

#include "core/text.h"
#include "labs/games/warp/scenery.h"
#include "labs/games/warp/surfaces.h"
#include "render/fitted_texture.h"
#include "render/game_view.h"
#include "render/gpu_mesh.h"
#include "render/toolbox.h"

namespace pinhole::warp {
namespace {

constexpr float lampGlow = 0.85F;
constexpr float trapGlow = 0.6F;
constexpr vec3 bendingLight{0.03F, 0.3F, 1.3F};
constexpr vec3 hinderedLight{0.9F, 0.16F, 0.1F};

mat4 ballAt(vec3 center, float radius) {
    return glm::scale(glm::translate(mat4(1), center), vec3(radius));
}

} // namespace

std::vector<LevelPainter::Piece> LevelPainter::upload(const std::vector<Level::Piece>& pieces) {
    std::vector<Piece> uploaded;
    uploaded.reserve(pieces.size());
    for (const Level::Piece& piece : pieces) {
        uploaded.push_back(
            {uploadMesh(piece.material.name, piece.mesh), piece.material, piece.trap, piece.lift});
    }
    return uploaded;
}

void LevelPainter::prepare(const Warp& game, View& view) {
    const bool detailed = wantsDetail(game, view);
    if (std::exchange(detailed_, detailed) != detailed) {
        surfaces_.clear();
        pictures_.clear();
    }
    const std::tuple wanted(game.levels->fingerprint, game.level, game.subdivide);
    if (std::exchange(shown_, wanted) != wanted) {
        level_ = upload(game.world().level().pieces);
        scenery_ = upload(sceneryAround(game.world().level().bounds(), game.level));
        pictures_.clear();
    }
    lattice_.follow(game.world().space(), view.device, view.frame);
}

const gpu::Texture& LevelPainter::textureOf(const Material& material, const LevelSet& levels,
                                            const gpu::DeviceInfo& device) {
    const std::string surface = surfaceFor(material.name);
    const gpu::TextureDescription description{
        .label = material.texture >= 0 ? material.name : surface,
        .format = gpu::Format::Srgba8,
        .filter = detailed_ ? gpu::Filter::Trilinear : gpu::Filter::NearestLevel,
        .wrap = gpu::Wrap::Repeat,
        .anisotropy = detailed_ && !device.software ? std::min(8.0F, device.maxAnisotropy) : 1};
    if (material.texture >= 0) {
        if (!pictures_.contains(material.texture)) {
            pictures_.emplace(
                material.texture,
                fittedTexture(description, levels.textures[material.texture], device.maxSize));
        }
        return pictures_.at(material.texture);
    }
    if (!surfaces_.contains(surface)) {
        surfaces_.try_emplace(surface, description, paintSurface(surface));
    }
    return surfaces_.at(surface);
}

void LevelPainter::draw(const Scene& scene, gpu::Pass& pass) {
    View& view = scene.view;
    const Warp& game = scene.game;
    const gpu::Program& program = view.device.program(
        "warp/surface.vert", "warp/surface.frag",
        concat(game.screenNormals ? "" : "RESTING_NORMALS ",
               game.inside == Warp::Inside::Normals ? "NORMALS_AS_COLORS" : ""));
    const vec4 cursorLight(glm::mix(bendingLight, hinderedLight, scene.hindered()),
                           game.hand.enabled ? 0.7F + 0.3F * scene.bending() : 0.0F);
    const float goalLight = scene.world.goalIsOpen() ? 1 : 0.15F;
    const float brightness = scene.firstPerson ? 0.85F : 1.7F;

    const auto paint = [&](const gpu::Mesh& mesh, const Material& material,
                           const mat4& restFromModel, bool bends, float glow = 0) {
        const bool plain = material.texture >= 0 || surfaceFor(material.name) == "plaster";
        const bool lamp = !plain && surfaceFor(material.name) == "light";
        pass.draw(
            {.label = mesh.description().label,
             .program = program,
             .mesh = mesh,
             // A user's faces may wind either way.
             .state = {.cull = bends && game.playsLevelFile() ? gpu::Cull::None : gpu::Cull::Back,
                       .depthOffset = game.inside == Warp::Inside::Triangles ? 1.0F : 0.0F},
             .uniforms = lattice_.uniforms(
                 {{"clipFromWorld", view.camera.clipFromWorld()},
                  {"restFromModel", restFromModel},
                  {"uvTransform", material.uvTransform},
                  {"bends", bends ? 1.0F : 0.0F},
                  {"picture", &textureOf(material, *game.levels, view.device.info())},
                  {"tint", plain ? linearFromSrgb(material.color.value_or(Color(1))) : vec3(1)},
                  {"glow", lamp ? lampGlow : glow},
                  {"eye", scene.eye},
                  {"skyLight", brightness * scene.look.skyLight},
                  {"fogColor", linearFromSrgb(scene.look.sky.horizon)},
                  {"goal", vec4(game.goalPosition, goalLight)},
                  {"cursor", vec4(scene.cursor, 1 / game.hand.radius)},
                  {"cursorLight", cursorLight}})});
    };
    for (const Stone& stone : scene.world.stones()) {
        const vec3 center = glm::mix(stone.previous, stone.center, view.blend);
        paint(view.toolbox.sphere, {.name = "stone"},
              ballAt(center, stone.radius) * glm::mat4_cast(stone.turn), false, 0.25F);
    }
    for (size_t i = 0; i < scene.world.level().beats.size(); ++i) {
        const vec3 center = scene.world.bent(scene.world.roamerPlace(i, scene.ticks));
        paint(view.toolbox.sphere, {.name = "thorns"},
              glm::rotate(ballAt(center, 0.8F * roamerRadius), 2 * scene.time, yAxis), false, 1.2F);
    }
    for (const Piece& piece : level_) {
        const vec3 offset = piece.lift ? scene.liftOffset(*piece.lift) : vec3(0);
        const bool unmarked =
            piece.material.texture < 0 && surfaceFor(piece.material.name) == "plaster";
        paint(piece.mesh, piece.trap && unmarked ? Material{.name = "thorns"} : piece.material,
              glm::translate(mat4(1), offset), true, piece.trap ? trapGlow : 0);
    }
    const mat4 adrift = glm::translate(mat4(1), 0.5F * std::sin(0.3F * scene.time) * yAxis);
    for (const Piece& piece : scenery_) {
        if (scene.firstPerson) {
            paint(piece.mesh, piece.material, adrift, false);
        }
    }
}

} // namespace pinhole::warp
