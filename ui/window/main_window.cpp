#include "ui/window/main_window.h"

#include "core/files.h"
#include "core/shader_text.h"
#include "geometry/model.h"
#include "render/typeface.h"
#include "ui/authoring/lesson_watcher.h"
#include "ui/authoring/write_menu.h"
#include "ui/backlog.h"
#include "ui/code/autosave.h"
#include "ui/data_folder.h"
#include "ui/dialogs/dialogs.h"
#include "ui/home/home_page.h"
#include "ui/homework/homework_menu.h"
#include "ui/kept_states.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/preferences.h"
#include "ui/presenter/presenter.h"
#include "ui/window/lab_toolbar.h"
#include "ui/world_session.h"

#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QOpenGLWidget>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace pinhole {
namespace {

/// Says it once, until the problem is another.
std::function<void()> progressWatch(const RecordBook& records, Banner& banner) {
    return [&records, &banner, told = std::make_shared<std::string>(records.problem())] {
        if (std::exchange(*told, records.problem()) != records.problem() && !told->empty()) {
            banner.say(qt(*told), Banner::Tone::Error);
        }
    };
}

/// Which of a visited lab's settings came from the pixel.
QString noticeOf(const std::vector<Assignment>& settings, const Schema& schema) {
    QStringList taken;
    for (const Assignment& setting : settings) {
        const Field& field = schema.settingNamed(setting.key).field;
        if (!field.viewing && !taken.contains(translated(field.label))) {
            taken.append(translated(field.label));
        }
    }
    return taken.isEmpty() ? MainWindow::tr("This lab shows the idea in a scene of its own.")
                           : MainWindow::tr("Set for your pixel: %1. The rest is the lab's own.")
                                 .arg(taken.join(", "));
}

/// `lab` is null on the home page. Throws Error.
void keepLastPlace(const OpenLab* lab, const AssetSource& assets) {
    const std::string path = lastPlacePath();
    spareIfUnreadable(path, assets);
    if (lab == nullptr) {
        QFile::remove(qt(path));
        return;
    }
    const std::optional<Session> standIn = lab->page.standIn();
    QDir().mkpath(qt(folderOf(path)));
    prepareSave(standIn ? *standIn : lab->workspace.session(), path,
                {.bookmark = lab->player.bookmark(), .embedFiles = false})();
}

} // namespace

MainWindow::MainWindow()
    : device_(gpu::createSharedContext()), records_(dataPath("progress.sqlite")), actions_(*this),
      pages_(new QStackedWidget) {
    std::vector<std::string> problems{openPreferences(), records_.problem()};
    const QSettings settings;
    actions_.dark->setChecked(settings.value("view/dark", false).toBool());
    actions_.motion->setChecked(settings.value("view/motion", true).toBool());
    applyTheme(actions_.dark->isChecked() ? Theme::Dark : Theme::Light);

    // If the first GL widget came after show(), Qt would destroy the window and make it again.
    (new QOpenGLWidget(this))->hide();

    home_ = new HomePage(labs_, device_, records_);
    pages_->addWidget(home_);
    setCentralWidget(pages_);
    banner_ = std::make_unique<Banner>(this);
    presenter_ = std::make_unique<Presenter>(*this, actions_, *pages_);
    setWindowIcon(icon(Symbol::Logo).pixmap(128, 128));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    connectActions();
    addWriteMenu(*this, actions_, *home_);
    addHomeworkMenu(*this);
    setUserModel(std::nullopt);
    showHome();

    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        const QSize room = screen()->availableSize();
        const QSize wanted(1560, 900);
        resize(wanted.boundedTo(room));
        if (room.width() < wanted.width() + 100 || room.height() < wanted.height() + 60) {
            setWindowState(Qt::WindowMaximized);
        }
    }
    std::erase(problems, "");
    warn(problems);
}

MainWindow::~MainWindow() = default;

