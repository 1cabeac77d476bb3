#include "ui/text/line_breaks.h"

#include "ui/text/typeset.h"

namespace pinhole {
namespace {

constexpr float indent = 0.8F; // ems

/// How good a place the start of a part is for a break.
enum class Break { Never, InASum, AtARelation, BetweenEquations };

double widthOf(const Formula& formula) {
    return typeset(formula, true).width;
}

bool isWideSpace(const Formula& part) {
    return part.kind == Formula::Kind::Space && part.width >= 1;
}

std::vector<Break> breaksIn(const std::vector<Formula>& parts) {
    using Role = Formula::Role;
    std::vector<Break> breaks(parts.size(), Break::Never);
    int depth = 0;
    for (size_t i = 0; i < parts.size(); ++i) {
        const Formula& part = parts[i];
        const std::string text = part.kind == Formula::Kind::Symbol ? part.text : "";
        if (i > 0 && depth == 0 && parts[i - 1].role == Role::Ordinary) {
            breaks[i] = isWideSpace(part)             ? Break::BetweenEquations
                        : part.role == Role::Relation ? Break::AtARelation
                        : text == "+" || text == "−"  ? Break::InASum
                                                      : Break::Never;
        }
        depth += text == "(" || text == "[" ? 1 : text == ")" || text == "]" ? -1 : 0;
    }
    return breaks;
}

std::vector<Formula> linesOf(const Formula& formula, double width) {
    if (formula.kind != Formula::Kind::Row) {
        return {formula};
    }
    const std::vector<Formula>& parts = formula.parts;
    const std::vector<Break> breaks = breaksIn(parts);
    const auto line = [&](size_t first, size_t end) {
        Formula result;
        if (first > 0 && isWideSpace(parts[first])) {
            ++first;
        } else if (first > 0) {
            result.parts.push_back({.kind = Formula::Kind::Space, .width = indent});
        }
        for (size_t i = first; i < end; ++i) {
            result.parts.push_back(parts[i]);
        }
        return result;
    };
    std::vector<Formula> lines;
    size_t first = 0;
    while (widthOf(line(first, parts.size())) > width) {
        // The best kind of break that fits, and the last of those. A relation that would leave the
        // line half empty is no better than a plus.
        size_t end = first;
        Break best = Break::Never;
        for (size_t i = first + 1; i < parts.size(); ++i) {
            if (breaks[i] == Break::Never) {
                continue;
            }
            const double used = widthOf(line(first, i));
            if (used > width && end != first) {
                break;
            }
            const Break kind =
                breaks[i] == Break::AtARelation && used < width / 2 ? Break::InASum : breaks[i];
            end = kind >= best ? i : end;
            best = std::max(best, kind);
        }
        if (end == first) {
            break;
        }
        lines.push_back(line(first, end));
        first = end;
    }
    lines.push_back(line(first, parts.size()));
    return lines;
}

} // namespace

Formula brokenToFit(const Formula& formula, double width) {
    if (widthOf(formula) <= width) {
        return formula;
    }
    const Formula& only = formula.parts.size() == 1 ? formula.parts[0] : formula;
    const std::vector<Formula> cells =
        only.aligned && only.columns == 2 ? only.parts : std::vector{Formula{}, formula};
    double left = 0;
    for (size_t i = 0; i < cells.size(); i += 2) {
        left = std::max(left, widthOf(cells[i]));
    }
    Formula table{.kind = Formula::Kind::Table, .columns = 2, .aligned = true};
    for (size_t i = 0; i < cells.size(); i += 2) {
        Formula start = cells[i];
        for (Formula& line : linesOf(cells[i + 1], width - left - alignedGap)) {
            table.parts.push_back(std::exchange(start, {}));
            table.parts.push_back(std::move(line));
        }
    }
    return table.parts.size() > cells.size() ? table : formula;
}

} // namespace pinhole
