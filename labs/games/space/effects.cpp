#include "labs/games/space/effects.h"

#include "physics/particle_presets.h"

namespace pinhole::space {
namespace {

constexpr size_t capacity = 1500; // of each system

// The pieces of a ship this large blow up too, one after another.
constexpr float largeWreck = 20;
constexpr float secondsBetweenBlasts = 0.2F;

ParticleStyle sparkStyle() {
    return {.velocity = {vec3(0), vec3(45)},
            .lifetime = {0.7F, 0.45F},
            .startSize = {1.5F, 0.5F},
            .endSize = {0.5F, 0.2F},
            .startColor = {Color(1), Color(0)},
            .endColor = {{1, 0.5F, 0.2F, 0}, Color(0)},
            .drag = 0.6F,
            .burst = 9};
}

/// The explosion in fewer and larger puffs, which hold together when they are close.
ParticleStyle blastStyle() {
    ParticleStyle style = explosionStyle();
    style.startSize.mean *= 1.5F;
    style.endSize.mean *= 1.5F;
    style.velocity.spread *= 0.8F;
    style.burst /= 3;
    return style;
}

/// The trail in white, so that each ship's takes its own colour.
ParticleStyle exhaustStyle() {
    ParticleStyle style = trailStyle();
    style.startColor.mean = {1, 1, 1, 0.45F};
    style.endColor.mean = {0.8F, 0.6F, 0.8F, 0};
    return style;
}

} // namespace

Effects::Effects(uint64_t seed)
    : blasts(blastStyle(), seed, capacity), sparks(sparkStyle(), seed + 1, capacity),
      trails(exhaustStyle(), seed + 2, capacity) {}

void Effects::explode(vec3 position, vec3 velocity, float radius, int points) {
    blasts.burst({.position = position,
                  .velocity = velocity,
                  .scale = 1.2F * radius,
                  .tint = {1, 0.8F, 0.6F, 0.75F}});
    sparks.burst({.position = position,
                  .velocity = velocity,
                  .scale = 1 + radius / 10,
                  .tint = rgb(0xFFE8B0),
                  .amount = 6});
    flashes.push_back({.position = position,
                       .velocity = velocity,
                       .size = 5 * radius,
                       .color = rgb(0xFFC878),
                       .lifetime = 0.25F});
    flashes.push_back({.kind = Flash::Kind::Shockwave,
                       .position = position,
                       .velocity = velocity / 2.0F,
                       .size = 9 * radius,
                       .color = rgb(0xFFB070, 0.4F),
                       .lifetime = 0.9F,
                       .points = points});
}

void Effects::strike(vec3 position, vec3 velocity, Color color) {
    sparks.burst({.position = position, .velocity = velocity, .tint = color});
    flashes.push_back({.position = position,
                       .velocity = velocity,
                       .size = 11,
                       .color = color,
                       .lifetime = 0.15F});
}

void Effects::step(float seconds) {
    blasts.step(seconds);
    sparks.step(seconds);
    trails.step(seconds);
    for (Flash& flash : flashes) {
        flash.position += flash.velocity * seconds;
        flash.age += seconds;
    }
    for (Wreck& wreck : wrecks) {
        const auto piece = static_cast<int>(wreck.age / secondsBetweenBlasts);
        wreck.position += wreck.velocity * seconds;
        wreck.age += seconds;
        const float radius = classOf(wreck.type).radius;
        if (radius > largeWreck && piece < wreckPieces &&
            wreck.age >= static_cast<float>(piece + 1) * secondsBetweenBlasts) {
            blasts.burst({.position = wreck.placeOf(piece),
                          .velocity = wreck.velocity,
                          .scale = 0.5F * radius,
                          .tint = {1, 0.8F, 0.6F, 0.75F},
                          .amount = 0.4F});
        }
    }
    std::erase_if(wrecks, [](const Wreck& wreck) { return wreck.age >= wreckTime; });
    std::erase_if(flashes, [](const Flash& flash) { return flash.age >= flash.lifetime; });
}

} // namespace pinhole::space
