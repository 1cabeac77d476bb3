#include "ui/window/lab_page.h"

#include "ui/code/code_panel.h"
#include "ui/dialogs/dialogs.h"
#include "ui/game/level_menus.h"
#include "ui/game/world_menus.h"
#include "ui/inspector/inspector.h"
#include "ui/lesson/lesson_panel.h"
#include "ui/look/keyboard_aids.h"
#include "ui/look/layouts.h"
#include "ui/panels/controls_panel.h"
#include "ui/panels/numbers_panel.h"
#include "ui/view/timeline.h"
#include "ui/window/lab_toolbar.h"

#include <QDockWidget>
#include <QMenu>
#include <QPointer>
#include <QSettings>

namespace pinhole {
namespace {

constexpr int layoutVersion = 1;

void moveKeepingFocus(QWidget& widget, QWidget& parent) {
    const QPointer<QWidget> focused = widget.focusWidget();
    widget.setParent(&parent);
    widget.show();
    if (focused && focused->isVisibleTo(&widget)) {
        focused->setFocus();
    }
}

} // namespace

LabPage::LabPage(Workspace& workspace, LessonPlayer& player, RecordBook& records,
                 OpenWorlds& worlds, const Actions& actions)
    : workspace_(workspace), player_(player), actions_(actions), views_(new ViewStrip(workspace)),
      lessonPanel_(new LessonPanel(player, workspace)) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    claimActions();
    toolbar_ = new LabToolbar(workspace, actions);
    addToolBar(toolbar_);

    auto* center = new QWidget;
    center_ = makeLayout<QVBoxLayout>(center, {}, 0);
    center_->addWidget(views_, 1);
    center_->addWidget(new Timeline(workspace, center));
    setCentralWidget(center);

    auto* numbers = new NumbersPanel(workspace);
    numbers->setShowsAll(actions.allReadouts->isChecked());
    lesson_ = addPanel("lesson", tr("LESSON"), lessonPanel_);
    controls_ = addPanel("controls", tr("CONTROLS"), new ControlsPanel(workspace));
    numbers_ = addPanel("numbers", tr("NUMBERS"), numbers);
    actions.panels->addActions(
        {lesson_->toggleViewAction(), controls_->toggleViewAction(), numbers_->toggleViewAction()});

    if (std::ranges::any_of(workspace.schema().settings(), isShaderTab)) {
        codePanel_ = new CodePanel(workspace, player);
        code_ = addPanel("code", tr("CODE"), codePanel_);
        actions.panels->addAction(code_->toggleViewAction());
        setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    }

    if (workspace.entry().kind == Entry::Kind::Game) {
        if (worldSetting(workspace.schema()) != nullptr) {
            menus_ = new WorldMenus(workspace, player, worlds, *views_);
        } else {
            menus_ = new LevelMenus(workspace, player, records, *views_);
        }
        connect(&player, &LessonPlayer::moved, this,
                [this] { showPanels(player_.step() != nullptr); });
    }
    Actions::serve(actions.underTheHood, this, [&workspace] {
        workspace.set("under_the_hood",
                      !std::get<bool>(workspace.session().value("under_the_hood")));
    });
    connect(&workspace, &Workspace::focusReturned, this,
            [this] { views_->firstShown()->setFocus(); });
    Actions::serve(actions.nextStep, this, [this, &workspace] {
        // A stray click of the presenter must not throw a game away.
        const Session& session = workspace.session();
        if (menus_ == nullptr || player_.step() != nullptr || session.tick() == 0 ||
            session.simulation().finished()) {
            player_.next();
        }
    });
    Actions::serve(actions.previousStep, this, [this] { player_.previous(); });
    Actions::serve(actions.reset, this, [this] {
        if (menus_ != nullptr && player_.step() == nullptr) {
            menus_->restart();
        } else {
            player_.reset();
        }
    });
    connect(actions.allReadouts, &QAction::toggled, numbers, &NumbersPanel::setShowsAll);
    Actions::serve(actions.resetLayout, this, [this] {
        QSettings().remove(layoutKey());
        if (panelsShown_) {
            defaultLayout();
        }
    });
    Actions::serve(actions.source, this,
                   [this, &workspace] { showSource(workspace.entry(), this); });
    Actions::serve(actions.inspect, this,
                   [this] { inspector_ ? closeInspector() : openInspector(); });
    connect(&workspace, &Workspace::inspectorRequested, actions.inspect, &QAction::trigger);
}

LabPage::~LabPage() = default;

void LabPage::claimActions() {
    for (QAction* action : actions_.needingLab) {
        action->setEnabled(true);
    }
    actions_.underTheHood->setEnabled(workspace_.entry().kind == Entry::Kind::Game);
}

void LabPage::setWaiting(bool waiting) {
    if (waiting) {
        focused_ = inspector_ ? inspector_->focusWidget() : focusWidget();
    }
    setEnabled(!waiting);
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->toggleViewAction()->setVisible(!waiting);
        if (waiting && dock->isFloating() && dock->isVisible()) {
            floating_.push_back(dock);
            dock->hide();
        }
    }
    if (!waiting) {
        std::ranges::for_each(std::exchange(floating_, {}), &QDockWidget::show);
        claimActions();
        emit workspace_.clockChanged();
        if (focused_) {
            focused_->setFocus();
        }
    }
}

