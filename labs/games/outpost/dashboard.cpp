// The counters, gauges and notices of the head-up display.
#include "core/digits.h"
#include "core/text.h"
#include "labs/games/outpost/scene.h"
#include "render/game_view.h"

#include <algorithm>

namespace pinhole::outpost {
namespace {

constexpr float titleTime = 6;
constexpr float hintTime = 16;
constexpr float noticeTime = 2.4F;
constexpr float adviceTime = 6;

void drawSupplies(const Scene& scene, Hud& hud) {
    const Player& player = scene.world.player;
    const Color life =
        player.health < 0.3F * fullHealth ? Hud::alarm : colorOf(Pickup::Kind::Health);
    const Rect health = slot(Hud::margin, hud.size().y - Hud::margin - slotHeight, 200);
    hud.counter(health, "Health", roundedText(std::ceil(player.health), 0), life);
    hud.bar({health.min + vec2(74, 31), health.max - vec2(12, 15)}, player.health / fullHealth,
            life);
    const Rect balls = slot(health.max.x + slotGap, health.min.y, 72);
    hud.counter(balls, "Balls", concat(player.balls), player.balls < 8 ? Hud::alarm : Hud::gold);
    hud.counter(slot(balls.max.x + slotGap, health.min.y, 76), "Bombs", concat(player.bombs),
                player.bombs == 0 ? Hud::faint : colorOf(Pickup::Kind::Bombs));
}

/// Its gauge stands where the title does.
void drawObjective(const Scene& scene, Hud& hud, bool withGauge) {
    const Objective& objective = scene.game.objective();
    const Rect panel = slot(Hud::margin, Hud::margin, 250);
    hud.panel(panel);
    hud.text(panel.min + vec2(12, 11), objective.text,
             {.color = Hud::white, .size = 17, .bold = true, .anchor = {0, 0}});
    const float pitch = (panel.size().x - 20) / static_cast<float>(objective.total);
    for (int i = 0; i < objective.total; ++i) {
        const vec2 corner = panel.min + vec2(12 + pitch * static_cast<float>(i), 36);
        hud.bar({corner, corner + vec2(pitch - 4, 8)}, i < objective.done ? 1 : 0, Hud::gold);
    }
    if (withGauge && !objective.gaugeName.empty()) {
        const Rect gauge = slot(hud.size().x / 2 - 150, Hud::margin, 300);
        hud.panel(gauge);
        hud.text({gauge.center().x, gauge.min.y + 18}, objective.gaugeName,
                 {.color = Hud::white, .size = 16, .bold = true});
        hud.bar({gauge.min + vec2(12, 34), gauge.max - vec2(12)}, objective.gauge, Hud::gold);
    }
}

/// The first mission that has a breed says how to deal with it.
void drawAdvice(const Scene& scene, Hud& hud) {
    constexpr std::array<int, breedCount> firstMission{1, 1, 2, 3, 5};
    for (size_t breed = breedCount; breed-- > 0;) {
        const std::optional<double> met = scene.world.metAt.at(breed);
        const float opacity =
            met ? fadeOut(scene.since(std::max<double>(*met, titleTime)), adviceTime) : 0;
        if (opacity > 0 && firstMission.at(breed) == scene.game.level && scene.time > titleTime) {
            const Build& build = builds.at(breed);
            hud.notice({hud.size().x / 2, hud.size().y - 110},
                       concat(build.name, ": ", build.advice), build.color, opacity);
            return;
        }
    }
}

void drawKeys(const Scene& scene, Hud& hud) {
    const vec2 corner = hud.size() - Hud::margin;
    const float opacity = fadeOut(scene.time, hintTime);
    if (scene.game.autoplay) {
        hud.botNotice(corner);
    } else if (opacity > 0) {
        const std::vector<Hud::KeyHint> hints{
            {hud.keysOf({"forward", "left", "back", "right"}), "walk"},
            {hud.keysOf({"run"}), "run"},
            {hud.keysOf({"jump"}), "jump"},
            {hud.keysOf({"fire"}), "fire"},
            {hud.keysOf({"bomb"}), "bomb"}};
        hud.keyHints(corner, hints, opacity);
    }
}

} // namespace

void drawDashboard(const Scene& scene, Hud& hud) {
    const Outpost& game = scene.game;
    if (!game.director()) {
        return;
    }
    drawSupplies(scene, hud);
    const float age = scene.since(0);
    const float title = game.underTheHood ? 0 : std::min(4 * age, fadeOut(age, titleTime));
    drawObjective(scene, hud, title <= 0);
    const Tally& tally = scene.world.tally;
    drawScore(hud, game.score, tally.chain, 1 - scene.since(tally.killedAt) / chainTime);
    const Mission& mission = missionNumbered(game.level);
    if (game.outcome() != Director::Outcome::Open) {
        hud.banner(game.outcome() == Director::Outcome::Won      ? "Mission accomplished"
                   : game.outcome() == Director::Outcome::Killed ? "You have fallen"
                                                                 : "The statue has fallen",
                   concat(counted(game.kills, "enemy", "enemies"), " destroyed"),
                   std::min(2 * scene.since(game.decidedAt()), 1.0F));
        return;
    }
    drawKeys(scene, hud);
    drawAdvice(scene, hud);
    drawLevelTitle(hud, std::string(mission.name), std::string(mission.briefing), title);

    const vec2 place(hud.size().x / 2, 104);
    const Notice& notice = scene.world.notice;
    if (glm::any(
            glm::greaterThan(glm::abs(flat(scene.world.player.feet)), scene.land.reach - 1.0F))) {
        hud.notice(place, "The valley ends here", Hud::white, 1);
    } else {
        hud.notice(place, notice.text, notice.color, fadeOut(scene.since(notice.at), noticeTime));
    }
}

} // namespace pinhole::outpost
