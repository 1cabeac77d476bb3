// The half of MainWindow that opens and saves files.
#include "assets/images.h"
#include "assets/model_file.h"
#include "core/files.h"
#include "ui/look/theme.h"
#include "ui/window/main_window.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

namespace pinhole {
namespace {

constexpr const char* folderKey = "window/folder";

/// Of several dropped files, the one to open: a model is often dragged along with its textures.
std::optional<std::string> droppedFile(const QMimeData& data) {
    std::optional<std::string> first;
    for (const QUrl& url : data.urls()) {
        std::string path = url.toLocalFile().toStdString();
        if (std::ranges::find(modelExtensions, extensionOf(path)) != modelExtensions.end()) {
            return path;
        }
        first = first || path.empty() ? first : path;
    }
    return first;
}

/// The first few, which is all that a banner has room for.
std::string abridged(std::vector<std::string> messages) {
    constexpr size_t most = 5;
    if (const size_t count = messages.size(); count > most) {
        messages.resize(most);
        messages.push_back(MainWindow::tr("…and %1 more.").arg(count - most).toStdString());
    }
    return join(messages, "\n");
}

} // namespace

void MainWindow::warn(const std::vector<std::string>& warnings) {
    if (!warnings.empty()) {
        banner_->say(qt(abridged(warnings)), Banner::Tone::Warning);
    }
}

void MainWindow::openFile(const std::string& path, const std::vector<Command>& settings) {
    banner_->run(tr("Opening %1…").arg(qt(fileNameOf(path))), true,
                 [this, path, settings](Progress& progress) {
                     const std::string extension = extensionOf(path);
                     const std::function<void()> open =
                         extension == "pinhole" ? readStateFile(path)
                         : extension == "md" || extension == "markdown"
                             ? readLessonFile(path)
                             : readModelFile(path, progress);
                     return [this, open, settings] {
                         open();
                         lab_->workspace.apply(settings);
                     };
                 });
}

std::function<void()> MainWindow::readModelFile(const std::string& path, Progress& progress) {
    const auto model =
        std::make_shared<const Model>(readModel({.path = path, .progress = progress}));
    return [this, path, model] {
        useModel({path, model});
        const bool points = model->mesh.topology == Topology::Points;
        banner_->say((points ? tr("%1: %L2 points") : tr("%1: %L2 triangles"))
                         .arg(qt(fileNameOf(path)))
                         .arg(points ? model->mesh.positions.size() : model->triangleCount()),
                     Banner::Tone::Notice);
        warn(model->warnings);
    };
}

void MainWindow::useModel(const FileValue& model) {
    if (const Property* setting = lab_ ? modelSetting(lab_->workspace.schema()) : nullptr) {
        lab_->workspace.set(setting->field.key, model);
        return;
    }
    setUserModel(model);
    openLab(std::ranges::find(catalog(), true, &Entry::opensModels)->id);
}

std::function<void()> MainWindow::readLessonFile(const std::string& path) {
    const Lesson lesson = readLesson(path);
    if (const std::vector<std::string> problems = checkLesson(lesson, labs_.opener());
        !problems.empty()) {
        throw Error(abridged(problems));
    }
    return [this, lesson] {
        openLab(entryNamed(lesson.lab), labs_.open(lesson.lab), lesson);
        lab_->player.goTo(0);
    };
}

std::function<void()> MainWindow::readStateFile(const std::string& path) {
    const auto saved = std::make_shared<SavedState>(loadState(path, labs_.opener()));
    const Entry& entry = entryNamed(saved->session.id());
    Lesson lesson = Labs::lessonOf(entry);
    if (saved->bookmark && !saved->bookmark->lesson.empty()) {
        // The state is whole without the lesson that it was saved in.
        try {
            Lesson own = readLesson(saved->bookmark->lesson);
            if (own.lab != entry.id || !checkLesson(own, labs_.opener()).empty()) {
                throw Error({own.path}, "the lesson has changed, and no longer fits this state");
            }
            lesson = std::move(own);
        } catch (const Error& error) {
            saved->warnings.emplace_back(error.what());
            saved->bookmark.reset();
        }
    }
    return [this, &entry, saved, lesson] {
        const bool underWay = saved->session.tick() > 0;
        openLab(entry, std::move(saved->session), lesson, saved->bookmark);
        if (underWay) {
            lab_->workspace.setPaused(true); // at the very tick that was saved
        }
        warn(saved->warnings);
    };
}

void MainWindow::saveStateTo(const std::string& path) {
    const auto write =
        prepareSave(lab_->workspace.session(), path, {.bookmark = lab_->player.bookmark()});
    banner_->run(tr("Saving %1…").arg(qt(fileNameOf(path))), false,
                 [this, path, write](Progress& /*progress*/) {
                     return [this, path, warnings = write()] {
                         banner_->say(tr("Saved %1").arg(qt(path)), Banner::Tone::Notice);
                         warn(warnings);
                     };
                 });
}

void MainWindow::exportPictureTo(const std::string& path, const std::string& view, ivec2 size) {
    try {
        const auto picture =
            std::make_shared<const Image>(lab_->workspace.exportPicture(view, size));
        banner_->run(tr("Saving %1…").arg(qt(fileNameOf(path))), false,
                     [this, path, picture](Progress& /*progress*/) {
                         writePng(*picture, path);
                         return [this, path] {
                             banner_->say(tr("Saved %1").arg(qt(path)), Banner::Tone::Notice);
                         };
                     });
    } catch (const Error& error) {
        banner_->say(error.what(), Banner::Tone::Error);
    }
}

void MainWindow::browse() {
    QString models;
    for (const std::string_view extension : modelExtensions) {
        models += " *." + qt(extension);
    }
    const QString filter =
        tr("Models, lessons and states (*.pinhole *.md%1);;All files (*)").arg(models);
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open"), QSettings().value(folderKey).toString(), filter);
    if (!path.isEmpty()) {
        QSettings().setValue(folderKey, QFileInfo(path).path());
        openFile(path.toStdString());
    }
}

std::string MainWindow::askSavePath(const QString& title, const QString& filter,
                                    const QString& suffix) {
    QFileDialog dialog(this, title, QSettings().value(folderKey).toString(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(qt(lab_->workspace.entry().id) + "." + suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return "";
    }
    QSettings().setValue(folderKey, dialog.directory().path());
    return dialog.selectedFiles().first().toStdString();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedFile(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const std::optional<std::string> path = droppedFile(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction); // a move would have the sender delete the file
        event->accept();
        openFile(*path);
    }
}

} // namespace pinhole
