#pragma once
// Paths are UTF-8. All of these throw Error, naming the file and the cause.

#include <cstdint>
#include <string>
#include <string_view>

namespace pinhole {

inline constexpr uint64_t mebibyte = 1 << 20;

/// Refuses at once what is larger than `maxBytes`, or is not an ordinary file.
std::string readFile(const std::string& path, uint64_t maxBytes);

/// As readFile(), but no more than the first `length` bytes.
std::string readFileStart(const std::string& path, uint64_t maxBytes, uint64_t length);

/// Refuses a destination that is a database, such as a world, which no other output may replace.
void requireReplaceable(const std::string& path);

/// Whether `path` is in `folder` or below it, once links are followed. Never throws.
bool isInside(const std::string& path, const std::string& folder);

std::string folderOf(const std::string& path);
std::string fileNameOf(const std::string& path);

/// In lower case, without the dot.
std::string extensionOf(const std::string& path);

/// "512 MB", with 2^20 bytes to the MB.
std::string sizeText(uint64_t bytes);

} // namespace pinhole
