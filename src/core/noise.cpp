#include "core/noise.h"

#include "core/random.h"

namespace pinhole {

float cellNoise(ivec2 cell, uint64_t seed) {
    const uint64_t place =
        uint64_t{static_cast<uint32_t>(cell.x)} << 32 | static_cast<uint32_t>(cell.y);
    return Random(Random(seed).next() ^ place).uniform();
}

float valueNoise(vec2 point, uint64_t seed, ivec2 period) {
    const ivec2 cell(glm::floor(point));
    const auto corner = [&](int dx, int dy) {
        ivec2 at = cell + ivec2(dx, dy);
        for (int axis = 0; axis < 2; ++axis) {
            if (period[axis] != 0) {
                at[axis] = (at[axis] % period[axis] + period[axis]) % period[axis];
            }
        }
        return cellNoise(at, seed);
    };
    const vec2 t = glm::smoothstep(0.0F, 1.0F, glm::fract(point));
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), t.x),
                    glm::mix(corner(0, 1), corner(1, 1), t.x), t.y);
}

float fractalNoise(vec2 point, int octaves, uint64_t seed, ivec2 period) {
    float sum = 0;
    float weights = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const int fineness = 1 << octave;
        const float weight = 1 / static_cast<float>(fineness);
        sum += weight * valueNoise(point / weight, seed + octave, period * fineness);
        weights += weight;
    }
    return sum / weights;
}

} // namespace pinhole
