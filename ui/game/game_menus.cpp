#include "ui/game/game_menus.h"

#include "render/typeface.h"
#include "ui/game/keyboard.h"
#include "ui/look/theme.h"
#include "ui/panels/control_row.h"

#include <QApplication>
#include <QDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>

namespace pinhole {
namespace {

constexpr int endMenuDelay =
    900; // milliseconds to see the last shot land, and to let go of the keys

QString namesOf(const std::vector<Key>& keys) {
    QStringList names;
    std::ranges::transform(keys, std::back_inserter(names), keyName);
    return names.isEmpty() ? QString("—") : names.join("  ");
}

} // namespace

GameMenus::GameMenus(Workspace& workspace, LessonPlayer& player, RecordBook& records,
                     ViewStrip& views)
    : QObject(&views), workspace_(workspace), player_(player), records_(records), views_(views),
      keys_(new GameKeys(workspace, this)), sheet_(new MenuSheet(&views)) {
    for (ViewWidget* view : views.views()) {
        view->installEventFilter(keys_);
        view->installEventFilter(this);
    }
    endTimer_.setSingleShot(true);
    endTimer_.setInterval(endMenuDelay);
    connect(&endTimer_, &QTimer::timeout, this, [this] {
        if (playing() && game().finished()) {
            showEnd();
        }
    });
    connect(keys_, &GameKeys::focusLost, this, [this] {
        // In the lesson its controls may have the focus, but another window pauses it until the
        // return.
        const QWidget* focused = QApplication::focusWidget();
        if (player_.step() != nullptr && !workspace_.clock().paused &&
            (focused == nullptr || qobject_cast<QDialog*>(focused->window()) != nullptr)) {
            pausedAway_ = true;
            workspace_.setPaused(true);
        }
        if (playing() && !views_.isAncestorOf(QApplication::focusWidget()) &&
            !workspace_.clock().paused && !game().finished() && !game().autoplay &&
            views_.isVisible()) {
            workspace_.setPaused(true);
            QMetaObject::invokeMethod(
                this,
                [this] {
                    if (playing()) {
                        showPause();
                    }
                },
                Qt::QueuedConnection);
        }
    });
    connect(&workspace, &Workspace::changed, this, &GameMenus::noticeEnd);
    connect(&workspace, &Workspace::clockChanged, this, [this] {
        // The toolbar can set a paused game going too, or rewind one that is over.
        if (sheet_->isVisible() && !workspace_.clock().paused) {
            resume();
        } else if (sheet_->isVisible() && parent_ == &GameMenus::showEnd && !game().finished()) {
            showPause();
        }
    });
    connect(&player, &LessonPlayer::moved, this, [this] {
        given_.clear();
        if (player_.step() == nullptr) {
            open();
        } else {
            resume();
        }
    });
}

const Game& GameMenus::game() const {
    return dynamic_cast<const Game&>(workspace_.session().simulation());
}

int GameMenus::levelCount() const {
    return static_cast<int>(workspace_.schema().settingNamed("level").field.range.max);
}

bool GameMenus::playing() const {
    return player_.step() == nullptr && sheet_->isHidden();
}

QString GameMenus::optionsGroup() const {
    return qt(concat("games/", workspace_.entry().id, "/options"));
}

std::vector<std::string> GameMenus::optionKeys() const {
    std::vector<std::string> keys = game().front();
    std::erase_if(keys, [&](const std::string& key) {
        const Property* property = workspace_.schema().find(key);
        return property == nullptr || !property->set || key == "quality";
    });
    keys.emplace_back("quality");
    return keys;
}

void GameMenus::open() {
    if (player_.step() != nullptr) {
        return;
    }
    ended_ = game().finished();
    if (workspace_.session().tick() > 0) {
        game().finished() ? showEnd() : showPause();
        return;
    }
    given_.clear();
    const Session blank = player_.blankState();
    for (const auto& [key, value] : settingsOf(workspace_.session())) {
        if (value != blank.value(key) && !std::holds_alternative<FileValue>(value)) {
            given_.push_back(Command::set(key, value));
        }
    }
    if (game().autoplay) {
        resume();
        return;
    }
    int level = game().level;
    const bool chosen = std::ranges::find(given_, "level", &Command::key) != given_.end();
    while (!chosen && level < levelCount() && records_.level(workspace_.entry().id, level).won) {
        ++level;
    }
    workspace_.setPaused(true);
    setUp(level, false);
    showTitle();
}

void GameMenus::setUp(int level, bool autoplay) {
    Session session = player_.blankState();
    session.apply({Command::set("seed", toValue(QRandomGenerator::global()->bounded(1'000'000)))},
                  Session::Undo::None);
    QSettings settings;
    settings.beginGroup(optionsGroup());
    for (const QString& key : settings.childKeys()) {
        try {
            session.apply(
                {Command::set(key.toStdString(), settings.value(key).toString().toStdString())},
                Session::Undo::None);
        } catch (const Error& error) {
            emit workspace_.refused(tr("A stored option was ignored: %1").arg(error.what()));
        }
    }
    std::vector<Command> commands = given_;
    commands.push_back(Command::set("under_the_hood", game().underTheHood));
    commands.push_back(Command::set("autoplay", autoplay));
    commands.push_back(Command::set("level", toValue(level)));
    session.apply(commands, Session::Undo::None);
    workspace_.replace(std::move(session));
}

void GameMenus::start(int level, bool autoplay) {
    parent_ = &GameMenus::showPause;
    setUp(level, autoplay);
    resume();
}

void GameMenus::resume() {
    views_.firstShown()->setFocus();
    sheet_->hide();
    workspace_.setPaused(false);
}

void GameMenus::noticeEnd() {
    if (std::exchange(ended_, game().finished()) == game().finished() || !ended_ ||
        player_.step() != nullptr) {
        return;
    }
    const bool fair = !game().autoplay && !workspace_.timeWasBent();
    newBest_ = fair && records_.finishLevel(workspace_.entry().id, game().level, game().score,
                                            game().state == Game::State::Won);
    endTimer_.start();
}

bool GameMenus::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn && std::exchange(pausedAway_, false) &&
        player_.step() != nullptr) {
        workspace_.setPaused(false);
    }
    const auto* stroke = dynamic_cast<QKeyEvent*>(event);
    if (event->type() != QEvent::KeyPress || stroke == nullptr || stroke->key() != Qt::Key_Escape ||
        stroke->isAutoRepeat()) {
        return false;
    }
    if (player_.step() != nullptr) {
        workspace_.setPaused(!workspace_.clock().paused);
    } else {
        game().finished() ? showEnd() : showPause();
    }
    return true;
}

