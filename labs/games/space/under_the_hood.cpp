// Bounding spheres, forces, plans and rays, drawn over the scene.
#include "core/text.h"
#include "labs/games/space/bot.h"
#include "labs/games/space/pilot.h"
#include "labs/games/space/scene.h"

#include <cmath>

namespace pinhole::space {
namespace {

constexpr float pixelsPerRoot = 9; // an arrow's length, for the root of its acceleration
constexpr Color wedgeRed = rgb(0xFF4838);
constexpr float leastArrow = 0.05F; // m/s²
constexpr float foreground = 10;    // metres from the eye

/// The same place in the picture, where no planet hides it. Points that are brought forward with
/// the same `anchor` keep their shape.
vec3 broughtForward(const Scene& scene, vec3 point, vec3 anchor) {
    return glm::mix(scene.eye, point,
                    foreground / std::max(glm::distance(scene.eye, anchor), foreground));
}

/// Thrust can be a hundred times gravity, so lengths go by the square root.
void drawForce(const Scene& scene, Diagram& diagram, const Ship& ship, vec3 force, Ink ink,
               const std::string& name) {
    const float acceleration = glm::length(force) / ship.build().mass;
    if (acceleration < leastArrow) {
        return;
    }
    const vec3 center = scene.poseOf(ship).position;
    const vec3 way = glm::normalize(force);
    const float pixel = scene.view.camera.pixelSizeAt(center, scene.view.size());
    const vec3 from = center + scene.drawnRadius(ship) * way;
    const vec3 to = from + (16 + pixelsPerRoot * std::sqrt(acceleration)) * pixel * way *
                               (scene.outside ? 1.0F : 0.5F);
    const Color color = scene.view.palette[ink];
    if (scene.outside) {
        diagram.arrow(broughtForward(scene, from, center), broughtForward(scene, to, center), color,
                      4.5F);
    } else {
        diagram.arrow(from, to, color, 3);
    }
    if (ship.type == ShipType::Player) {
        diagram.label(to, concat(name, " ", roundedText(glm::length(force), 0), " kN"),
                      {.color = color, .size = 15, .awayFrom = center, .gap = 6});
    }
}

void drawBounds(const Scene& scene, Diagram& diagram, vec3 center, float radius, Color color) {
    const vec3 axis = normalizeOr(scene.eye - center, zAxis);
    diagram.arc(center, radius * perpendicularTo(axis), axis, 360, {color, 1.5F});
}

/// Where the player must be for its pilot to fire: within the gun's range and its aiming angle.
void drawWedge(const Scene& scene, Diagram& diagram, const Ship& ship) {
    constexpr int pieces = 8; // to either side
    const Pose pose = scene.poseOf(ship);
    const Gun& gun = ship.build().gun;
    const vec3 side = asideFrom(pose.forward, glm::cross(pose.forward, scene.eye - pose.position));
    std::vector<vec3> corners{broughtForward(scene, pose.position, pose.position)};
    for (int piece = -pieces; piece <= pieces; ++piece) {
        const float angle = glm::radians(gun.aimingAngle * static_cast<float>(piece) / pieces);
        const vec3 way = std::cos(angle) * pose.forward + std::sin(angle) * side;
        corners.push_back(broughtForward(scene, pose.position + gun.range * way, pose.position));
    }
    diagram.polygon(corners, withAlpha(wedgeRed, ship.orders.fire ? 0.38F : 0.2F), {wedgeRed, 2});
}

void drawShip(const Scene& scene, Diagram& diagram, const Ship& ship) {
    const Pose pose = scene.poseOf(ship);
    const ShipClass& build = ship.build();
    const Palette& palette = scene.view.palette;
    const bool player = ship.type == ShipType::Player;
    const float radius = scene.drawnRadius(ship);
    if (!scene.sees(pose.position, 3 * radius)) {
        return;
    }
    // Round a ship that is drawn enlarged, a circle would not be its bounding sphere.
    if (radius == build.radius) {
        drawBounds(scene, diagram, pose.position, radius,
                   withAlpha(player ? shieldBlue : enemyRed, 0.8F));
    }
    const std::string doing = !ship.alive() ? " dies"
                              : player      ? ""
                                            : concat(" ", doingOf(ship.mind));
    if (scene.outside || !player) {
        diagram.label(pose.position, ship.name() + doing,
                      {.color = player ? Hud::white : enemyRed,
                       .size = 15,
                       .bold = scene.outside,
                       .gap = scene.pixelsOf(pose.position, radius) + 8});
    }
    drawForce(scene, diagram, ship, ship.thrust, inkOfThrust, "thrust");
    drawForce(scene, diagram, ship, ship.gravity, inkOfGravity, "gravity");
    if (scene.outside && ship.thrust != vec3(0)) {
        diagram.line(pose.position, pose.position + ship.velocity / 2.0F,
                     {palette[inkOfVelocity], 2, 5});
    }
    if (scene.outside && build.gun.aimingAngle > 0 && build.gun.aimingAngle < 90) {
        drawWedge(scene, diagram, ship);
    }
}

/// The stretch that the interaction phase tests: all of the ray, or only its end.
void drawRay(const Scene& scene, Diagram& diagram, const Shot& shot) {
    const Space& game = scene.game;
    const bool coming =
        game.lastPhase() == Phase::Control || game.lastPhase() == Phase::Interaction;
    const float seconds = game.stepping ? game.stepTime : static_cast<float>(secondsPerTick);
    const vec3 run = (shot.velocity - scene.world.player().velocity) * seconds;
    const vec3 now = scene.drawnAt(shot.position, shot.velocity);
    const Color color = shot.friendly() ? sightGreen : enemyRed;
    if (game.stepping && !(coming && scene.outside)) {
        return;
    }
    diagram.line(now, now + run, {withAlpha(color, 0.9F), 2, game.rules.swept ? 0.0F : 4.0F},
                 Occlusion::Faint);
    if (game.stepping) {
        diagram.dot(now + run, color, 4);
    }
}

/// Ahead of the shot and below its ray, where neither the ray nor the gun that fired it is.
void labelShot(const Scene& scene, Diagram& diagram, const Shot& shot) {
    const vec3 position = scene.drawnAt(shot.position, shot.velocity);
    const vec3 along = normalizeOr(shot.velocity - scene.world.player().velocity, xAxis);
    const vec3 side = normalizeOr(glm::cross(along, scene.eye - position), yAxis);
    const vec3 below = glm::dot(side, scene.view.camera.up()) > 0 ? -side : side;
    diagram.label(
        position, concat("Shot ", shot.id, shot.spent ? " dies" : ""),
        {.color = sightGreen, .size = 15, .awayFrom = position - along - below, .gap = 22});
}

} // namespace

void drawWorkings(const Scene& scene, Diagram& diagram) {
    for (const Ship& ship : scene.world.ships) {
        if (ship.type != ShipType::Player || scene.showsPlayer()) {
            drawShip(scene, diagram, ship);
        }
    }
    for (const Shot& shot : scene.world.shots) {
        drawRay(scene, diagram, shot);
        if (scene.game.stepping && scene.outside) {
            labelShot(scene, diagram, shot);
        }
    }
    for (size_t id = 0; id < bodyCount; ++id) {
        const vec3 center = scene.motions[id].position;
        if (scene.sees(center, 0)) {
            diagram.label(center, std::string(bodies[id].name),
                          {.color = Hud::faint,
                           .size = 15,
                           .gap = std::min(scene.pixelsOf(center, bodies[id].radius), 400.0F) + 8});
        }
    }
    if (scene.game.autoplay) {
        const vec3 course = normalizeOr(botMove(scene.world).course, yAxis);
        diagram.dot(scene.poseOf(scene.world.player()).position + 260.0F * course, rgb(0xFF8AE0),
                    4);
    }
}

void drawStatistics(const Scene& scene, Hud& hud) {
    const World& world = scene.world;
    std::vector<std::pair<std::string, std::string>> rows{
        {"Frame of the loop", concat(world.frame)},
        {"Turn rate", concat(roundedText(scene.game.turnRate, 0), " of ",
                             roundedText(turnRateOf(world.player()), 0), " °/s")},
        {"Shots are tested as", scene.game.rules.swept ? "rays" : "points"},
        {"Hits", concat(world.tally.hits, " of ", world.tally.fired)}};
    if (scene.game.autoplay) {
        rows.emplace_back("Bot", botMove(world).doing);
    }
    hud.statistics({Hud::margin, 84}, rows);
}

} // namespace pinhole::space
