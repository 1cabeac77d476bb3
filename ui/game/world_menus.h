#pragma once

#include "assets/world_shelf.h"
#include "ui/game/game_menus.h"
#include "ui/game/world_keeper.h"

namespace pinhole {

/// For an open-ended game in a world: title, pause, and the list of named worlds.
class WorldMenus final : public GameMenus {
    Q_OBJECT

public:
    WorldMenus(Workspace& workspace, LessonPlayer& player, OpenWorlds& worlds, ViewStrip& views);

    /// Opens the world, and shows the controls over it. Throws Error.
    void openWorld(const WorldRequest& request);

    void restart() override;
    void flush() override { keeper_.save(); }
    [[nodiscard]] std::optional<Session> standIn() const override;

private:
    void arrive() override;
    void showPause() override;
    void resume() override;
    void depart(Departure how, const Action& leave) override;
    [[nodiscard]] std::vector<std::string> optionKeys() const override;

    /// The defaults, with the view and the options as they stand.
    [[nodiscard]] Session blankAsNow() const;

    /// Whether nothing but those was set, as by the command line or a saved state.
    [[nodiscard]] bool isBlank() const;

    [[nodiscard]] QString lastWorldKey() const;
    [[nodiscard]] std::string lastWorld() const;
    void rememberWorld() const;

    /// An Error from `work` is shown on the page.
    void attempt(const Action& work);
    void play(const WorldRequest& request);
    void keepAs(const QString& name);
    void startScratch(bool autoplay);

    void showTitle();
    void showWorlds();
    void addWorldRow(const WorldShelf::Item& item, int row);
    void showNew(const Action& back);
    void showKeep();
    void showRename(const std::string& path);
    void showDelete(const std::string& path);
    QLineEdit* addNameField(const QString& name);

    WorldShelf shelf_;
    WorldKeeper keeper_;
    QTimer ageTimer_;
};

} // namespace pinhole
