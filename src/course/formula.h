#pragma once
// The part of TeX that lessons and labs use, as a tree. The window typesets it.

#include "core/palette.h"

#include <string>
#include <vector>

namespace pinhole {

struct Formula {
    enum class Kind {
        Row,      ///< `parts`, side by side
        Variable, ///< `text`, in italics
        Symbol,   ///< `text`, upright: digits, signs and words
        Space,    ///< `width` ems
        Fraction, ///< parts: numerator, denominator
        Root,     ///< parts: what is under it, and its index (an empty row for a square root)
        Scripts,  ///< parts: base, subscript, superscript; either may be an empty row
        Accent,   ///< `text` ("vec", "hat" or "bar") over parts[0]
        Fenced,   ///< parts[0] between the brackets `text` and `closing`, which grow to fit
        Table,    ///< `parts`, row by row, `columns` to a row
        Colored,  ///< parts[0] in `ink`
        Boxed,    ///< parts[0] on a highlight
        Bold,     ///< parts[0]
    };

    /// Decides the space round a symbol.
    enum class Role { Ordinary, Binary, Relation, Opening, Punctuation, Function };

    Kind kind = Kind::Row;
    Role role = Role::Ordinary;
    std::string text;
    std::string closing;
    std::vector<Formula> parts;
    size_t columns = 0;
    bool aligned = false; ///< a table whose columns meet at a relation
    float width = 0;
    Ink ink = Ink::Text;

    [[nodiscard]] bool empty() const { return kind == Kind::Row && parts.empty(); }
};

inline constexpr size_t maxFormulaBytes = 100'000;
inline constexpr int maxFormulaDepth = 64;

/// Throws Error.
Formula parseFormula(std::string_view tex);

/// The formula in a line of plain text, for screen readers.
std::string spokenText(const Formula& formula);

} // namespace pinhole
