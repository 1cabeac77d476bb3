#pragma once

#include "core/math.h"
#include "core/random.h"
#include "core/sound.h"

namespace pinhole::audio {

inline constexpr int sampleRate = 48000;

/// Left in x and right in y, each from −1 to 1.
using Sample = vec2;

/// Synthesises one sound, a sample at a time. The pitch glides evenly in octaves, and the level
/// rises for a few milliseconds and then falls as (1 − t)², so that neither end clicks.
class Voice {
public:
    /// Numbers out of range are clamped, and a NaN makes it silent. `seed` decides the noise.
    explicit Voice(const Sound& sound, uint64_t seed = 0);

    /// The delay counts too.
    [[nodiscard]] int samplesLeft() const { return length_ - age_; }

    Sample next();

private:
    [[nodiscard]] double envelope() const;
    [[nodiscard]] double reed() const;
    double noise();

    Sound::Timbre timbre_;
    int length_ = 0;
    int age_ = 0; ///< negative during the delay
    Sample gains_{0};

    double phase_ = 0;     ///< in turns
    double frequency_ = 0; ///< in turns to a sample
    double glide_ = 1;     ///< the frequency's factor from one sample to the next

    Random random_;
    double band_ = 0; ///< the noise filter's two integrators
    double low_ = 0;
};

} // namespace pinhole::audio
