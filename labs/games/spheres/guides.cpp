// The aim: the path that a push would take, the first contact, and what would come of it.
#include "core/text.h"
#include "labs/games/spheres/scene.h"
#include "render/labels.h"

namespace pinhole::spheres {
namespace {

constexpr float beadSpacing = 0.6F; ///< metres, so that beads crowd where the path runs into depth
constexpr float beadRadius = 0.085F;
constexpr float beadSpeed = 1.2F;
constexpr float arrowSeconds = 0.14F;
constexpr float impulseLength = 3; ///< metres, of either arrow
constexpr float reticleRadius = 13;
constexpr Color restingColor = rgb(0xBFE6FF);

Color pathColor(const Spheres& game) {
    return game.charge > 0 ? powerColor : restingColor;
}

vec3 onFloor(vec3 point) {
    return {point.x, 0, point.z};
}

void drawArc(Overlay& overlay, vec2 center, float radius, float turns, Stroke stroke) {
    std::vector<vec2> points;
    const int count = 1 + static_cast<int>(40 * turns);
    for (int i = 0; i <= count; ++i) {
        const float angle = 2 * pi * turns * static_cast<float>(i) / static_cast<float>(count);
        points.push_back(center + radius * vec2(std::sin(angle), -std::cos(angle)));
    }
    overlay.polyline(points, stroke);
}

/// The charge runs round the pointer too, since that is where the player is looking.
void drawReticle(const Scene& scene, Overlay& overlay, float zoom) {
    const Spheres& game = scene.game;
    const vec2 center = scene.pointerOnScreen(game.pointer);
    const float radius = reticleRadius * zoom * (game.charge > 0 ? 2 : 1);
    overlay.ring(center, radius, {.color = withAlpha(Hud::white, 0.55F), .width = 1.5F});
    overlay.disc(center, 1.8F, Hud::white);
    if (game.charge == 0) {
        return;
    }
    drawArc(overlay, center, radius, game.power, {.color = powerColor, .width = 4.5F * zoom});
    if (game.chargeToDestroy) {
        const float angle = 2 * pi * powerOf(*game.chargeToDestroy);
        const vec2 way(std::sin(angle), -std::cos(angle));
        overlay.line(center + (radius - 6 * zoom) * way, center + (radius + 7 * zoom) * way,
                     {.color = Hud::white, .width = 3 * zoom});
    }
}

void drawContact(const Scene& scene, Overlay& overlay, const Event& contact) {
    const Color color = pathColor(scene.game);
    for (const Party* party : {&contact.first, &contact.second}) {
        const Sphere& sphere = party->after;
        const vec3 way = normalizeOr(sphere.velocity, vec3(0));
        const vec3 from = sphere.position + sphere.radius * way;
        const float length = std::min(0.5F + arrowSeconds * glm::length(sphere.velocity), 3.5F);
        if (sphere.alive()) {
            overlay.arrow(scene.onScreen(from), scene.onScreen(from + length * way),
                          {.color = withAlpha(party == &contact.first ? color : Hud::white, 0.85F),
                           .width = 2});
        }
    }
    const Sphere& enemy = contact.second.after;
    overlay.ring(
        scene.onScreen(enemy.position), enemy.radius * scene.pixelsPerMetre(enemy.position) + 4,
        {.color = enemy.alive() || scene.game.charge == 0 ? withAlpha(Hud::white, 0.8F) : Hud::gold,
         .width = enemy.alive() || scene.game.charge == 0 ? 1.5F : 3.5F});
    overlay.disc(scene.onScreen(contact.position), 7, withAlpha(color, 0.7F), 6);
    overlay.disc(scene.onScreen(contact.position), 3, Hud::white);
}

/// The two spheres as they touched, each with the impulse that it felt. It outlasts them both.
void drawImpulses(const Scene& scene, Overlay& overlay, float zoom, const Event& hit) {
    const vec3 normal = normalizeOr(hit.second.after.position - hit.first.after.position, xAxis);
    for (const bool own : {true, false}) {
        const Sphere& sphere = (own ? hit.first : hit.second).after;
        const Color color = paletteOf(Theme::Dark)[own ? inkOfPlayer : inkOfEnemy];
        const vec3 way = own ? -normal : normal;
        const vec3 from = sphere.position + sphere.radius * way;
        const vec3 to = from + impulseLength * way;
        overlay.ring(scene.onScreen(sphere.position),
                     sphere.radius * scene.pixelsPerMetre(sphere.position),
                     {.color = color, .width = 2.5F});
        overlay.arrow(scene.onScreen(from), scene.onScreen(to), {.color = color, .width = 4.5F});
        overlay.text(scene.onScreen((from + to) / 2.0F) - vec2(0, 24 * zoom),
                     "J = " + roundedText(hit.impulse),
                     {.color = color, .size = 19 * zoom, .bold = true, .halo = Hud::shade});
    }
}

/// The three directions of the mirror's formula, where the line first meets the wall.
void drawBounce(const Scene& scene, Overlay& overlay, float zoom, const Event& bounce) {
    constexpr float length = 5; // metres
    const vec3 at = bounce.first.after.position;
    const vec3 normal = -bounce.position / worldRadius;
    const vec3 after = normalizeOr(bounce.first.after.velocity, normal);
    const Color own = paletteOf(Theme::Dark)[inkOfPlayer];
    LabelLayout layout(scene.view.size());
    const auto arrow = [&](vec3 far, bool arrives, const std::string& name, Color color) {
        const vec2 wall = scene.onScreen(at);
        const vec2 end = scene.onScreen(far);
        const TextStyle style{.color = color, .size = 20 * zoom, .bold = true, .halo = Hud::shade};
        overlay.arrow(arrives ? end : wall, arrives ? wall : end, {.color = color, .width = 4});
        if (const std::optional<Rect> place =
                layout.place(end, overlay.measure(name, style), end - wall, 5 * zoom)) {
            overlay.text(place->center(), name, style);
        }
    };
    arrow(at - length * glm::reflect(after, normal), true, "v", own);
    arrow(at + length * after, false, "v′", own);
    arrow(at + 0.7F * length * normal, false, "n", Hud::gold);
}

} // namespace

void drawPath(const Scene& scene, Wires& wires) {
    const Spheres& game = scene.game;
    if (!scene.showsAim()) {
        return;
    }
    std::vector<vec3> path = game.forecast.path;
    path.front() = scene.centerOf(game.arena.player());

    Color color = pathColor(game);
    float nextBead = std::fmod(beadSpeed * scene.time, beadSpacing);
    for (size_t i = 1; i < path.size(); ++i) {
        const vec3 from = path[i - 1];
        const vec3 to = path[i];
        const float length = glm::distance(from, to);
        wires.line(from, to, 1.6F, withAlpha(color, 0.6F));
        while (nextBead < length) {
            wires.dot(glm::mix(from, to, nextBead / length), beadRadius, color);
            nextBead += beadSpacing;
        }
        nextBead -= length;
        if (game.depthCues) {
            wires.line(onFloor(from), onFloor(to), 1.2F, withAlpha(color, 0.25F));
            wires.line(to, onFloor(to), 1.2F, withAlpha(color, 0.35F));
        }
        if (i + 1 < path.size()) {
            const vec3 outward = normalizeOr(to, yAxis);
            wires.line(to, worldRadius * outward, 1.2F, withAlpha(color, 0.5F));
            wires.circle(worldRadius * outward, outward, 0.7F, 2, color);
            color.a = std::max(0.65F * color.a, 0.35F);
        }
    }

    // A ghost of the player, where it would touch or come to rest.
    const float radius =
        game.forecast.contact ? game.forecast.contact->first.after.radius : game.radius;
    color = withAlpha(pathColor(game), game.forecast.contact ? 0.9F : 0.45F);
    wires.dot(path.back(), radius, withAlpha(color, 0.09F));
    wires.circle(path.back(), glm::normalize(scene.eye - path.back()), radius, 1.6F, color);
    wires.circle(path.back(), yAxis, radius, 1.2F, withAlpha(color, 0.45F));
}

void drawAim(const Scene& scene, Overlay& overlay, float zoom) {
    if (scene.showsAim() && scene.game.forecast.contact) {
        drawContact(scene, overlay, *scene.game.forecast.contact);
    }
    if (scene.game.working == Spheres::Working::Impulse && scene.game.latestHit) {
        drawImpulses(scene, overlay, zoom, *scene.game.latestHit);
    }
    if (scene.game.working == Spheres::Working::Bounce && scene.showsAim() &&
        scene.game.forecast.bounce) {
        drawBounce(scene, overlay, zoom, *scene.game.forecast.bounce);
    }
    if (scene.game.mayPush()) {
        drawReticle(scene, overlay, zoom);
    }
}

} // namespace pinhole::spheres
