#pragma once

#include <cstdint>

namespace pinhole {

/// SplitMix64. The standard library's distributions differ between compilers; these do not, so a
/// saved game replays anywhere. Draw one number to a statement: the order in which a call's
/// arguments are evaluated is up to the compiler.
class Random {
public:
    explicit Random(uint64_t seed = 0) : state_(seed) {}

    uint64_t next() {
        state_ += 0x9E3779B97F4A7C15;
        uint64_t bits = (state_ ^ state_ >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    /// From `low` up to `high`.
    float uniform(float low = 0, float high = 1) {
        return low + (high - low) * static_cast<float>(next() >> 40) * 0x1p-24F;
    }

    /// From 0 to `count` - 1.
    int below(int count) { return static_cast<int>(next() % static_cast<uint64_t>(count)); }

    bool chance(float probability) { return uniform() < probability; }

private:
    uint64_t state_;
};

} // namespace pinhole
