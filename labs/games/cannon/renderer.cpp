#include "labs/games/cannon/renderer.h"

#include "labs/games/cannon/workbench.h"
#include "render/game_view.h"

namespace pinhole::cannon {
namespace {

/// From a hilltop the skyline lies below the level. This shears the sky down to meet it.
Camera skyCamera(const Camera& camera) {
    constexpr float dip = 0.21F;
    mat4 viewFromSky(1);
    viewFromSky[2].y = dip;
    return {.viewFromWorld = viewFromSky, .clipFromView = camera.clipFromView};
}

} // namespace

void CannonRenderer::drawView(const Cannon& game, View& view) {
    const bool detailed = wantsDetail(game, view);
    const bool closeUp = view.key == "workbench";
    figures_.prepare(*game.model, detailed || closeUp);
    if (closeUp) {
        drawWorkbench(game, view, figures_);
        return;
    }
    if (!meadow_ || !meadow_->isFor(game.round(), detailed)) {
        meadow_.emplace(game.round(), detailed);
    }
    drawField(Scene(game, view));
}

void CannonRenderer::drawField(const Scene& scene) {
    View& view = scene.view;
    const Look& look = meadow_->look();

    gpu::Pass world =
        view.frame.pass({.name = "meadow", .target = view.target, .clear = look.sky.horizon});
    LitPainter painter(view, world, view.camera, look.lighting);
    figures_.draw(scene, painter);
    meadow_->draw(view, world, scene.time);
    sky_.draw(view, world, skyCamera(view.camera), look.sky, scene.time);
    meadow_->lightRow(view, world, scene.pose.position.z);
    meadow_->drawShadows(view, world, painter);
    figures_.drawShadows(scene, painter, look.shadow);

    gpu::Pass flat = view.frame.pass({.name = "effects and HUD", .target = view.target});
    Overlay overlay(view);
    Hud hud(view);
    ShapeBatch ground(view);
    drawAim(scene, ground, overlay);
    drawEffects(scene, overlay, hud.zoom());
    drawDashboard(scene, hud);
    if (scene.game.underTheHood) {
        drawUnderTheHood(scene, overlay, hud);
    }
    ground.draw(flat, "landing ring", gpu::DepthTest::Less);
    overlay.draw(flat, "effects");
    hud.draw(flat);
}

} // namespace pinhole::cannon
