#pragma once

#include "assets/world_store.h"

#include <QDateTime>

namespace pinhole {

/// A folder of worlds, each named by its file.
class WorldShelf {
public:
    static constexpr int longestName = 40; ///< in UTF-16 units, so that any fits in a file's name

    struct Item {
        std::string path;
        QDateTime saved;
        WorldSummary summary;
        std::string problem; ///< why it cannot be opened, if that shows at a glance
    };

    explicit WorldShelf(std::string folder) : folder_(std::move(folder)) {}

    /// The last saved first.
    [[nodiscard]] std::vector<Item> items() const;

    /// Where a world of this name belongs. Throws Error if the name is empty, too long or taken.
    [[nodiscard]] std::string pathForNew(const QString& name) const;

    /// `stem`, with a number after it if that is taken.
    [[nodiscard]] QString freeName(const QString& stem) const;

    [[nodiscard]] static QString nameOf(const std::string& path);

private:
    [[nodiscard]] QString pathFor(const QString& name) const;

    std::string folder_;
};

} // namespace pinhole
