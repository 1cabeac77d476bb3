// The half of MainWindow that opens and saves files.
#include "assets/export.h"
#include "assets/images.h"
#include "assets/model_file.h"
#include "core/files.h"
#include "core/shader_text.h"
#include "course/lesson_text.h"
#include "render/typeface.h"
#include "ui/authoring/lesson_file.h"
#include "ui/data_folder.h"
#include "ui/home/home_page.h"
#include "ui/homework/desk.h"
#include "ui/kept_states.h"
#include "ui/look/theme.h"
#include "ui/window/main_window.h"
#include "voxel/saved_world.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

namespace pinhole {
namespace {

constexpr const char* folderKey = "window/folder";

/// Of several dropped files, those to open. A model or a font is often dragged along with its
/// images, and shaders come as a set.
std::vector<std::string> droppedFiles(const QMimeData& data, const AssetLibrary& assets) {
    std::vector<std::string> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(url.toLocalFile().toStdString());
        }
    }
    const auto isOf = [&](std::string_view name, const std::string& path) {
        const AssetKind* kind = assets.kindOf(path);
        return kind != nullptr && kind->name == name;
    };
    if (std::ranges::all_of(
            paths, [&](const std::string& path) { return isOf(ShaderText::kind, path); })) {
        return paths;
    }
    const auto main = std::ranges::find_if(paths, [&](const std::string& path) {
        return assets.kindOf(path) != nullptr && !isOf(Bitmap::kind, path);
    });
    return {main != paths.end() ? *main : paths.front()};
}

/// The setting that a dropped file goes to: the first of its kind that asks for its extension, or
/// else the first of its kind. Empty if there is none.
std::string settingFor(const Schema& schema, std::string_view kind, const std::string& path) {
    std::string first;
    for (const Property& setting : schema.settings()) {
        if (setting.shape.fileKind == kind) {
            if (std::ranges::count(setting.field.extensions, extensionOf(path)) > 0) {
                return setting.field.key;
            }
            first = first.empty() ? setting.field.key : first;
        }
    }
    return first;
}

/// An OBJ is a model, except where the open game asks for one as a level. A PNG is an image, except
/// where the open lab takes a height map and no image.
const AssetKind* kindFor(const AssetLibrary& assets, const Schema* open, const std::string& path) {
    if (open != nullptr) {
        for (const Property& setting : open->settings()) {
            if (std::ranges::count(setting.field.extensions, extensionOf(path)) > 0) {
                return &assets.kindNamed(setting.shape.fileKind);
            }
        }
        for (const AssetKind& kind : assets.kinds()) {
            if (std::ranges::count(kind.extensions, extensionOf(path)) > 0 &&
                !settingFor(*open, kind.name, path).empty()) {
                return &kind;
            }
        }
    }
    return assets.kindOf(path);
}

/// Notepad and Word add .txt. The lesson reader says what to do about Word's own formats.
bool isWriting(const std::string& path) {
    return QFileInfo(qt(path)).isDir() ||
           QStringList{"md", "markdown", "txt", "docx", "doc", "odt", "rtf"}.contains(
               qt(extensionOf(path)));
}

/// The last place and a recovery file are what was on show then. The student may have gone on with
/// the assignment since, and its own file has that.
bool isBehindHomework(const std::string& path, const Lesson& lesson) {
    const QFileInfo work(qt(homeworkPath(lesson.assignment, lesson.lab)));
    return !lesson.assignment.empty() &&
           QFileInfo(qt(path)).dir() == QDir(qt(folderOf(lastPlacePath()))) && work.exists() &&
           work.lastModified() > QFileInfo(qt(path)).lastModified();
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
    if (const std::optional<std::string> index = courseIndexAt(path)) {
        try {
            home_->openCourse(*index);
            showHome();
        } catch (const Error& error) {
            banner_->say(qt(abridged(linesOf(error.what()))), Banner::Tone::Error);
        }
        return;
    }
    if (const std::string inside = concat(path, "/", assignmentFileName);
        QFileInfo(qt(inside)).isFile()) {
        openFile(inside, settings);
        return;
    }
    banner_->run(tr("Opening %1…").arg(qt(fileNameOf(path))), true,
                 [this, path, settings,
                  kind = kindFor(labs_.assets(), lab_ ? &lab_->workspace.schema() : nullptr, path)](
                     Progress& progress) -> std::function<void()> {
                     const std::string extension = extensionOf(path);
                     // What has no known extension is tried as a model, whose reader says what it
                     // is.
                     if (kind != nullptr && kind->name == voxel::SavedWorld::kind) {
                         return [this, path, settings] { openWorld(path, settings); };
                     }
                     const std::function<void()> open =
                         extension == "pinhole" ? readStateFile(path)
                         : isWriting(path)
                             ? readLessonFile(path)
                             : readAssetFile(
                                   kind != nullptr ? *kind : labs_.assets().kindNamed(Model::kind),
                                   path, "", progress);
                     return [this, open, settings] {
                         open();
                         if (lab_) {
                             lab_->workspace.apply(settings);
                         }
                     };
                 });
}

