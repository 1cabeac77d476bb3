// The lines that a player plays by: the cursor's depth and direction, tracks, and rigid zones.
#include "labs/games/warp/lines.h"
#include "render/toolbox.h"

namespace pinhole::warp {
namespace {

void drawDirection(const Scene& scene, Diagram& diagram, Color color) {
    const Brush& brush = scene.game.hand.latest;
    const Stroke stroke{.color = withAlpha(color, scene.bending()), .width = 3};
    const float size = 0.06F * glm::distance(scene.cursor, scene.eye) + 0.2F;
    if (brush.kind == Brush::Kind::Twist) {
        for (const float side : {-1.0F, 1.0F}) {
            const vec3 axis = brush.amount > 0 ? brush.direction : -brush.direction;
            diagram.arc(scene.cursor, 1.5F * side * size * yAxis, axis, 120, stroke, true);
        }
        return;
    }
    // Chevrons that run inward for a squeeze, and outward for a stretch.
    const vec3 wing =
        0.35F * size *
        (std::abs(glm::dot(brush.direction, scene.gaze.across())) > 0.7F ? yAxis
                                                                         : scene.gaze.across());
    const float way = brush.amount > 0 ? -1 : 1;
    for (const float side : {-1.0F, 1.0F}) {
        for (const float start : {0.0F, 0.5F}) {
            const float out = 0.25F + 0.5F * glm::fract(start + way * 1.5F * scene.time);
            const vec3 tip = scene.cursor + side * out * brush.radius * brush.direction;
            const vec3 back = tip - side * way * 0.5F * size * brush.direction;
            diagram.polyline(std::array{back - wing, tip, back + wing}, stroke, Occlusion::Faint);
        }
    }
}

void drawCursor(const Scene& scene, Diagram& diagram) {
    const Color color = glm::mix(cursorBlue, dangerRed, scene.hindered());
    const float radius = scene.game.hand.radius;
    const float held = scene.game.hand.stroking() ? 0.85F : 0.55F;

    // The ball's outline is where lines from the eye graze it.
    const vec3 toEye = scene.view.camera.eye() - scene.cursor;
    if (const float sine = radius / glm::length(toEye); sine < 0.98F) {
        const vec3 center = scene.cursor + sine * sine * toEye;
        const float outline = radius * std::sqrt(1 - sine * sine);
        drawCircle(diagram, center, glm::normalize(toEye), outline, {withAlpha(color, held), 2.5F});
        // Ever wider bands inside it add up to the bright rim of a bubble.
        const float pixel = scene.view.camera.pixelSizeAt(center, scene.view.size());
        for (const float share : {0.03F, 0.07F, 0.13F}) {
            drawCircle(diagram, center, glm::normalize(toEye), outline * (1 - share / 2),
                       {withAlpha(color, 0.07F), share * outline / pixel});
        }
    }
    if (const auto floor =
            scene.world.bvh().cast({scene.cursor + 0.01F * yAxis, -yAxis}, 2 * maxRadius);
        floor && floor->distance > 0.2F) {
        const vec3 foot = scene.cursor - (floor->distance - 0.04F) * yAxis;
        diagram.line(scene.cursor, foot, {withAlpha(color, 0.7F), 1.5F, 4});
        drawCircle(diagram, foot, yAxis, 0.25F, {withAlpha(color, 0.8F), 1.5F});
    }
    if (scene.bending() > 0) {
        drawDirection(scene, diagram, color);
    }
}

void drawPlayer(const Scene& scene, Diagram& diagram) {
    const vec3 feet = scene.eye - eyeHeight * yAxis;
    const Capsule body = playerSize.capsuleAt(feet);
    const Surface skin{.color = rgb(0xF2F0EA), .glow = 0.35F};
    const auto scaled = [](vec3 place, vec3 size) {
        return glm::scale(glm::translate(mat4(1), place), size);
    };
    const Toolbox& toolbox = scene.view.toolbox;
    diagram.solid("feet", toolbox.sphere, scaled(body.a, vec3(body.radius)), skin);
    diagram.solid("head", toolbox.sphere, scaled(body.b, vec3(body.radius)), skin);
    diagram.solid("body", toolbox.cylinder,
                  scaled(body.a, {body.radius, body.b.y - body.a.y, body.radius}), skin);
    diagram.line(scene.eye, scene.cursor, {withAlpha(cursorBlue, 0.8F), 1.5F, 5});
}

void drawProbe(const Scene& scene, Diagram& diagram) {
    const Color color = paletteOf(Theme::Dark)[inkOfProbe];
    const Warp& game = scene.game;
    if (glm::distance(game.probe, game.probePosition) > 0.05F) {
        diagram.line(game.probe, game.probePosition, {color, 2.5F, 5}, Occlusion::Ignored);
        diagram.dot(game.probe, withAlpha(color, 0.55F), 4);
    }
    diagram.dot(game.probePosition, color, 7);
}

} // namespace

void drawGuides(const Scene& scene, Diagram& diagram) {
    const World& world = scene.world;
    const Level& level = world.level();
    for (const Box& zone : level.rigidZones) {
        drawBox(diagram, zone, {withAlpha(rigidAmber, 0.7F), 2});
    }
    for (const Level::Lift& track : level.lifts) {
        drawBentLine(diagram, world, track.from, track.to, {rgb(0xFFE2A6, 0.6F), 2});
        for (const vec3 end : {track.from, track.to}) {
            diagram.dot(world.bent(end), rgb(0xFFE2A6, 0.9F), 4, Occlusion::Hidden);
        }
    }
    for (const Box& beat : level.beats) {
        const float y = beat.center().y;
        const std::array corners{vec3(beat.min.x, y, beat.min.z), vec3(beat.max.x, y, beat.min.z),
                                 vec3(beat.max.x, y, beat.max.z), vec3(beat.min.x, y, beat.max.z)};
        for (size_t i = 0; i < corners.size(); ++i) {
            drawBentLine(diagram, world, corners[i], corners[(i + 1) % corners.size()],
                         {withAlpha(dangerRed, 0.3F), 1.5F});
        }
    }
    if (!world.goalIsOpen()) {
        for (const float turn : {0.0F, pi / 3, 2 * pi / 3}) {
            const float angle = turn + 0.4F * scene.time;
            drawCircle(diagram, scene.game.goalPosition, {std::cos(angle), 0, std::sin(angle)},
                       level.goal.radius, {rgb(0x8CFFD0, 0.8F), 2});
        }
    }
    if (scene.game.hand.enabled && scene.game.ending == Warp::Ending::None) {
        drawCursor(scene, diagram);
    }
    if (!scene.firstPerson) {
        drawPlayer(scene, diagram);
    }
    if (scene.game.showsProbe) {
        drawProbe(scene, diagram);
    }
}

} // namespace pinhole::warp
