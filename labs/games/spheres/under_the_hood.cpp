// F3: the colliders, their velocities, the depth that the pointer was given, and the bot's mind.
#include "labs/games/spheres/scene.h"

namespace pinhole::spheres {
namespace {

constexpr Color asleepColor = rgb(0x7CE0A8);
constexpr Color movingColor = rgb(0xFFD25A);
constexpr Color labelHalo = rgb(0x0A0E1A, 0.9F);
constexpr float velocitySeconds = 0.2F;
constexpr size_t mostLabels = 10; ///< in a larger crowd, only the enemy that is aimed at has one

void drawColliders(const Scene& scene, Overlay& overlay, float zoom) {
    const std::vector<Sphere>& all = scene.game.arena.spheres;
    for (size_t i = 0; i < all.size(); ++i) {
        const Sphere& sphere = all[i];
        if (!sphere.alive()) {
            continue;
        }
        const vec3 center = scene.centerOf(sphere);
        const vec2 place = scene.onScreen(center);
        const float scale = scene.pixelsPerMetre(center);
        const Color color = sphere.moving() ? movingColor : asleepColor;
        overlay.ring(place, sphere.radius * scale, {.color = color, .width = 1.5F});
        if (sphere.kind == Kind::Bomb) {
            overlay.ring(place, blastReach * scale,
                         {.color = withAlpha(colorOf(Kind::Bomb), 0.6F), .width = 1.2F});
        }
        const vec3 step = velocitySeconds * sphere.velocity;
        const vec3 arrow = std::min(glm::length(step), worldRadius) * normalizeOr(step, vec3(0));
        overlay.arrow(place, scene.onScreen(center + arrow), {.color = movingColor, .width = 2});
        if (all.size() > mostLabels && i != Arena::playerIndex && i != scene.game.aim.target) {
            continue;
        }
        overlay.text(place + vec2(0, sphere.radius * scale + 3),
                     i == Arena::playerIndex ? strengthText(sphere.strength)
                                             : concat("#", i, ": ", strengthText(sphere.strength)),
                     {.color = Hud::white,
                      .size = 14 * zoom,
                      .bold = true,
                      .anchor = {0.5F, 0},
                      .halo = labelHalo});
    }
}

/// A dot for each aim that the bot has tried: the larger, the better.
void drawTries(const Scene& scene, Overlay& overlay) {
    const Bot& bot = scene.game.bot;
    for (const Plan& plan : bot.tried()) {
        const float merit = std::exp((plan.outlook - bot.plan()->outlook) / 40);
        overlay.disc(scene.pointerOnScreen(plan.pointer), 3.5F + 6 * merit,
                     glm::mix(Hud::faint, powerColor, merit));
    }
}

} // namespace

void drawUnderTheHood(const Scene& scene, Overlay& overlay, Hud& hud) {
    const Spheres& game = scene.game;
    drawColliders(scene, overlay, hud.zoom());

    const Effects& effects = game.effects;
    std::vector<std::pair<std::string, std::string>> rows{
        {"Spheres moving", concat(std::ranges::count_if(game.arena.spheres, &Sphere::moving))},
        {"Trail particles", concat(effects.trails.size())},
        {"Puffs, sparks", concat(effects.explosions.size(), ", ", effects.sparks.size())}};
    if (game.mayPush()) {
        const vec3 point = game.aim.point;
        overlay.line(scene.onScreen(point), scene.onScreen({point.x, 0, point.z}),
                     {.color = Hud::white, .width = 1.5F, .dash = 4});
        rows.emplace_back("Aim's depth from",
                          game.aim.target ? concat("enemy #", *game.aim.target) : "the far wall");
        rows.emplace_back("Aim's point", roundedText(toValue(point), 1));
    }
    if (game.autoplay) {
        constexpr std::array phases{"waiting", "thinking", "aiming", "charging"};
        drawTries(scene, overlay);
        rows.emplace_back("Bot", phases.at(static_cast<size_t>(game.bot.phase())));
        rows.emplace_back("Aims tried", concat(game.bot.tried().size()));
        rows.emplace_back("Best power",
                          game.bot.plan() ? concat(game.bot.plan()->charge, "%") : "none yet");
    }
    hud.statistics({Hud::margin, 80}, std::move(rows));
}

} // namespace pinhole::spheres
