#include "ui/game/game_keys.h"

#include "ui/game/keyboard.h"
#include "ui/look/theme.h"

#include <QKeyEvent>
#include <QSettings>

namespace pinhole {

GameKeys::GameKeys(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    QSettings settings;
    settings.beginGroup(settingsGroup());
    for (const ButtonSlot& slot : workspace.schema().buttons()) {
        std::vector<Key>& keys = keys_[slot.field.key] = slot.keys;
        if (settings.contains(qt(slot.field.key))) {
            keys.clear();
            for (const QString& code :
                 settings.value(qt(slot.field.key)).toString().split(' ', Qt::SkipEmptyParts)) {
                keys.push_back(static_cast<Key>(code.toInt()));
            }
        }
    }
    publishNames();
}

std::map<std::string, std::string> GameKeys::names() const {
    std::map<std::string, std::string> names;
    for (const auto& [button, keys] : keys_) {
        names[button] = keys.empty() ? "—" : keyName(keys.front()).toStdString();
    }
    return names;
}

void GameKeys::publishNames() {
    workspace_.setKeyNames(names());
}

QString GameKeys::settingsGroup() const {
    return qt(concat("games/", workspace_.entry().id, "/keys"));
}

void GameKeys::bind(const std::string& button, Key key) {
    QSettings settings;
    settings.beginGroup(settingsGroup());
    std::vector<Key>& own = keys_.at(button);
    if (own.empty()) {
        own.push_back(key);
    }
    const Key old = own.front();
    for (auto& [name, keys] : keys_) {
        for (Key& bound : keys) {
            bound = bound == key ? old : bound == old && name == button ? key : bound;
        }
        QStringList codes;
        for (const Key bound : keys) {
            codes.append(QString::number(static_cast<int>(bound)));
        }
        settings.setValue(qt(name), codes.join(' '));
    }
    publishNames();
}

void GameKeys::restoreDefaults() {
    QSettings().remove(settingsGroup());
    for (const ButtonSlot& slot : workspace_.schema().buttons()) {
        keys_[slot.field.key] = slot.keys;
    }
    publishNames();
}

/// A button is down while any of its keys is.
void GameKeys::update() {
    for (const auto& [button, keys] : keys_) {
        const bool down =
            std::ranges::any_of(keys, [this](Key key) { return down_.contains(key); });
        if (down ? pressed_.insert(button).second : pressed_.erase(button) > 0) {
            workspace_.apply({Command::action(concat(down ? "press " : "release ", button))},
                             Workspace::Undo::None);
        }
    }
}

void GameKeys::letGo() {
    // Where a release does something, as it sets off a charged push, `cancel` forestalls it.
    if (!pressed_.empty() && keys_.contains("cancel")) {
        workspace_.apply({Command::action("press cancel"), Command::action("release cancel")},
                         Workspace::Undo::None);
    }
    down_.clear();
    update();
}

bool GameKeys::isBound(Key key) const {
    return std::ranges::any_of(
        keys_, [&](const auto& row) { return std::ranges::count(row.second, key) > 0; });
}

void GameKeys::hold(Key key, bool down) {
    if (down) {
        down_.insert(key);
    } else {
        down_.erase(key);
    }
    update();
}

bool GameKeys::presses(Key key, std::string_view button) const {
    const auto row = keys_.find(std::string(button));
    return row != keys_.end() && std::ranges::count(row->second, key) > 0;
}

void GameKeys::tap(Key key) {
    if (!workspace_.clock().paused) {
        hold(key, true);
        hold(key, false);
    }
}

bool GameKeys::turnWheel(const QWheelEvent& event) {
    constexpr int anglePerNotch = 120;
    if (!isBound(Key::WheelUp) && !isBound(Key::WheelDown)) {
        return false;
    }
    wheelAngle_ += event.angleDelta().y();
    if (std::abs(wheelAngle_) >= anglePerNotch) {
        tap(wheelAngle_ > 0 ? Key::WheelUp : Key::WheelDown);
        wheelAngle_ %= anglePerNotch;
    }
    return true;
}

bool GameKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::FocusOut:
        // The releases will go to whoever has the focus now.
        letGo();
        emit focusLost();
        return false;
    case QEvent::ShortcutOverride: {
        // While Ctrl is one of the game's own keys, Ctrl+S is a step back and Ctrl+Q does not quit.
        const std::optional<Key> key = physicalKey(dynamic_cast<const QKeyEvent&>(*event));
        const bool playing = down_.contains(Key::Control) && !workspace_.clock().paused;
        if (playing && key && isBound(*key)) {
            event->accept();
        }
        return false;
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& stroke = dynamic_cast<const QKeyEvent&>(*event);
        const std::optional<Key> key = physicalKey(stroke);
        if (!key || !isBound(*key)) {
            return false;
        }
        if (!stroke.isAutoRepeat()) {
            hold(*key, event->type() == QEvent::KeyPress);
        }
        return true;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease: {
        const std::optional<Key> key = mouseKey(dynamic_cast<const QMouseEvent&>(*event).button());
        if (!key || !isBound(*key)) {
            return false;
        }
        hold(*key, event->type() != QEvent::MouseButtonRelease && !workspace_.clock().paused);
        return true;
    }
    case QEvent::Wheel:
        return turnWheel(dynamic_cast<const QWheelEvent&>(*event));
    default:
        return false;
    }
}

} // namespace pinhole
