#include "ui/text/typeset.h"

#include "render/typeface.h"
#include "ui/look/theme.h"

#include <QFontMetricsF>
#include <QPainter>

namespace pinhole {
namespace {

using Kind = Formula::Kind;
using Role = Formula::Role;
using Piece = Typeset::Piece;

// In ems. Every symbol gets the same height, so that a formula keeps still as its digits change.
constexpr double symbolAscent = 0.72;
constexpr double symbolDescent = 0.22;
constexpr double axisHeight = 0.26; // of a minus sign; fractions and matrices centre on it
constexpr double ruleWidth = 0.055;
constexpr double scriptScale = 0.72;

/// Type is measured unhinted at this size, and scaled.
constexpr int referencePixels = 32;

QFont referenceFont(bool italic, bool bold) {
    QFont font = formulaFont(referencePixels);
    font.setItalic(italic);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

struct Style {
    double size = 1;
    bool display = true;
    bool bold = false;
    Ink ink = Ink::Text;

    [[nodiscard]] Style smaller() const {
        return {std::max(size * scriptScale, 0.55), false, bold, ink};
    }
};

Typeset layOut(const Formula& formula, Style style);

void place(Typeset& whole, Typeset part, QPointF at) {
    whole.width = std::max(whole.width, at.x() + part.width);
    whole.ascent = std::max(whole.ascent, part.ascent - at.y());
    whole.descent = std::max(whole.descent, part.descent + at.y());
    for (Piece& piece : part.pieces) {
        piece.position += at;
        whole.pieces.push_back(std::move(piece));
    }
}

void stroke(Typeset& whole, const QPainterPath& path, Style style) {
    whole.pieces.push_back({.kind = Piece::Kind::Stroke,
                            .path = path,
                            .size = ruleWidth * style.size,
                            .ink = style.ink});
    whole.ascent = std::max(whole.ascent, ruleWidth - path.boundingRect().top());
}

QPainterPath through(const QList<QPointF>& points) {
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

Typeset symbol(const std::string& text, bool italic, Style style) {
    const QString letters = qt(text);
    const double advance =
        QFontMetricsF(referenceFont(italic, style.bold)).horizontalAdvance(letters) /
        referencePixels;
    const double lean = italic ? (letters[0].isUpper() || letters == "f" ? 0.1 : 0.04) : 0;
    return {.width = (advance + lean) * style.size,
            .ascent = symbolAscent * style.size,
            .descent = symbolDescent * style.size,
            .pieces = {{.kind = italic ? Piece::Kind::Italic : Piece::Kind::Upright,
                        .text = letters,
                        .size = style.size,
                        .bold = style.bold,
                        .ink = style.ink}}};
}

double spaceBetween(Role left, Role right, const Formula& next) {
    if (left == Role::Relation || right == Role::Relation) {
        return left == right ? 0 : 0.28;
    }
    if (left == Role::Binary || right == Role::Binary) {
        return 0.2;
    }
    const bool opens = right == Role::Opening || next.kind == Kind::Fenced;
    return left == Role::Punctuation || (left == Role::Function && !opens) ||
                   (right == Role::Function && left != Role::Opening)
               ? 0.17
               : 0;
}

Typeset row(const std::vector<Formula>& parts, Style style) {
    const auto isPlain = [](const Formula& part) {
        return part.kind == Kind::Symbol && part.role == Role::Ordinary;
    };
    Typeset whole;
    double x = 0;
    std::optional<Role> previous;
    for (size_t i = 0; i < parts.size(); ++i) {
        const Formula& part = parts[i];
        // A sign with nothing on its left is that of a number, and takes no space.
        const bool sign = part.role == Role::Binary && previous != Role::Ordinary;
        const Role role = sign ? Role::Opening : part.role;
        x += previous
                 ? spaceBetween(*previous, role, part) * style.size * (style.size < 0.8 ? 0.4 : 1)
                 : 0;
        previous = role;

        std::string run = part.text;
        while (isPlain(part) && i + 1 < parts.size() && isPlain(parts[i + 1])) {
            run += parts[++i].text;
        }
        Typeset box = isPlain(part) ? symbol(run, false, style) : layOut(part, style);
        const double width = box.width;
        place(whole, std::move(box), {x, 0});
        x += width;
    }
    return whole;
}

Typeset fraction(const Formula& formula, Style style) {
    const Style inner = style.display ? style : style.smaller();
    const Typeset above = layOut(formula.parts[0], inner);
    const Typeset below = layOut(formula.parts[1], inner);
    const double em = style.size;
    Typeset whole{.width = std::max(above.width, below.width) + 0.4 * em};
    const double bar = -axisHeight * em;
    place(whole, above, {(whole.width - above.width) / 2, bar - 0.08 * em - above.descent});
    place(whole, below, {(whole.width - below.width) / 2, bar + 0.12 * em + below.ascent});
    stroke(whole, through({{0.1 * em, bar}, {whole.width - 0.1 * em, bar}}), style);
    return whole;
}

Typeset root(const Formula& formula, Style style) {
    const Typeset inside = layOut(formula.parts[0], style);
    const Typeset index = layOut(formula.parts[1], style.smaller().smaller());
    const double em = style.size;
    const double left = std::max(0.0, index.width - 0.3 * em);
    const double top = -inside.ascent - 0.12 * em;
    const double hook = inside.descent - 0.55 * em;
    Typeset whole;
    place(whole, index, {0, hook - 0.15 * em});
    place(whole, inside, {left + 0.7 * em, 0});
    whole.width += 0.12 * em;
    stroke(whole,
           through({{left + 0.05 * em, hook + 0.1 * em},
                    {left + 0.18 * em, hook},
                    {left + 0.36 * em, inside.descent},
                    {left + 0.62 * em, top},
                    {whole.width - 0.04 * em, top}}),
           style);
    return whole;
}

Typeset scripts(const Formula& formula, Style style) {
    Typeset whole = layOut(formula.parts[0], style);
    const double em = style.size;
    const double x = whole.width;
    const double rise = std::max(0.4 * em, whole.ascent - 0.45 * em);
    const double drop =
        std::max(formula.parts[2].empty() ? 0.18 * em : 0.3 * em, whole.descent - 0.1 * em);
    if (!formula.parts[1].empty()) {
        place(whole, layOut(formula.parts[1], style.smaller()), {x - 0.02 * em, drop});
    }
    if (!formula.parts[2].empty()) {
        place(whole, layOut(formula.parts[2], style.smaller()), {x + 0.02 * em, -rise});
    }
    return whole;
}

Typeset accent(const Formula& formula, Style style) {
    Typeset whole = layOut(formula.parts[0], style);
    const double em = style.size;
    const bool low =
        whole.pieces.size() == 1 && QString("acegmnopqrsuvwxyz").contains(whole.pieces[0].text);
    const double y = (low ? -0.46 * em : -whole.ascent) - 0.15 * em;
    const double half = std::max(whole.width / 2 - 0.04 * em, 0.19 * em);
    const double middle = whole.width / 2 + 0.06 * em;
    const double barb = 0.09 * em;
    if (formula.text == "hat") {
        stroke(whole,
               through({{middle - 0.16 * em, y + 0.04 * em},
                        {middle, y - barb},
                        {middle + 0.16 * em, y + 0.04 * em}}),
               style);
    } else {
        stroke(whole, through({{middle - half, y}, {middle + half, y}}), style);
    }
    if (formula.text == "vec") {
        stroke(whole,
               through({{middle + half - barb, y - barb},
                        {middle + half, y},
                        {middle + half - barb, y + barb}}),
               style);
    }
    whole.width += 0.06 * em;
    return whole;
}

Typeset fenced(const Formula& formula, Style style) {
    const Typeset inside = layOut(formula.parts[0], style);
    const double em = style.size;
    const double top = -inside.ascent - 0.08 * em;
    const double bottom = inside.descent + 0.05 * em;
    Typeset whole{.descent = bottom + ruleWidth};
    place(whole, inside, {formula.text.empty() ? 0 : 0.42 * em, 0});
    whole.width += formula.closing.empty() ? 0 : 0.42 * em;
    for (const auto& [bracket, x] :
         {std::pair(formula.text, 0.16 * em), {formula.closing, whole.width - 0.16 * em}}) {
        const double tips = x + (bracket == ")" || bracket == "]" ? -0.2 : 0.2) * em;
        if (bracket == "(" || bracket == ")") {
            QPainterPath curve({tips, top});
            curve.quadTo({2 * x - tips, (top + bottom) / 2}, {tips, bottom});
            stroke(whole, curve, style);
        } else if (bracket == "{") {
            const double middle = (top + bottom) / 2;
            const double curl = 0.15 * em;
            stroke(whole,
                   through({{tips, top},
                            {x, top + curl},
                            {x, middle - curl},
                            {x - curl, middle},
                            {x, middle + curl},
                            {x, bottom - curl},
                            {tips, bottom}}),
                   style);
        } else if (bracket == "|") {
            stroke(whole, through({{x, top}, {x, bottom}}), style);
        } else if (!bracket.empty()) {
            stroke(whole, through({{tips, top}, {x, top}, {x, bottom}, {tips, bottom}}), style);
        }
    }
    return whole;
}

Typeset table(const Formula& formula, Style style) {
    style.display = style.display && formula.aligned;
    const size_t columns = formula.columns;
    std::vector<Typeset> cells;
    std::vector<double> widths(columns);
    std::vector<Typeset> rows(formula.parts.size() / columns);
    for (size_t i = 0; i < formula.parts.size(); ++i) {
        const Typeset& cell = cells.emplace_back(layOut(formula.parts[i], style));
        widths[i % columns] = std::max(widths[i % columns], cell.width);
    }
    for (size_t i = 0; i < cells.size(); ++i) {
        const size_t column = i % columns;
        const double slack = widths[column] - cells[i].width;
        const double gap = column == 0       ? 0
                           : formula.aligned ? (column % 2 == 1 ? alignedGap : 1.5)
                                             : 0.7;
        Typeset& line = rows[i / columns];
        const double x = line.width + gap * style.size;
        place(line, std::move(cells[i]),
              {x + (formula.aligned ? (column % 2 == 0 ? slack : 0) : slack / 2), 0});
        line.width = x + widths[column];
    }
    const double leading = (formula.aligned ? 0.35 : 0.18) * style.size;
    double height = -leading;
    for (const Typeset& line : rows) {
        height += line.height() + leading;
    }
    Typeset whole;
    double y = -height / 2 - axisHeight * style.size;
    for (Typeset& line : rows) {
        const double baseline = y + line.ascent;
        y += line.height() + leading;
        place(whole, std::move(line), {0, baseline});
    }
    return whole;
}

Typeset boxed(const Formula& formula, Style style) {
    Typeset whole = layOut(formula.parts[0], style);
    QPainterPath plate;
    const double margin = 0.14 * style.size;
    plate.addRoundedRect(-margin, -whole.ascent - margin / 2, whole.width + 2 * margin,
                         whole.height() + margin / 2, margin, margin);
    whole.pieces.insert(whole.pieces.begin(),
                        {.kind = Piece::Kind::Highlight, .path = plate, .ink = style.ink});
    return whole;
}

Typeset layOut(const Formula& formula, Style style) {
    switch (formula.kind) {
    case Kind::Row:
        return row(formula.parts, style);
    case Kind::Variable:
    case Kind::Symbol:
        return symbol(formula.text, formula.kind == Kind::Variable && !style.bold, style);
    case Kind::Space:
        return {.width = formula.width * style.size};
    case Kind::Fraction:
        return fraction(formula, style);
    case Kind::Root:
        return root(formula, style);
    case Kind::Scripts:
        return scripts(formula, style);
    case Kind::Accent:
        return accent(formula, style);
    case Kind::Fenced:
        return fenced(formula, style);
    case Kind::Table:
        return table(formula, style);
    case Kind::Boxed:
        return boxed(formula, style);
    case Kind::Colored:
        style.ink = formula.ink;
        break;
    case Kind::Bold:
        style.bold = true;
        break;
    }
    return layOut(formula.parts[0], style);
}

} // namespace

Typeset typeset(const Formula& formula, bool display) {
    return layOut(formula, {.display = display});
}

void Typeset::paint(QPainter& painter, QPointF baselineStart, double pixelsPerEm) const {
    paint(painter, baselineStart, pixelsPerEm, currentPalette());
}

void Typeset::paint(QPainter& painter, QPointF baselineStart, double pixelsPerEm,
                    const Palette& palette) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform outer = painter.transform();
    const std::array fonts{referenceFont(false, false), referenceFont(true, false),
                           referenceFont(false, true)};
    for (const Piece& piece : pieces) {
        const bool type = piece.kind == Piece::Kind::Upright || piece.kind == Piece::Kind::Italic;
        const double scale = type ? pixelsPerEm * piece.size / referencePixels : pixelsPerEm;
        const QPointF at = baselineStart + piece.position * pixelsPerEm;
        painter.setTransform(QTransform(scale, 0, 0, scale, at.x(), at.y()) * outer);
        if (type) {
            painter.setFont(fonts.at(piece.bold ? 2 : piece.kind == Piece::Kind::Italic ? 1 : 0));
            painter.setPen(toQt(palette[piece.ink]));
            painter.drawText(QPointF(), piece.text);
        } else if (piece.kind == Piece::Kind::Stroke) {
            painter.strokePath(piece.path, QPen(toQt(palette[piece.ink]), piece.size, Qt::SolidLine,
                                                Qt::RoundCap, Qt::RoundJoin));
        } else {
            painter.fillPath(piece.path, toQt(withAlpha(piece.ink == Ink::Text ? palette.accent
                                                                               : palette[piece.ink],
                                                        0.2F)));
        }
    }
    painter.restore();
}

} // namespace pinhole
