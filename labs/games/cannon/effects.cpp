// Particles keep no state. Each is a formula in its event's age, with random numbers seeded by the
// event, so a picture is the same however it was reached, even by rewinding.
#include "core/text.h"
#include "labs/games/cannon/scene.h"

namespace pinhole::cannon {
namespace {

constexpr Color outline = rgb(0x1B2433);
constexpr double previewStep = 0.075;
constexpr float starTime = 1.15F;

struct Burst {
    int count;
    Color color;
    float speed;       ///< of the fastest, in any direction
    vec3 drift{0};     ///< added to each one's velocity
    float fall = 0;    ///< acceleration downwards
    float drag = 3;    ///< the rate at which the first velocity dies away
    vec2 radius{0.1F}; ///< at birth and at death
    float life = 0.6F;
};

void drawBurst(const Scene& scene, Overlay& overlay, const Event& event, const Burst& burst) {
    const float age = scene.ageOf(event);
    Random random(static_cast<uint64_t>(event.time * 1000) + burst.count);
    for (int i = 0; i < burst.count; ++i) {
        const float turn = random.uniform(0, 2 * pi);
        const float speed = burst.speed * random.uniform(0.3F, 1);
        const float push = random.uniform(0.2F, 1);
        const float spent = age / (burst.life * random.uniform(0.6F, 1));
        if (spent >= 1) {
            continue;
        }
        const vec3 velocity = speed * vec3(std::cos(turn), std::sin(turn), 0) + push * burst.drift;
        vec3 point = event.position + velocity * (1 - std::exp(-burst.drag * age)) / burst.drag;
        point.y = std::max(point.y - burst.fall * age * age / 2, 0.0F);
        overlay.disc(scene.onScreen(point),
                     glm::mix(burst.radius.x, burst.radius.y, spent) * scene.pixelsPerMeter(point),
                     withAlpha(burst.color, 1 - spent * spent));
    }
}

void drawStar(const Scene& scene, Overlay& overlay, const Event& hit, float zoom) {
    const float age = scene.ageOf(hit);
    if (age >= starTime) {
        return;
    }
    // It springs open, overshoots, and snaps shut.
    const float size = (1 - 0.7F * std::exp(-12 * age) * std::cos(22 * age)) *
                       std::min((starTime - age) / 0.12F, 1.0F);
    const vec2 center = scene.onScreen(hit.position);
    constexpr int points = 10;
    std::vector<vec2> fan{center};
    for (int i = 0; i <= 2 * points; ++i) {
        const float turn = pi * static_cast<float>(i) / points + 0.4F * age;
        fan.push_back(center + (i % 2 == 0 ? 46.0F : 29.0F) * size * zoom *
                                   vec2(1.1F * std::cos(turn), 0.9F * std::sin(turn)));
    }
    overlay.polygon(fan, rgb(0xFFDE3B));
    overlay.polyline(std::span(fan).subspan(1), {.color = rgb(0xE8571F), .width = 3 * zoom});
    if (size > 0.7F) {
        overlay.text(center, "Hit!", {.color = rgb(0xB3200E), .size = 24 * zoom, .bold = true});
    }

    std::vector<std::string> words;
    if (hit.points > 0) {
        words.push_back(concat("+", hit.points));
    }
    if (hit.chain > 1) {
        words.push_back(concat(hit.chain, " in one!"));
    }
    if (hit.bunny->breed == Breed::Golden) {
        words.push_back(concat("+", goldenBonusTime, " s"));
    }
    const float opacity = std::min(size, 1.0F);
    overlay.text(center - vec2(0, 54 + 26 * age) * zoom, join(words, "  "),
                 {.color = withAlpha(Hud::white, opacity),
                  .size = 21 * zoom,
                  .bold = true,
                  .halo = withAlpha(outline, opacity)});
}

void drawParticles(const Scene& scene, Overlay& overlay, const Event& event) {
    const vec3 ahead = normalizeOr(event.velocity, yAxis);
    const auto burst = [&](const Burst& style) { drawBurst(scene, overlay, event, style); };
    switch (event.kind) {
    case Event::Kind::Fired:
        burst({.count = 9,
               .color = rgb(0xF4F1EA, 0.7F),
               .speed = 2,
               .drift = 8.0F * ahead,
               .fall = -1.5F,
               .drag = 4,
               .radius = {0.2F, 0.6F},
               .life = 0.8F});
        burst({.count = 7,
               .color = rgb(0xFF9A2E),
               .speed = 4,
               .drift = 14.0F * ahead,
               .drag = 9,
               .radius = {0.5F, 0.1F},
               .life = 0.22F});
        burst({.count = 3,
               .color = rgb(0xFFF6B8),
               .speed = 2,
               .drift = 8.0F * ahead,
               .drag = 9,
               .radius = {0.45F, 0.1F},
               .life = 0.14F});
        break;
    case Event::Kind::Hit:
        burst({.count = 14,
               .color = rgb(0xFFE55C),
               .speed = 15,
               .fall = 5,
               .radius = {0.17F, 0.06F},
               .life = 0.9F});
        burst({.count = 11,
               .color = rgb(0xFFFFFF),
               .speed = 11,
               .fall = 2,
               .radius = {0.2F, 0.1F},
               .life = 1.2F});
        break;
    case Event::Kind::Landed:
        burst({.count = 6,
               .color = rgb(0xD9C9A0, 0.65F),
               .speed = 3.5F,
               .radius = {0.3F, 0.65F},
               .life = 0.7F});
        burst({.count = 12,
               .color = rgb(0x6B4A2E),
               .speed = 3.5F,
               .drift = {2 * ahead.x, 8, 0},
               .fall = 14,
               .drag = 1,
               .radius = {0.13F, 0.07F},
               .life = 0.9F});
        break;
    case Event::Kind::Blocked:
        burst({.count = 22,
               .color = rgb(0xFFE08A),
               .speed = 6,
               .drift = {-4 * ahead.x, 3, 0},
               .fall = 6,
               .radius = {0.15F, 0.06F},
               .life = 1});
        break;
    case Event::Kind::Burrowed:
        burst({.count = 12,
               .color = rgb(0x7D5A38),
               .speed = 3,
               .drift = {0, 6, 0},
               .fall = 12,
               .drag = 1,
               .radius = {0.14F, 0.07F},
               .life = 0.8F});
        break;
    }
}

void drawTrail(const Scene& scene, Overlay& overlay, const Shot& shot, float zoom) {
    const double flown = std::min(scene.time - shot.firedAt(), shot.duration);
    const double clear = barrelLength / shot.launch.speed; // of the barrel
    constexpr int pieces = 8;
    constexpr double step = 0.035;
    const double gap =
        1.2 * ballRadius / glm::length(shot.launch.velocityAt(flown) + dvec3(0, 0, 1));
    for (int i = 0; i < pieces && flown - gap - (i + 1) * step > clear; ++i) {
        const float strength = 1 - static_cast<float>(i) / pieces;
        overlay.line(scene.onScreen(shot.launch.positionAt(flown - gap - i * step)),
                     scene.onScreen(shot.launch.positionAt(flown - gap - (i + 1) * step)),
                     {.color = rgb(0xFFFFFF, 0.5F * strength), .width = (1 + 7 * strength) * zoom});
    }

    // A ball above the view leaves a pointer at the top.
    const vec2 ball = scene.onScreen(shot.positionAt(scene.time));
    if (ball.y < 0) {
        overlay.arrow({ball.x, 30 * zoom}, {ball.x, 4}, {.color = Hud::white, .width = 4 * zoom});
    }
}

constexpr float ringHeight = 0.05F; // clear of the grass

/// It has depth, so whatever stands in a nearer row hides it.
void drawRing(const Scene& scene, ShapeBatch& ground, vec3 center, float radius, Color color) {
    constexpr int pieces = 28;
    const auto at = [&](int piece) {
        const double degrees = 360.0 * piece / pieces;
        const vec3 point = vec3(center.x, ringHeight, center.z) +
                           radius * vec3(cosDegrees(degrees), 0, sinDegrees(degrees));
        const vec4 clip = scene.view.camera.clipFromWorld() * vec4(point, 1);
        return vec3(scene.onScreen(point), clip.z / clip.w);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        ground.line(at(piece), at(piece + 1), 0.08F * scene.pixelsPerMeter(center), color, color,
                    {});
    }
}

/// Height and depth look alike on screen, so a line drops from a floating bunny to its row.
void drawPlumbLine(const Scene& scene, Overlay& overlay, const Bunny& bunny) {
    const vec3 feet = bunny.feetAt(scene.time);
    const float opacity = std::min(feet.y, 1.0F) * (bunny.row == scene.game.row ? 0.9F : 0.4F);
    overlay.line(scene.onScreen(feet), scene.onScreen({feet.x, 0, feet.z}),
                 {.color = rgb(0xFFFFFF, opacity), .width = 1.5F, .dash = 5});
}

void drawPreview(const Scene& scene, ShapeBatch& ground, Overlay& overlay) {
    const Launch launch = scene.aim();
    const double flight = scene.game.flightTimeOf(launch);
    const double shown =
        scene.game.practicing() ? flight : std::min(flight, scene.game.round().previewSeconds);
    const float meter = scene.pixelsPerMeter(launch.origin);
    const float emphasis = scene.view.highlight == "preview" ? 1.5F : 1;
    for (int dot = 1; dot * previewStep < shown; ++dot) {
        const double time = dot * previewStep;
        if (glm::length(launch.offsetAt(time)) > barrelLength + 0.3) {
            const auto fade =
                static_cast<float>(shown < flight ? std::min(4 * (1 - time / shown), 1.0) : 1);
            const vec2 point = scene.onScreen(launch.positionAt(time));
            overlay.disc(point, 0.13F * meter * emphasis, withAlpha(outline, 0.45F * fade));
            overlay.disc(point, 0.09F * meter * emphasis, withAlpha(Hud::white, fade));
        }
    }
    const vec3 end = launch.positionAt(flight);
    if (shown < flight) {
        return;
    }
    if (end.y > 1.01F * ballRadius) { // hay is in the way
        for (const vec2 arm : {vec2(0.25F, 0.25F), vec2(0.25F, -0.25F)}) {
            overlay.line(scene.onScreen(end) - arm * meter, scene.onScreen(end) + arm * meter,
                         {.color = rgb(0xD01F14), .width = 0.13F * meter});
        }
    } else {
        drawRing(scene, ground, end, 0.8F, Hud::white);
    }
}

} // namespace

void drawAim(const Scene& scene, ShapeBatch& ground, Overlay& overlay) {
    const Cannon& game = scene.game;
    if (game.preview) {
        drawPreview(scene, ground, overlay);
    }
    for (const Bunny& bunny : game.bunnies) {
        if (bunny.breed == Breed::Balloonist) {
            drawPlumbLine(scene, overlay, bunny);
        }
    }
    const Launch launch = scene.aim();
    const Palette& inks = paletteOf(Theme::Light); // the meadow is light in either theme
    if (game.practicing()) {
        const vec2 from = scene.onScreen(launch.origin);
        const vec2 to = scene.onScreen(launch.origin + launch.velocityAt(0) * arrowSeconds);
        const float width =
            scene.view.highlight == "speed" || scene.view.highlight == "angle" ? 5 : 3.5F;
        overlay.line(from, glm::mix(from, to, 0.9F), {.color = Hud::white, .width = width + 2});
        overlay.arrow(from, to, {.color = inks[inkOfSpeed], .width = width});
    }
    if (game.latest && (game.practicing() || scene.view.highlight == "shot.offset")) {
        // The two legs of the offset, in the colours of their axes.
        const vec3 start = game.latest->launch.origin;
        const vec3 ball = game.latest->positionAt(scene.time);
        const vec2 corner = scene.onScreen({ball.x, start.y, start.z});
        const auto leg = [&](vec2 end, Ink ink, vec2 shift) {
            overlay.line(corner, end, {.color = inks[ink], .width = 2, .dash = 6});
            if (glm::distance(corner, end) > 30) {
                overlay.text((corner + end) / 2.0F + shift, std::string(nameOf(ink)),
                             {.color = inks[ink], .bold = true, .halo = Hud::white});
            }
        };
        if (!game.shots.empty() || scene.view.highlight == "shot.offset") {
            leg(scene.onScreen(start), Ink::X, {0, 11});
            leg(scene.onScreen(ball), Ink::Y, {12, 0});
        }
    }
}

void drawEffects(const Scene& scene, Overlay& overlay, float zoom) {
    for (const Shot& shot : scene.game.shots) {
        drawTrail(scene, overlay, shot, zoom);
    }
    for (const Event& event : scene.game.events) {
        drawParticles(scene, overlay, event);
    }
    for (const Event& event : scene.game.events) {
        if (event.kind == Event::Kind::Hit) {
            drawStar(scene, overlay, event, zoom);
        }
    }
}

} // namespace pinhole::cannon
