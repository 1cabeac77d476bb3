#pragma once

#include "ui/workspace.h"

#include <set>

class QWheelEvent;

namespace pinhole {

/// Presses a game's buttons for the keys, mouse buttons and wheel that reach the widgets it
/// filters, and keeps the player's own choice of keys.
class GameKeys : public QObject {
    Q_OBJECT

public:
    explicit GameKeys(Workspace& workspace, QObject* parent);

    [[nodiscard]] std::vector<Key> keysFor(const std::string& button) const {
        return keys_.at(button);
    }

    /// Of each button's first key.
    [[nodiscard]] std::map<std::string, std::string> names() const;

    /// Makes `key` the button's first key, and gives its old one to any button that had `key`.
    void bind(const std::string& button, Key key);
    void restoreDefaults();

    [[nodiscard]] bool isBound(Key key) const;
    [[nodiscard]] bool presses(Key key, std::string_view button) const;

    /// A press and a release.
    void tap(Key key);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void focusLost();

private:
    [[nodiscard]] QString settingsGroup() const;
    void hold(Key key, bool down);
    bool turnWheel(const QWheelEvent& event);
    void update();
    void letGo();
    void publishNames();

    Workspace& workspace_;
    std::map<std::string, std::vector<Key>> keys_;
    std::set<Key> down_;
    std::set<std::string> pressed_;
    int wheelAngle_ = 0; ///< short of a notch, as a trackpad gives it
};

} // namespace pinhole
