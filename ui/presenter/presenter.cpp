#include "ui/presenter/presenter.h"

#include "inspect/patches.h"
#include "ui/game/menu_sheet.h"
#include "ui/presenter/desk.h"
#include "ui/presenter/mirror.h"
#include "ui/presenter/projector.h"
#include "ui/presenter/slide.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QLayout>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>

namespace pinhole {
namespace {

/// Milliseconds. A plug goes in or out as a run of changes, and the system moves windows too.
constexpr int screensSettle = 300;

/// What should have the scene's keys: a game's menu while it shows, or else a view.
QWidget* sceneFocus(const ViewStrip& views) {
    auto* menu = views.findChild<MenuSheet*>();
    if (menu == nullptr || menu->isHidden()) {
        return views.firstShown();
    }
    QWidget* chosen = menu->focusWidget();
    return chosen != nullptr && chosen->isVisibleTo(menu) ? chosen : menu;
}

} // namespace

Presenter::Presenter(MainWindow& window, Actions& actions, QStackedWidget& pages)
    : window_(window) {
    addMenu(actions);
    watchScreens();
    // A page is still whole when it leaves the stack, and is begun only after it has joined.
    connect(&pages, &QStackedWidget::currentChanged, this, [this] {
        detach();
        QMetaObject::invokeMethod(this, &Presenter::attach, Qt::QueuedConnection);
    });
    connect(
        actions.dark, &QAction::toggled, this,
        [this] {
            if (lab_ != nullptr) {
                slide_->compose();
                desk_->refresh();
            }
        },
        Qt::QueuedConnection);
}

Presenter::~Presenter() {
    detach();
}

void Presenter::addMenu(Actions& actions) {
    auto* menu = new QMenu(tr("&Present"), &window_);
    window_.menuBar()->insertMenu(window_.menuBar()->actions().last(), menu);
    const auto add = [&](const char* name, const QString& text, const QString& brief,
                         const QKeySequence& key, const Work& work) {
        QAction* action = menu->addAction(text);
        action->setObjectName(name);
        action->setIconText(brief);
        action->setShortcut(key);
        action->setShortcutContext(Qt::ApplicationShortcut);
        action->setAutoRepeat(false);
        action->setToolTip(QString("%1 (%2)").arg(QString(text).remove('&'),
                                                  key.toString(QKeySequence::NativeText)));
        // Queued, since the button that asks may be on the desk that goes.
        connect(action, &QAction::triggered, this, work, Qt::QueuedConnection);
        window_.addAction(action);
        actions.all.append(action);
        return action;
    };
    const auto whilePresenting = [this](const Work& work) -> Work {
        return [this, work] { projector_ ? work() : showCommands(); };
    };
    present_ =
        add("present", "", "", Qt::Key_F5, [this] { projector_ ? returnToScript() : start(); });
    present_->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    stop_ = add("stopPresenting", tr("S&top presenting"), tr("Stop"), Qt::CTRL | Qt::Key_F5,
                [this] { stop(); });
    menu->addSeparator();
    blank_ = add("blank", tr("&Blank the screen"), tr("Blank"), Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                 whilePresenting([this] { setBlank(!projector_->blank()); }));
    const auto addTool = [&](Tool tool, const char* name, const QString& text, Qt::Key key) {
        tools_[tool] =
            add(name, text, QString(text).remove('&'), key, whilePresenting([this, tool] {
                    choose(projector_->annotations().tool() == tool ? Tool::None : tool);
                }));
        tools_[tool]->setCheckable(true);
    };
    addTool(Tool::Spotlight, "spotlight", tr("&Spotlight"), Qt::Key_F6);
    addTool(Tool::Pen, "pen", tr("P&en"), Qt::Key_F7);
    addTool(Tool::Magnifier, "magnifier", tr("&Magnifier"), Qt::Key_F8);
    menu->addSeparator();
    text_ = add("showCaption", tr("Show the &caption"), tr("Caption"), Qt::Key_F9, [this] {
        if (slide_) {
            slide_->setShowsText(text_->isChecked());
        }
    });
    swap_ = add("swapScreens", tr("S&wap the screens"), tr("Swap"), Qt::Key_F4,
                whilePresenting([this] { swapScreens(); }));
    blank_->setCheckable(true);
    text_->setCheckable(true);
    text_->setChecked(true);
    showCommands();
}

void Presenter::showCommands() {
    const bool presenting = projector_ != nullptr;
    present_->setText(presenting ? tr("&Return to the script") : tr("&Present"));
    present_->setIconText(presenting ? tr("Back to script") : tr("Present"));
    present_->setToolTip(tr("Undo all that you have improvised in this step (F5)"));
    for (QAction* action : {stop_, blank_, text_, swap_}) {
        action->setEnabled(presenting);
    }
    blank_->setChecked(presenting && projector_->blank());
    for (const auto& [tool, action] : tools_) {
        action->setEnabled(presenting);
        action->setChecked(presenting && projector_->annotations().tool() == tool);
    }
}

void Presenter::watchScreens() {
    screensTimer_.setSingleShot(true);
    screensTimer_.setInterval(screensSettle);
    connect(&screensTimer_, &QTimer::timeout, this, [this] { setScreens(connectedScreens()); });
    const auto changed = qOverload<>(&QTimer::start);
    const auto watch = [this, changed](const QScreen* screen) {
        connect(screen, &QScreen::geometryChanged, &screensTimer_, changed);
    };
    std::ranges::for_each(QGuiApplication::screens(), watch);
    connect(qApp, &QGuiApplication::screenAdded, this, watch);
    connect(qApp, &QGuiApplication::screenAdded, &screensTimer_, changed);
    connect(qApp, &QGuiApplication::screenRemoved, &screensTimer_, changed);
    seating_.setScreens(connectedScreens());
}

void Presenter::setScreens(const std::vector<Screen>& screens) {
    seating_.setScreens(screens);
    place();
}

void Presenter::start() {
    if (projector_) {
        return;
    }
    if (!timer_.isValid()) {
        timer_.start();
    }
    // Wayland does not say where a window is, only on which screen.
    seating_.suggestDesk(QGuiApplication::platformName().startsWith("wayland")
                             ? window_.screen()->geometry().center()
                             : window_.geometry().center());
    deskInFront_ = false;
    projector_ = std::make_unique<Projector>();
    projector_->resize(seating_.audience().area.size());
    connect(projector_.get(), &Projector::closeRequested, this, &Presenter::stop,
            Qt::QueuedConnection);
    connect(projector_.get(), &Projector::curtainClicked, this, [this] { setBlank(false); });
    qApp->installEventFilter(this);
    showCommands();
    attach();
}

void Presenter::stop() {
    if (!projector_) {
        return;
    }
    qApp->removeEventFilter(this);
    setBlank(false);
    detach();
    projector_.reset();
    awaited_ = 0;
    showCommands();
    if (window_.isVisible()) {
        window_.activateWindow();
    }
    if (const OpenLab* lab = window_.lab()) {
        sceneFocus(lab->page.views())->setFocus();
    }
}

void Presenter::place() {
    if (!projector_) {
        return;
    }
    if (!seating_.shared()) {
        deskInFront_ = false;
        moveToScreen(window_, seating_.desk());
    } else if (lab_ == nullptr) {
        projector_->hide(); // it would cover the home page
        return;
    }
    projector_->fill(seating_.audience());
    // Either window takes the scene's keys, but a game holds the pointer only in its own.
    const bool toScene = seating_.shared() ? !deskInFront_ : isPlaying();
    QWidget& front = toScene ? *projector_ : static_cast<QWidget&>(window_);
    front.raise();
    front.activateWindow();
}

void Presenter::swapScreens() {
    deskInFront_ = !deskInFront_;
    seating_.swap();
    place();
}

void Presenter::attach() {
    if (!projector_ || lab_ != nullptr) {
        return;
    }
    lab_ = window_.lab();
    if (lab_ != nullptr) {
        desk_ = std::make_unique<Desk>(*lab_, *projector_, timer_,
                                       QList<QAction*>{present_, blank_, tools_[Tool::Spotlight],
                                                       tools_[Tool::Pen], tools_[Tool::Magnifier],
                                                       text_, swap_, stop_});
        slide_ = std::make_unique<Slide>(*lab_, &projector_->backdrop());
        connect(slide_.get(), &Slide::composed, desk_.get(), &Desk::setLeftOut);
        slide_->resize(projector_->size());
        projector_->backdrop().layout()->addWidget(slide_.get());
        lab_->page.lendViews(*slide_, *desk_);
        slide_->setShowsText(text_->isChecked());
        slide_->show();
        rememberFiles();

        Annotations* annotations = &projector_->annotations();
        connect(&lab_->workspace, &Workspace::pictureOutdated, slide_.get(),
                [annotations] { annotations->lookAgain(); });
        connect(&lab_->workspace, &Workspace::focusReturned, slide_.get(),
                [this] { focusScene(); });
        connect(&lab_->player, &LessonPlayer::leaving, slide_.get(), [this] { endImprovising(); });
        focusScene();
    }
    place();
}

void Presenter::detach() {
    if (lab_ == nullptr) {
        return;
    }
    pausedByBlank_ = false;
    projector_->annotations().erase();
    lab_->page.takeViewsBack();
    for (ViewWidget* view : lab_->page.views().views()) {
        view->setEnlargement(1);
    }
    desk_.reset();
    slide_.reset();
    lab_ = nullptr;
}

/// Each window has a focus of its own, and the mirror's keys go to the projector's.
void Presenter::focusScene() {
    if (lab_->page.inspector() == nullptr) {
        sceneFocus(lab_->page.views())->setFocus();
    }
    desk_->mirror().setFocus();
}

bool Presenter::isPlaying() const {
    return lab_ != nullptr && lab_->workspace.entry().kind == Entry::Kind::Game &&
           lab_->player.step() == nullptr;
}

void Presenter::step(int direction) {
    if (projector_->blank()) {
        setBlank(false); // the class must not miss a step
        return;
    }
    if (lab_ == nullptr) {
        return;
    }
    const Session& session = lab_->workspace.session();
    if (direction > 0 && isPlaying() && session.tick() > 0 && !session.simulation().finished() &&
        !std::get<bool>(session.value("autoplay")) &&
        !confirmed(Qt::Key_PageDown, tr("Press again to leave this game for its lesson"))) {
        return;
    }
    direction > 0 ? lab_->player.next() : lab_->player.previous();
    // With the focus in the editor, the clicker's next B would be typed.
    focusScene();
}

void Presenter::returnToScript() {
    if (projector_->blank()) {
        setBlank(false); // on what may have been set up behind it
        return;
    }
    choose(Tool::None);
    projector_->annotations().erase();
    if (lab_ == nullptr || isPlaying()) {
        return;
    }
    lab_->page.flush();
    endImprovising();
    lab_->player.reset();
    lab_->workspace.setSelected("");
    lab_->workspace.setPaused(false);
    focusScene();
}

void Presenter::rememberFiles() {
    files_.clear();
    const Session given = lab_->player.blankState();
    const Session fresh = given.fresh();
    for (const Property& setting : given.schema().settings()) {
        if (const std::string& key = setting.field.key; setting.shape.type == Type::File) {
            files_[key] = setting.get() != fresh.value(key)
                              ? std::optional(std::get<FileValue>(setting.get()))
                              : std::nullopt;
        }
    }
}

/// Takes back what a step's own state would leave as it is.
void Presenter::endImprovising() {
    projector_->annotations().erase();
    lab_->workspace.setSpeed(1);
    if (lab_->workspace.patches().size() > 0) {
        lab_->workspace.restoreShaders();
    }
    if (lab_->player.step() == nullptr) {
        rememberFiles(); // one that is chosen before the first step is meant for all of them
    }
    for (const auto& [key, file] : files_) {
        lab_->player.carry(key, file);
    }
}

void Presenter::setBlank(bool blank) {
    projector_->setBlank(blank);
    showCommands();
    if (lab_ == nullptr) {
        return;
    }
    desk_->mirror().update();
    // Nothing happens unseen.
    Workspace& workspace = lab_->workspace;
    if (blank && !workspace.clock().paused && workspace.session().simulation().moving()) {
        pausedByBlank_ = true;
        workspace.setPaused(true);
    } else if (!blank && std::exchange(pausedByBlank_, false)) {
        workspace.setPaused(false);
    }
}

void Presenter::choose(Tool tool) {
    projector_->annotations().setTool(tool);
    showCommands();
}

} // namespace pinhole
