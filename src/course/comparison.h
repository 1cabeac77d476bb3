#pragma once

#include "core/schema.h"

namespace pinhole {

/// One line of a check: "KEY OPERATOR VALUE-OR-KEY [within TOLERANCE]".
struct Comparison {
    enum class Operator { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };

    std::string left;
    Operator relation = Operator::Equal;
    std::string right;
    double tolerance = 1e-6; ///< on each number
    int line = 0;
    std::string advice; ///< for the student while it fails, in place of the value on its left

    /// Throws Error.
    static Comparison parse(std::string_view text, int line);

    /// What its right side stands for now. Throws Error.
    [[nodiscard]] Value wanted(const Schema& schema) const;

    /// An undefined value meets no comparison. Throws Error if this one makes no sense here.
    [[nodiscard]] bool holds(const Schema& schema) const;
};

} // namespace pinhole
