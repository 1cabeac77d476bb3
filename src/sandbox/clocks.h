#pragma once
// Real time, for renderers that run the user's shaders. A simulation must not read it.

#include "core/math.h"

#include <chrono>

namespace pinhole::sandbox {

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// As Shadertoy's iDate: the local year, month from 0, day, and seconds since midnight.
vec4 today();

} // namespace pinhole::sandbox
