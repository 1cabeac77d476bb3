// States, paths, colliders and the arc of a shot, drawn over the scene.
#include "core/text.h"
#include "labs/games/outpost/scene.h"
#include "physics/ballistics.h"

namespace pinhole::outpost {
namespace {

constexpr std::array stateColors{rgb(0xE6ECF5), rgb(0x6CE0FF), rgb(0xFFD25A), rgb(0xFF7A5C),
                                 rgb(0xA0A8B4)};
constexpr float shownWithin = 60;
constexpr int labelledUpTo = 8;

vec3 draped(const Scene& scene, vec2 place) {
    return scene.land.footing(place) + 0.25F * yAxis;
}

void drawRing(const Scene& scene, Diagram& diagram, vec2 center, float radius, Stroke stroke) {
    std::vector<vec3> points;
    const int step = radius < 3 ? 30 : 6;
    for (int degrees = 0; degrees <= 360; degrees += step) {
        points.push_back(draped(scene, center + radius * headingOf(static_cast<float>(degrees))));
    }
    diagram.polyline(points, stroke);
}

void drawRoute(const Scene& scene, Diagram& diagram, vec2 from, const Route& route, Color color) {
    std::vector<vec3> points{draped(scene, from)};
    for (const vec2 corner : route.corners) {
        const vec2 start = flat(points.back());
        const int pieces = 1 + static_cast<int>(glm::distance(start, corner) / 3);
        for (int i = 1; i <= pieces; ++i) {
            points.push_back(
                draped(scene, glm::mix(start, corner, static_cast<float>(i) / pieces)));
        }
        diagram.dot(points.back(), color, 4, Occlusion::Faint);
    }
    diagram.polyline(points, {color, 2.5F}, Occlusion::Faint);
}

void drawEnemy(const Scene& scene, Diagram& diagram, const Enemy& enemy) {
    const Color color = stateColors.at(static_cast<size_t>(enemy.state));
    const vec3 shift = scene.feetOf(enemy) - enemy.feet;
    drawRoute(scene, diagram, flat(enemy.feet), enemy.route, color);
    for (const auto& [center, radius] : enemy.spheres()) {
        if (enemy.alive() && !scene.above) {
            diagram.arc(center + shift, radius * scene.camera.up(), scene.camera.forward(), 360,
                        {withAlpha(color, 0.8F), 1.5F});
        }
    }
}

void labelEnemy(const Scene& scene, Diagram& diagram, const Enemy& enemy, bool withSenses) {
    std::string text(nameOf(enemy.state));
    if (withSenses) {
        const Player& player = scene.world.player;
        const EnemySenses senses =
            senseOf(player.eye(), player.gaze.aim(), enemy.chest(), enemy.build().reach);
        text += concat("    d = ", roundedText(senses.distance, 1),
                       "    θ = ", roundedText(senses.angle, 0), "°");
    }
    diagram.label(enemy.at(1) + scene.feetOf(enemy) - enemy.feet, text,
                  {.color = stateColors.at(static_cast<size_t>(enemy.state)),
                   .size = 16,
                   .bold = withSenses || scene.above,
                   .awayFrom = scene.above ? enemy.at(1) - scene.camera.up() : enemy.feet,
                   .gap = scene.above ? 20.0F : 12.0F});
}

/// The distances and the angles at which the nearest enemy changes its mind.
void drawThresholds(const Scene& scene, Diagram& diagram, const Enemy& enemy) {
    const Build& build = enemy.build();
    const EnemyThresholds& its = build.thresholds;
    const vec2 player = flat(scene.world.player.feet);
    const float yaw = scene.game.gaze.yaw;
    const Color distances = scene.view.palette[inkOfDistance];
    const Color angles = scene.view.palette[inkOfAngle];
    // The rings are named where a wide view shows them, and the angles away from the enemy.
    const vec2 across = glm::normalize(flat(scene.camera.right()));
    const float freeSide =
        std::remainder(yawOf(flat(enemy.feet) - player) - yaw, 360.0F) < 0 ? 1 : -1;
    for (const float d : {its.strike, its.notice, its.threat > 0 ? its.forget : 0}) {
        if (d > 0) {
            drawRing(scene, diagram, player, d * build.reach, {distances, 2.5F});
            diagram.label(draped(scene, player + d * build.reach * across),
                          "d = " + roundedText(d, 1), {.color = distances, .size = 15, .gap = 4});
        }
    }
    for (const float angle : {its.panic, its.threat, its.opening}) {
        for (const float side : {-1.0F, 1.0F}) {
            const vec3 end =
                draped(scene, player + its.notice * build.reach * headingOf(yaw + side * angle));
            if (angle > 0) {
                diagram.line(draped(scene, player), end, {angles, 1.5F, 6}, Occlusion::Ignored);
            }
            if (angle > 0 && side == freeSide) {
                diagram.label(
                    end, roundedText(angle, 0) + "°",
                    {.color = angles, .size = 15, .awayFrom = draped(scene, player), .gap = 4});
            }
        }
    }
    diagram.arrow(draped(scene, player), draped(scene, player + 9.0F * headingOf(yaw)), angles, 4);
}

void drawArc(const Scene& scene, Diagram& diagram) {
    const Player& player = scene.world.player;
    const Launch launch{.angle = player.gaze.pitch, .speed = ballSpeed, .gravity = gravity};
    const Color color = scene.view.palette[inkOfShot];
    std::vector<vec3> points{player.eye()};
    for (int step = 1; step < 100; ++step) {
        const vec3 offset(launch.offsetAt(0.04 * step));
        const vec3 next = player.eye() + raised(offset.x * player.gaze.ahead(), offset.y);
        const Ray ray{points.back(), glm::normalize(next - points.back())};
        const std::optional<Impact> impact =
            scene.land.cast(ray, glm::distance(ray.origin, next), Shot().radius());
        points.push_back(impact ? ray.at(impact->distance) : next);
        if (impact) {
            break;
        }
    }
    // From the eye, all of the arc lies on one upright line.
    if (scene.above) {
        diagram.polyline(points, {color, 3});
    }
    diagram.dot(points.back(), color, 5);
}

/// What A* did: the cells that it tried, and the cheapest chain of them.
void drawSearch(const Scene& scene, Diagram& diagram, vec2 from, vec2 to) {
    constexpr Color searchColor = rgb(0x6CE0FF);
    const WalkMap& map = scene.land.walkMap;
    for (const vec2 cell : map.cellsTried(from, to)) {
        diagram.dot(draped(scene, cell), searchColor, 3, Occlusion::Ignored);
    }
    std::vector<vec3> chain;
    for (const vec2 cell : map.cellPath(from, to)) {
        chain.push_back(draped(scene, cell));
    }
    diagram.polyline(chain, {searchColor, 3}, Occlusion::Ignored);
}

/// The cells that paths go round, and the cylinders that walkers slide round.
void drawObstacles(const Scene& scene, Diagram& diagram) {
    const int cells = scene.above ? 36 : 16;
    const WalkMap& map = scene.land.walkMap;
    const vec2 player = flat(scene.world.player.feet);
    const ivec2 low = glm::max(map.cellOf(player) - cells, 0);
    const ivec2 high = glm::min(map.cellOf(player) + cells, map.size() - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (map.cost({x, y}) == WalkMap::blocked) {
                // White in a dark rim shows on roofs, walls and grass alike.
                const vec3 place = draped(scene, map.centerOf({x, y}));
                const Occlusion occlusion = scene.above ? Occlusion::Ignored : Occlusion::Hidden;
                diagram.dot(place, rgb(0x10141C), 4.5F, occlusion);
                diagram.dot(place, rgb(0xFFFFFF), 3, occlusion);
            }
        }
    }
    for (const Pillar& pillar : scene.land.pillars) {
        if (glm::distance(flat(pillar.foot), player) <
                static_cast<float>(cells) * WalkMap::cellSize &&
            scene.sees(pillar.foot, pillar.radius)) {
            drawRing(scene, diagram, flat(pillar.foot), pillar.radius + playerRadius,
                     {rgb(0xFFFFFF, 0.7F), 1.5F});
        }
    }
}

} // namespace

