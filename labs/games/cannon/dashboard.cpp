#include "core/digits.h"
#include "core/text.h"
#include "labs/games/cannon/scene.h"
#include "render/game_view.h"

namespace pinhole::cannon {
namespace {

constexpr double bannerTime = 3.2;
constexpr double firstHintTime = 25; // of the keys
constexpr double laterHintTime = 6;

/// A counter with a bar to the right of its label.
void gauge(Hud& hud, Rect area, const std::string& label, const std::string& value, double fraction,
           Color color) {
    hud.counter(area, label, value, color);
    hud.bar({area.min + vec2(64, 11), {area.max.x - 12, area.min.y + 18}},
            static_cast<float>(fraction), color);
}

void drawStanding(const Scene& scene, Hud& hud) {
    const Cannon& game = scene.game;
    const Round& round = game.round();
    if (game.practicing()) {
        hud.counter(slot(Hud::margin, Hud::margin, 130), "Practice", counted(game.hits, "hit"));
        return;
    }
    const Rect hits = slot(Hud::margin, Hud::margin, 150);
    gauge(hud, hits, "Hits", concat(game.hits, " / ", round.goal), 1.0 * game.hits / round.goal,
          Hud::white);

    const bool hurry = game.timeLeft < hurryTime && !game.decidedAt;
    const Rect clock = slot(hits.max.x + slotGap, Hud::margin, 130);
    gauge(hud, clock, "Time", clockText(game.timeLeft), game.timeLeft / round.seconds,
          hurry && std::fmod(game.timeLeft, 1) > 0.4 ? Hud::alarm : Hud::white);
    if (const std::optional<int> balls = game.ballsLeft()) {
        gauge(hud, slot(clock.max.x + slotGap, Hud::margin, 120), "Balls", concat(*balls),
              1.0 * *balls / round.balls,
              *balls <= round.goal - game.hits ? Hud::alarm : Hud::white);
    }

    const Rect score = slot(hud.size().x - Hud::margin - 140, Hud::margin, 140);
    hud.counter(score, "Score", concat(game.score), Hud::gold);
    if (game.multiplier() > 1) {
        hud.counter(slot(score.min.x - slotGap - 76, Hud::margin, 76), "Streak",
                    concat("×", game.multiplier()), Hud::gold);
    }
}

void drawAiming(const Scene& scene, Hud& hud) {
    const Cannon& game = scene.game;
    const Palette& inks = paletteOf(Theme::Dark);
    const float top = hud.size().y - Hud::margin - slotHeight;
    const Rect angle = slot(Hud::margin, top, 140);
    const Rect speed = slot(angle.max.x + slotGap, top, 160);
    gauge(hud, angle, "Angle", roundedText(game.angle, 0) + "°", game.angle / 180,
          inks[inkOfAngle]);
    gauge(hud, speed, "Speed", roundedText(game.speed, 1) + " m/s",
          (game.speed - minSpeed) / (maxSpeed - minSpeed), inks[inkOfSpeed]);

    // The reload stands under the cannon, where the player is looking.
    const double reloading = (game.loadedAt - scene.time) / reloadTime;
    if (reloading > 0) {
        vec2 foot = scene.onScreen(scene.pose.position + 1.7F * zAxis) / hud.zoom();
        foot.y = std::min(foot.y, top - 10); // in a low view, the gauges stand there
        const Rect area{foot - vec2(26, 0), foot + vec2(26, 5)};
        hud.panel(area.grown(2));
        hud.bar(area, static_cast<float>(1 - reloading), Hud::gold);
    }
}

void drawKeys(const Scene& scene, Hud& hud, float opacity) {
    const vec2 corner = hud.size() - Hud::margin;
    if (scene.game.autoplay) {
        hud.botNotice(corner);
        return;
    }
    const std::vector<Hud::KeyHint> hints{{hud.keysOf({"left", "right"}), "drive"},
                                          {hud.keysOf({"farther", "nearer"}), "row"},
                                          {hud.keysOf({"aim_left", "aim_right"}), "angle"},
                                          {hud.keysOf({"faster", "slower"}), "speed"},
                                          {hud.keysOf({"turn_about"}), "turn"},
                                          {hud.keysOf({"fire"}), "fire"}};
    hud.keyHints(corner, hints, opacity);
}

} // namespace

void drawDashboard(const Scene& scene, Hud& hud) {
    const Cannon& game = scene.game;
    if (awaitsPlay(scene.view, game.now()) && !game.practicing()) {
        return;
    }
    drawStanding(scene, hud);
    drawAiming(scene, hud);
    if (game.practicing() || game.autoplay) {
        drawKeys(scene, hud, 1);
    } else if (const double until = game.level == 1 ? firstHintTime : laterHintTime;
               scene.time < until) {
        drawKeys(scene, hud, fadeBetween(scene.time, 0, until));
    }

    if (game.decidedAt) {
        const float opacity =
            fadeBetween(scene.time, *game.decidedAt, *game.decidedAt + curtainTime);
        if (game.goalMet()) {
            const int bonus = pointsPerSecondLeft * static_cast<int>(game.timeLeft);
            hud.banner("Level won!", concat("+", bonus, " for the time left"), opacity);
        } else {
            hud.banner(game.ballsLeft() == 0 ? "Out of balls!" : "Time is up!",
                       concat(game.round().goal - game.hits, " more would have done it."), opacity);
        }
    } else if (!game.practicing() && !game.underTheHood) {
        hud.banner(concat("Level ", game.level, ": ", game.round().name),
                   std::string(game.round().advice), fadeBetween(scene.time, 0, bannerTime));
    }
}

} // namespace pinhole::cannon
