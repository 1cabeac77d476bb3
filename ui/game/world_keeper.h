#pragma once

#include "ui/game/open_worlds.h"
#include "ui/workspace.h"
#include "ui/world_session.h"

namespace pinhole {

/// Has a workspace's world saved to its file: every few seconds, on pausing, and on leaving.
///
/// Only a world that came in through enter() is written back. One from a lesson or a saved state is
/// a copy, whatever file it names. So is one that plays on from before a change to its blocks.
class WorldKeeper : public QObject {
    Q_OBJECT

public:
    WorldKeeper(Workspace& workspace, OpenWorlds& worlds);
    ~WorldKeeper() override; ///< waits for the last save(), but takes no new snapshot

    /// Opens or creates the world, in `session`, which is a new one. Throws Error, and then all
    /// stays as it was.
    void enter(const WorldRequest& request, Session session);

    /// Makes a new file of the world that is in play. Throws Error.
    void keepAs(const std::string& path);

    /// Saves, and lets go of the file.
    void leave();

    /// In the background. It does nothing while time is rewound.
    void save();

    /// Null if what is in play is not being saved.
    [[nodiscard]] const WorldSaver* saver() const { return saver_.get(); }

    /// Starts the session afresh from a snapshot if it is older than `age`, or could be undone.
    void shortenJournal(Tick age);

private:
    [[nodiscard]] FileValue file() const;
    [[nodiscard]] bool rewound() const;
    void letGo();
    void begin(Session session, std::shared_ptr<WorldSaver> saver);

    Workspace& workspace_;
    OpenWorlds& worlds_;
    std::shared_ptr<WorldSaver> saver_;
    std::shared_ptr<const Asset> origin_; ///< what the session began with
    bool paused_ = false;
    std::optional<uint64_t> rewoundBlocks_; ///< their fingerprint, where time was last rewound to
    QTimer timer_;
};

} // namespace pinhole
