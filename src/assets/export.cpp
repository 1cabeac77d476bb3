#include "assets/export.h"

#include "assets/images.h"
#include "core/error.h"
#include "core/files.h"

#include <QFileInfo>
#include <QSaveFile>

namespace pinhole {

void writeFile(const std::string& path, std::string_view bytes) {
    requireReplaceable(path);
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArrayView(bytes).toByteArray()) < 0 ||
        !file.commit()) {
        throw Error({path}, "cannot be written: " + file.errorString().toLower().toStdString());
    }
}

std::function<void()> prepareExport(const Export& output, const std::string& path) {
    const std::string stem =
        QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString();
    return [path, files = output.make(stem)] {
        for (const auto& [name, content] : files) {
            const std::string destination = name.empty() ? path : concat(folderOf(path), "/", name);
            if (const auto* image = std::get_if<Image>(&content)) {
                writePng(*image, destination, Alpha::Keep);
            } else {
                writeFile(destination, std::get<std::string>(content));
            }
        }
    };
}

} // namespace pinhole
