#include "labs/matrices/cells.h"

#include <algorithm>

namespace pinhole::matrices {
namespace {

// In cells.
constexpr float gridSpacing = 4.3F;
constexpr vec2 figureSize(12.6F, 6.4F);
constexpr float roomForWorking = 0.35F;

} // namespace

std::vector<Term> Calculation::termsOf(Cell cell) const {
    if (operation != Operation::Product) {
        return {{operation == Operation::Scaling ? scalarCell : cell, cell}};
    }
    // Along the row of the left matrix, and down the column of the right one.
    std::vector<Term> terms;
    terms.reserve(side);
    for (int i = 0; i < side; ++i) {
        terms.push_back({{cell.row, i}, {i, cell.column}});
    }
    return terms;
}

double Calculation::valueOf(Term term) const {
    const double a = term.left.of(left.matrix);
    const double b = term.right.of(right.matrix);
    return operation == Operation::Sum ? a + b : a * b;
}

dmat3 Calculation::result() const {
    dmat3 result(0);
    for (int number = 1; number <= cellCount; ++number) {
        const Cell cell = Cell::numbered(number);
        for (const Term term : termsOf(cell)) {
            result[cell.column][cell.row] += valueOf(term);
        }
    }
    return result;
}

CellLayout::CellLayout(vec2 viewSize)
    : pitch_(std::min(viewSize.x / figureSize.x, viewSize.y / figureSize.y)),
      middle_(viewSize / 2.0F - vec2(0, roomForWorking * pitch_)) {}

vec2 CellLayout::center(int grid, Cell cell) const {
    return middle_ +
           pitch_ * (vec2(cell.column - 1, cell.row - 1) + gridSpacing * vec2(grid - 1, 0));
}

std::optional<CellLayout::Hit> CellLayout::at(vec2 position) const {
    for (int grid = 0; grid <= resultGrid; ++grid) {
        const vec2 index = glm::round((position - center(grid, {0, 0})) / pitch_);
        if (index.x >= 0 && index.x < side && index.y >= 0 && index.y < side) {
            return Hit{grid, {static_cast<int>(index.y), static_cast<int>(index.x)}};
        }
    }
    return std::nullopt;
}

} // namespace pinhole::matrices
