#pragma once

#include "core/game.h"
#include "ui/game/game_sound.h"
#include "ui/game/menu_sheet.h"
#include "ui/game/mouse_aim.h"
#include "ui/game/mouse_look.h"
#include "ui/view/view_strip.h"

namespace pinhole {

/// What every game has round it: keys, mouse and sound, pausing, and the pages of options and keys.
/// LevelMenus and WorldMenus add the pages for their sort of game. The menus stand aside while the
/// game's lesson is being read.
class GameMenus : public QObject {
    Q_OBJECT

public:
    /// Shows the title menu or, for a game that is already under way, the pause menu.
    void open();

    virtual void restart() = 0;

    /// Stores whatever is still only in memory.
    virtual void flush() {}

    /// What to come back to another time, if not the session itself.
    [[nodiscard]] virtual std::optional<Session> standIn() const { return std::nullopt; }

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    using Action = std::function<void()>;

    GameMenus(Workspace& workspace, LessonPlayer& player, ViewStrip& views);

    /// open(), outside the lesson.
    virtual void arrive() = 0;

    /// The page that Esc brings up.
    virtual void showPause() = 0;

    /// The game's settings that stand among the options.
    [[nodiscard]] virtual std::vector<std::string> optionKeys() const;
    virtual void optionChosen(const std::string& /*key*/) {}

    virtual void resume();

    /// Whether the game in play gives way to something else here, or waits for the player's return.
    enum class Departure { Replacing, Leaving };

    /// Runs `leave`, or first asks, if something would be lost.
    virtual void depart(Departure how, const Action& leave) = 0;

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] LessonPlayer& player() const { return player_; }
    [[nodiscard]] MenuSheet& sheet() const { return *sheet_; }
    [[nodiscard]] const GameKeys& keys() const { return *keys_; }
    [[nodiscard]] const Game& game() const;
    [[nodiscard]] bool playing() const;

    /// The game's, with the player's own keys in it.
    [[nodiscard]] QString briefing() const;

    /// The lab's defaults, with the options that the player has chosen.
    [[nodiscard]] Session blankWithOptions() const;

    /// Pauses, and begins a page. Its submenus come back by calling `again`.
    void beginMenu(Action again, const QString& title, const QString& text, Action escape = {});
    void beginSubmenu(const QString& title, const QString& text = "");
    void goBack();
    void addBackButton();
    void addOptionButtons();
    void addInspectButton();
    void addExitButtons();
    void addKeyList();

private:
    [[nodiscard]] QString optionsGroup() const;
    void noticeFocusLost();
    void showOptions();
    void showKeys(const std::string& chosen = ""); ///< that button gets the focus

    Workspace& workspace_;
    LessonPlayer& player_;
    ViewStrip& views_;
    PlayOptions options_ = PlayOptions::stored();
    GameSound sound_;
    GameKeys* keys_;
    MouseLook* look_;
    MouseAim* aim_;
    MenuSheet* sheet_;
    Action parent_;
    std::optional<QString> opener_; ///< the button on that page that led to a submenu
    bool pausedAway_ = false;
};

} // namespace pinhole
