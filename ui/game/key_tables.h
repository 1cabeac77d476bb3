#pragma once

#include "ui/game/game_keys.h"

class QGridLayout;

namespace pinhole {

/// What moving the mouse does, such as "Drag" and "Turn".
struct MouseUse {
    QString how;
    QString what;
};

/// The controls at a glance.
void listKeys(QGridLayout& grid, const Schema& schema, const GameKeys& keys,
              const std::optional<MouseUse>& mouse);

/// A button for each of the game's, which binds it to whatever is pressed next and calls `done`.
void offerKeys(QGridLayout& grid, int menuWidth, const Schema& schema, GameKeys& keys,
               const std::function<void(const std::string& button)>& done);

/// Of those, the one for this button of the game's.
QWidget* keyButton(const QGridLayout& grid, const std::string& button);

} // namespace pinhole
