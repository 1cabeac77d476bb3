#include "storage/whole_file.h"

#include "core/files.h"
#include "core/text.h"
#include "platform/system.h"

#include <QSaveFile>

namespace pinhole {
namespace {

std::string causeOf(const QSaveFile& file) {
    return file.errorString().toLower().toStdString();
}

/// A write that fits in part reports no error. The next one gives the cause.
bool writeAll(QSaveFile& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0) {
            return false;
        }
        bytes.remove_prefix(written);
    }
    return true;
}

} // namespace

WriteFailure::WriteFailure(const std::string& path, const std::string& cause,
                           std::string_view content)
    : Error({path}, "cannot be written: " + cause), bytes(std::make_shared<std::string>(content)) {}

void writeFile(const std::string& path, std::string_view bytes) {
    requireReplaceable(path);
    QSaveFile file(QString::fromStdString(path));
    // Unbuffered, since in Qt 6.4 commit() does not notice that its own flush has failed. On a full
    // disk it would put a file that is cut short in place of the whole one, and report success.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes)) {
        throw WriteFailure(path, causeOf(file), bytes);
    }
    if (const std::error_code problem = platform::syncToDisk(file.handle())) {
        throw WriteFailure(path, lower(problem.message()), bytes); // commit() would ignore it
    }
    if (!file.commit()) {
        throw WriteFailure(path, causeOf(file), bytes);
    }
}

void requireWritable(const std::string& path) {
    requireReplaceable(path);
    if (QSaveFile file(QString::fromStdString(path)); !file.open(QIODevice::WriteOnly)) {
        throw WriteFailure(path, causeOf(file), "");
    }
}

} // namespace pinhole
