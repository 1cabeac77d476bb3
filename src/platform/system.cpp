#include "platform/system.h"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <tuple>

#ifdef _WIN32
#include <windows.h>

#include <io.h>
#include <psapi.h>
#else
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace pinhole::platform {

uint64_t peakMemoryBytes() {
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
#else
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return static_cast<uint64_t>(usage.ru_maxrss) * 1024;
#endif
#endif
}

void adviseLargePages([[maybe_unused]] void* memory, [[maybe_unused]] size_t bytes) {
#ifdef __linux__
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

void surviveFullQuota() {
#ifdef SIGXFSZ
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
#endif
}

std::error_code syncToDisk(int descriptor) {
#ifdef _WIN32
    const int result = _commit(descriptor);
#else
    const int result = fsync(descriptor);
#endif
    // Some file systems cannot be asked.
    const bool failed = result != 0 && errno != EINVAL && errno != ENOTSUP;
    return {failed ? errno : 0, std::generic_category()};
}

bool mayHaveDisplay() {
#ifdef __linux__
    const auto isSet = [](const char* name) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != '\0';
    };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

std::optional<int> keyPlace([[maybe_unused]] uint32_t scanCode) {
#ifdef __APPLE__
    return std::nullopt; // Qt gives no scan codes there
#else
#ifdef _WIN32
    constexpr uint32_t offset = 0;
#else
    constexpr uint32_t offset = 8; // X11 and Wayland add this to the kernel's codes
#endif
    return scanCode > offset ? std::optional(static_cast<int>(scanCode - offset)) : std::nullopt;
#endif
}

} // namespace pinhole::platform
