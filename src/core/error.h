#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace pinhole {

/// Where in the user's input something went wrong. Either part may be unknown.
struct Place {
    std::string file;
    int line = 0;

    bool operator==(const Place&) const = default;
};

/// "FILE:LINE: cause", the form of every error and warning.
inline std::string describe(const Place& place, const std::string& cause) {
    if (place.file.empty()) {
        return cause;
    }
    return place.file + (place.line > 0 ? ":" + std::to_string(place.line) : "") + ": " + cause;
}

/// Something that the user can put right. Mistakes in our own code throw std::logic_error.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& cause) : std::runtime_error(cause) {}
    Error(const Place& place, const std::string& cause)
        : std::runtime_error(describe(place, cause)) {}
};

/// A lab, key, action or view that does not exist.
class UnknownName : public Error {
public:
    using Error::Error;
};

/// Runs `work`, and puts `place` in front of any Error that it throws.
template <class Work>
decltype(auto) located(const Place& place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Error& error) {
        throw Error(place, error.what());
    }
}

} // namespace pinhole
