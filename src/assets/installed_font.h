#pragma once

#include "core/font.h"

namespace pinhole {

enum class FontStyle { Sans, Serif, Mono };

/// The Latin, Greek and Cyrillic letters of the typeface that labels, formulas or code are set in.
/// Safe on any thread. Throws Error without a QGuiApplication, or if no typeface is installed.
OutlineFont installedFont(FontStyle style);

} // namespace pinhole