std::function<void()> MainWindow::readAssetFile(const AssetKind& kind, const std::string& path,
                                                const std::string& key, Progress& progress) {
    if (kind.name == voxel::SavedWorld::kind) {
        return [this, path] { openWorld(path); };
    }
    return [this, &kind, path, key, content = kind.read({kind.name, path}, progress)] {
        const Field& taker = useFile(kind, {path, content}, key);
        if (const auto* model = dynamic_cast<const Model*>(content.get())) {
            const bool points = model->mesh.topology == Topology::Points;
            banner_->say((points ? tr("%1: %L2 points") : tr("%1: %L2 triangles"))
                             .arg(qt(fileNameOf(path)))
                             .arg(points ? model->mesh.positions.size() : model->triangleCount()),
                         Banner::Tone::Notice);
        } else if (key.empty() && kind.name != ShaderText::kind) {
            banner_->say(tr("%1 is now this lab's %2.")
                             .arg(qt(fileNameOf(path)), translated(taker.label).toLower()),
                         Banner::Tone::Notice);
        }
        warn(content->warnings);
    };
}

const Field& MainWindow::useFile(const AssetKind& kind, const FileValue& file, std::string key) {
    if (!lab_ || settingFor(lab_->workspace.schema(), kind.name, file.path).empty()) {
        const auto home = std::ranges::find(catalog(), kind.name, &Entry::opens);
        if (home == catalog().end()) {
            throw Error({file.path}, "open a lab that takes such a file first");
        }
        if (kind.name == Model::kind) {
            setUserModel(file);
            openLab(home->id);
            return modelSetting(lab_->workspace.schema())->field;
        }
        openLab(home->id);
    }
    const Schema& schema = lab_->workspace.schema();
    if (const Property* setting = schema.find(key);
        setting == nullptr || setting->shape.fileKind != kind.name) {
        key = settingFor(schema, kind.name, file.path);
    }
    lab_->workspace.set(key, file);
    return lab_->workspace.schema().settingNamed(key).field;
}

std::function<void()> MainWindow::readLessonFile(const std::string& path) {
    if (QFileInfo(qt(path)).isDir()) {
        if (const std::string inside = path + "/lesson.md"; QFileInfo(qt(inside)).isFile()) {
            return readLessonFile(inside);
        }
        throw Error({path}, "this is a folder with no course.md, lesson.md or assignment.md");
    }
    const Lesson lesson = readLesson(path);
    if (!lesson.assignment.empty()) {
        return [this, lesson = readAssignmentLesson(path, labs_.opener())] {
            openLab(entryNamed(lesson.lab), labs_.open(lesson.lab), lesson);
            lab_->player.goTo(LessonPlayer::overview);
        };
    }
    if (const std::vector<std::string> problems = checkLesson(lesson, labs_.opener());
        !problems.empty()) {
        throw Error(abridged(problems));
    }
    return [this, lesson] {
        openLab(entryNamed(lesson.lab), labs_.open(lesson.lab), lesson);
        lab_->player.goTo(0);
        warn(doubtsAbout(lesson, lab_->workspace.schema()));
    };
}

