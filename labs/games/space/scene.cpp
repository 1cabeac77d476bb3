#include "labs/games/space/scene.h"

#include "labs/games/space/cameras.h"
#include "render/game_view.h"

#include <cmath>

namespace pinhole::space {
namespace {

constexpr float leastShipPixels = 19; // its radius, from outside

} // namespace

Scene::Scene(const Space& shown, View& into)
    : game(shown), view(into), outside(view.key == "outside"),
      world(outside ? game.world() : game.drawnWorld()),
      blend(game.stepping ? (outside ? game.phaseBlend() : 1) : view.blend),
      ago((1 - blend) * world.lastStep), time(world.time - ago), motions(bodiesAt(time)),
      fine(wantsDetail(game, view)) {
    view.camera = (outside ? outsideCamera : pilotCamera)(game, view.aspect(), blend);
    eye = view.camera.eye();
    clipFromWorld = view.camera.clipFromWorld();
}

std::optional<vec2> Scene::project(vec3 position) const {
    return view.camera.project(position, view.size());
}

float Scene::pixelsOf(vec3 center, float radius) const {
    const float distance = std::max(glm::distance(center, eye), 1.01F * radius);
    const float tangent = radius / std::sqrt(distance * distance - radius * radius);
    return tangent * view.camera.clipFromView[1][1] * view.size().y / 2;
}

float Scene::drawnRadius(const Ship& ship) const {
    const float pixel = outside ? view.camera.pixelSizeAt(poseOf(ship).position, view.size()) : 0;
    return std::max(ship.build().radius, leastShipPixels * pixel);
}

bool Scene::sees(vec3 center, float radius) const {
    // The camera looks along −z, and each side of the frustum leans out by 1 / its scale.
    const vec3 seen = transformPoint(view.camera.viewFromWorld, center);
    for (const int axis : {0, 1}) {
        const float scale = view.camera.clipFromView[axis][axis];
        if (scale * std::abs(seen[axis]) + seen.z > radius * std::hypot(scale, 1.0F)) {
            return false;
        }
    }
    return true;
}

} // namespace pinhole::space
