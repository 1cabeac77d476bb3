#include "labs/games/spheres/aim.h"

namespace pinhole::spheres {
namespace {

constexpr float cameraDistance = 27;
constexpr float halfView = 0.425F; ///< the tangent of half the angle across the shorter side
constexpr float nearPlane = 2;
constexpr float farPlane = 900;

mat4 viewFromWorld(const Viewpoint& viewpoint) {
    const OrbitCamera orbit{
        .yaw = viewpoint.yaw, .pitch = viewpoint.pitch, .distance = cameraDistance};
    return orbit.camera(1).viewFromWorld;
}

vec3 nearestTo(const Ray& ray, vec3 point) {
    return ray.at(glm::dot(point - ray.origin, ray.direction));
}

/// Where the ray leaves the world or, if it misses, the nearest point of the wall.
vec3 onFarWall(const Ray& ray) {
    const vec3 nearest = nearestTo(ray, vec3(0));
    const float halfChordSquared = worldRadius * worldRadius - glm::dot(nearest, nearest);
    return halfChordSquared > 0 ? nearest + std::sqrt(halfChordSquared) * ray.direction
                                : worldRadius * glm::normalize(nearest);
}

Forecast play(Arena arena, vec3 direction, int charge) {
    Forecast forecast{.path = {arena.player().position}};
    arena.push(direction, powerOf(charge));
    while (arena.player().moving()) {
        arena.events.clear();
        arena.step();
        for (const Event& event : arena.events) {
            if (event.first.index != Arena::playerIndex) {
                continue;
            }
            forecast.path.push_back(event.first.after.position);
            if (event.type == Event::Type::Bounced && !forecast.bounce) {
                forecast.bounce = event;
            }
            if (event.type == Event::Type::Collided) {
                forecast.contact = event;
                return forecast;
            }
        }
    }
    forecast.path.push_back(arena.player().position);
    return forecast;
}

} // namespace

Camera Viewpoint::camera(float aspect) const {
    const float fov = 2 * std::atan(halfView / std::min(aspect, 1.0F));
    return {.viewFromWorld = viewFromWorld(*this),
            .clipFromView = glm::perspective(fov, aspect, nearPlane, farPlane)};
}

Ray Viewpoint::rayThrough(vec2 pointer) const {
    const mat3 worldFromView = glm::transpose(mat3(viewFromWorld(*this)));
    return {.origin = worldFromView * (cameraDistance * zAxis),
            .direction = worldFromView * glm::normalize(vec3(halfView * pointer, -1))};
}

vec2 Viewpoint::pointerAt(vec3 point) const {
    const vec3 seen = transformPoint(viewFromWorld(*this), point);
    return vec2(seen) / (-seen.z * halfView);
}

Aim aimAlong(const Ray& ray, const Arena& arena) {
    const Sphere& player = arena.player();
    Aim aim{.point = onFarWall(ray)};

    // The most central hit wins, not the nearest, so a hidden enemy can be picked too.
    float leastMiss = 0;
    for (size_t i = 1; i < arena.spheres.size(); ++i) {
        const Sphere& enemy = arena.spheres[i];
        const vec3 point = nearestTo(ray, enemy.position);
        const float miss = glm::distance(point, enemy.position);
        if (enemy.alive() && miss < enemy.radius + player.radius &&
            (!aim.target || miss / enemy.radius < leastMiss)) {
            leastMiss = miss / enemy.radius;
            aim = {.point = point, .target = i};
        }
    }
    aim.direction = normalizeOr(aim.point - player.position, ray.direction);
    return aim;
}

Forecast forecastOf(const Arena& arena, vec3 direction, int charge) {
    Forecast forecast = play(arena, direction, charge);
    if (!forecast.contact || forecast.contact->second.after.alive()) {
        return forecast;
    }
    // Damage goes with the speed at the contact, and the way there takes the same off any v².
    const Event& contact = *forecast.contact;
    const float start = topSpeed * powerOf(charge);
    const float spent = start * start - contact.speed * contact.speed;
    const float needed =
        contact.speed * arena.spheres[contact.second.index].strength / contact.second.damage;
    const float power = std::sqrt(std::max(needed * needed + spent, 0.0F)) / topSpeed;

    // One more covers the tick by which the speed is known, and the player's shrinking on the way.
    forecast.chargeToDestroy =
        std::clamp(static_cast<int>(std::ceil(power * fullCharge)) + 1, leastCharge, charge);
    return forecast;
}

} // namespace pinhole::spheres
