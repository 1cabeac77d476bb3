#pragma once

#include "core/game.h"
#include "ui/game/game_keys.h"
#include "ui/game/menu_sheet.h"
#include "ui/lesson/lesson_player.h"
#include "ui/view/view_strip.h"

namespace pinhole {

/// The menus that every game has: title, levels, options, keys, pause, win and loss.
/// They stand aside while the game's lesson is being read.
class GameMenus : public QObject {
    Q_OBJECT

public:
    GameMenus(Workspace& workspace, LessonPlayer& player, RecordBook& records, ViewStrip& views);

    /// Shows the title menu or, for a game that is already under way, the pause menu.
    void open();

    void restart() { start(game().level, game().autoplay); }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Page = void (GameMenus::*)();

    [[nodiscard]] const Game& game() const;
    [[nodiscard]] int levelCount() const;
    [[nodiscard]] bool playing() const;
    [[nodiscard]] std::vector<std::string> optionKeys() const;
    [[nodiscard]] QString optionsGroup() const;

    void setUp(int level, bool autoplay);
    void start(int level, bool autoplay);
    void resume();
    void noticeEnd();

    void showTitle();
    void showPause();
    void showEnd();
    void showLevels();
    void showOptions();
    void showKeys();
    void begin(Page page, const QString& title, const QString& text,
               const std::function<void()>& escape);
    void addSubmenus();
    void addKeyList();
    void goBack();

    Workspace& workspace_;
    LessonPlayer& player_;
    RecordBook& records_;
    ViewStrip& views_;
    GameKeys* keys_;
    MenuSheet* sheet_;
    Page parent_ = &GameMenus::showTitle; ///< where a submenu goes back to
    std::vector<Command> given_; ///< settings from the command line, kept from level to level
    bool ended_ = false;
    bool newBest_ = false;
    bool pausedAway_ = false;
    QTimer endTimer_;
};

} // namespace pinhole