void drawWorkings(const Scene& scene, Diagram& diagram) {
    const Outpost& game = scene.game;
    const vec3 player = scene.world.player.feet;
    if (scene.above) {
        diagram.label(player, "You", {.color = Hud::white, .size = 15, .bold = true});
    }
    std::vector<const Enemy*> near;
    for (const Enemy& enemy : scene.world.enemies) {
        if (glm::distance(enemy.feet, player) < shownWithin) {
            near.push_back(&enemy);
        }
    }
    std::ranges::sort(near, {},
                      [&](const Enemy* enemy) { return glm::distance(enemy->feet, player); });
    // Only the nearest in the picture has room for its numbers.
    int labelled = 0;
    for (const Enemy* enemy : near) {
        drawEnemy(scene, diagram, *enemy);
        if (scene.above) { // where it is a mere speck
            const Color color = stateColors.at(static_cast<size_t>(enemy->state));
            drawRing(scene, diagram, flat(enemy->feet), 1.3F, {color, 3.5F});
        }
        if (labelled < labelledUpTo && scene.sees(enemy->at(1), 0)) {
            labelEnemy(scene, diagram, *enemy,
                       labelled == 0 && game.drill.scene != Practice::Detour);
            ++labelled;
        }
    }
    if (const Enemy* enemy = game.nearestEnemy(); enemy != nullptr && enemy->route.searched &&
                                                  game.drill.scene == Practice::Detour &&
                                                  scene.world.rules.pathFinding && scene.above) {
        drawSearch(scene, diagram, enemy->route.searched->first, enemy->route.searched->second);
    }
    if (game.autoplay) {
        drawRoute(scene, diagram, flat(player), game.bot().route(), rgb(0xFF8AE0));
    }
    if (game.display.working == Display::Working::Shot || !scene.above) {
        drawArc(scene, diagram);
    } else if (const Enemy* enemy = game.nearestEnemy();
               enemy != nullptr && game.drill.scene != Practice::Detour) {
        drawThresholds(scene, diagram, *enemy);
    }
    if (game.underTheHood || game.drill.scene == Practice::Detour) {
        drawObstacles(scene, diagram);
    }
}

} // namespace pinhole::outpost
