#include "labs/games/cannon/scene.h"

namespace pinhole::cannon {
namespace {

constexpr float recoilDistance = 0.45F;
constexpr float recoilTime = 0.35F;

} // namespace

// Balls and bunnies follow formulas, so they need only the time. The cannon is interpolated.
Scene::Scene(const Cannon& shown, View& target)
    : game(shown), view(target),
      time(std::max(game.now() - (1 - view.blend) * game.pace() * secondsPerTick, 0.0)),
      pose{.position = glm::mix(game.before.position, game.position, view.blend),
           .angle = static_cast<float>(glm::mix(game.before.angle, game.angle, view.blend))} {
    if (game.latest) {
        const auto since = static_cast<float>(time - game.latest->firedAt());
        pose.recoil = recoilDistance * (1 - ease(std::clamp(since / recoilTime, 0.0F, 1.0F)));
    }
}

Launch Scene::aim() const {
    return {.origin = dvec3(pose.position) + dvec3(0, pivotHeight, 0),
            .angle = pose.angle,
            .speed = game.speed,
            .gravity = gravity};
}

vec2 Scene::onScreen(vec3 point) const {
    return view.camera.project(point, view.size()).value_or(vec2(0));
}

float Scene::pixelsPerMeter(vec3 point) const {
    return 1 / view.camera.pixelSizeAt(point, view.size());
}

std::vector<vec2> Scene::trace(const Launch& launch, double from, double to) const {
    const int pieces = 2 + static_cast<int>(std::clamp(14 * (to - from), 0.0, 80.0));
    std::vector<vec2> points;
    points.reserve(pieces + 1);
    for (int i = 0; i <= pieces; ++i) {
        points.push_back(onScreen(launch.positionAt(from + (to - from) * i / pieces)));
    }
    return points;
}

} // namespace pinhole::cannon
