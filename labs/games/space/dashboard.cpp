// The counters, gauges and notices of the head-up display.
#include "core/text.h"
#include "labs/games/space/pilot.h"
#include "labs/games/space/scene.h"
#include "render/game_view.h"

#include <algorithm>

namespace pinhole::space {
namespace {

constexpr float rowHeight = 22;
constexpr vec2 gaugesSize{232, 4 * rowHeight + 12};
constexpr float titleTime = 6;
constexpr float hintTime = 14;
constexpr float noticeTime = 2;

/// Writes a row's name and number, and returns the room between them.
Rect gaugeRow(Hud& hud, vec2 corner, int row, const std::string& name, float number) {
    const vec2 left = corner + vec2(12, 6 + rowHeight * (static_cast<float>(row) + 0.5F));
    const float width = gaugesSize.x - 24;
    hud.text(left, name, {.color = Hud::faint, .size = 14, .anchor = {0, 0.5F}});
    hud.text(left + vec2(width, 0), roundedText(std::ceil(number), 0),
             {.color = Hud::white, .size = 15, .bold = true, .anchor = {1, 0.5F}});
    return {left + vec2(62, -4), left + vec2(width - 38, 4)};
}

void drawGauges(const Scene& scene, Hud& hud) {
    const Ship& player = scene.world.player();
    const ShipClass& build = player.build();
    const vec2 corner(Hud::margin, hud.size().y - Hud::margin - gaugesSize.y);
    hud.panel({corner, corner + gaugesSize});
    const Rect shield = gaugeRow(hud, corner, 0, "Shield", player.shield);
    const Rect hull = gaugeRow(hud, corner, 1, "Hull", player.hull);
    const Rect speed = gaugeRow(hud, corner, 2, "Speed", std::round(player.speed()));
    const int missiles = scene.world.arsenal.missiles;
    const Rect rack = gaugeRow(hud, corner, 3, "Missiles", static_cast<float>(missiles));

    hud.bar(shield, player.shield / build.shield, shieldBlue);
    hud.bar(hull, player.hull / build.hull, player.hull < build.hull / 3 ? enemyRed : Hud::white);
    hud.bar(speed, player.speed() / build.fastest(), sightGreen);
    const float pitch = (rack.size().x + 4) / mostMissiles;
    for (int i = 0; i < mostMissiles; ++i) {
        const float x = rack.min.x + pitch * static_cast<float>(i);
        hud.bar({{x, rack.min.y}, {x + pitch - 4, rack.max.y}}, i < missiles ? 1 : 0, Hud::gold);
    }
}

void drawCounters(const Scene& scene, Hud& hud) {
    const Space& game = scene.game;
    const Tally& tally = scene.world.tally;
    const Rect level = slot(Hud::margin, Hud::margin, 86);
    hud.counter(level, "Level", concat(game.level, " / ", waveCount));
    hud.counter(slot(level.max.x + slotGap, Hud::margin, 86), "Enemies", concat(game.enemiesLeft),
                enemyRed);
    drawScore(hud, game.score, tally.chain, 1 - scene.world.since(tally.killedAt) / chainTime);
}

void drawKeys(const Scene& scene, Hud& hud) {
    const vec2 corner = hud.size() - vec2(Hud::margin, 140);
    const float opacity = fadeOut(scene.world.time, hintTime);
    if (scene.game.autoplay) {
        hud.text({Hud::margin + 4, hud.size().y - gaugesSize.y - 28}, "The bot is playing",
                 {.color = Hud::faint, .size = 15, .anchor = {0, 0.5F}, .halo = Hud::shade});
    } else if (opacity > 0 && !scene.game.stepping && !scene.game.underTheHood) {
        const std::vector<Hud::KeyHint> hints{{{"Mouse"}, "steer"},
                                              {hud.keysOf({"thrust", "brake"}), "speed"},
                                              {hud.keysOf({"fire"}), "fire"},
                                              {hud.keysOf({"missile"}), "missile"},
                                              {hud.keysOf({"view"}), "view"}};
        hud.keyHints(corner, hints, 0.85F * opacity);
    }
}

/// The most urgent one.
std::pair<std::string, Color> noticeOf(const World& world) {
    const Ship& player = world.player();
    if (const std::optional<Hazard> body = bodyAhead(player, world)) {
        return {concat("Turn away: ", body->name, " ahead"), Hud::alarm};
    }
    if (glm::length(player.position) > frontier) {
        return {"The edge of the system: turning back", Hud::white};
    }
    if (world.since(world.tally.collectedAt) < noticeTime) {
        const Pickup pickup{.kind = world.tally.collected};
        return {concat(pickup.name(), " collected"), pickup.color()};
    }
    if (player.shield <= 0) {
        return {"Shield down", Hud::alarm};
    }
    if (world.arsenal.overheated) {
        return {"Gun overheated", Hud::alarm};
    }
    if (std::ranges::any_of(world.enemies(), [&](const Ship& enemy) {
            return world.since(enemy.arrivedAt) < noticeTime;
        })) {
        return {"Enemies arriving", Hud::white};
    }
    if (world.arsenal.overdrive > 0) {
        return {"Overdrive " + clockText(world.arsenal.overdrive), Hud::gold};
    }
    return {};
}

void drawTitle(const Scene& scene, Hud& hud) {
    const Wave& wave = waveNumbered(scene.game.level);
    const float opacity = fadeOut(scene.world.time, titleTime);
    if (opacity <= 0 || scene.game.underTheHood) {
        return;
    }
    drawLevelTitle(hud, std::string(wave.name), "", opacity);
    hud.notice({hud.size().x / 2, 96}, std::string(wave.briefing), Hud::white, opacity);
}

} // namespace

void drawDashboard(const Scene& scene, Hud& hud) {
    const Space& game = scene.game;
    drawGauges(scene, hud);
    if (game.practice == Practice::Off) {
        drawCounters(scene, hud);
        drawTitle(scene, hud);
    }
    if (game.stepping) {
        hud.text({hud.size().x / 2, 40},
                 scene.world.frame == game.heldWorld().frame
                     ? "The picture from before"
                     : concat("The picture of frame ", scene.world.frame - game.heldWorld().frame),
                 {.color = Hud::white, .size = 28, .bold = true, .halo = Hud::shade});
    }
    if (const std::optional<double> decided = game.decidedAt()) {
        const bool won = scene.world.player().alive();
        hud.banner(won ? "All clear" : "Ship lost",
                   won ? std::string(bodies[scene.world.home].name) + " is safe"
                       : concat(game.kills, " of ", game.kills + game.enemiesLeft, " destroyed"),
                   std::min(2 * scene.world.since(*decided), 1.0F));
        return;
    }
    drawKeys(scene, hud);
    if (const auto [text, color] = noticeOf(scene.world); !text.empty()) {
        hud.text({hud.size().x / 2, std::max(0.25F * hud.size().y, 134.0F)}, text,
                 {.color = color, .size = 19, .bold = true, .halo = Hud::shade});
    }
}

} // namespace pinhole::space
