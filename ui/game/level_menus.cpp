#include "ui/game/level_menus.h"

#include "core/text.h"
#include "render/typeface.h"
#include "ui/look/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>

namespace pinhole {
namespace {

/// Milliseconds to see the last shot land, and to let go of the keys.
constexpr int endMenuDelay = 900;
constexpr std::chrono::seconds replayDelay{2};

/// A run this short is given up without a question.
constexpr Tick shortRun = Tick{5} * ticksPerSecond;

/// The flag of a game that has a scene to show its effects off.
constexpr const char* testSceneKey = "test_scene";

/// A game may add warnings of its own to a file that it is given, after the window has shown the
/// reader's. If it has, this gives them all.
std::vector<std::string> amendedWarnings(const Session& session, const std::string& key) {
    const std::vector<Edit>& journal = session.history().journal;
    const auto held = std::get<FileValue>(session.value(key)).content;
    for (const Command& command :
         journal.empty() ? std::span<const Command>() : std::span(journal.back().commands)) {
        const auto* given = std::get_if<FileValue>(&command.value);
        if (command.key == key && given != nullptr && given->content->warnings != held->warnings) {
            return held->warnings;
        }
    }
    return {};
}

} // namespace

LevelMenus::LevelMenus(Workspace& workspace, LessonPlayer& player, RecordBook& records,
                       ViewStrip& views)
    : GameMenus(workspace, player, views), records_(records) {
    endTimer_.setSingleShot(true);
    endTimer_.setInterval(endMenuDelay);
    connect(&endTimer_, &QTimer::timeout, this, [this] {
        if (playing() && game().finished()) {
            showEnd();
        }
    });
    replayTimer_.setSingleShot(true);
    replayTimer_.setInterval(replayDelay);
    connect(&replayTimer_, &QTimer::timeout, this, [this] {
        this->workspace().apply({Command::action("restart")}, Workspace::Undo::None);
    });
    connect(&workspace, &Workspace::changed, this, &LevelMenus::noticeEnd);
    connect(&workspace, &Workspace::changed, this, &LevelMenus::keepDemonstrating);
    connect(&workspace, &Workspace::clockChanged, this, [this] {
        // The toolbar can rewind a game that is over.
        if (showsEnd_ && !game().finished()) {
            showsEnd_ = false;
            if (sheet().isVisible()) {
                showPause();
            }
        }
    });
    connect(
        &workspace, &Workspace::fileChosen, this,
        [this](const std::string& key) {
            const std::vector<std::string> warnings =
                amendedWarnings(this->workspace().session(), key);
            if (!warnings.empty()) {
                emit this->workspace().refused(qt(join(warnings, "\n")));
            }
            if (key == "level_file" && game().playsLevelFile() &&
                this->player().step() == nullptr) {
                showsEnd_ = false;
                setUp(game().level, false);
                showTitle();
            }
        },
        Qt::QueuedConnection);
    connect(&player, &LessonPlayer::leaving, this, [this] {
        given_.clear();
        showsEnd_ = false;
    });
}

int LevelMenus::levelCount() const {
    return static_cast<int>(workspace().schema().settingNamed("level").field.range.max);
}

bool LevelMenus::hasTestScene() const {
    return workspace().schema().find(testSceneKey) != nullptr;
}

bool LevelMenus::inTestScene() const {
    return hasTestScene() && std::get<bool>(workspace().session().value(testSceneKey));
}

void LevelMenus::optionChosen(const std::string& key) {
    std::erase_if(given_, [&](const Command& command) { return command.key == key; });
}

void LevelMenus::depart(Departure how, const Action& leave) {
    if (how == Departure::Leaving || workspace().session().tick() < shortRun || game().autoplay ||
        game().finished()) {
        leave();
        return;
    }
    beginSubmenu(tr("Give up this run?"), tr("The lesson and the bot each need the game to "
                                             "themselves, so your level would begin again."));
    addBackButton();
    sheet().addButton(tr("Give it up"), leave);
    sheet().present();
}

void LevelMenus::arrive() {
    ended_ = game().finished();
    if (workspace().session().tick() > 0) {
        inTestScene() ? resume() : showPause();
        return;
    }
    given_.clear();
    const Session blank = player().blankState();
    for (const auto& [key, value] : settingsOf(workspace().session())) {
        if (value != blank.value(key) && key != testSceneKey &&
            !std::holds_alternative<FileValue>(value)) {
            given_.push_back(Command::set(key, value));
        }
    }
    if (game().autoplay || inTestScene()) {
        resume();
        return;
    }
    int level = game().level;
    const bool chosen = std::ranges::find(given_, "level", &Command::key) != given_.end();
    while (!chosen && !game().playsLevelFile() && level < levelCount() &&
           records_.level(workspace().entry().id, level).won) {
        ++level;
    }
    workspace().setPaused(true);
    setUp(level, false);
    showTitle();
}

void LevelMenus::setUp(int level, bool autoplay) {
    Session session = blankWithOptions();
    session.apply({Command::set("seed", toValue(QRandomGenerator::global()->bounded(1'000'000)))},
                  Session::Undo::None);
    std::vector<Command> commands = given_;
    commands.push_back(Command::set("under_the_hood", game().underTheHood));
    commands.push_back(Command::set("autoplay", autoplay));
    commands.push_back(Command::set("level", toValue(level)));
    session.apply(commands, Session::Undo::None);
    workspace().replace(std::move(session));
}

void LevelMenus::start(int level, bool autoplay) {
    showsEnd_ = false;
    setUp(level, autoplay);
    resume();
}

void LevelMenus::startTestScene() {
    showsEnd_ = false;
    setUp(game().level, false);
    workspace().apply({Command::set(testSceneKey, true)}, Workspace::Undo::None);
    resume();
}

void LevelMenus::restart() {
    inTestScene() ? startTestScene() : start(game().level, game().autoplay);
}

void LevelMenus::noticeEnd() {
    if (std::exchange(ended_, game().finished()) == game().finished() || !ended_ ||
        player().step() != nullptr) {
        return;
    }
    const bool fair = !game().autoplay && !game().playsLevelFile() && !workspace().timeWasBent();
    newBest_ = fair && records_.finishLevel(workspace().entry().id, game().level, game().score,
                                            game().state == Game::State::Won);
    endTimer_.start();
}

/// A lecturer may talk for longer than the bot takes to win. A task's result is left to stand.
void LevelMenus::keepDemonstrating() {
    const Step* step = player().step();
    if (step == nullptr || step->task || !game().autoplay || !game().finished() ||
        workspace().clock().paused) {
        replayTimer_.stop();
    } else if (!replayTimer_.isActive()) {
        replayTimer_.start();
    }
}

void LevelMenus::addSubmenus() {
    sheet().addButton(tr("Levels"), [this] { showLevels(); });
    addOptionButtons();
    if (workspace().session().tick() > 0) {
        addInspectButton();
    }
    // The scene takes the place of the level, so it is not offered in the middle of one.
    if (hasTestScene() && (workspace().session().tick() == 0 || game().finished())) {
        sheet()
            .addButton(tr("Test the effects"), [this] { startTestScene(); })
            ->setToolTip(tr("A scene that shows off the effects"));
    }
    sheet().addButton(tr("Watch the bot play"), [this] {
        depart(Departure::Replacing, [this] { start(game().level, true); });
    });
    addExitButtons();
}

void LevelMenus::showTitle() {
    beginMenu([this] { showTitle(); }, translated(workspace().entry().title), briefing());
    // A game with a test scene has an arcade machine's menu: Start, Options, Test and Exit.
    const QString first = hasTestScene() ? tr("Start level %1") : tr("Play level %1");
    sheet().addButton(game().playsLevelFile() ? tr("Play your level") : first.arg(game().level),
                      [this] { start(game().level, false); });
    addSubmenus();
    addKeyList();
    sheet().present();
}

void LevelMenus::showPause() {
    if (inTestScene()) {
        workspace().setPaused(true);
        setUp(game().level, false);
        showTitle();
        return;
    }
    if (game().finished()) {
        showEnd();
        return;
    }
    beginMenu([this] { showPause(); }, tr("Paused"), briefing(), [this] { resume(); });
    sheet().addButton(tr("Resume"), [this] { resume(); });
    sheet().addButton(game().autoplay           ? tr("Play it yourself")
                      : game().playsLevelFile() ? tr("Restart")
                                                : tr("Restart level %1").arg(game().level),
                      [this] { start(game().level, false); });
    addSubmenus();
    addKeyList();
    sheet().present();
}

void LevelMenus::showEnd() {
    const int level = game().level;
    const bool won = game().state == Game::State::Won;
    QString score = tr("Score %1.").arg(game().score) + " ";
    if (game().autoplay) {
        score = tr("The bot scored %1.").arg(game().score);
    } else if (game().playsLevelFile()) {
        score += tr("Scores in a level of your own are not kept.");
    } else if (workspace().timeWasBent()) {
        score += tr("It is not recorded, since time was slowed or rewound.");
    } else if (newBest_) {
        score += tr("Your best yet!");
    } else if (const auto best = records_.level(workspace().entry().id, level).bestScore;
               best > 0) {
        score += tr("Your best is %1.").arg(best);
    }
    const bool own = game().playsLevelFile();
    const QString title = own    ? (won ? tr("Level won!") : tr("Level lost"))
                          : !won ? tr("Level %1 lost").arg(level)
                          : level == levelCount() && !game().autoplay
                              ? tr("You won the last level!")
                              : tr("Level %1 won!").arg(level);
    beginMenu([this] { showEnd(); }, title, briefing() + "\n" + score);
    showsEnd_ = true;
    sheet().awaitRest(keys().isBound(Key::Enter));
    if (won && !own && level < levelCount() && !game().autoplay) {
        sheet().addButton(tr("Play level %1").arg(level + 1),
                          [this, level] { start(level + 1, false); });
    }
    sheet().addButton(game().autoplay ? tr("Play it yourself")
                      : won           ? tr("Play again")
                                      : tr("Try again"),
                      [this, level] { start(level, false); });
    if (won && !own && level < levelCount() && game().autoplay) {
        sheet().addButton(tr("Watch level %1").arg(level + 1),
                          [this, level] { start(level + 1, true); });
    }
    addSubmenus();
    sheet().present();
}

void LevelMenus::showLevels() {
    beginSubmenu(tr("Levels"));
    const int perColumn = levelCount() > 8 ? (levelCount() + 1) / 2 : levelCount();
    QGridLayout& grid = *sheet().side();
    QWidget* present = nullptr;
    for (int level = 1; level <= levelCount(); ++level) {
        const LevelRecord record = records_.level(workspace().entry().id, level);
        QPushButton* button =
            makeButton(QString("%1  %2").arg(level).arg(translated(game().levelName(level))));
        button->setStyleSheet("text-align: left");
        button->setMinimumWidth(200);
        QLabel* best = makeLabel(record.won ? "✓ " : "", "muted");
        best->setText(best->text() +
                      (record.bestScore > 0 ? tr("best %1").arg(record.bestScore) : ""));
        button->setAccessibleDescription(best->text());
        connect(button, &QPushButton::clicked, this, [this, level] {
            if (game().playsLevelFile()) {
                workspace().set("level_file", workspace().session().fresh().value("level_file"));
            }
            start(level, false);
        });
        const auto [column, row] = std::pair((level - 1) / perColumn, (level - 1) % perColumn);
        grid.addWidget(button, row, 2 * column);
        grid.addWidget(best, row, 2 * column + 1);
        present = level == game().level ? button : present;
    }
    sheet().addButtonBelow(tr("Back"), [this] { goBack(); });
    sheet().present(present);
}

} // namespace pinhole
