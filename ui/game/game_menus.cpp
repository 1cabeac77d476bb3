#include "ui/game/game_menus.h"

#include "render/hud.h"
#include "render/typeface.h"
#include "ui/game/key_tables.h"
#include "ui/game/option_rows.h"
#include "ui/look/theme.h"
#include "ui/panels/control_row.h"

#include <QApplication>
#include <QDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace pinhole {

GameMenus::GameMenus(Workspace& workspace, LessonPlayer& player, ViewStrip& views)
    : QObject(&views), workspace_(workspace), player_(player), views_(views),
      keys_(new GameKeys(workspace, this)),
      look_(new MouseLook(workspace, player, *keys_, options_, this)),
      aim_(new MouseAim(workspace, this)), sheet_(new MenuSheet(&views)) {
    for (ViewWidget* view : views.views()) {
        // The last one installed comes first.
        view->installEventFilter(keys_);
        view->installEventFilter(look_);
        view->installEventFilter(aim_);
        view->installEventFilter(this);
    }
    connect(keys_, &GameKeys::focusLost, this, &GameMenus::noticeFocusLost);
    connect(sheet_, &MenuSheet::shownChanged, &workspace, &Workspace::setBehindMenu);
    connect(&workspace, &Workspace::changed, this,
            [this] { sound_.follow(workspace_.session(), options_.loudness()); });
    connect(&workspace, &Workspace::clockChanged, this, [this] {
        // The toolbar can set a paused game going too.
        if (sheet_->isVisible() && !workspace_.clock().paused) {
            resume();
        }
    });
    connect(&player, &LessonPlayer::moved, this,
            [this] { player_.step() == nullptr ? open() : resume(); });
}

void GameMenus::noticeFocusLost() {
    // In the lesson its controls may have the focus, but another window pauses it until the return.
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
}

const Game& GameMenus::game() const {
    return dynamic_cast<const Game&>(workspace_.session().simulation());
}

bool GameMenus::playing() const {
    return player_.step() == nullptr && sheet_->isHidden();
}

QString GameMenus::briefing() const {
    return qt(withKeys(translated(game().briefing()).toStdString(), keys_->names()));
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
    if (player_.step() == nullptr) {
        arrive();
    }
}

Session GameMenus::blankWithOptions() const {
    Session session = player_.blankState();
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
    return session;
}

void GameMenus::resume() {
    views_.firstShown()->setFocus();
    sheet_->hide();
    workspace_.setPaused(false);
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
        showPause();
    }
    return true;
}

void GameMenus::beginMenu(Action again, const QString& title, const QString& text, Action escape) {
    parent_ = std::move(again);
    opener_.reset();
    workspace_.setPaused(true);
    sheet_->begin(title, text, std::move(escape));
}

void GameMenus::beginSubmenu(const QString& title, const QString& text) {
    opener_ = opener_.value_or(sheet_->focusedButton());
    sheet_->begin(title, text, [this] { goBack(); });
}

void GameMenus::goBack() {
    const Action page = parent_; // a copy, since the page sets it
    const QString opener = opener_.value_or("");
    page();
    sheet_->focusButton(opener);
}

void GameMenus::addBackButton() {
    sheet_->addButton(tr("Back"), [this] { goBack(); });
}

void GameMenus::addOptionButtons() {
    sheet_->addButton(tr("Options"), [this] { showOptions(); });
    sheet_->addButton(tr("Keys"), [this] { showKeys(); });
}

void GameMenus::addInspectButton() {
    sheet_->addButton(tr("Explain a pixel"), [this] { emit workspace_.inspectorRequested(); })
        ->setToolTip(tr("Inspect this frame (F12)"));
}

void GameMenus::addExitButtons() {
    sheet_->addButton(tr("How it works"),
                      [this] { depart(Departure::Replacing, [this] { player_.goTo(0); }); });
    sheet_
        ->addButton(
            tr("Exit"),
            [this] { depart(Departure::Leaving, [this] { emit workspace_.labRequested(""); }); })
        ->setToolTip(tr("Back to all labs and games"));
}

void GameMenus::addKeyList() {
    std::optional<MouseUse> mouse;
    if (game().hasMouseLook()) {
        mouse = {.how = look_->drags() ? tr("Drag") : tr("Mouse"), .what = tr("Turn")};
    } else if (aim_->wanted()) {
        mouse = {.how = tr("Mouse"), .what = tr("Aim")};
    }
    listKeys(*sheet_->side(), workspace_.schema(), *keys_, mouse);
}

void GameMenus::showOptions() {
    beginSubmenu(tr("Options"));
    for (const std::string& key : optionKeys()) {
        auto* row = new ControlRow(workspace_, key);
        row->setMinimumWidth(380);
        sheet_->column()->addWidget(row);
        if (game().restartsFor(key) && workspace_.session().tick() > 0 && !game().finished()) {
            sheet_->column()->addWidget(
                makeLabel(tr("Changing “%1” restarts the level; Undo takes it back.")
                              .arg(translated(workspace_.schema().settingNamed(key).field.label)),
                          "caption"),
                0, Qt::AlignRight);
        }
        connect(&workspace_, &Workspace::changed, row,
                [this, row, key, before = workspace_.session().value(key)]() mutable {
                    const Value now = workspace_.session().value(key);
                    if (row->isVisible() && std::exchange(before, now) != now &&
                        !std::holds_alternative<FileValue>(now)) {
                        optionChosen(key);
                        QSettings().setValue(optionsGroup() + "/" + qt(key), qt(exactText(now)));
                    }
                });
    }
    sheet_->column()->addWidget(makePlayOptionRows(options_, game().hasMouseLook()));
    addBackButton();
    sheet_->present();
}

void GameMenus::showKeys(const std::string& chosen) {
    beginSubmenu(tr("Keys"), tr("Choose one, then press its new key, click on it with its new "
                                "mouse button, or press Esc. One that is in use swaps with the old "
                                "one. Keys go by their place, and are named as on a US keyboard."));
    addBackButton();
    sheet_->addButton(tr("Restore the defaults"), [this] {
        keys_->restoreDefaults();
        showKeys();
    });
    offerKeys(*sheet_->side(), sheet_->parentWidget()->width(), workspace_.schema(), *keys_,
              [this](const std::string& button) { showKeys(button); });
    sheet_->present(chosen.empty() ? nullptr : keyButton(*sheet_->side(), chosen));
}

} // namespace pinhole
