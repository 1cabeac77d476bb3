#include "core/text.h"
#include "labs/games/cannon/scene.h"
#include "render/labels.h"

namespace pinhole::cannon {
namespace {

constexpr Color colliderColor = rgb(0xE0218A);
constexpr Color pathColor = rgb(0x1240C8);
constexpr Color planColor = rgb(0xFF7A00);

void drawSphere(const Scene& scene, Overlay& overlay, vec3 center, float radius, Color color) {
    overlay.ring(scene.onScreen(center), radius * scene.pixelsPerMeter(center),
                 {.color = color, .width = 2});
}

/// Above the point, or else as near to that as the earlier labels allow.
void drawLabel(Overlay& overlay, LabelLayout& layout, vec2 point, float gap,
               const std::string& text) {
    const TextStyle style{.color = Hud::white, .size = 14, .halo = rgb(0x141C2B)};
    if (const std::optional<Rect> area =
            layout.place(point, overlay.measure(text, style), {0, -1}, gap)) {
        overlay.text(area->center(), text, style);
    }
}

std::string activityOf(const Bunny& bunny, double time) {
    if (bunny.fleeing) {
        return "fleeing";
    }
    if (time < bunny.takesOffAt) {
        return "sitting";
    }
    return bunny.breed == Breed::Balloonist ? "floating" : "hopping";
}

void drawBunny(const Scene& scene, Overlay& overlay, const Bunny& bunny) {
    const Cannon& game = scene.game;
    const vec3 center = bunny.centerAt(scene.time, game.fit.legs);
    drawSphere(scene, overlay, center, bunny.radius(), colliderColor);

    Bunny ahead = bunny;
    for (int hop = 0; hop < (bunny.breed == Breed::Balloonist ? 1 : 3); ++hop) {
        if (ahead.landsAt <= ahead.takesOffAt) {
            break; // it is sitting for good
        }
        constexpr double lookAhead = 3;
        const double from = std::max(scene.time - ahead.takesOffAt, 0.0);
        Launch arc = ahead.path;
        arc.origin.y += game.fit.legs * bunny.radius();
        overlay.polyline(
            scene.trace(arc, from, std::min(ahead.landsAt - ahead.takesOffAt, from + lookAhead)),
            {.color = Hud::white, .width = 2});
        ahead.advanceTo(ahead.landsAt, game.position);
    }
    overlay.disc(scene.onScreen(center), 3.5F, colliderColor);
}

/// The ball at each test so far and, if the test is swept, the capsules between.
void drawTests(const Scene& scene, Overlay& overlay, const Shot& shot) {
    const Cannon& game = scene.game;
    const double interval = game.pace() * game.testInterval * secondsPerTick;
    const double end = std::min(game.lastTestAt(), shot.firedAt() + shot.duration + interval);
    const double last =
        game.lastTestAt() - std::ceil((game.lastTestAt() - end) / interval) * interval;
    const float radius = ballRadius * scene.pixelsPerMeter(shot.launch.origin);
    for (int test = 0; last - test * interval > shot.firedAt(); ++test) {
        const vec2 to = scene.onScreen(shot.positionAt(last - test * interval));
        const vec2 from = scene.onScreen(shot.positionAt(last - (test + 1) * interval));
        if (game.testInterval < 3) { // the spheres would hide each other
            overlay.disc(to, 1.8F, pathColor);
            continue;
        }
        if (game.swept) {
            overlay.line(from, to, {.color = withAlpha(pathColor, 0.3F), .width = 2 * radius});
        }
        overlay.ring(to, radius, {.color = pathColor, .width = 2});
    }
}

void drawWall(const Scene& scene, Overlay& overlay, const Wall& wall) {
    const Box box = wall.box();
    const float z = scene.pose.position.z;
    overlay.outline(
        {scene.onScreen({box.min.x, box.max.y, z}), scene.onScreen({box.max.x, box.min.y, z})},
        {.color = colliderColor, .width = 2});
}

} // namespace

void drawUnderTheHood(const Scene& scene, Overlay& overlay, Hud& hud) {
    const Cannon& game = scene.game;
    for (const Wall& wall : game.round().walls) {
        drawWall(scene, overlay, wall);
    }
    for (const Bunny& bunny : game.bunnies) {
        drawBunny(scene, overlay, bunny);
    }
    if (game.latest) {
        drawTests(scene, overlay, *game.latest);
    }
    for (const Shot& shot : game.shots) {
        drawSphere(scene, overlay, shot.positionAt(scene.time), ballRadius, colliderColor);
    }

    LabelLayout labels(scene.view.size());
    // With the bot off, this is what it would do in the player's place.
    const Plan plan = game.autoplay ? game.plan : planFor(game, -1);
    if (plan.launch && (game.autoplay || !game.practicing())) {
        const std::vector<vec2> path = scene.trace(*plan.launch, 0, plan.flightTime);
        overlay.polyline(path, {.color = planColor, .width = 2.5F});
        overlay.ring(path.back(), 7, {.color = planColor, .width = 3});
        drawLabel(overlay, labels, path[path.size() / 2], 6,
                  concat("bot: ", roundedText(plan.launch->angle, 0), "°, ",
                         roundedText(plan.launch->speed, 1), " m/s"));
    }
    for (const Bunny& bunny : game.bunnies) {
        const vec3 center = bunny.centerAt(scene.time, game.fit.legs);
        drawLabel(overlay, labels, scene.onScreen(center),
                  bunny.radius() * scene.pixelsPerMeter(center) + 2, activityOf(bunny, scene.time));
    }

    hud.statistics(
        {hud.size().x - Hud::margin - 250, game.practicing() ? Hud::margin : 78},
        {{"Game time", concat(roundedText(game.now(), 1), " s at ", game.pace(), "×")},
         {"Hit test", concat(game.swept ? "swept, " : "unswept, ",
                             roundedText(1.0 * ticksPerSecond / game.testInterval, 1), " Hz")}});
}

} // namespace pinhole::cannon
