#pragma once

#include "ui/game/play_options.h"

class QWidget;

namespace pinhole {

/// Controls that change and store `options`, which must outlive them.
QWidget* makePlayOptionRows(PlayOptions& options, bool withMouse);

} // namespace pinhole
