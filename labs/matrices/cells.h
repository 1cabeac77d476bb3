#pragma once
// Matrix arithmetic one cell at a time, and where the cells stand in the flat view.

#include "labs/matrices/stack.h"

namespace pinhole::matrices {

enum class Operation { Sum, Scaling, Product };

inline constexpr int side = 3;
inline constexpr int cellCount = side * side;
inline constexpr Ink inkOfA = Ink::Orange;
inline constexpr Ink inkOfB = Ink::Purple;
inline constexpr Ink inkOfResult = Ink::Teal;

struct Cell {
    int row = 0;
    int column = 0;

    /// In reading order, from 1.
    [[nodiscard]] int number() const { return row * side + column + 1; }
    static Cell numbered(int number) { return {(number - 1) / side, (number - 1) % side}; }

    [[nodiscard]] double of(const dmat3& matrix) const { return matrix[column][row]; }
    bool operator==(const Cell&) const = default;
};

struct Operand {
    std::string key; ///< the setting that holds it
    std::string name;
    dmat3 matrix{0}; ///< the number k is held in Calculation::scalarCell
    Ink ink = Ink::Text;
};

/// One number from each operand.
struct Term {
    Cell left;
    Cell right;
};

struct Calculation {
    Operation operation = Operation::Sum;
    Operand left;
    Operand right;

    static constexpr Cell scalarCell{1, 2};

    /// What goes into a cell of the result. A sum adds each pair; the others multiply them.
    [[nodiscard]] std::vector<Term> termsOf(Cell cell) const;
    [[nodiscard]] double valueOf(Term term) const;
    [[nodiscard]] dmat3 result() const;
};

/// Three grids in a row, in logical pixels: the left operand, the right one, and the result.
class CellLayout {
public:
    static constexpr int resultGrid = 2;

    explicit CellLayout(vec2 viewSize);

    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] vec2 center(int grid, Cell cell) const;

    struct Hit {
        int grid;
        Cell cell;
    };
    [[nodiscard]] std::optional<Hit> at(vec2 position) const;

private:
    float pitch_;
    vec2 middle_;
};

} // namespace pinhole::matrices
