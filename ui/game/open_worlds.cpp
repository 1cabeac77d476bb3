#include "ui/game/open_worlds.h"

#include "ui/look/theme.h"

#include <QFileInfo>

namespace pinhole {

std::shared_ptr<WorldSaver> OpenWorlds::open(const std::string& path, int seed) {
    for (const auto& saver : savers_) {
        if (saver->path() == path ||
            (QFileInfo::exists(qt(path)) && QFileInfo(qt(saver->path())) == QFileInfo(qt(path)))) {
            return saver;
        }
    }
    const auto report = [this](const std::string& problem) {
        QMetaObject::invokeMethod(
            this,
            [this, problem] {
                if (!problem.empty()) {
                    emit failed(qt(problem));
                } else if (settle().empty()) {
                    emit recovered();
                }
            },
            Qt::QueuedConnection);
    };
    return savers_.emplace_back(std::make_shared<WorldSaver>(path, seed, report));
}

std::vector<std::string> OpenWorlds::settle() {
    std::vector<std::string> problems;
    std::erase_if(savers_, [&](const std::shared_ptr<WorldSaver>& saver) {
        const std::string problem = saver->finish();
        if (!problem.empty()) {
            problems.push_back(problem);
        }
        return problem.empty() && saver.use_count() == 1;
    });
    return problems;
}

} // namespace pinhole
