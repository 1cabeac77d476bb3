#pragma once

#include "course/formula.h"

#include <QPainterPath>
#include <QString>

class QPainter;

namespace pinhole {

/// A formula laid out in ems, from the left end of its baseline, with y down.
struct Typeset {
    struct Piece {
        enum class Kind { Upright, Italic, Stroke, Highlight };

        Kind kind = Kind::Upright;
        QString text;
        QPainterPath path;
        QPointF position;
        double size = 1; ///< of the type, or the width of the stroke
        bool bold = false;
        Ink ink = Ink::Text;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Piece> pieces;

    [[nodiscard]] double height() const { return ascent + descent; }
    void paint(QPainter& painter, QPointF baselineStart, double pixelsPerEm) const;

    /// In other colours than the window's.
    void paint(QPainter& painter, QPointF baselineStart, double pixelsPerEm,
               const Palette& palette) const;
};

/// In ems, between two columns that meet at a relation.
inline constexpr double alignedGap = 0.28;

/// In a line of prose, fractions are set smaller than they are on `display`.
Typeset typeset(const Formula& formula, bool display);

} // namespace pinhole
