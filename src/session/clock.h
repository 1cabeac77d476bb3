#pragma once

#include "session/journal.h"

#include <algorithm>

namespace pinhole {

/// Turns the uneven time between frames into whole ticks, and carries the remainder over.
class Clock {
public:
    bool paused = false;
    double speed = 1;

    /// How many ticks are due after `seconds` more of real time.
    Tick advance(double seconds) {
        // After a stall the game slows down, where catching up would leap past the player.
        constexpr double longestFrame = 0.25;
        owed_ += paused ? 0 : std::min(seconds, longestFrame) * speed * ticksPerSecond;
        const auto due = static_cast<Tick>(owed_);
        owed_ -= static_cast<double>(due);
        return due;
    }

    /// How far from the tick before to the present one things should be drawn.
    [[nodiscard]] float blend() const { return paused ? 1 : static_cast<float>(owed_); }

private:
    double owed_ = 0;
};

} // namespace pinhole
