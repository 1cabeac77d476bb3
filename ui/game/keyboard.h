#pragma once
// Keys by their place on the keyboard.

#include "core/input.h"

#include <QString>

#include <optional>

class QKeyEvent;

namespace pinhole {

/// The same key whatever the layout: on a Greek or French one too, W is the key above S.
std::optional<Key> physicalKey(const QKeyEvent& event);

/// Whether the window or the desktop needs this key, so that no game can have it.
bool isReserved(const QKeyEvent& event);

std::optional<Key> mouseKey(Qt::MouseButton button);

/// What a US layout prints there.
QString keyName(Key key);

} // namespace pinhole
