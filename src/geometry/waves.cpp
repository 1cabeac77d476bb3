#include "geometry/waves.h"

#include <cmath>
#include <numbers>

namespace pinhole {
namespace {

constexpr double turn = 2 * std::numbers::pi;

} // namespace

double Wave::number() const {
    return turn / length;
}

double Wave::frequency() const {
    return std::sqrt(gravity * number());
}

double Wave::period() const {
    return turn / frequency();
}

double Wave::speed() const {
    return frequency() / number();
}

float Wave::phaseAt(dvec2 rest, double seconds) const {
    return static_cast<float>(
        std::remainder(number() * glm::dot(dvec2(direction), rest) - frequency() * seconds, turn));
}

WavePoint waveAt(std::span<const Wave> waves, dvec2 rest, double seconds) {
    vec3 displacement(0);
    vec3 alongX = xAxis; // how the moved point changes with the resting one
    vec3 alongZ = zAxis;
    for (const Wave& wave : waves) {
        const float phase = wave.phaseAt(rest, seconds);
        const vec3 up = wave.amplitude * yAxis;
        const vec3 ahead = wave.sway * wave.amplitude * vec3(wave.direction.x, 0, wave.direction.y);
        displacement += up * std::cos(phase) - ahead * std::sin(phase);

        const vec3 perRadian = -up * std::sin(phase) - ahead * std::cos(phase);
        const vec2 radiansPerMetre = static_cast<float>(wave.number()) * wave.direction;
        alongX += perRadian * radiansPerMetre.x;
        alongZ += perRadian * radiansPerMetre.y;
    }
    const vec3 normal = glm::cross(alongZ, alongX);
    return {.displacement = displacement, .normal = normalizeOr(normal, yAxis), .spread = normal.y};
}

float steepnessOf(std::span<const Wave> waves) {
    double sum = 0;
    for (const Wave& wave : waves) {
        sum += wave.number() * wave.amplitude;
    }
    return static_cast<float>(sum);
}

float crestHeightOf(std::span<const Wave> waves) {
    float sum = 0;
    for (const Wave& wave : waves) {
        sum += wave.amplitude;
    }
    return sum;
}

} // namespace pinhole
