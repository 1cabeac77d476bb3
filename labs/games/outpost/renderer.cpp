#include "labs/games/outpost/renderer.h"

#include "core/text.h"
#include "render/game_view.h"

namespace pinhole::outpost {
namespace {

// A software renderer gets one map, a little ahead of the player. The land's own shadows are baked.
constexpr float loneMapRadius = 32;
constexpr float loneMapLead = 25;
constexpr std::array cascadeEnds{0.1F, 14.0F, 42.0F, 120.0F};
constexpr float casterReach = 40;

constexpr float radarRadius = 70;

ShadowPlan shadowPlanOf(const Scene& scene) {
    const vec3 towardSun = scene.weather.lighting.towardSun;
    ShadowPlan plan{.resolution = scene.fine ? 2048 : 768,
                    .bias = {.constant = 0.03F, .slope = 0.3F, .normal = 1},
                    .filter = {.bilinear = true}};
    const SphereFit fit{.resolution = plan.resolution, .casterReach = casterReach};
    if (scene.fine && !scene.above) {
        plan.cascades = fitCascades(towardSun, scene.camera, cascadeEnds, fit);
    } else {
        const vec3 middle = scene.above ? scene.world.player.feet + scene.game.display.above.target
                                        : scene.eye + loneMapLead * scene.camera.forward();
        plan.cascades = {{fitSunToSphere(towardSun, {middle, loneMapRadius}, fit)}};
    }
    return plan;
}

void drawStatistics(const Scene& scene, Hud& hud, const Landscape::Counts& counts, int enemies) {
    std::vector<std::pair<std::string, std::string>> rows{
        {"Terrain triangles", concat(counts.terrainTriangles)},
        {"Houses drawn", concat(counts.houses, " of ", scene.land.village.buildings().size())},
        {"Occlusion queries", concat(counts.queries)},
        {"Enemies drawn", concat(enemies, " of ", scene.game.enemies)},
        {"Hits", concat(scene.world.tally.hits, " of ", scene.world.tally.fired)}};
    if (scene.game.autoplay) {
        rows.emplace_back("Bot", scene.game.bot().doing());
    }
    hud.statistics({Hud::margin, scene.game.director() ? 80 : Hud::margin}, rows);
}

} // namespace

void OutpostRenderer::castShadows(const Scene& scene) {
    const ShadowPlan plan = shadowPlanOf(scene);
    shadows_.follow(plan);
    ++pictures_;
    for (size_t i = 0; i < plan.cascades.size(); ++i) {
        gpu::Pass pass = shadows_.redraw(scene.view.frame, i, pictures_).value();
        const Camera light = plan.cascades[i].frustum.camera();
        landscape_.drawDepth(scene, pass, light);
        figures_.drawDepth(scene, pass, light);
    }
}

void OutpostRenderer::drawView(const Outpost& game, View& themed) {
    // Labels stand on the landscape, so they are those of the dark theme in either.
    View view{themed,       themed.key,    themed.camera,  paletteOf(Theme::Dark), themed.device,
              themed.frame, themed.target, themed.toolbox, themed.findings};
    const Scene scene(game, view);
    landscape_.follow(scene);

    ShadowMaps* shadows = game.display.shadows ? &shadows_ : nullptr;
    if (shadows != nullptr) {
        castShadows(scene);
    }
    lake_.prepare(scene, [&](gpu::Pass& pass, const mirror::HalfView& half) {
        landscape_.drawReflected(scene, pass, half);
    });

    // From near to far, as a rule, so that the depth test spares what is hidden.
    gpu::Pass pass = view.frame.pass(
        {.name = "valley", .target = view.target, .clear = scene.weather.sky.horizon});
    figures_.drawLauncher(scene, pass);
    const Landscape::Counts counts = landscape_.draw(scene, pass, shadows);
    const int enemies = figures_.drawEnemies(
        scene, pass, shadows != nullptr ? shadows->uniforms() : std::vector<gpu::Uniform>());
    figures_.drawThings(scene, pass);
    landscape_.drawSky(scene, pass, scene.camera);
    lake_.draw(scene, pass);
    drawLights(scene, pass, billboards_);

    Diagram diagram(view);
    Hud hud(view);
    if (scene.above || game.underTheHood) {
        drawWorkings(scene, diagram);
    }
    if (!scene.above && !view.behindMenu && !(game.director() && awaitsPlay(view, game.time))) {
        drawSights(scene, diagram.overlay(), std::max(hud.zoom(), 0.8F));
        const vec2 radar(hud.size().x - Hud::margin - radarRadius,
                         (game.director() ? 80 : Hud::margin) + radarRadius);
        drawRadar(scene, diagram.overlay(), radar * hud.zoom(), radarRadius * hud.zoom());
        drawDashboard(scene, hud);
    }
    if (!scene.above) {
        view.findings.values = {{"drawn.terrain", toValue(counts.terrainTriangles)},
                                {"drawn.houses", toValue(counts.houses)},
                                {"drawn.enemies", toValue(enemies)}};
    }
    if (game.underTheHood && !scene.above) {
        drawStatistics(scene, hud, counts, enemies);
    }
    keepLabelsOff(hud, diagram);
    diagram.draw(pass);
    hud.draw(pass);
}

} // namespace pinhole::outpost