void GameMenus::begin(Page page, const QString& title, const QString& text,
                      const std::function<void()>& escape) {
    parent_ = page != nullptr ? page : parent_;
    workspace_.setPaused(true);
    sheet_->begin(title, text, escape);
}

void GameMenus::goBack() {
    (this->*parent_)();
}

void GameMenus::addSubmenus() {
    sheet_->addButton(tr("Levels"), [this] { showLevels(); });
    sheet_->addButton(tr("Options"), [this] { showOptions(); });
    sheet_->addButton(tr("Keys"), [this] { showKeys(); });
    sheet_->addButton(tr("Watch the bot play"), [this] { start(game().level, true); });
    sheet_->addButton(tr("How it works"), [this] { player_.goTo(0); });
    sheet_->addButton(tr("All labs and games"), [this] { emit workspace_.labRequested(""); });
}

void GameMenus::addKeyList() {
    int row = 0;
    const auto add = [&](const QString& keys, const QString& what) {
        sheet_->side()->addWidget(makeLabel(keys, "key"), row, 0, Qt::AlignRight);
        sheet_->side()->addWidget(makeLabel(what), row++, 1);
    };
    for (const ButtonSlot& slot : workspace_.schema().buttons()) {
        add(namesOf(keys_->keysFor(slot.field.key)), translated(slot.field.label));
    }
    add(tr("Esc"), tr("Pause"));
    add(tr("F3"), tr("Under the hood"));
}

void GameMenus::showTitle() {
    begin(&GameMenus::showTitle, translated(workspace_.entry().title),
          translated(game().briefing()), {});
    sheet_->addButton(tr("Play level %1").arg(game().level),
                      [this] { start(game().level, false); });
    addSubmenus();
    addKeyList();
    sheet_->present();
}

void GameMenus::showPause() {
    begin(&GameMenus::showPause, tr("Paused"), translated(game().briefing()), [this] { resume(); });
    sheet_->addButton(tr("Resume"), [this] { resume(); });
    sheet_->addButton(game().autoplay ? tr("Play it yourself")
                                      : tr("Restart level %1").arg(game().level),
                      [this] { start(game().level, false); });
    addSubmenus();
    addKeyList();
    sheet_->present();
}

