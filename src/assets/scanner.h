#pragma once
// Lines, words and numbers of the text formats: OBJ, MTL, PLY and STL.

#include "core/error.h"
#include "core/progress.h"

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace pinhole {

/// Reads text that decodeText() has cleaned. Its errors name the file and the line.
class Scanner {
public:
    /// With `comments`, a # ends a line and a backslash at its end continues it.
    Scanner(std::string_view text, std::string path, bool comments, Progress* progress = nullptr);

    /// Skips to the next line that holds a word. False at the end of the text.
    bool nextLine();

    /// Skips spaces, and tells whether the line has no more words.
    bool atLineEnd() {
        while (at_ != end_ && (*at_ == ' ' || *at_ == '\t')) {
            ++at_;
        }
        const bool plain = at_ != end_ && *at_ > '#' && *at_ != '\\';
        return !plain && atLineEndAfterOddities();
    }

    /// Empty at the end of the line.
    std::string_view word() {
        if (atLineEnd()) {
            return {};
        }
        const char* start = at_;
        while (at_ != end_ && !endsWord(at_)) {
            ++at_;
        }
        return {start, at_};
    }

    /// Takes decimal commas too, since spaces separate the numbers. It may be NaN or infinite.
    double anyNumber() {
        double value = 0;
        if (!atLineEnd()) {
            const auto [stop, problem] = std::from_chars(at_, end_, value);
            if (problem == std::errc() && (stop == end_ || *stop == ' ' || *stop == '\n')) {
                at_ = stop;
                return value;
            }
        }
        return unusualNumber();
    }

    double number() {
        const double value = anyNumber();
        if (!std::isfinite(value)) {
            fail("not a finite number");
        }
        return value;
    }

    /// All that is left of the line, trimmed, up to a # that follows a space. For names.
    std::string_view rest();

    [[nodiscard]] Place place() const { return {path_, line_}; }
    [[nodiscard]] int line() const { return line_; }
    [[noreturn]] void fail(const std::string& cause) const;

private:
    [[nodiscard]] bool endsWord(const char* at) const {
        return static_cast<unsigned char>(*at) <= ' ' ||
               (comments_ && (*at == '#' || (*at == '\\' && continuesLine(at))));
    }
    [[nodiscard]] bool continuesLine(const char* backslash) const;
    bool atLineEndAfterOddities();
    double unusualNumber();

    const char* begin_;
    const char* at_;
    const char* end_;
    std::string path_;
    bool comments_;
    Progress* progress_;
    int line_ = 0;
};

/// A number as exporters write it: with a decimal comma, a plus sign, or Visual C++'s "1.#QNAN".
std::optional<double> parseExportedNumber(std::string_view word);

} // namespace pinhole
