#pragma once
// Sine and Gerstner waves on deep water, in metres and seconds. shaders/waves.glsl does the same
// on the GPU.
//
// The water that rests at p is moved, by each wave with θ = k direction · p − ω t,
//
//     up by A cos θ, and along the direction by −sway A sin θ.

#include "core/math.h"

#include <span>

namespace pinhole {

/// As many as shaders/waves.glsl takes.
inline constexpr int maxWaves = 4;

struct Wave {
    static constexpr double gravity = 9.81;

    vec2 direction{1, 0}; ///< x and z, of unit length
    float length = 4;     ///< λ, from crest to crest
    float amplitude = 0.1F;
    float sway = 1; ///< 0 makes a sine wave; 1 makes Gerstner's, whose water goes round in circles

    [[nodiscard]] double number() const;    ///< k = 2π / λ
    [[nodiscard]] double frequency() const; ///< ω = √(g k), in radians a second
    [[nodiscard]] double period() const;
    [[nodiscard]] double speed() const; ///< of a crest

    /// θ, from −π to π. Doubles keep it exact far from the origin and after a long time.
    [[nodiscard]] float phaseAt(dvec2 rest, double seconds) const;
};

struct WavePoint {
    vec3 displacement{0};
    vec3 normal = yAxis;

    /// The area that a patch covers, seen from above, over its area at rest. It is 0 at a crest
    /// that has come to a point, and negative inside a loop.
    float spread = 1;
};

/// The water that rests at x and z.
WavePoint waveAt(std::span<const Wave> waves, dvec2 rest, double seconds);

/// Σ k A. Gerstner waves cannot loop while it is at most 1, and a single one does as soon as it is
/// more.
float steepnessOf(std::span<const Wave> waves);

/// Σ A: the surface never strays farther from its level.
float crestHeightOf(std::span<const Wave> waves);

} // namespace pinhole
