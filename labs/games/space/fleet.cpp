#include "labs/games/space/fleet.h"

#include "labs/games/space/cameras.h"
#include "render/toolbox.h"

#include <algorithm>
#include <cmath>

namespace pinhole::space {
namespace {

constexpr int finestLevel = 2;
constexpr float bankDegrees = 32;
constexpr float flashTime = 0.18F;
constexpr float fullFlashRadius = 11; // a larger ship flashes less, or steady fire would hide it
constexpr float arrivalTime = 0.35F;
constexpr Color enemyPlating = rgb(0xE0D4D0);
constexpr Color glowingMetal = rgb(0xFF6A20);
constexpr float coolingTime = 0.5F; // of a wreck
constexpr Color plainHull = rgb(0xC8CED8);

// Radii in pixels from which a ship gets one more level of subdivision.
constexpr float nearShip = 30;
constexpr float closeShip = 110;

gpu::Texture hullMap(const char* label, const Image& image) {
    return {{.label = label,
             .format = gpu::Format::Srgba8,
             .filter = gpu::Filter::NearestLevel,
             .wrap = gpu::Wrap::Repeat},
            image};
}

} // namespace

mat4 worldFromShip(const Scene& scene, const Ship& ship) {
    const Pose pose = banked(scene.poseOf(ship), bankDegrees);
    const float size =
        scene.drawnRadius(ship) * ease(0.1F + scene.world.since(ship.arrivedAt) / arrivalTime);
    return {vec4(size * pose.right(), 0), vec4(size * pose.up, 0), vec4(-size * pose.forward, 0),
            vec4(pose.position, 1)};
}

Fleet::Fleet()
    : engines_(hullMap("engines", hullGlow())),
      white_({.label = "white"}, Image({1, 1}, Pixel(255))),
      black_({.label = "black"}, Image({1, 1})) {
    for (const ShipDesign design : {ShipDesign::Fighter, ShipDesign::Scout, ShipDesign::Heavy}) {
        for (int level = 0; level <= finestLevel; ++level) {
            const Mesh mesh = starship(level, design);
            designs_[design].levels.push_back(uploadMesh("ship", mesh));
            if (level == 0) {
                for (const Mesh& piece : piecesOf(mesh)) {
                    designs_[design].pieces.push_back(uploadMesh("piece of a ship", piece));
                }
            }
        }
        designs_[design].outlets = engineOutlets(1, design);
    }
}

const gpu::Texture& Fleet::liveryOf(ShipType type) {
    if (!liveries_.contains(type)) {
        liveries_.emplace(type, hullMap("hull", hullTexture(classOf(type).livery)));
    }
    return liveries_.at(type);
}

std::vector<vec3> Fleet::outletsOf(const Scene& scene, const Ship& ship) const {
    if (ship.type == ShipType::Player && scene.game.fliesOwnShip()) {
        return {scene.game.shipModel->bounds.max.z * zAxis};
    }
    return designs_.at(ship.build().design).outlets;
}

Fleet::Placing Fleet::placingOf(const Scene& scene, const Ship& ship) {
    const float flash = std::max(1 - scene.world.since(ship.struckAt) / flashTime, 0.0F) *
                        std::min(fullFlashRadius / ship.build().radius, 1.0F);
    const Color flashColor = ship.shield > 0 ? shieldBlue : rgb(0xFFC890);
    // A model of the user's may be open, or wound either way.
    const bool own = ship.type == ShipType::Player && scene.game.fliesOwnShip();
    return {.label = ship.name(),
            .worldFromModel = worldFromShip(scene, ship),
            .flash = 0.5F * flash * linearFromSrgb(flashColor),
            .cull = own ? gpu::Cull::None : gpu::Cull::Back};
}

void Fleet::drawRun(const Scene& scene, gpu::Pass& pass, const Placing& placing,
                    const gpu::Mesh& mesh, gpu::Run run, const Skin& skin) {
    pass.draw({.label = placing.label,
               .program = scene.view.device.program("space/solid.vert", "space/ship.frag"),
               .mesh = mesh,
               .state = {.cull = placing.cull},
               .uniforms = {{"clipFromWorld", scene.clipFromWorld},
                            {"worldFromModel", placing.worldFromModel},
                            {"eye", scene.eye},
                            {"towardSun", normalizeOr(-vec3(placing.worldFromModel[3]), yAxis)},
                            {"fillFrom", glm::normalize(scene.view.camera.up() -
                                                        0.6F * scene.view.camera.forward())},
                            {"skin", skin.texture},
                            {"engines", skin.glow},
                            {"uvTransform", skin.uvTransform},
                            {"paint", linearFromSrgb(skin.tint)},
                            {"flash", placing.flash}},
               .first = run.first,
               .count = run.count});
}

void Fleet::drawPlayer(const Scene& scene, gpu::Pass& pass) {
    const Model& model = *scene.game.shipModel;
    const Placing player = placingOf(scene, scene.world.player());
    if (const gpu::Mesh* standIn = scene.fine ? nullptr : scene.view.toolbox.standIn(model);
        standIn != nullptr && model.mesh.uvs.empty()) {
        drawRun(scene, pass, player, *standIn, {0, standIn->count()}, {&white_, &black_});
        return;
    }
    const GpuModel& resources = scene.view.toolbox.model(model);
    for (const Part& part : model.parts) {
        const Material& material = part.material;
        Skin skin{&white_, &black_, material.color.value_or(Color(1))};
        if (material.texture >= 0) {
            skin.texture = &resources.textures.at(material.texture);
            skin.uvTransform = material.uvTransform;
        } else if (!model.mesh.uvs.empty()) {
            skin.texture = &liveryOf(ShipType::Player);
            skin.glow = scene.burns(scene.world.player()) ? &engines_ : &black_;
        } else if (model.mesh.colors.empty()) {
            skin.tint = material.color.value_or(plainHull);
        }
        drawRun(scene, pass, player, resources.mesh, {part.first, part.count}, skin);
    }
}

void Fleet::drawWreck(const Scene& scene, gpu::Pass& pass, const Wreck& wreck) {
    const ShipClass& build = classOf(wreck.type);
    const vec3 heat = std::exp(-wreck.age / coolingTime) * linearFromSrgb(glowingMetal);
    for (int piece = 0; piece < wreckPieces; ++piece) {
        if (scene.sees(wreck.placeOf(piece), build.radius)) {
            const gpu::Mesh& mesh = designs_.at(build.design).pieces.at(piece);
            drawRun(scene, pass, {"wreck", wreck.worldFromPiece(piece), heat, gpu::Cull::None},
                    mesh, {0, mesh.count()}, {&liveryOf(wreck.type), &black_, enemyPlating});
        }
    }
}

void Fleet::draw(const Scene& scene, gpu::Pass& pass) {
    for (const Wreck& wreck : scene.world.effects.wrecks) {
        drawWreck(scene, pass, wreck.before(scene.ago));
    }
    if (scene.showsPlayer()) {
        drawPlayer(scene, pass);
    }
    if (scene.game.practice == Practice::Off) {
        // Painting a livery as its first ship arrives would stall the fight.
        for (const Squadron& squadron : waveNumbered(scene.game.level).squadrons) {
            std::ranges::for_each(squadron, [this](ShipType type) { liveryOf(type); });
        }
    }
    for (const Ship& ship : scene.world.enemies()) {
        const vec3 center = scene.poseOf(ship).position;
        if (const float radius = scene.drawnRadius(ship); scene.sees(center, radius)) {
            const float pixels = scene.pixelsOf(center, radius) * (scene.fine ? 4 : 1);
            const gpu::Mesh& mesh = designs_.at(ship.build().design)
                                        .levels.at(pixels > closeShip ? 2 : pixels > nearShip);
            drawRun(scene, pass, placingOf(scene, ship), mesh, {0, mesh.count()},
                    {&liveryOf(ship.type), scene.burns(ship) ? &engines_ : &black_, enemyPlating});
        }
    }
}

} // namespace pinhole::space