void LabPage::lendViews(QWidget& host, QWidget& standIn) {
    closeInspector();
    standIn_ = &standIn;
    moveKeepingFocus(*views_, host);
    center_->insertWidget(0, standIn_, 1);
}

void LabPage::takeViewsBack() {
    closeInspector();
    std::exchange(standIn_, nullptr)->setParent(nullptr);
    moveKeepingFocus(*views_, *centralWidget());
    center_->insertWidget(0, views_, 1);
}

void LabPage::openInspector() {
    const std::vector<ViewWidget*>& views = views_->views();
    auto chosen = std::ranges::find_if(views, &ViewWidget::holdsSomething);
    if (chosen == views.end()) {
        chosen = std::ranges::find_if(views, &ViewWidget::underMouse);
    }
    if (chosen == views.end()) {
        chosen =
            std::ranges::find_if(views, [](const QWidget* view) { return hasFocusRing(*view); });
    }
    const ViewWidget* view = chosen != views.end() ? *chosen : views_->firstShown();
    const bool paused = workspace_.clock().paused;
    flush();
    try {
        inspector_ = std::make_unique<Inspector>(
            workspace_, view->key(), standIn_ != nullptr ? views_->parentWidget() : this);
    } catch (const Error& error) {
        workspace_.setPaused(paused);
        emit workspace_.refused(error.what());
        return;
    }
    // Queued, since the button or the key that asks belongs to it.
    connect(inspector_.get(), &Inspector::closeRequested, this, &LabPage::closeInspector,
            Qt::QueuedConnection);
}

void LabPage::closeInspector() {
    if (const std::unique_ptr<Inspector> inspector = std::move(inspector_)) {
        inspector->leave();
        if (standIn_ != nullptr) {
            emit workspace_.focusReturned(); // their window has a focus of its own
        }
    }
}

QDockWidget* LabPage::addPanel(const char* name, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->toggleViewAction()->setText(title.first(1) + title.sliced(1).toLower());
    addDockWidget(Qt::BottomDockWidgetArea, dock);
    dock->hide();
    return dock;
}

void LabPage::begin() {
    showPanels(menus_ == nullptr || player_.step() != nullptr);
    views_->firstShown()->setFocus();
    if (menus_ != nullptr) {
        menus_->open();
    }
    if (codePanel_ != nullptr) {
        codePanel_->begin();
    }
}

void LabPage::flush() {
    if (codePanel_ != nullptr) {
        codePanel_->flush();
    }
    if (menus_ != nullptr) {
        menus_->flush();
    }
}

void LabPage::openWorld(const WorldRequest& request) {
    dynamic_cast<WorldMenus&>(*menus_).openWorld(request);
}

std::optional<Session> LabPage::standIn() const {
    return menus_ != nullptr ? menus_->standIn() : std::nullopt;
}

const char* LabPage::layoutKey() const {
    return code_ != nullptr ? "window/codePanels" : "window/panels";
}

void LabPage::themeChanged() {
    lessonPanel_->rebuild();
}

void LabPage::defaultLayout() {
    for (QDockWidget* dock : {lesson_, controls_, numbers_}) {
        dock->setFloating(false);
        addDockWidget(dock == lesson_ ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea, dock);
        dock->show();
    }
    const QSize whole = window()->size();
    const int lessonWidth =
        std::clamp(whole.width() * (code_ != nullptr ? 22 : 27) / 100, 290, 520);
    const int codeWidth = code_ != nullptr ? std::clamp(whole.width() * 37 / 100, 300, 760) : 0;
    const int between = whole.width() - lessonWidth - codeWidth;
    const int controlsWidth = std::clamp(between * 38 / 100, 340, 420);
    if (code_ != nullptr) {
        code_->setFloating(false);
        addDockWidget(Qt::RightDockWidgetArea, code_);
        code_->show();
        resizeDocks({code_}, {codeWidth}, Qt::Horizontal);
    }
    resizeDocks({lesson_, controls_, numbers_},
                {lessonWidth, controlsWidth, between - controlsWidth}, Qt::Horizontal);
    resizeDocks({controls_}, {std::clamp(whole.height() * 30 / 100, 140, 300)}, Qt::Vertical);
}

void LabPage::showPanels(bool shown) {
    if (shown == panelsShown_) {
        return;
    }
    saveLayout();
    panelsShown_ = shown;
    if (!shown) {
        for (QDockWidget* dock : {lesson_, controls_, numbers_}) {
            dock->hide();
        }
    } else if (!restoreState(QSettings().value(layoutKey()).toByteArray(), layoutVersion)) {
        defaultLayout();
    }
}

void LabPage::saveLayout() const {
    if (panelsShown_) {
        QSettings().setValue(layoutKey(), saveState(layoutVersion));
    }
}

} // namespace pinhole
