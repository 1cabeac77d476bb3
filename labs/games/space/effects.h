#pragma once
// What is only there to be seen: nothing in play depends on it.

#include "labs/games/space/wreck.h"
#include "physics/particles.h"

namespace pinhole::space {

/// One sprite that grows and fades.
struct Flash {
    enum class Kind { Light, Shockwave, Star };

    Kind kind = Kind::Light;
    vec3 position{0};
    vec3 velocity{0};
    float size = 1;
    Color color{1};
    float lifetime = 0.3F;
    int points = 0; ///< to be written beside it
    float age = 0;
};

struct Effects {
    explicit Effects(uint64_t seed);

    void explode(vec3 position, vec3 velocity, float radius, int points);
    void strike(vec3 position, vec3 velocity, Color color);
    void step(float seconds);

    ParticleSystem blasts;
    ParticleSystem sparks;
    ParticleSystem trails;
    std::vector<Flash> flashes;
    std::vector<Wreck> wrecks;
};

} // namespace pinhole::space
