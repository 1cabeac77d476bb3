#include "core/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>

namespace pinhole {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n\f\v";

template <class... Arguments>
std::string digitsOf(Arguments... arguments) {
    std::array<char, 64> buffer{};
    const auto result = std::to_chars(buffer.data(), buffer.data() + buffer.size(), arguments...);
    return {buffer.data(), result.ptr};
}

/// Levenshtein's distance, a row at a time.
size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trim(std::string_view text) {
    const size_t first = text.find_first_not_of(whiteSpace);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(whiteSpace) + 1 - first);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.find_first_of(separators, start), text.size());
        pieces.push_back(trim(text.substr(start, end - start)));
        start = end + 1;
    }
    return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> pieces = split(text, whiteSpace);
    std::erase(pieces, std::string_view());
    return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
    std::string text;
    for (const std::string& piece : pieces) {
        text += &piece == pieces.data() ? "" : separator;
        text += piece;
    }
    return text;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::string quote(std::string_view text) {
    size_t length = std::min<size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
        --length; // do not cut a character in two
    }
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, '?');
    return concat("'", shown, length < text.size() ? "…'" : "'");
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem == std::errc::invalid_argument || end != text.data() + text.size()) {
        return std::nullopt;
    }
    if (problem == std::errc::result_out_of_range) {
        const bool tiny = lower(text).find("e-") != std::string::npos;
        return tiny ? 0 : std::numeric_limits<double>::infinity();
    }
    return number;
}

std::string exactText(double number) {
    const double size = std::abs(number);
    if (size == 0) {
        return "0";
    }
    return size >= 1e-4 && size < 1e15 ? digitsOf(number, std::chars_format::fixed)
                                       : digitsOf(number);
}

double widen(float number) {
    return parseNumber(digitsOf(number)).value_or(number) + 0.0;
}

std::string roundedText(double number, int decimals) {
    if (!(std::abs(number) < 1e9)) {
        return replaceAll(digitsOf(number, std::chars_format::general, 3), "-", "−");
    }
    std::string text = digitsOf(std::abs(number), std::chars_format::fixed, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) {
            text.pop_back();
        }
    }
    return number < 0 && text != "0" ? "−" + text : text;
}

std::string nearest(std::string_view name, std::span<const std::string> candidates) {
    const std::string wanted = lower(name.substr(0, 100));
    const auto best = std::ranges::min_element(candidates, {}, [&](const std::string& candidate) {
        return editDistance(wanted, lower(candidate));
    });
    return best == candidates.end() ? "" : *best;
}

std::string unknownName(std::string_view kind, std::string_view name,
                        std::span<const std::string> known) {
    return concat("unknown ", kind, " ", quote(name),
                  known.empty() ? "; there are none"
                                : concat("; did you mean '", nearest(name, known), "'?"));
}

} // namespace pinhole
