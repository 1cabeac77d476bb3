#include "labs/games/space/renderer.h"

#include "render/game_view.h"

namespace pinhole::space {
namespace {

// Above the sky and most of a sunlit planet, so that only what shines by itself glows.
constexpr GlowSettings glowSettings{.threshold = 0.74F, .strength = 0.55F, .sigma = 2.4F};

constexpr float radarRadius = 110;
constexpr vec2 radarInset{radarRadius + Hud::margin, 72}; // of its middle, from the bottom right

vec2 listCorner(const Hud& hud) {
    return vec2(hud.size().x - Hud::margin, 84) * hud.zoom();
}

/// All that the pilot has before the eyes. What has a fixed place comes first, for the labels to
/// avoid.
void drawDisplay(const Scene& scene, Diagram& diagram, Hud& hud) {
    const Space& game = scene.game;
    const vec2 radar = (hud.size() - radarInset) * hud.zoom();
    drawDashboard(scene, hud);
    std::vector<Rect> covered = hud.covered();
    covered.push_back(radarArea(radar, radarRadius * hud.zoom()));
    if (game.underTheHood) {
        covered.push_back(objectListArea(scene, listCorner(hud), hud.zoom()));
    }
    const auto cover = [&](const std::vector<Rect>& areas) {
        covered.insert(covered.end(), areas.begin(), areas.end());
    };
    if (!game.seenFromBehind() && !scene.world.wreckedAt && !game.underTheHood) {
        drawCockpit(scene, diagram.overlay(), hud.zoom());
        cover(consoleAreas(scene.view.size(), hud.zoom()));
    }
    const SightAreas sights =
        drawSights(scene, diagram.overlay(), std::max(hud.zoom(), 0.8F), covered);
    drawRadar(scene, diagram.overlay(), radar, radarRadius * hud.zoom());
    cover(sights.marks);
    cover(sights.labels);
    for (const Rect& area : covered) {
        diagram.keepLabelsOff(area);
    }
}

} // namespace

void SpaceRenderer::drawView(const Space& game, View& themed) {
    // Space is dark in either theme.
    View view{themed,       themed.key,    themed.camera,  paletteOf(Theme::Dark), themed.device,
              themed.frame, themed.target, themed.toolbox, themed.findings};
    const Scene scene(game, view);

    gpu::Pass solids = view.frame.pass({.name = "space", .target = view.target, .clear = rgb(0)});
    fleet_.draw(scene, solids);
    planets_.drawGlobes(scene, solids);
    starBox_.draw(scene, solids);
    planets_.drawHaloes(scene, solids);
    lights_.draw(scene, solids, fleet_);
    gpu::Pass pass =
        game.glow ? glows_.at(scene.outside ? 1 : 0).addTo(view, glowSettings) : solids;

    Diagram diagram(view);
    Hud hud(view);
    if (scene.outside || game.underTheHood) {
        drawWorkings(scene, diagram);
    }
    if (scene.outside) {
        drawObjectList(scene, diagram, {view.size().x - 10, 10},
                       std::clamp(view.size().x / 700, 0.85F, 1.2F));
    } else if (!view.behindMenu) {
        // With numbers under the picture too, there would be more tables than scene.
        if (game.underTheHood && game.working == Space::Working::Nothing) {
            drawStatistics(scene, hud);
        }
        if (game.stepping || game.practice != Practice::Off || !awaitsPlay(view, game.time)) {
            drawDisplay(scene, diagram, hud);
        }
        if (game.underTheHood) {
            drawObjectList(scene, diagram, listCorner(hud), hud.zoom());
        }
        keepLabelsOff(hud, diagram);
    }
    diagram.draw(pass);
    hud.draw(pass);
}

} // namespace pinhole::space