std::function<void()> MainWindow::readStateFile(const std::string& path,
                                                const std::vector<Command>& settings) {
    const auto saved = std::make_shared<SavedState>(loadState(path, labs_.opener()));
    saved->session.apply(settings, Session::Undo::None);
    const Entry& entry = entryNamed(saved->session.id());
    Lesson lesson = Labs::lessonOf(entry);
    if (saved->bookmark && !saved->bookmark->lesson.empty()) {
        // The state is whole without the lesson that it was saved in.
        try {
            Lesson own = saved->bookmark->assignment.empty()
                             ? readLesson(saved->bookmark->lesson)
                             : findAssignmentLesson(*saved->bookmark, path, labs_.opener());
            if (own.lab != entry.id || !checkLesson(own, labs_.opener()).empty()) {
                throw Error({own.path}, "the lesson has changed, and no longer fits this state");
            }
            lesson = std::move(own);
        } catch (const Error& error) {
            saved->warnings.emplace_back(error.what());
            saved->bookmark.reset();
        }
    }
    if (saved->bookmark && isBehindHomework(path, lesson)) {
        return [this, &entry, lesson, settings, bookmark = *saved->bookmark] {
            openLab(entry, labs_.open(entry.id), lesson);
            const auto step = std::ranges::find(lesson.steps, bookmark.step, &Step::id);
            lab_->player.goTo(step != lesson.steps.end()
                                  ? static_cast<int>(step - lesson.steps.begin())
                                  : LessonPlayer::overview,
                              bookmark.revealed);
            lab_->workspace.apply(settings);
        };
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
    if (HomeworkDesk* desk = lab_->player.desk()) {
        desk->handIn(path); // the state on show holds only one task's answers
        return;
    }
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

void MainWindow::deliver(const Delivery& delivery) {
    try {
        const Entry& taker = entryNamed(delivery.entry);
        const Export& output = lab_->workspace.schema().exportNamed(delivery.output);
        const std::string wanted(
            labs_.open(taker.id).schema().settingNamed(delivery.setting).shape.fileKind);
        // A real file, since the place that the window reopens at only names its files.
        const std::string path = dataPath(concat(delivery.setting, ".", output.extension));
        QDir().mkpath(qt(folderOf(path)));
        banner_->run(tr("Opening %1…").arg(translated(taker.title)), true,
                     [this, delivery, path, write = prepareExport(output, path),
                      &kind = labs_.assets().kindNamed(wanted)](Progress& progress) {
                         write();
                         const FileValue file{path, kind.read({kind.name, path}, progress)};
                         return [this, delivery, file] {
                             openLab(delivery.entry, {Command::set(delivery.setting, file)});
                         };
                     });
    } catch (const Error& error) {
        banner_->say(error.what(), Banner::Tone::Error);
    }
}

void MainWindow::exportFiles(const std::string& key) {
    const std::vector<Delivery>& deliveries = lab_->workspace.entry().deliveries;
    if (const auto found = std::ranges::find(deliveries, key, &Delivery::output);
        found != deliveries.end()) {
        deliver(*found);
        return;
    }
    const Export output = lab_->workspace.schema().exportNamed(key);
    const QString suffix = qt(output.extension);
    const std::string path = askSavePath(translated(output.field.label), "*." + suffix, suffix);
    if (path.empty()) {
        return;
    }
    try {
        banner_->run(
            tr("Saving %1…").arg(qt(fileNameOf(path))), false,
            [this, path, write = prepareExport(lab_->workspace.schema().exportNamed(key), path)](
                Progress& /*progress*/) {
                write();
                return [this, path] {
                    banner_->say(tr("Saved %1").arg(qt(path)), Banner::Tone::Notice);
                };
            });
    } catch (const Error& error) {
        banner_->say(error.what(), Banner::Tone::Error);
    }
}

void MainWindow::browse(const std::string& key) {
    const AssetKind* wanted =
        key.empty()
            ? nullptr
            : &labs_.assets().kindNamed(lab_->workspace.schema().settingNamed(key).shape.fileKind);
    QString patterns = wanted == nullptr ? "*.pinhole *.md *.txt" : "";
    for (const AssetKind& kind : labs_.assets().kinds()) {
        for (const std::string_view extension : kind.extensions) {
            patterns += wanted == nullptr || wanted == &kind ? " *." + qt(extension) : "";
        }
    }
    const std::string path =
        QFileDialog::getOpenFileName(
            this, tr("Open"), QSettings().value(folderKey).toString(),
            tr("Files that can be opened (%1);;All files (*)").arg(patterns.trimmed()))
            .toStdString();
    if (path.empty()) {
        return;
    }
    QSettings().setValue(folderKey, QFileInfo(qt(path)).path());
    if (wanted == nullptr) {
        openFile(path);
        return;
    }
    banner_->run(tr("Opening %1…").arg(qt(fileNameOf(path))), true,
                 [this, wanted, path, key](Progress& progress) {
                     return readAssetFile(*wanted, path, key, progress);
                 });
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
    if (!droppedFiles(*event->mimeData(), labs_.assets()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const std::vector<std::string> paths = droppedFiles(*event->mimeData(), labs_.assets());
    if (paths.empty()) {
        return;
    }
    event->setDropAction(Qt::CopyAction); // a move would have the sender delete the file
    event->accept();
    if (paths.size() == 1) {
        openFile(paths[0]);
        return;
    }
    banner_->run(
        tr("Opening %1…").arg(qt(fileNameOf(paths[0]))), true, [this, paths](Progress& progress) {
            std::vector<std::function<void()>> steps;
            steps.reserve(paths.size());
            for (const std::string& path : paths) {
                steps.push_back(readAssetFile(*labs_.assets().kindOf(path), path, "", progress));
            }
            return [steps] {
                for (const std::function<void()>& step : steps) {
                    step();
                }
            };
        });
}

} // namespace pinhole
