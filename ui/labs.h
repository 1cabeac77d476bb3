#pragma once
// Where the catalogue meets sessions and lessons, for the window and the command line alike.

#include "assets/library.h"
#include "course/playback.h"
#include "labs/catalog.h"

namespace pinhole {

class Labs {
public:
    /// At its defaults. Throws UnknownName.
    Session open(std::string_view id) {
        const Entry& entry = entryNamed(id);
        return {entry.id, entry.simulation, assets_};
    }

    SessionOpener opener() {
        return [this](std::string_view id) { return open(id); };
    }

    static Lesson lessonOf(const Entry& entry) {
        return readLesson(concat(":/", entry.folder(), "/lesson.md"));
    }

    AssetLibrary& assets() { return assets_; }

private:
    AssetLibrary assets_;
};

/// The first of a session's views that it shows now.
inline const ViewSlot& mainView(const Session& session) {
    const std::vector<ViewSlot>& views = session.schema().views();
    const auto shown = std::ranges::find_if(
        views, [&](const ViewSlot& view) { return session.simulation().shows(view.field.key); });
    return shown != views.end() ? *shown : views.at(0);
}

} // namespace pinhole
