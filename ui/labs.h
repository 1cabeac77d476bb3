#pragma once
// Where the catalogue meets sessions and lessons, for the window and the command line alike.

#include "assets/library.h"
#include "course/playback.h"
#include "labs/catalog.h"
#include "render/stage.h"

namespace pinhole {

class Labs {
public:
    /// How its sessions get their measured read-outs.
    enum class Measuring {
        OnDemand, ///< from a small picture, drawn on device()
        Never,    ///< for the window, which reads them off the pictures that it shows
    };

    explicit Labs(Measuring measuring = Measuring::OnDemand) : measuring_(measuring) {}

    /// At its defaults. Throws UnknownName.
    Session open(std::string_view id);

    /// One without a display, made on first use. Throws Error.
    gpu::Device& device();

    SessionOpener opener() {
        return [this](std::string_view id) { return open(id); };
    }

    static Lesson lessonOf(const Entry& entry) {
        return readLesson(concat(":/", entry.folder(), "/lesson.md"));
    }

    AssetLibrary& assets() { return assets_; }

private:
    Measuring measuring_;
    AssetLibrary assets_;
    std::optional<gpu::Device> device_;
    std::map<std::string, Stage> stages_; ///< for measuring, by id
};

/// The first of the views that it shows now.
const ViewSlot& mainView(const Simulation& simulation, const Schema& schema);

inline const ViewSlot& mainView(const Session& session) {
    return mainView(session.simulation(), session.schema());
}

} // namespace pinhole
