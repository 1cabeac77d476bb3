#include "audio/voice.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pinhole::audio {
namespace {

constexpr double turn = 2 * std::numbers::pi;

constexpr float lowestPitch = 20;
constexpr float highestPitch = 16000;
constexpr float longestSeconds = 10;
constexpr double attackSeconds = 0.004;

constexpr int harmonicCount = 12;
constexpr double sawtoothPeak = 1.852; ///< Si(π): no partial sum of sin(kx) / k is higher

constexpr double noiseBandwidth = 0.7; ///< over the pitch
constexpr double noiseLevel = 0.35;    ///< root mean square, so that peaks seldom pass 1

int samplesIn(float seconds) {
    return static_cast<int>(std::lround(std::clamp(seconds, 0.0F, longestSeconds) * sampleRate));
}

} // namespace

Voice::Voice(const Sound& sound, uint64_t seed) : timbre_(sound.timbre), random_(seed) {
    if (!std::isfinite(sound.pitch + sound.glide + sound.seconds + sound.loudness + sound.pan +
                       sound.delay)) {
        return;
    }
    length_ = samplesIn(sound.seconds);
    age_ = -samplesIn(sound.delay);

    const double first = std::clamp(sound.pitch, lowestPitch, highestPitch);
    const double last = std::clamp(sound.pitch * sound.glide, lowestPitch, highestPitch);
    frequency_ = first / sampleRate;
    glide_ = std::pow(last / first, 1.0 / std::max(length_, 1));

    // cos² + sin² = 1: the power is the same wherever the sound stands.
    const float angle = (std::clamp(sound.pan, -1.0F, 1.0F) + 1) * pi / 4;
    gains_ = std::clamp(sound.loudness, 0.0F, 1.0F) * Sample(std::cos(angle), std::sin(angle));
}

Sample Voice::next() {
    if (samplesLeft() == 0) {
        return Sample(0);
    }
    double level = 0;
    if (age_ >= 0) {
        using enum Sound::Timbre;
        const double wave = timbre_ == Pure    ? std::sin(turn * phase_)
                            : timbre_ == Reedy ? reed()
                                               : noise();
        level = wave * envelope();
        phase_ = glm::fract(phase_ + frequency_);
        frequency_ *= glide_;
    }
    ++age_;
    return gains_ * static_cast<float>(level);
}

double Voice::envelope() const {
    const double attack = std::min(attackSeconds * sampleRate, length_ / 2.0);
    const double left = static_cast<double>(samplesLeft()) / length_;
    return glm::smoothstep(0.0, attack, static_cast<double>(age_)) * left * left;
}

/// The first terms of a sawtooth, Σ sin(kx) / k. A harmonic above half the sample rate would fold
/// back as a false pitch, so each fades out before it gets there.
double Voice::reed() const {
    const double twiceCosine = 2 * std::cos(turn * phase_);
    double sine = std::sin(turn * phase_);
    double sineBefore = 0;
    double sum = 0;
    for (int k = 1; k <= harmonicCount; ++k) {
        sum += sine / k * (1 - glm::smoothstep(0.35, 0.45, k * frequency_));
        // sin((k + 1)x) = 2 cos x sin kx − sin((k − 1)x)
        const double sineAfter = twiceCosine * sine - sineBefore;
        sineBefore = sine;
        sine = sineAfter;
    }
    return sum / sawtoothPeak;
}

/// White noise through a band-pass filter: the state-variable one, integrated by trapezoids,
/// which stays stable at any pitch.
double Voice::noise() {
    const double g = std::tan(turn / 2 * frequency_);
    const double divisor = 1 + g * (g + noiseBandwidth);
    const double band = (band_ + g * (random_.uniform(-1, 1) - low_)) / divisor;
    band_ = 2 * band - band_;
    low_ += 2 * g * band;

    // A low band passes less of the noise, whose own power is 1/3. This evens that out.
    const double power = g / (noiseBandwidth * divisor) / 3;
    return std::clamp(band * noiseLevel / std::sqrt(power), -1.0, 1.0);
}

} // namespace pinhole::audio
