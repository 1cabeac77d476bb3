// The plane of the ship's wings, seen from behind and above. Each thing stands on a stalk, which
// shows how far above or below that plane it is.
#include "labs/games/space/scene.h"

#include <cmath>

namespace pinhole::space {
namespace {

constexpr float radarRange = 1000;
constexpr float squash = 0.45F;
constexpr float stalkScale = 0.5F;
constexpr int sides = 36;
constexpr Color gridColor = rgb(0x6CC4FF, 0.55F);

} // namespace

Rect radarArea(vec2 center, float radius) {
    const vec2 half = radius * vec2(1, std::hypot(squash, stalkScale));
    return {center - half, center + half};
}

void drawRadar(const Scene& scene, Overlay& overlay, vec2 center, float radius) {
    const float unit = radius / 100;
    const auto onDisc = [&](vec2 place) { return center + radius * vec2(1, -squash) * place; };
    const auto circle = [&](float size) {
        std::array<vec2, sides + 1> points{};
        for (int i = 0; i <= sides; ++i) {
            const double degrees = 360.0 * i / sides;
            points.at(i) = onDisc(size * vec2(cosDegrees(degrees), sinDegrees(degrees)));
        }
        return points;
    };
    overlay.polygon(circle(1), withAlpha(Hud::shade, 0.85F));
    overlay.polygon(std::array{center, onDisc({-0.64F, 0.77F}), onDisc({-0.34F, 0.94F}),
                               onDisc({0, 1}), onDisc({0.34F, 0.94F}), onDisc({0.64F, 0.77F})},
                    withAlpha(gridColor, 0.25F));
    overlay.polyline(circle(1), {rgb(0x4A7CA8), 1.5F * unit});
    overlay.polyline(circle(0.5F), {rgb(0x2C4866), unit});
    overlay.line(onDisc({-1, 0}), onDisc({1, 0}), {rgb(0x2C4866), unit});

    // The root of the distance gives the near things, which matter most, more room.
    const Pose pose = scene.poseOf(scene.world.player());
    const auto blip = [&](vec3 position, Color color, float size, bool hollow) {
        const vec3 offset = position - pose.position;
        const vec3 seen = normalizeOr(offset, vec3(0)) *
                          std::sqrt(std::min(glm::length(offset) / radarRange, 1.0F));
        const vec2 foot = onDisc({glm::dot(seen, pose.right()), glm::dot(seen, pose.forward)});
        const vec2 head = foot - vec2(0, stalkScale * radius * glm::dot(seen, pose.up));
        overlay.line(foot, head, {withAlpha(color, 0.6F), 1.5F * unit});
        if (hollow) {
            overlay.ring(head, size * unit, {color, 1.5F * unit});
        } else {
            overlay.disc(head, size * unit, color);
        }
    };
    for (size_t id = 0; id < bodyCount; ++id) {
        const vec3 position = scene.motions[id].position;
        if (id == scene.world.home ||
            glm::distance(position, pose.position) < radarRange + bodies[id].radius) {
            blip(position, withAlpha(Hud::faint, 0.8F), 3 + bodies[id].radius / 30, true);
        }
    }
    for (const Pickup& pickup : scene.world.pickups) {
        blip(pickup.position, pickup.color(), 2.5F, true);
    }
    for (const Ship& enemy : scene.world.enemies()) {
        const bool target = enemy.id == scene.world.targetId;
        blip(scene.poseOf(enemy).position, target ? Hud::gold : enemyRed,
             (target ? 3.6F : 2.4F) + enemy.build().radius / 16, false);
    }
    overlay.polygon(std::array{center - vec2(0, 5 * unit), center + vec2(4, 3) * unit,
                               center + vec2(-4, 3) * unit},
                    Hud::white);
}

} // namespace pinhole::space
