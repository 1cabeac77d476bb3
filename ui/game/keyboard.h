#pragma once
// Keys by their place on the keyboard. This is the only code that differs between systems.

#include "core/input.h"

#include <QString>

#include <optional>

class QKeyEvent;

namespace pinhole {

/// The same key whatever the layout: on a Greek or French one too, W is the key above S.
std::optional<Key> physicalKey(const QKeyEvent& event);

std::optional<Key> mouseKey(Qt::MouseButton button);

/// What a US layout prints there.
QString keyName(Key key);

} // namespace pinhole
