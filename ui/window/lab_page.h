#pragma once

#include "ui/lesson/lesson_player.h"
#include "ui/view/view_strip.h"
#include "ui/window/actions.h"

#include <QMainWindow>
#include <QPointer>

class QBoxLayout;

namespace pinhole {

class CodePanel;
class GameMenus;
class Inspector;
class LabToolbar;
class LessonPanel;
class OpenWorlds;
struct WorldRequest;

/// One open lab: its views, with the lesson, controls and numbers docked round them.
/// A game that is being played has the views alone.
class LabPage : public QMainWindow {
    Q_OBJECT

public:
    LabPage(Workspace& workspace, LessonPlayer& player, RecordBook& records, OpenWorlds& worlds,
            const Actions& actions);
    ~LabPage() override;

    [[nodiscard]] ViewStrip& views() const { return *views_; }

    /// Null unless it is open.
    [[nodiscard]] Inspector* inspector() const { return inspector_.get(); }

    [[nodiscard]] LabToolbar& toolbar() const { return *toolbar_; }

    /// Moves the views into `host`, where the inspector will open too, and shows `standIn` in their
    /// place. The caller lays them out, and keeps both widgets until takeViewsBack().
    void lendViews(QWidget& host, QWidget& standIn);
    void takeViewsBack();

    /// While another lab is visited, this one waits just as it is, and leaves the actions alone.
    void setWaiting(bool waiting);

    /// Call once it is in the window, with its state and step in place.
    void begin();
    void themeChanged();
    void saveLayout() const;

    /// Hands the lab whatever has been typed in the last moment, and has a world saved.
    void flush();

    /// For a game that has a world. Throws Error.
    void openWorld(const WorldRequest& request);

    /// What to come back to another time, if not the session itself.
    [[nodiscard]] std::optional<Session> standIn() const;

private:
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel);
    void claimActions();
    void openInspector();
    void closeInspector();
    void defaultLayout();
    void showPanels(bool shown);
    [[nodiscard]] const char* layoutKey() const;

    Workspace& workspace_;
    LessonPlayer& player_;
    const Actions& actions_;
    LabToolbar* toolbar_ = nullptr;
    ViewStrip* views_;
    QBoxLayout* center_ = nullptr;
    QWidget* standIn_ = nullptr; ///< while the views are lent
    LessonPanel* lessonPanel_;
    GameMenus* menus_ = nullptr;
    QDockWidget* lesson_;
    QDockWidget* controls_;
    QDockWidget* numbers_;
    CodePanel* codePanel_ = nullptr; ///< in a lab that has shaders to edit
    QDockWidget* code_ = nullptr;
    bool panelsShown_ = false;
    std::unique_ptr<Inspector> inspector_;
    std::vector<QDockWidget*> floating_; ///< those that were, when it began to wait
    QPointer<QWidget> focused_;          ///< likewise
};

/// All that exists while a lab is open. The page goes first, since it refers to the others.
struct OpenLab {
    OpenLab(const Entry& entry, Session session, Lesson lesson, gpu::Device& device,
            RecordBook& records, OpenWorlds& worlds, const Actions& actions)
        : workspace(entry, std::move(session), device),
          player(std::move(lesson), workspace, records),
          page(workspace, player, records, worlds, actions) {}
    OpenLab(const OpenLab&) = delete;
    OpenLab& operator=(const OpenLab&) = delete;

    /// Widgets act on losing the focus, which must not find the page half destroyed.
    ~OpenLab() {
        page.hide();
        if (QWidget* focused = page.focusWidget()) {
            focused->clearFocus();
        }
    }

    Workspace workspace;
    LessonPlayer player;
    LabPage page;
};

} // namespace pinhole
