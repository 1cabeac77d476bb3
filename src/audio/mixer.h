#pragma once

#include "audio/voice.h"

#include <span>
#include <vector>

namespace pinhole::audio {

/// Adds up the sounds that are playing. Where the sum would pass 1 it turns all of them down at
/// once, and slowly up again.
class Mixer {
public:
    static constexpr size_t maxVoices = 32;

    /// With every voice in use the sound is left out: cutting another short would click.
    void add(const Sound& sound);

    /// Until the last voice ends.
    [[nodiscard]] int samplesLeft() const;

    /// Overwrites `block` with the next samples.
    void fill(std::span<Sample> block);

private:
    std::vector<Voice> voices_;
    Random seeds_;
    float gain_ = 1;
};

} // namespace pinhole::audio
