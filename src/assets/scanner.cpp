#include "assets/scanner.h"

#include "core/text.h"

#include <algorithm>
#include <limits>

namespace pinhole {
namespace {

constexpr int linesBetweenReports = 1 << 14;
constexpr double shareOfImport = 0.7; // the rest goes to finishModel()

} // namespace

Scanner::Scanner(std::string_view text, std::string path, bool comments, Progress* progress)
    : begin_(text.data()), at_(begin_), end_(begin_ + text.size()), path_(std::move(path)),
      comments_(comments), progress_(progress) {}

bool Scanner::nextLine() {
    do {
        if (line_ > 0) {
            // What the caller left unread may itself be continued.
            while (!word().empty()) {
            }
            at_ = std::find(at_, end_, '\n');
            if (end_ - at_ <= 1) {
                at_ = end_;
                return false;
            }
            ++at_;
        }
        if (++line_ % linesBetweenReports == 0 && progress_ != nullptr) {
            progress_->report(shareOfImport * static_cast<double>(at_ - begin_) /
                              static_cast<double>(end_ - begin_));
        }
    } while (atLineEnd());
    return true;
}

bool Scanner::continuesLine(const char* backslash) const {
    const char* next =
        std::find_if(backslash + 1, end_, [](char c) { return c != ' ' && c != '\t'; });
    return next != end_ && *next == '\n';
}

bool Scanner::atLineEndAfterOddities() {
    for (; at_ != end_ && *at_ != '\n'; ++at_) {
        if (!endsWord(at_)) {
            return false;
        }
        if (*at_ == '#') {
            return true;
        }
        if (*at_ == '\\') {
            at_ = std::find(at_, end_, '\n');
            ++line_;
        }
    }
    return true;
}

double Scanner::unusualNumber() {
    const std::string_view text = word();
    if (text.ends_with("1.") && at_ != end_ && *at_ == '#') {
        ++at_; // not a comment, but "1.#QNAN"
        word();
        return std::numeric_limits<double>::quiet_NaN();
    }
    if (const std::optional<double> value = parseExportedNumber(text)) {
        return *value;
    }
    if (text.empty()) {
        fail(end_ - at_ <= 1 ? "the file ends early, where a number should follow"
                             : "a number is missing");
    }
    fail(concat(quote(text), " is not a number",
                std::ranges::count(text, ',') > 0 ? "; separate numbers with spaces" : ""));
}

std::string_view Scanner::rest() {
    atLineEnd();
    const std::string_view text(at_, std::find(at_, end_, '\n'));
    at_ += text.size();
    return trim(
        text.substr(0, comments_ ? std::min(text.find(" #"), text.find("\t#")) : text.size()));
}

void Scanner::fail(const std::string& cause) const {
    throw Error(place(), cause);
}

std::optional<double> parseExportedNumber(std::string_view word) {
    if (word.find("1.#") != std::string_view::npos) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    if (word.ends_with(',')) {
        word.remove_suffix(1); // "1.5, 2, 3"
    }
    return parseNumber(replaceAll(word, ",", "."));
}

} // namespace pinhole
