#include "audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace pinhole::audio {
namespace {

constexpr float recoverySeconds = 0.5F; ///< for the gain to climb from 0 to 1

} // namespace

void Mixer::add(const Sound& sound) {
    if (voices_.size() < maxVoices) {
        voices_.emplace_back(sound, seeds_.next());
    }
}

int Mixer::samplesLeft() const {
    int most = 0;
    for (const Voice& voice : voices_) {
        most = std::max(most, voice.samplesLeft());
    }
    return most;
}

void Mixer::fill(std::span<Sample> block) {
    for (Sample& sample : block) {
        Sample sum(0);
        for (Voice& voice : voices_) {
            sum += voice.next();
        }
        const float peak = std::max({std::abs(sum.x), std::abs(sum.y), 1.0F});
        gain_ = std::min(gain_ + 1 / (recoverySeconds * sampleRate), 1 / peak);
        sample = sum * gain_;
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.samplesLeft() == 0; });
}

} // namespace pinhole::audio
