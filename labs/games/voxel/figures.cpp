#include "labs/games/voxel/figures.h"

#include "labs/games/voxel/overlays.h"
#include "labs/games/voxel/wires.h"
#include "render/game_view.h"
#include "render/gpu_mesh.h"

namespace pinhole::voxelgame {
namespace {

constexpr vec3 lampLight{0.95F, 0.62F, 0.28F};
constexpr float murk = 0.08F; ///< the density of fog under water
constexpr int highestShadow = 3;
constexpr float largestCreature = 1.6F; ///< the radius of a sphere round it

/// A black disc of radius 1 that fades towards its rim.
Mesh blobMesh() {
    constexpr uint32_t slices = 10;
    Mesh mesh{.positions = {vec3(0)}, .colors = {{0, 0, 0, 1}}};
    for (uint32_t i = 0; i < slices; ++i) {
        mesh.positions.emplace_back(headingOf(360.0 * i / slices));
        mesh.colors.emplace_back(0);
        mesh.indices.insert(mesh.indices.end(), {0, 1 + i, 1 + (i + 1) % slices});
    }
    return mesh;
}

bool isInView(const Camera& camera, vec3 center) {
    const vec3 point = transformPoint(camera.viewFromWorld, center);
    const vec2 slope = 1.0F / glm::abs(vec2(camera.clipFromView[0][0], camera.clipFromView[1][1]));
    const vec2 outside =
        (glm::abs(vec2(point)) + point.z * slope) / glm::sqrt(1.0F + slope * slope);
    return std::max(outside.x, outside.y) < largestCreature;
}

/// The share of a few rays from round the place that get to the sun. For so few points, that costs
/// less than the shadow maps would.
float sunShareAt(const Scene& scene, dvec3 place) {
    constexpr int rays = 4;
    constexpr double reach = 28;
    const auto isOpaque = [&](ivec3 cell) {
        return blocks::opaque.holds(scene.game.world()[cell]);
    };
    int clear = 0;
    for (int i = 0; i < rays; ++i) {
        const dvec3 from = place + 0.25 * headingOf(20 + 360.0 * i / rays);
        clear += voxel::pickBlock(from, scene.daylight.towardSun, reach, isOpaque) ? 0 : 1;
    }
    return static_cast<float>(clear) / rays;
}

void drawOutline(const Scene& scene, gpu::Pass& pass, voxel::BlockFace aimed) {
    dvec3 low = dvec3(aimed.cell) + 0.008;
    dvec3 high = dvec3(aimed.cell) + 0.992;
    if (blocks::plants.holds(scene.game.world()[aimed.cell])) { // it has no faces, and is replaced
        low += dvec3(0.15, 0, 0.15);
        high -= dvec3(0.15);
    } else {
        const int axis = voxel::axesOf(aimed.face).normal;
        low[axis] = aimed.cell[axis] + (voxel::signOf(aimed.face) > 0 ? 1 : 0);
        high[axis] = low[axis];
    }
    Wires wires(scene);
    wires.box(low, high, {.color = rgb(0x10141C, 0.6F), .width = 4.5F});
    wires.box(low, high, {.color = Hud::white, .width = 2});
    wires.draw(pass, "outline", gpu::DepthTest::LessOrEqual);
}

} // namespace

Lighting lightingAt(const Scene& scene, dvec3 place) {
    Lighting lighting = scene.daylight.lighting(scene.opennessAt(place));
    // The land throws light back, and at night a figure must still be made out.
    lighting.ground += 0.3F * lighting.sun + 0.03F;
    lighting.sky += 0.12F * lighting.sun + 0.03F;
    if (scene.game.display.shadows) {
        lighting.sun *= sunShareAt(scene, place);
    }
    float glow = 0;
    for (const ivec3 lamp : scene.game.world().lampsNear(place, lampReach)) {
        const auto nearness =
            static_cast<float>(1 - glm::distance(dvec3(lamp) + 0.5, place) / lampReach);
        glow = std::max(glow, nearness * nearness);
    }
    lighting.sky = glm::max(lighting.sky, glow * lampLight);
    lighting.ground = glm::max(lighting.ground, glow * lampLight);
    lighting.fogDensity = scene.underwater ? murk : 0;
    if (scene.underwater) {
        lighting.fog = Color(srgbFromLinear(lighting.sky * vec3(0.06F, 0.35F, 0.5F)), 1);
    }
    return lighting;
}

Figures::Figures() : blob_(uploadMesh("blob", blobMesh())) {}

void Figures::draw(const Scene& scene, gpu::Pass& pass, const Camera& camera, bool mirrored) {
    const VoxelGame& game = scene.game;
    const double farthest = voxel::chunkWidth * (game.display.radius - 0.5);
    for (const Creature& creature : game.creatures) {
        const dvec3 feet = creature.body.feetAt(scene.view.blend);
        if (glm::length(flat(feet - scene.viewpoint.eye)) > farthest ||
            !isInView(camera, scene.local(creature.body.center())) ||
            (mirrored && creature.body.center().y < voxel::seaLevel - 0.5)) {
            continue;
        }
        const double yaw = std::lerp(creature.yawBefore, creature.yaw, scene.view.blend);
        const mat4 worldFromFeet =
            glm::rotate(glm::translate(mat4(1), scene.local(feet)),
                        static_cast<float>(glm::radians(wrapped(yaw))), yAxis);
        Lighting lighting = lightingAt(scene, creature.body.center());
        if (game.underTheHood) { // where the night must not hide what is being explained
            lighting.sky = glm::max(lighting.sky, 0.9F);
        }
        LitPainter painter(scene.view, pass, camera, lighting);
        if (!mirrored && creature.body.depth == 0) {
            drawShadow(scene, painter, creature.body);
        }
        puppets_.draw(painter, creature, worldFromFeet, scene.seconds,
                      {.gloss = 0, .cull = mirrored ? gpu::Cull::None : gpu::Cull::Back});
    }
    if (mirrored) {
        return;
    }
    drawParticles(scene, pass);
    if (game.aim.face && game.showsHud) {
        drawOutline(scene, pass, *game.aim.face);
    }
}

void Figures::drawShadow(const Scene& scene, LitPainter& painter, const Body& body) const {
    dvec3 place = body.feetAt(scene.view.blend);
    for (int drop = 1; drop <= highestShadow; ++drop) {
        const ivec3 cell = cellAt(place) - ivec3(0, drop, 0);
        if (blocks::solid.holds(scene.game.world()[cell])) {
            const auto strength = static_cast<float>(1 - (place.y - cell.y - 1) / highestShadow);
            place.y = cell.y + 1.02;
            painter.mesh("blob shadow", blob_,
                         glm::scale(glm::translate(mat4(1), scene.local(place)),
                                    vec3(static_cast<float>(1.9 * body.halfWidth))),
                         {.color = {0, 0, 0, 0.6F * strength}, .gloss = 0});
            return;
        }
    }
}

void Figures::drawOver(const Scene& scene, const BlockPainter& blocks,
                       std::vector<std::pair<std::string, std::string>> statistics) {
    gpu::Pass pass =
        scene.view.frame.pass({.name = "head-up display", .target = scene.view.target});
    if (scene.game.underTheHood) {
        drawUnderTheHood(scene, pass, std::move(statistics));
    }
    if (scene.game.showsHud && !scene.view.behindMenu &&
        !awaitsPlay(scene.view, scene.game.secondsAt(1))) {
        drawDashboard(scene, pass, blocks);
    }
}

} // namespace pinhole::voxelgame
