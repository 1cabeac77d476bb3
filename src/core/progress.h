#pragma once

#include <atomic>
#include <exception>

namespace pinhole {

struct Cancelled : std::exception {};

/// Shared between slow work on another thread and the window that waits for it.
class Progress {
public:
    /// Called now and then by the work, with how far it is from 0 to 1. Throws Cancelled.
    void report(double fraction) {
        if (cancelled_) {
            throw Cancelled();
        }
        fraction_ = fraction;
    }

    void cancel() { cancelled_ = true; }
    [[nodiscard]] double fraction() const { return fraction_; }

private:
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace pinhole
