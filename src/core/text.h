#pragma once
// Strings are UTF-8. Nothing here depends on the user's locale.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace pinhole {

std::string_view trim(std::string_view text);

/// The trimmed pieces between any of the `separators`, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The runs of characters between white space.
std::vector<std::string_view> words(std::string_view text);

std::string join(std::span<const std::string> pieces, std::string_view separator);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);

/// Lowers A to Z only.
std::string lower(std::string_view text);

/// `text` in quotes for a message, shortened if it is long, without control characters.
std::string quote(std::string_view text);

/// The whole of `text` as a number, which may be infinite or NaN.
std::optional<double> parseNumber(std::string_view text);

/// The shortest digits that read back as the same number.
std::string exactText(double number);

/// The double with the same shortest digits as `number`: 0.1F becomes 0.1, not 0.10000000149.
double widen(float number);

/// For people: at most `decimals` decimals, no trailing zeros, and a true minus sign.
std::string roundedText(double number, int decimals = 2);

/// The candidate with the fewest edits from `name`; empty if there are no candidates.
std::string nearest(std::string_view name, std::span<const std::string> candidates);

/// "unknown KIND 'name'; did you mean 'nearest'?"
std::string unknownName(std::string_view kind, std::string_view name,
                        std::span<const std::string> known);

/// Strings and numbers, one after another.
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
    std::string text;
    const auto append = [&text]<class Piece>(const Piece& piece) {
        if constexpr (std::is_same_v<Piece, float>) {
            text += exactText(widen(piece));
        } else if constexpr (std::is_same_v<Piece, double>) {
            text += exactText(piece);
        } else if constexpr (std::is_integral_v<Piece> && !std::is_same_v<Piece, char>) {
            text += std::to_string(piece);
        } else {
            text += piece;
        }
    };
    (append(pieces), ...);
    return text;
}

} // namespace pinhole
