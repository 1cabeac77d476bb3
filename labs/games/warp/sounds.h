#pragma once
// What each event sounds like.

#include "core/sound.h"

#include <vector>

namespace pinhole::warp::sounds {

using enum Sound::Timbre;

inline constexpr Sound jumped{.pitch = 240, .glide = 1.7F, .seconds = 0.12F, .loudness = 0.16F};
inline constexpr Sound landed{.pitch = 120, .glide = 0.5F, .seconds = 0.14F, .loudness = 0.4F};
inline constexpr Sound fell{.pitch = 700, .glide = 0.12F, .seconds = 0.8F, .loudness = 0.35F};
inline constexpr Sound hindered{
    .timbre = Reedy, .pitch = 98, .glide = 0.9F, .seconds = 0.22F, .loudness = 0.3F};
inline constexpr Sound unbending{
    .timbre = Noise, .pitch = 1400, .glide = 0.25F, .seconds = 0.45F, .loudness = 0.22F};
inline constexpr Sound stoneHome{.pitch = 880, .seconds = 0.6F, .loudness = 0.35F};

/// A stroke hums, as a run of notes that overlap.
inline constexpr int ticksPerHum = 6;

/// It rises as space is squeezed and falls as it is stretched. A larger brush is lower.
Sound hum(bool squeezing, float radius);

std::vector<Sound> ending(bool cleared);

} // namespace pinhole::warp::sounds
