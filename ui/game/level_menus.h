#pragma once

#include "ui/game/game_menus.h"

namespace pinhole {

/// For a game of levels: title, levels, pause, win and loss, and the best scores.
class LevelMenus final : public GameMenus {
    Q_OBJECT

public:
    LevelMenus(Workspace& workspace, LessonPlayer& player, RecordBook& records, ViewStrip& views);

    void restart() override;

private:
    void arrive() override;
    void showPause() override;
    void optionChosen(const std::string& key) override;
    void depart(Departure how, const Action& leave) override;

    [[nodiscard]] int levelCount() const;
    [[nodiscard]] bool hasTestScene() const;
    [[nodiscard]] bool inTestScene() const;
    void setUp(int level, bool autoplay);
    void start(int level, bool autoplay);
    void startTestScene();
    void noticeEnd();
    void keepDemonstrating();

    void showTitle();
    void showEnd();
    void showLevels();
    void addSubmenus();

    RecordBook& records_;
    std::vector<Command> given_; ///< settings from the command line, kept from level to level
    bool ended_ = false;
    bool showsEnd_ = false;
    bool newBest_ = false;
    QTimer endTimer_;
    QTimer replayTimer_;
};

} // namespace pinhole
