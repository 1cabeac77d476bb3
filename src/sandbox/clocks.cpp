#include "sandbox/clocks.h"

#include <ctime>

namespace pinhole::sandbox {

vec4 today() {
    const auto now = std::chrono::system_clock::now();
    const auto second = std::chrono::floor<std::chrono::seconds>(now);
    const std::time_t time = std::chrono::system_clock::to_time_t(second);
    const std::tm local = *std::localtime(&time);
    return {1900 + local.tm_year, local.tm_mon, local.tm_mday,
            3600 * local.tm_hour + 60 * local.tm_min + local.tm_sec +
                std::chrono::duration<double>(now - second).count()};
}

} // namespace pinhole::sandbox
