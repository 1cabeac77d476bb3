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

void GameKeys::publishNames() {
    std::map<std::string, std::string> names;
    for (const auto& [button, keys] : keys_) {
        names[button] = keys.empty() ? "—" : keyName(keys.front()).toStdString();
    }
    workspace_.setKeyNames(std::move(names));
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

bool GameKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        // The releases will go to whoever has the focus now.
        down_.clear();
        update();
        emit focusLost();
        return false;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) {
        return false;
    }
    const auto& stroke = dynamic_cast<const QKeyEvent&>(*event);
    const std::optional<Key> key = physicalKey(stroke);
    if (!key || std::ranges::none_of(keys_, [&](const auto& row) {
            return std::ranges::find(row.second, *key) != row.second.end();
        })) {
        return false;
    }
    if (!stroke.isAutoRepeat()) {
        if (event->type() == QEvent::KeyPress) {
            down_.insert(*key);
        } else {
            down_.erase(*key);
        }
        update();
    }
    return true;
}

} // namespace pinhole
