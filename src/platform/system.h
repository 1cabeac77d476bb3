#pragma once
// Small questions and requests whose answers depend on the operating system.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <system_error>

namespace pinhole::platform {

/// The most memory that this process has held at once.
uint64_t peakMemoryBytes();

/// Asks for pages of 2 MiB, where there are any. It is only advice.
void adviseLargePages(void* memory, size_t bytes);

/// Makes a write past the user's quota fail, where it would otherwise end the process.
void surviveFullQuota();

/// Waits until what was written to this open file is on the disk. A network folder may report a
/// full quota only now.
std::error_code syncToDisk(int descriptor);

/// False if it is certain that no window can be opened.
bool mayHaveDisplay();

/// A key's place on the keyboard, as Linux numbers them, from QKeyEvent::nativeScanCode().
std::optional<int> keyPlace(uint32_t scanCode);

} // namespace pinhole::platform
