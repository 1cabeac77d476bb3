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
constexpr float arrivalNoticeTime = 3;
constexpr float arrivalWidth = 340;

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

/// The ships that are left, over a mark for each squadron, which is lit once it has arrived.
void drawProgress(const Space& game, Hud& hud, Rect area) {
    hud.counter(area, "Enemies", concat(game.enemiesLeft), enemyRed);
    const size_t count = waveNumbered(game.level).squadrons.size();
    const float left = area.min.x + 54;
    const float pitch = (area.max.x - 8 - left) / static_cast<float>(count);
    for (size_t i = 0; i < count; ++i) {
        const vec2 corner(left + pitch * static_cast<float>(i), area.min.y + 34);
        hud.bar({corner, corner + vec2(pitch - 3, 7)}, i < game.squadronsIn() ? 1 : 0,
                i + 1 == game.squadronsIn() ? Hud::gold : Hud::faint);
    }
}

void drawFlagshipBar(const Scene& scene, Hud& hud) {
    const std::span<const Ship> enemies = scene.world.enemies();
    const auto ship = std::ranges::find(enemies, ShipType::Flagship, &Ship::type);
    if (ship == enemies.end()) {
        return;
    }
    const Rect area = slot(hud.size().x / 2 - 180, Hud::margin, 360);
    const auto row = [&](float top, float height) {
        return Rect{area.min + vec2(12, top), {area.max.x - 12, area.min.y + top + height}};
    };
    hud.panel(area);
    hud.text({area.center().x, area.min.y + 14}, std::string(ship->build().name),
             {.color = Hud::white, .size = 15, .bold = true});
    hud.bar(row(27, 5), ship->shield / ship->build().shield, shieldBlue);
    hud.bar(row(36, 11), ship->hull / ship->build().hull, enemyRed);
}

void drawCounters(const Scene& scene, Hud& hud) {
    const Space& game = scene.game;
    const Tally& tally = scene.world.tally;
    const Rect level = slot(Hud::margin, Hud::margin, 86);
    hud.counter(level, "Level", concat(game.level, " / ", waveCount));
    drawProgress(game, hud, slot(level.max.x + slotGap, Hud::margin, 146));
    drawFlagshipBar(scene, hud);
    drawScore(hud, game.score, tally.chain, 1 - scene.world.since(tally.killedAt) / chainTime);
}

void drawKeys(const Scene& scene, Hud& hud) {
    const vec2 corner = hud.size() - vec2(Hud::margin, 140);
    const float opacity = fadeOut(scene.world.time, hintTime);
    if (scene.game.underTheHood) {
        return;
    }
    if (scene.game.autoplay) {
        hud.text({Hud::margin + 4, hud.size().y - gaugesSize.y - 28}, "The bot is playing",
                 {.color = Hud::faint, .size = 15, .anchor = {0, 0.5F}, .halo = Hud::shade});
    } else if (opacity > 0 && !scene.game.stepping) {
        const std::vector<Hud::KeyHint> hints{{{"Mouse"}, "steer"},
                                              {hud.keysOf({"thrust", "brake"}), "speed"},
                                              {hud.keysOf({"fire"}), "fire"},
                                              {hud.keysOf({"missile"}), "missile"},
                                              {hud.keysOf({"view"}), "view"}};
        hud.keyHints(corner, hints, 0.85F * opacity);
    }
}

bool isArriving(const World& world, const Ship& enemy) {
    return world.since(enemy.arrivedAt) < arrivalNoticeTime;
}

/// A ship that jumps arrives anew, long after it joined.
bool hasJumped(const Space& game, const World& world, const Ship& enemy) {
    return game.squadronsIn() == 0 ||
           world.frame - enemy.joined > 2 * arrivalNoticeTime * ticksPerSecond;
}

/// It stands between the gauges and the radar, since a squadron arrives in the middle of the view.
void drawArrival(const Scene& scene, Hud& hud) {
    if (std::ranges::none_of(scene.world.enemies(), [&](const Ship& enemy) {
            return isArriving(scene.world, enemy) && !hasJumped(scene.game, scene.world, enemy);
        })) {
        return;
    }
    const std::vector<Squadron>& squadrons = waveNumbered(scene.game.level).squadrons;
    const size_t number = scene.game.squadronsIn();
    const Rect area = slot((hud.size().x - arrivalWidth) / 2,
                           hud.size().y - Hud::margin - slotHeight, arrivalWidth);
    hud.panel(area);
    hud.text(area.center() - vec2(0, 11),
             number == squadrons.size() ? "Last squadron"
                                        : concat("Squadron ", number, " of ", squadrons.size()),
             {.color = Hud::gold, .size = 17, .bold = true});
    hud.text(area.center() + vec2(0, 11), rosterOf(squadrons.at(number - 1)),
             {.color = Hud::white, .size = 16});
}

/// The most urgent one.
std::pair<std::string, Color> noticeOf(const Space& game, const World& world) {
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
    for (const Ship& enemy : world.enemies()) {
        if (isArriving(world, enemy) && hasJumped(game, world, enemy)) {
            return {"Enemies jump in behind you", Hud::alarm};
        }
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
    // A held game has no use for them, and beside the view from outside they are too small to read.
    if (!game.stepping || game.views != Space::Views::Both) {
        drawGauges(scene, hud);
    }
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
    if (!game.underTheHood) { // whose list shows who arrives
        drawArrival(scene, hud);
    }
    if (const auto [text, color] = noticeOf(game, scene.world); !text.empty()) {
        hud.text({hud.size().x / 2, std::max(0.25F * hud.size().y, 134.0F)}, text,
                 {.color = color, .size = 19, .bold = true, .halo = Hud::shade});
    }
}

} // namespace pinhole::space
