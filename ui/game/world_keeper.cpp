#include "ui/game/world_keeper.h"

#include "ui/look/theme.h"

namespace pinhole {
namespace {

constexpr int saveInterval = 3000; // milliseconds

} // namespace

WorldKeeper::WorldKeeper(Workspace& workspace, OpenWorlds& worlds)
    : workspace_(workspace), worlds_(worlds) {
    timer_.setInterval(saveInterval);
    connect(&timer_, &QTimer::timeout, this, &WorldKeeper::save);
    connect(&workspace, &Workspace::aboutToJump, this, &WorldKeeper::save);
    connect(&workspace, &Workspace::changed, this, [this] {
        if (rewound()) {
            rewoundBlocks_ = voxel::fingerprintOf(snapshotOf(workspace_.session()).chunks);
        } else if (rewoundBlocks_) {
            save();
        }
    });
    connect(&workspace, &Workspace::clockChanged, this, [this] {
        if (!std::exchange(paused_, workspace_.clock().paused) && paused_) {
            save();
        }
    });
}

WorldKeeper::~WorldKeeper() {
    letGo();
}

void WorldKeeper::letGo() {
    timer_.stop();
    saver_.reset();
    worlds_.settle();
}

FileValue WorldKeeper::file() const {
    return std::get<FileValue>(worldSetting(workspace_.schema())->get());
}

bool WorldKeeper::rewound() const {
    const Session& session = workspace_.session();
    return session.tick() < session.latestTick();
}

void WorldKeeper::begin(Session session, std::shared_ptr<WorldSaver> saver) {
    origin_ = std::get<FileValue>(worldSetting(session.schema())->get()).content;
    saver_ = std::move(saver);
    rewoundBlocks_.reset();
    workspace_.replace(std::move(session));
    if (saver_) {
        timer_.start();
        save();
    }
}

void WorldKeeper::enter(const WorldRequest& request, Session session) {
    save();
    std::shared_ptr<WorldSaver> saver =
        worlds_.open(request.path, request.seed.value_or(seedOf(session)));
    const std::vector<std::string> warnings = enterWorld(session, request, saver->latest());
    begin(std::move(session), std::move(saver));
    worlds_.settle();
    for (const std::string& warning : warnings) {
        emit workspace_.refused(qt(warning));
    }
}

void WorldKeeper::keepAs(const std::string& path) {
    const Session& session = workspace_.session();
    begin(rebased(session, path), worlds_.open(path, seedOf(session)));
    worlds_.settle();
}

void WorldKeeper::leave() {
    save();
    letGo();
}

void WorldKeeper::save() {
    if (!saver_ || rewound()) {
        return;
    }
    voxel::SavedWorld now = snapshotOf(workspace_.session());
    bool undoesBuilding = false;
    if (const std::optional<uint64_t> then = std::exchange(rewoundBlocks_, std::nullopt)) {
        // Time has either gone on from there, or been wound forward to what was saved.
        const uint64_t saved = voxel::fingerprintOf(saver_->latest().chunks);
        undoesBuilding = *then != saved && voxel::fingerprintOf(now.chunks) != saved;
    }
    if (file().content == origin_ && !undoesBuilding) {
        saver_->save(std::move(now));
        return;
    }
    letGo();
    emit workspace_.refused(
        tr("Your world is closed as it was. What you play now is not being saved."));
}

void WorldKeeper::shortenJournal(Tick age) {
    // An undo would take back all the building since, too.
    const Session& session = workspace_.session();
    if (!rewound() && (session.tick() > age || (saver_ && session.canUndo()))) {
        save(); // which also finds out whether this is still the file's world
        begin(rebased(session, file().path), saver_);
    }
}

} // namespace pinhole
