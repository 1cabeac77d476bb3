#pragma once

#include <QStandardPaths>

#include <string>

namespace pinhole {

/// Where the window keeps what it remembers for this user. docs/formats.md lists the files.
inline std::string dataPath(const std::string& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() +
           "/pinhole/" + name;
}

} // namespace pinhole