void GameMenus::showEnd() {
    const int level = game().level;
    const bool won = game().state == Game::State::Won;
    QString score = tr("Score %1.").arg(game().score) + " ";
    if (game().autoplay) {
        score = tr("The bot scored %1.").arg(game().score);
    } else if (workspace_.timeWasBent()) {
        score += tr("It is not recorded, since time was slowed or rewound.");
    } else if (newBest_) {
        score += tr("Your best yet!");
    } else {
        score += tr("Your best is %1.").arg(records_.level(workspace_.entry().id, level).bestScore);
    }
    const QString title = !won                    ? tr("Level %1 lost").arg(level)
                          : level == levelCount() ? tr("You won the last level!")
                                                  : tr("Level %1 won!").arg(level);
    begin(&GameMenus::showEnd, title, translated(game().briefing()) + "\n" + score, {});
    if (won && level < levelCount() && !game().autoplay) {
        sheet_->addButton(tr("Play level %1").arg(level + 1),
                          [this, level] { start(level + 1, false); });
    }
    sheet_->addButton(game().autoplay ? tr("Play it yourself")
                      : won           ? tr("Play again")
                                      : tr("Try again"),
                      [this, level] { start(level, false); });
    addSubmenus();
    sheet_->present();
}

void GameMenus::showLevels() {
    begin(nullptr, tr("Levels"), "", [this] { goBack(); });
    sheet_->addButton(tr("Back"), [this] { goBack(); });
    constexpr int perColumn = 8;
    QWidget* present = nullptr;
    for (int level = 1; level <= levelCount(); ++level) {
        const LevelRecord record = records_.level(workspace_.entry().id, level);
        QString text = QString("%1  %2").arg(level).arg(translated(game().levelName(level))) +
                       (record.won ? "  ✓" : "");
        text += record.bestScore > 0 ? "  " + tr("best %1").arg(record.bestScore) : "";
        QPushButton* button = makeButton(text);
        connect(button, &QPushButton::clicked, this, [this, level] { start(level, false); });
        sheet_->side()->addWidget(button, (level - 1) % perColumn, (level - 1) / perColumn);
        present = level == game().level ? button : present;
    }
    sheet_->present(present);
}

void GameMenus::showOptions() {
    begin(nullptr, tr("Options"), "", [this] { goBack(); });
    for (const std::string& key : optionKeys()) {
        auto* row = new ControlRow(workspace_, key);
        row->setMinimumWidth(380);
        sheet_->column()->addWidget(row);
        connect(&workspace_, &Workspace::changed, row,
                [this, row, key, before = workspace_.session().value(key)]() mutable {
                    const Value now = workspace_.session().value(key);
                    if (row->isVisible() && std::exchange(before, now) != now &&
                        !std::holds_alternative<FileValue>(now)) {
                        std::erase_if(given_,
                                      [&](const Command& command) { return command.key == key; });
                        QSettings().setValue(optionsGroup() + "/" + qt(key), qt(exactText(now)));
                    }
                });
    }
    sheet_->addButton(tr("Back"), [this] { goBack(); });
    sheet_->present();
}

void GameMenus::showKeys() {
    begin(nullptr, tr("Keys"),
          tr("Choose one, then press its new key. Keys go by their place, and are named as on a US "
             "keyboard."),
          [this] { goBack(); });
    sheet_->addButton(tr("Back"), [this] { goBack(); });
    sheet_->addButton(tr("Restore the defaults"), [this] {
        keys_->restoreDefaults();
        showKeys();
    });
    int row = 0;
    for (const ButtonSlot& slot : workspace_.schema().buttons()) {
        QPushButton* button = makeButton(namesOf(keys_->keysFor(slot.field.key)));
        button->setAccessibleName(tr("Key for %1").arg(translated(slot.field.label)));
        button->setMinimumWidth(130);
        connect(button, &QPushButton::clicked, this, [this, button, name = slot.field.key] {
            button->setText(tr("Press a key…"));
            sheet_->captureKey([this, name](const QKeyEvent& stroke) {
                if (const std::optional<Key> key = physicalKey(stroke);
                    key && stroke.key() != Qt::Key_Escape) {
                    keys_->bind(name, *key);
                }
                showKeys();
            });
        });
        sheet_->side()->addWidget(makeLabel(translated(slot.field.label)), row, 0);
        sheet_->side()->addWidget(button, row++, 1);
    }
    sheet_->present();
}

} // namespace pinhole
