#include "ui/game/world_menus.h"

#include "render/typeface.h"
#include "ui/data_folder.h"
#include "ui/look/theme.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>

namespace pinhole {
namespace {

// Starting the session afresh bounds the journal's memory, and the time that a rewind takes. It
// shows least on leaving a menu, so it happens sooner there.
constexpr Tick longSession = Tick{5} * 60 * ticksPerSecond;
constexpr Tick longestSession = Tick{20} * 60 * ticksPerSecond;
constexpr int ageCheckInterval = 3000; // milliseconds

constexpr int widestName = 220; // pixels, on a button

QString sentence(const std::string& cause) {
    const QString text = qt(cause);
    return (text.contains('/') ? text : text.left(1).toUpper() + text.mid(1)) + ".";
}

QString shortName(const QWidget& widget, const std::string& path) {
    return widget.fontMetrics().elidedText(WorldShelf::nameOf(path), Qt::ElideRight, widestName);
}

int seedFrom(const QString& typed) {
    if (typed.trimmed().isEmpty()) {
        return QRandomGenerator::global()->bounded(1'000'000);
    }
    bool isNumber = false;
    const int seed = typed.toInt(&isNumber);
    if (!isNumber || seed < 0) {
        throw Error(concat("a seed is a whole number from 0 to ", std::numeric_limits<int>::max()));
    }
    return seed;
}

} // namespace

WorldMenus::WorldMenus(Workspace& workspace, LessonPlayer& player, OpenWorlds& worlds,
                       ViewStrip& views)
    : GameMenus(workspace, player, views), shelf_(dataPath("worlds")), keeper_(workspace, worlds) {
    connect(&player, &LessonPlayer::leaving, &keeper_, &WorldKeeper::leave);
    connect(&ageTimer_, &QTimer::timeout, this, [this] {
        if (playing() && !this->workspace().clock().paused) {
            keeper_.shortenJournal(longestSession);
        }
    });
    ageTimer_.start(ageCheckInterval);
}

/// A number that is not part of the view, such as the time of day, belongs to one world.
std::vector<std::string> WorldMenus::optionKeys() const {
    std::vector<std::string> keys = GameMenus::optionKeys();
    std::erase_if(keys, [&](const std::string& key) {
        const Property& setting = workspace().schema().settingNamed(key);
        return !setting.field.viewing && setting.shape.type != Type::Choice &&
               setting.shape.type != Type::Flag;
    });
    return keys;
}

Session WorldMenus::blankAsNow() const {
    const Session& now = workspace().session();
    std::vector<Command> options = commandsFor(now.viewing());
    for (const std::string& key : optionKeys()) {
        options.push_back(Command::set(key, now.value(key)));
    }
    Session session = now.fresh();
    session.apply(std::move(options), Session::Undo::None);
    return session;
}

bool WorldMenus::isBlank() const {
    const Session& now = workspace().session();
    const Session blank = blankAsNow();
    return snapshotOf(now).chunks.empty() &&
           std::ranges::all_of(now.schema().settings(), [&](const Property& setting) {
               return setting.get() == blank.value(setting.field.key);
           });
}

QString WorldMenus::lastWorldKey() const {
    return qt(concat("games/", workspace().entry().id, "/lastWorld"));
}

std::string WorldMenus::lastWorld() const {
    if (const QString path = QSettings().value(lastWorldKey()).toString();
        QFileInfo(path).isFile()) {
        return path.toStdString();
    }
    const std::vector<WorldShelf::Item> items = shelf_.items();
    const auto sound = std::ranges::find(items, "", &WorldShelf::Item::problem);
    return sound != items.end() ? sound->path : "";
}

void WorldMenus::rememberWorld() const {
    QSettings().setValue(lastWorldKey(), QFileInfo(qt(keeper_.saver()->path())).absoluteFilePath());
}

std::optional<Session> WorldMenus::standIn() const {
    const Session& session = workspace().session();
    if (player().step() != nullptr) {
        return std::nullopt;
    }
    if (keeper_.saver() != nullptr || game().autoplay || session.tick() == 0) {
        return session.fresh();
    }
    Session copy = rebased(session, exactText(worldSetting(session.schema())->get()));
    copy.advance(1); // under way, so that it opens paused
    return copy;
}

void WorldMenus::arrive() {
    // What the command line or a saved state has set comes before the stored options.
    const Session blank = player().blankState();
    const Session stored = blankWithOptions();
    std::vector<Command> options;
    for (const std::string& key : optionKeys()) {
        const Session& session = workspace().session();
        if (session.value(key) == blank.value(key) && stored.value(key) != blank.value(key) &&
            (session.tick() == 0 || session.schema().settingNamed(key).field.viewing)) {
            options.push_back(Command::set(key, stored.value(key)));
        }
    }
    workspace().apply(std::move(options), Workspace::Undo::None);
    if (workspace().session().tick() > 0) {
        showPause();
    } else if (game().autoplay) {
        resume();
    } else {
        showTitle();
    }
}

void WorldMenus::openWorld(const WorldRequest& request) {
    keeper_.enter(request, blankAsNow());
    rememberWorld();
    game().autoplay ? resume() : showPause();
}

void WorldMenus::restart() {
    emit workspace().refused(tr("A world cannot be started over. The main menu makes new ones."));
}

void WorldMenus::resume() {
    GameMenus::resume();
    if (player().step() == nullptr) {
        keeper_.shortenJournal(longSession);
    }
}

void WorldMenus::depart(Departure /*how*/, const Action& leave) {
    const Session& session = workspace().session();
    if (keeper_.saver() != nullptr || game().autoplay || session.tick() == 0 ||
        snapshotOf(session).chunks.empty()) {
        leave();
        return;
    }
    beginSubmenu(tr("Keep this world?"), tr("What was built here has not been saved."));
    sheet().addButton(tr("Keep it"), [this] { showKeep(); });
    sheet().addButton(tr("Throw it away"), leave);
    addBackButton();
    sheet().present();
}

void WorldMenus::attempt(const Action& work) {
    try {
        work();
    } catch (const Error& error) {
        sheet().complain(sentence(error.what()));
    }
}

void WorldMenus::play(const WorldRequest& request) {
    keeper_.enter(request, blankAsNow());
    rememberWorld();
    resume();
}

void WorldMenus::keepAs(const QString& name) {
    keeper_.keepAs(shelf_.pathForNew(name));
    rememberWorld();
    resume();
}

void WorldMenus::startScratch(bool autoplay) {
    keeper_.leave();
    Session session = blankAsNow();
    session.apply({Command::set("autoplay", autoplay)}, Session::Undo::None);
    workspace().replace(std::move(session));
    autoplay ? resume() : showTitle();
}

void WorldMenus::showTitle() {
    beginMenu([this] { showTitle(); }, translated(workspace().entry().title),
              translated(workspace().entry().summary));
    const std::string last = lastWorld();
    if (last.empty() || !isBlank()) {
        // What stands behind the menu becomes a world.
        sheet().addButton(last.empty() ? tr("Play") : tr("Play here"),
                          [this] { attempt([&] { keepAs(shelf_.freeName(tr("My world"))); }); });
    }
    if (!last.empty()) {
        sheet().addButton(tr("Continue “%1”").arg(shortName(sheet(), last)),
                          [this, last] { attempt([&] { play({.path = last}); }); });
    }
    sheet().addButton(tr("New world"), [this] { showNew([this] { showTitle(); }); });
    sheet().addButton(tr("Worlds"), [this] { showWorlds(); });
    addOptionButtons();
    sheet().addButton(tr("Watch the bot play"), [this] { startScratch(true); });
    addExitButtons();
    addKeyList();
    sheet().present();
}

void WorldMenus::showPause() {
    workspace().setPaused(true);
    keeper_.save();
    const WorldSaver* saver = keeper_.saver();
    const QString name = saver != nullptr ? WorldShelf::nameOf(saver->path()) : "";
    const bool begins = saver != nullptr && workspace().session().tick() == 0;
    const QString status = saver != nullptr ? tr("“%1” is saved as you play.").arg(name)
                                            : tr("This world is not being saved.");
    const std::string problem = saver != nullptr ? saver->problem() : "";
    beginMenu([this] { showPause(); }, begins ? name : tr("Paused"),
              briefing() + (problem.empty() ? "\n" + status : ""), [this] { resume(); });
    if (!problem.empty()) {
        sheet().complain(sentence(problem));
    }
    sheet().addButton(begins ? tr("Play") : tr("Resume"), [this] { resume(); });
    if (game().autoplay) {
        sheet().addButton(tr("Play it yourself"), [this] {
            workspace().set("autoplay", false, Workspace::Undo::None);
            resume();
        });
    }
    if (saver == nullptr) {
        sheet().addButton(tr("Keep this world"), [this] { showKeep(); });
    }
    addOptionButtons();
    addInspectButton();
    sheet().addButton(tr("Main menu"),
                      [this] { depart(Departure::Replacing, [this] { startScratch(false); }); });
    addExitButtons();
    addKeyList();
    sheet().present();
}

void WorldMenus::showWorlds() {
    const std::vector<WorldShelf::Item> items = shelf_.items();
    beginSubmenu(tr("Worlds"), items.empty() ? tr("There are none yet.") : "");
    sheet().addButton(tr("New world"), [this] { showNew([this] { showWorlds(); }); });
    addBackButton();
    for (int row = 0; row < std::ssize(items); ++row) {
        addWorldRow(items[row], row);
    }
    sheet().present(items.empty() ? nullptr : sheet().side()->itemAt(0)->widget());
}

void WorldMenus::addWorldRow(const WorldShelf::Item& item, int row) {
    const std::string& path = item.path;
    const QString name = WorldShelf::nameOf(path);
    const auto add = [&](const QString& text, const QString& spoken, const char* role, int column,
                         const Action& action) {
        QPushButton* button = makeButton(text, role);
        button->setAccessibleName(spoken);
        connect(button, &QPushButton::clicked, this, action);
        sheet().side()->addWidget(button, row, column);
    };
    add(shortName(sheet(), path), tr("Open %1").arg(name), "", 0,
        [this, path] { attempt([&] { play({.path = path}); }); });
    constexpr double hoursPerDay = 24;
    QLabel* details =
        item.problem.empty()
            ? makeLabel(tr("Day %1 · seed %2 · %3")
                            .arg(static_cast<int>(item.summary.hours / hoursPerDay) + 1)
                            .arg(item.summary.seed)
                            .arg(QLocale().toString(item.saved, "d MMM yyyy, hh:mm")),
                        "muted")
            : makeLabel(sentence(replaceAll(item.problem, path + ": ", "")), "bad");
    details->setObjectName("about " + name);
    details->setWordWrap(true);
    details->setFixedWidth(340);
    details->setIndent(6);
    sheet().side()->addWidget(details, row, 1);
    sheet().side()->setColumnMinimumWidth(0, 160);
    add(tr("Rename"), tr("Rename %1").arg(name), "quiet", 2, [this, path] { showRename(path); });
    add(tr("Delete"), tr("Delete %1").arg(name), "quiet", 3, [this, path] { showDelete(path); });
}

QLineEdit* WorldMenus::addNameField(const QString& name) {
    QLineEdit* field = sheet().addField(tr("Name"), name);
    field->setMaxLength(WorldShelf::longestName);
    field->selectAll();
    return field;
}

void WorldMenus::showNew(const Action& back) {
    sheet().begin(tr("New world"), tr("The same seed always makes the same land."), back);
    QLineEdit* name = addNameField(shelf_.freeName(tr("My world")));
    QLineEdit* seed = sheet().addField(tr("Seed"), "");
    seed->setPlaceholderText(tr("A number, or nothing for a surprise"));
    sheet().addButton(tr("Create"), [this, name, seed] {
        attempt([&] {
            play({.path = shelf_.pathForNew(name->text()), .seed = seedFrom(seed->text())});
        });
    });
    sheet().addButton(tr("Back"), back);
    sheet().present(name);
}

void WorldMenus::showKeep() {
    beginSubmenu(tr("Keep this world"), tr("It joins your worlds, and is saved from now on."));
    QLineEdit* name = addNameField(shelf_.freeName(tr("My world")));
    sheet().addButton(tr("Keep"), [this, name] { attempt([&] { keepAs(name->text()); }); });
    addBackButton();
    sheet().present(name);
}

void WorldMenus::showRename(const std::string& path) {
    sheet().begin(tr("Rename"), "", [this] { showWorlds(); });
    QLineEdit* name = addNameField(WorldShelf::nameOf(path));
    sheet().addButton(tr("Rename"), [this, path, name] {
        attempt([&] {
            if (name->text().simplified() != WorldShelf::nameOf(path)) {
                moveWorld(path, shelf_.pathForNew(name->text()));
            }
            showWorlds();
        });
    });
    sheet().addButton(tr("Back"), [this] { showWorlds(); });
    sheet().present(name);
}

void WorldMenus::showDelete(const std::string& path) {
    sheet().begin(tr("Delete this world?"),
                  tr("“%1” and all that was built there will be gone for good.")
                      .arg(WorldShelf::nameOf(path)),
                  [this] { showWorlds(); });
    sheet().addButton(tr("Keep it"), [this] { showWorlds(); });
    sheet().addButton(tr("Delete it"), [this, path] {
        attempt([&] {
            removeWorld(path);
            showWorlds();
        });
    });
    sheet().present();
}

} // namespace pinhole
