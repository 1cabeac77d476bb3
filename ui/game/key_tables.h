#pragma once

#include "ui/game/game_keys.h"

class QGridLayout;

namespace pinhole {

/// The controls at a glance. `look` is what turns the head, if anything does.
void listKeys(QGridLayout& grid, const Schema& schema, const GameKeys& keys, const QString& look);

/// A button for each of the game's, which binds it to whatever is pressed next and calls `done`.
void offerKeys(QGridLayout& grid, const Schema& schema, GameKeys& keys,
               const std::function<void()>& done);

} // namespace pinhole
