#include "glsl/driver_log.h"

#include "core/text.h"

#include <algorithm>
#include <charconv>

namespace pinhole::glsl {
namespace {

constexpr size_t mostErrors = 20;

/// Reads a line from the left. Each step either takes what it names, or leaves the line as it was.
struct Reader {
    std::string_view rest;

    bool word(std::string_view expected) {
        const std::string_view from = trim(rest);
        if (lower(from.substr(0, expected.size())) != expected) {
            return false;
        }
        rest = trim(from.substr(expected.size()));
        return true;
    }

    bool number(int& value) {
        const auto [end, problem] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
        rest.remove_prefix(end - rest.data());
        return problem == std::errc();
    }

    void through(char symbol) {
        if (const size_t at = rest.find(symbol); at != std::string_view::npos) {
            rest = trim(rest.substr(at + 1));
        }
    }
};

// Mesa           0:5(1): error: cause
// NVIDIA         0(32) : error C1503: cause
// AMD            ERROR: 0:10: error(#132) cause
// Intel, Apple   ERROR: 0:12: cause
// linking        error: cause
std::optional<LogEntry> readLine(std::string_view text) {
    Reader line{text};
    bool isError = line.word("error:");
    LogEntry entry;
    int ignored = 0;
    Reader place = line;
    if (place.number(ignored) && (place.word(":") || place.word("(")) && place.number(entry.line)) {
        place.through(':');
        line = place;
    }
    line.word("(0) :");
    line.word("preprocessor");
    line.word("fatal");
    if (line.word("error")) {
        isError = true;
        line.through(line.rest.starts_with('(') ? ')' : ':');
    }
    line.word("'' :");
    entry.cause = trim(line.rest);
    const bool isSummary = entry.cause.find("compilation errors") != std::string::npos ||
                           entry.cause.find("compilation terminated") != std::string::npos;
    return isError && !isSummary && !entry.cause.empty() ? std::optional(entry) : std::nullopt;
}

bool isUsers(const Remark& line) {
    return line.origin.part != Part::None;
}

/// The first line that has a name which the cause puts in quotes.
Origin declarationIn(const std::string& cause, const std::vector<const Listing*>& listings) {
    const std::vector<std::string_view> pieces = split(cause, "`'\"");
    for (size_t quoted = 1; quoted < pieces.size(); quoted += 2) {
        for (const Listing* listing : listings) {
            for (const Remark& line : listing->lines) {
                if (isUsers(line) && std::ranges::count(words(line.text), pieces[quoted]) > 0) {
                    return line.origin;
                }
            }
        }
    }
    for (const Listing* listing : listings) {
        const auto last = std::find_if(listing->lines.rbegin(), listing->lines.rend(), isUsers);
        if (last != listing->lines.rend()) {
            return last->origin;
        }
    }
    return {};
}

/// A driver notices a missing semicolon only when it reads on.
std::string semicolonAdvice(const LogEntry& entry, const Listing& listing) {
    if (entry.line < 2 || lower(entry.cause).find("syntax error") == std::string::npos) {
        return "";
    }
    const Remark& previous = listing.lines[entry.line - 2];
    const Tokens tokens = tokenize(previous.text);
    const bool unfinished = !tokens.empty() &&
                            !tokens[0].isAnyOf({"#", "if", "else", "for", "while", "do", "}"}) &&
                            (tokens.back().kind != Token::Kind::Symbol ||
                             tokens.back().isAnyOf({")", "]", "++", "--"}));
    return isUsers(previous) && unfinished
               ? concat(". Is a ; missing at the end of line ", previous.origin.line, "?")
               : "";
}

} // namespace

std::vector<LogEntry> readLog(std::string_view log) {
    std::vector<LogEntry> entries;
    for (const std::string_view line : split(log, "\n")) {
        if (const std::optional<LogEntry> entry = readLine(line)) {
            entries.push_back(*entry);
        }
    }
    if (entries.empty()) {
        entries.push_back({0, trim(log).empty()
                                  ? "the driver refuses this shader, and does not say why"
                                  : replaceAll(trim(log), "\n", " ")});
    }
    return entries;
}

std::vector<Remark> explainLog(std::string_view log, const std::vector<const Listing*>& listings) {
    std::vector<Remark> remarks;
    for (const LogEntry& entry : readLog(log)) {
        const Listing& listing = *listings.front();
        const bool placed = listings.size() == 1 && entry.line >= 1 &&
                            entry.line <= std::ssize(listing.lines) &&
                            isUsers(listing.lines[entry.line - 1]);
        Remark remark{placed ? listing.lines[entry.line - 1].origin
                             : declarationIn(entry.cause, listings),
                      replaceAll(replaceAll(entry.cause, "pinhole_own_", ""), "`", "'")};
        remark.text += placed ? semicolonAdvice(entry, listing) : "";
        if (remarks.size() < mostErrors &&
            std::ranges::count(remarks, remark.origin, &Remark::origin) == 0) {
            remarks.push_back(std::move(remark));
        }
    }
    return remarks;
}

} // namespace pinhole::glsl
