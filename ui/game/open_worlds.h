#pragma once

#include "assets/world_saver.h"

#include <QObject>

namespace pinhole {

/// The worlds whose files the window holds: the one in play, and any that were left while they
/// could not be saved.
class OpenWorlds : public QObject {
    Q_OBJECT

public:
    /// As WorldStore's constructor, but a world that is held already is shared.
    std::shared_ptr<WorldSaver> open(const std::string& path, int seed);

    /// Waits for the saves, and lets go of each world that is saved and that nobody shares.
    /// Returns the problems of those that are not saved.
    std::vector<std::string> settle();

signals:
    void failed(const QString& problem);
    void recovered();

private:
    std::vector<std::shared_ptr<WorldSaver>> savers_;
};

} // namespace pinhole
