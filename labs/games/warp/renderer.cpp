#include "labs/games/warp/renderer.h"

#include "render/game_view.h"
#include "render/toolbox.h"

namespace pinhole::warp {
namespace {

constexpr float screenDistance = 5; // what is this far away seems to lie on the screen

} // namespace

Camera eyeCamera(Camera middle, float shift, float convergence) {
    middle.viewFromWorld = glm::translate(mat4(1), -shift * xAxis) * middle.viewFromWorld;
    middle.clipFromView[2].x -= middle.clipFromView[0].x * shift / convergence;
    return middle;
}

void WarpRenderer::drawView(const Warp& game, View& view) {
    level_.prepare(game, view);
    if (view.key == "scene" && game.stereo != Warp::Stereo::Off) {
        drawStereo(game, view);
        return;
    }
    if (view.key == "scene") {
        view.camera = game.camera(view.aspect(), view.blend);
    }
    drawEye(game, view, "level");
}

void WarpRenderer::drawStereo(const Warp& game, View& view) {
    const bool anaglyph = game.stereo == Warp::Stereo::Anaglyph;
    for (const int side : {0, 1}) {
        const gpu::TargetDescription wanted{
            .label = side == 0 ? "left eye" : "right eye",
            .size = {anaglyph ? view.pixels.x : (view.pixels.x + 1) / 2, view.pixels.y},
            .samples = view.target.description().samples};
        if (!eyes_[side] || eyes_[side]->description() != wanted) {
            eyes_[side].emplace(wanted);
        }
        View eye{view,       view.key,     {},           view.palette, view.device,
                 view.frame, *eyes_[side], view.toolbox, view.findings};
        eye.pixels = wanted.size;
        eye.camera =
            eyeCamera(game.camera(eye.aspect(), view.blend),
                      (static_cast<float>(side) - 0.5F) * game.eyeSeparation, screenDistance);
        drawEye(game, eye, wanted.label);
    }
    const gpu::Texture& left = eyes_[0]->color();
    const gpu::Texture& right = eyes_[1]->color();
    view.clearedPass("stereo").draw(
        {.label = "both eyes",
         .program = view.device.program("warp/stereo.vert", "warp/stereo.frag"),
         .mesh = view.toolbox.screen,
         .state = {.depthTest = gpu::DepthTest::Off},
         .uniforms = {{"left", &left}, {"right", &right}, {"anaglyph", anaglyph}}});
}

void WarpRenderer::drawEye(const Warp& game, View& view, const std::string& passName) {
    const Scene scene(game, view);
    gpu::Pass pass =
        view.frame.pass({.name = passName, .target = view.target, .clear = scene.look.sky.horizon});
    level_.draw(scene, pass);
    sky_.draw(view, pass, view.camera, scene.look.sky, scene.time);
    glows_.draw(scene, pass);

    Diagram diagram(view);
    Hud hud(view);
    drawGuides(scene, diagram);
    drawInside(scene, diagram);
    if (game.underTheHood) {
        drawUnderTheHood(scene, diagram, hud);
    }
    if (scene.firstPerson) {
        drawDashboard(scene, hud, diagram.overlay());
    }
    keepLabelsOff(hud, diagram);
    diagram.draw(pass);
    hud.draw(pass);
}

} // namespace pinhole::warp
