#pragma once
// The .pinhole file, which docs/formats.md describes.

#include "session/session.h"

namespace pinhole {

inline constexpr int stateVersion = 1;

/// Where in a lesson a state was saved.
struct Bookmark {
    std::string lesson; ///< a path, or empty for the lab's own lesson
    std::string step;   ///< the step's id
    bool revealed = false;
};

struct SavedState {
    Session session;
    std::optional<Bookmark> bookmark;
    std::vector<std::string> warnings;
};

struct SaveOptions {
    std::optional<Bookmark> bookmark;
    bool embedFiles = true; ///< else files that were not edited are only named
};

/// Gathers the state at once, and returns the slow part: writing it, atomically. That may run on
/// any thread. It returns warnings, and throws Error.
std::function<std::vector<std::string>()>
prepareSave(const Session& session, const std::string& path, const SaveOptions& options = {});

/// Makes a session for an id. Throws UnknownName.
using SessionOpener = std::function<Session(std::string_view id)>;

/// Throws Error, naming the file.
SavedState loadState(const std::string& path, const SessionOpener& open);

} // namespace pinhole