void MainWindow::connectActions() {
    connect(home_, &HomePage::chosen, this, [this](const std::string& id) { openLab(id); });
    connect(home_, &HomePage::failed, this,
            [this](const QString& message) { banner_->say(message, Banner::Tone::Error); });
    const auto tellUnsaved = [this](const QString& problem) {
        banner_->say(
            tr("%1.\nYour changes are kept in memory, and Pinhole keeps trying.").arg(problem),
            Banner::Tone::Error);
    };
    connect(&Backlog::shared(), &Backlog::failed, this, tellUnsaved);
    connect(&Backlog::shared(), &Backlog::recovered, this,
            [this] { banner_->say(tr("Your work is saved again."), Banner::Tone::Notice); });
    connect(&worlds_, &OpenWorlds::failed, this, tellUnsaved);
    connect(&worlds_, &OpenWorlds::recovered, this,
            [this] { banner_->say(tr("The world is saved again."), Banner::Tone::Notice); });
    connect(actions_.open, &QAction::triggered, this, [this] { browse(""); });
    actions_.back->setEnabled(false);
    connect(
        actions_.back, &QAction::triggered, this,
        [this] { waiting_.empty() ? openLab(std::string(previousLab_)) : endVisit(); },
        Qt::QueuedConnection);
    connect(actions_.quit, &QAction::triggered, this, &QWidget::close);
    // The button that asks is on the page that goes, so it waits until the click is over.
    connect(actions_.home, &QAction::triggered, this, &MainWindow::showHome, Qt::QueuedConnection);
    connect(actions_.shortcuts, &QAction::triggered, this,
            [this] { showShortcuts(actions_.all, this); });
    connect(actions_.dark, &QAction::toggled, this,
            [this](bool dark) { setTheme(dark ? Theme::Dark : Theme::Light); });
    connect(actions_.fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(actions_.motion, &QAction::toggled, this, [this](bool on) {
        QSettings().setValue("view/motion", on);
        if (lab_) {
            lab_->workspace.setMotion(on);
        }
    });
    connect(actions_.save, &QAction::triggered, this, [this] {
        if (const std::string path =
                askSavePath(tr("Save the state"), tr("Pinhole states (*.pinhole)"), "pinhole");
            !path.empty()) {
            saveStateTo(path);
        }
    });
    connect(actions_.exportPicture, &QAction::triggered, this, [this] {
        askExport(lab_->workspace.session(), &lab_->page,
                  [this](const std::string& view, ivec2 size) {
                      if (const std::string path =
                              askSavePath(tr("Export a picture"), tr("PNG images (*.png)"), "png");
                          !path.empty()) {
                          exportPictureTo(path, view, size);
                      }
                  });
    });
    connect(actions_.forgetModel, &QAction::triggered, this, [this] {
        setUserModel(std::nullopt);
        if (const Property* setting = lab_ ? modelSetting(lab_->workspace.schema()) : nullptr) {
            lab_->workspace.set(setting->field.key,
                                lab_->player.blankState().value(setting->field.key));
        }
    });
}

void MainWindow::setTheme(Theme theme) {
    QSettings().setValue("view/dark", theme == Theme::Dark);
    applyTheme(theme);
    home_->forgetPictures();
    if (lab_) {
        lab_->workspace.redraw();
        lab_->page.themeChanged();
    }
}

void MainWindow::discardLab() {
    lab_->page.saveLayout();
    lab_->page.hide();
    pages_->removeWidget(&lab_->page);
    lab_.reset();
}

void MainWindow::visit(const std::string& id, const std::vector<Assignment>& settings,
                       const QString& remark) {
    const Entry& entry = entryNamed(id);
    Session session = labs_.open(id);
    try {
        session.apply(commandsFor(settings), Session::Undo::None);
        banner_->say(remark.isEmpty() ? noticeOf(settings, session.schema()) : remark,
                     Banner::Tone::Notice);
    } catch (const Error& error) {
        banner_->say(tr("This lab cannot show that pixel's numbers: %1").arg(error.what()),
                     Banner::Tone::Warning);
    }
    const QString from = translated(lab_->workspace.entry().title);
    lab_->page.flush();
    lab_->page.saveLayout();
    lab_->page.setWaiting(true);
    waiting_.push_back(std::move(lab_));
    showLab(entry, std::move(session), Labs::lessonOf(entry));
    lab_->page.toolbar().offerWayBack(from);
    lab_->page.begin();
    actions_.back->setEnabled(true);
}

void MainWindow::endVisit() {
    lab_->page.flush();
    discardLab();
    lab_ = std::move(waiting_.back());
    waiting_.pop_back();
    banner_->dismissNotice();
    pages_->setCurrentWidget(&lab_->page);
    lab_->page.setWaiting(false);
    LessonWatcher::of(*this).follow();
    setWindowTitle(tr("%1 – Pinhole").arg(translated(lab_->workspace.entry().title)));
    actions_.back->setEnabled(!waiting_.empty() || !previousLab_.empty());
}

void MainWindow::closeLab() {
    while (!waiting_.empty()) {
        endVisit();
    }
    if (lab_) {
        lab_->page.flush();
        const Session& session = lab_->workspace.session();
        previousLab_ = session.id();
        actions_.back->setEnabled(true);
        places_.erase(previousLab_);
        if (std::optional<Session> standIn = lab_->page.standIn()) {
            places_.emplace(previousLab_, Place{std::move(*standIn), lab_->player.lesson()});
        } else if (lab_->player.desk() != nullptr) {
            previousLab_.clear(); // homework keeps itself, and leaves the lab its own lesson
            actions_.back->setEnabled(false);
        } else if (lab_->workspace.entry().kind == Entry::Kind::Lab ||
                   lab_->player.step() != nullptr ||
                   (session.tick() > 0 && !session.simulation().finished())) {
            // A game that is over, or not begun, opens on its title menu again instead.
            Session copy = session.fresh();
            copy.restore(session.history());
            copy.apply(commandsFor(session.viewing()));
            places_.emplace(previousLab_,
                            Place{std::move(copy), lab_->player.lesson(), lab_->player.bookmark()});
        }
        discardLab();
        device_.dropIdlePrograms();
    }
    for (QAction* action : actions_.needingLab) {
        action->setEnabled(false);
    }
}

void MainWindow::showHome() {
    closeLab();
    pages_->setCurrentWidget(home_);
    setWindowTitle(tr("Pinhole"));
}

void MainWindow::openLab(const std::string& id, const std::vector<Command>& settings) {
    const Entry& entry = entryNamed(id);
    if (recover(id)) {
        lab_->workspace.apply(settings);
        return;
    }
    if (const auto request =
            settings.empty() ? std::nullopt : worldRequest(labs_.open(id), settings)) {
        Session session = labs_.open(id);
        // Held from here, so that a world which is refused leaves the open lab alone.
        const auto held = worlds_.open(request->path, request->seed.value_or(seedOf(session)));
        openLab(entry, std::move(session), Labs::lessonOf(entry));
        lab_->page.openWorld(*request);
        return;
    }
    auto left = places_.extract(id);
    const bool returning = left && settings.empty();
    Place place =
        returning ? std::move(left.mapped()) : Place{labs_.open(id), Labs::lessonOf(entry)};
    if (const Property* setting = modelSetting(place.session.schema())) {
        const std::string key = setting->field.key;
        const Value held = setting->get();
        if (userModel_ && held != Value(*userModel_)) {
            place.session.apply({Command::set(key, *userModel_)}, Session::Undo::None);
        } else if (!userModel_ && !isPreset(std::get<FileValue>(held))) {
            place.session.apply({Command::set(key, labs_.open(id).value(key))},
                                Session::Undo::None);
        }
    }
    place.session.apply(settings, Session::Undo::None);
    openLab(entry, std::move(place.session), std::move(place.lesson), place.bookmark);

    std::vector<std::string> warnings;
    for (const Property& setting : lab_->workspace.schema().settings()) {
        if (setting.shape.type == Type::File &&
            std::ranges::count(settings, setting.field.key, &Command::key) > 0) {
            const FileValue file = std::get<FileValue>(setting.get());
            std::ranges::copy(file.content->warnings, std::back_inserter(warnings));
        }
    }
    warn(warnings);
}

void MainWindow::openWorld(const std::string& path, std::vector<Command> settings) {
    const std::string& id =
        std::ranges::find(catalog(), voxel::SavedWorld::kind, &Entry::opens)->id;
    const std::string key = worldSetting(labs_.open(id).schema())->field.key;
    settings.insert(settings.begin(), Command::set(key, path));
    openLab(id, settings);
}

bool MainWindow::isPreset(const FileValue& file) {
    return labs_.assets().isPreset(Model::kind, file.path);
}

void MainWindow::showLab(const Entry& entry, Session session, Lesson lesson) {
    lab_ = std::make_unique<OpenLab>(entry, std::move(session), std::move(lesson), device_,
                                     records_, worlds_, actions_);
    Workspace& workspace = lab_->workspace;
    workspace.setMotion(actions_.motion->isChecked());
    connect(&workspace, &Workspace::fileChosen, this, [this](const std::string& key) {
        const Property& chosen = lab_->workspace.schema().settingNamed(key);
        const FileValue file = std::get<FileValue>(chosen.get());
        if (&chosen == modelSetting(lab_->workspace.schema())) {
            setUserModel(isPreset(file) ? std::nullopt : std::optional(file));
        }
        if (chosen.shape.fileKind != ShaderText::kind) {
            lab_->player.carry(key, file); // a preset too, but only within this lab
        }
    });
    connect(&workspace, &Workspace::exportRequested, this, &MainWindow::exportFiles,
            Qt::QueuedConnection);
    connect(&workspace, &Workspace::refused, this,
            [this](const QString& message) { banner_->say(message, Banner::Tone::Notice); });
    connect(&workspace, &Workspace::browseRequested, this, &MainWindow::browse,
            Qt::QueuedConnection);
    connect(&workspace, &Workspace::labRequested, this, [this](const std::string& id) {
        QMetaObject::invokeMethod(
            this, [this, id] { id.empty() ? showHome() : openLab(id); }, Qt::QueuedConnection);
    });
    connect(&workspace, &Workspace::visitRequested, this,
            [this](const std::string& id, const std::vector<Assignment>& settings,
                   const QString& remark) {
                QMetaObject::invokeMethod(
                    this, [this, id, settings, remark] { visit(id, settings, remark); },
                    Qt::QueuedConnection);
            });

    // Queued, to come after whoever records the step or the score.
    const std::function<void()> watch = progressWatch(records_, *banner_);
    connect(&workspace, &Workspace::changed, &workspace, watch, Qt::QueuedConnection);
    connect(&lab_->player, &LessonPlayer::progressed, &workspace, watch);

    addResultStrip(*lab_);
    LessonWatcher::of(*this).follow();
    pages_->addWidget(&lab_->page);
    pages_->setCurrentWidget(&lab_->page);
    setWindowTitle(tr("%1 – Pinhole").arg(translated(entry.title)));
}

void MainWindow::openLab(const Entry& entry, Session session, Lesson lesson,
                         const std::optional<Bookmark>& bookmark) {
    closeLab();
    places_.erase(entry.id);
    showLab(entry, std::move(session), std::move(lesson));
    const Property* setting = modelSetting(lab_->workspace.schema());
    const bool bringsModel = setting != nullptr && !isPreset(std::get<FileValue>(setting->get()));
    setUserModel(bringsModel ? std::get<FileValue>(setting->get()) : userModel_);
    if (bookmark) {
        lab_->player.resume(*bookmark);
    }
    if (lab_->player.step() == nullptr) {
        carryGivenFiles();
    }
    lab_->page.begin();
}

/// Files that came by a flag or in a saved state stay, as do those that are chosen in the window.
void MainWindow::carryGivenFiles() {
    const Session& session = lab_->workspace.session();
    const Session fresh = session.fresh();
    for (const Property& setting : session.schema().settings()) {
        if (setting.shape.type == Type::File && setting.shape.fileKind != ShaderText::kind &&
            &setting != worldSetting(session.schema()) &&
            setting.get() != fresh.value(setting.field.key)) {
            lab_->player.carry(setting.field.key, std::get<FileValue>(setting.get()));
        }
    }
}

void MainWindow::setUserModel(const std::optional<FileValue>& model) {
    userModel_ = model;
    actions_.forgetModel->setEnabled(model.has_value());
    if (const Property* setting = lab_ ? modelSetting(lab_->workspace.schema()) : nullptr) {
        lab_->player.carry(setting->field.key, model);
    }
}

bool MainWindow::recover(const std::string& id) {
    // Homework keeps itself. Whoever asks for a lab does not mean that, and a class must not see
    // it.
    const bool homework = id.empty() && presenter_->projector() == nullptr;
    try {
        const std::optional<std::string> path = Autosave::claimOrphan(
            id, homework ? Autosave::Homework::Take : Autosave::Homework::Leave, labs_.assets());
        if (!path) {
            return false;
        }
        // Paused, since it may be what brought the program down.
        readStateFile(*path, {Command::set("compile", false)})();
    } catch (const Error& error) {
        banner_->say(error.what(), Banner::Tone::Error);
        return false;
    }

    banner_->say(tr("Pinhole was not closed properly. Your shaders are back, paused."),
                 Banner::Tone::Warning);
    return true;
}

void MainWindow::openLastPlace() {
    if (!recover("") && QFileInfo::exists(qt(lastPlacePath())) &&
        (presenter_->projector() == nullptr || !isHomeworkState(lastPlacePath(), labs_.assets()))) {
        openFile(lastPlacePath());
    }
}

bool MainWindow::mayQuit() {
    while (true) {
        std::vector<std::string> problems = worlds_.settle();
        std::ranges::move(Backlog::shared().settle(), std::back_inserter(problems));
        try {
            if (lab_ || !banner_->busy()) {
                keepLastPlace(lab_.get(), labs_.assets());
            }
        } catch (const Error& error) {
            problems.emplace_back(error.what());
        }
        if (problems.empty()) {
            return true;
        }
        QMessageBox box(QMessageBox::Warning, tr("Pinhole"),
                        tr("%1.\n\nIf you quit, what you did since the last save is lost.")
                            .arg(qt(join(problems, ".\n"))),
                        QMessageBox::Retry | QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(QMessageBox::Retry);
        const QPushButton* quit = box.addButton(tr("Quit anyway"), QMessageBox::DestructiveRole);
        if (box.exec() != QMessageBox::Retry) {
            return box.clickedButton() == quit;
        }
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    while (!waiting_.empty()) {
        endVisit();
    }
    if (lab_) {
        lab_->page.flush();
    }
    if (!mayQuit()) {
        event->ignore();
        return;
    }
    if (lab_) {
        lab_->page.saveLayout();
    }
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.sync();
    if (settings.status() == QSettings::AccessError) {
        qWarning("%s: preferences cannot be written", qUtf8Printable(settings.fileName()));
    }
    event->accept();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isFullScreen()) {
        actions_.fullScreen->trigger();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        actions_.fullScreen->setChecked(isFullScreen());
        menuBar()->setVisible(!isFullScreen());
    }
    QMainWindow::changeEvent(event);
}

} // namespace pinhole
