#pragma once
// Text as people really save and type it.

#include <string>
#include <string_view>

namespace pinhole {

/// UTF-8 with "\n" line ends and no byte order mark, from UTF-8, UTF-16 or UTF-32 (with or without
/// a mark) or Windows-1252, with any line ends. A clean file is returned without a copy.
std::string decodeText(std::string bytes);

/// Whether the bytes are UTF-16 or UTF-32 text, and so not binary in spite of their zeros.
bool isWideText(std::string_view bytes);

/// Replaces no-break and zero-width spaces.
std::string plainSpacing(std::string text);

/// Also typographic minus signs, which a file name is unlikely to hold.
std::string plainNumbers(std::string text);

/// Undoes all that word processors do to typed values: also dashes and curly quotes.
std::string plainPunctuation(std::string text);

/// The Unicode code point as UTF-8.
std::string utf8(char32_t codePoint);

} // namespace pinhole
