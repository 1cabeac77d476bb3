#include "assets/world_shelf.h"

#include "core/error.h"
#include "core/text.h"

#include <QDir>
#include <QUrl>

namespace pinhole {
namespace {

QString suffix() {
    return QString::fromStdString(concat(".", worldExtension));
}

/// What some system forbids in a file's name, or would hide the file, is written as in a URL.
QString escaped(const QString& name) {
    QString text;
    for (const QChar letter : name) {
        const bool plain = letter >= u' ' && !QStringView(u"%/\\:*?\"<>|").contains(letter) &&
                           (letter != u'.' || !text.isEmpty());
        text += plain ? QString(letter) : QString::asprintf("%%%02X", letter.unicode());
    }
    return text;
}

} // namespace

std::vector<WorldShelf::Item> WorldShelf::items() const {
    std::vector<Item> items;
    const QDir folder(QString::fromStdString(folder_));
    for (const QFileInfo& file : folder.entryInfoList({"*" + suffix()}, QDir::Files, QDir::Time)) {
        Item item{.path = file.filePath().toStdString(), .saved = file.lastModified()};
        try {
            item.summary = summarizeWorld(item.path);
        } catch (const Error& error) {
            item.problem = error.what();
        }
        items.push_back(std::move(item));
    }
    return items;
}

QString WorldShelf::pathFor(const QString& name) const {
    return QString::fromStdString(folder_) + "/" + escaped(name) + suffix();
}

std::string WorldShelf::pathForNew(const QString& name) const {
    const QString plain = name.simplified().normalized(QString::NormalizationForm_C);
    if (plain.isEmpty()) {
        throw Error("a world needs a name");
    }
    if (plain.size() > longestName) {
        throw Error(concat("a name has at most ", longestName, " letters"));
    }
    if (QFileInfo::exists(pathFor(plain))) {
        throw Error("there is a world of that name already");
    }
    if (!QDir().mkpath(QString::fromStdString(folder_))) {
        throw Error({folder_}, "the folder cannot be made");
    }
    return pathFor(plain).toStdString();
}

QString WorldShelf::freeName(const QString& stem) const {
    QString name = stem;
    for (int number = 2; QFileInfo::exists(pathFor(name)); ++number) {
        name = stem + " " + QString::number(number);
    }
    return name;
}

QString WorldShelf::nameOf(const std::string& path) {
    QString file = QFileInfo(QString::fromStdString(path)).fileName();
    if (file.endsWith(suffix(), Qt::CaseInsensitive)) {
        file.chop(suffix().size());
    }
    const QString name = QUrl::fromPercentEncoding(file.toUtf8());
    return escaped(name) == file ? name : file; // someone else may have named the file
}

} // namespace pinhole
