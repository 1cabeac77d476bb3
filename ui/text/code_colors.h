#pragma once

#include "core/palette.h"

#include <QList>
#include <QString>

namespace pinhole {

struct ColoredSpan {
    int start;
    int length;
    Ink ink;
};

/// The keywords, types, numbers, strings and comments in one line of C++, GLSL or pseudocode.
QList<ColoredSpan> colorCode(const QString& line);

} // namespace pinhole
