#pragma once
// The loop guard. Each turn of each loop is counted in `pinhole_used`, and all loops end once that
// passes the uniform `pinhole_budget`.

#include "glsl/listing.h"

namespace pinhole::glsl {

struct Loop {
    size_t keyword = 0; ///< its for, while or do
    size_t end = 0;     ///< its last token

    // The tokens of its condition, which may be none.
    size_t condition = 0;
    size_t conditionEnd = 0;

    /// For a short innermost loop that provably counts to a constant. It pays for all its turns as
    /// it starts, and is otherwise left alone, so that the driver can still unroll it.
    Constant turns;
    size_t start = 0; ///< of such a loop: the = after its counter
};

/// In tokens, with calls inlined and dear built-ins weighted: roughly, arithmetic operations.
struct Cost {
    double once = 0;    ///< of the whole shader, with one turn of each unbounded loop
    double perTurn = 0; ///< of the dearest turn of such a loop; 0 if there is none

    [[nodiscard]] double with(int budget) const { return once + perTurn * budget; }

    /// maxTurns, or fewer where turns are so dear that one pixel would take too long.
    [[nodiscard]] int mostTurns() const;
};

struct Loops {
    std::vector<Loop> all;
    Cost cost;

    [[nodiscard]] bool needGuard() const { return cost.perTurn > 0; }
};

/// Throws SourceError if the shader is too large once its calls are inlined.
Loops findLoops(const Outline& outline);

enum class Guard {
    Count,

    /// Slower. It also leaves in `pinhole_culprit` the number, from 1, of the innermost loop that
    /// has used half of the budget since it started.
    Blame,
};

/// Adds the guard's declarations to `prelude`.
void guardLoops(const Outline& outline, const Loops& loops, Guard guard, Rewrite& rewrite,
                Listing& prelude);

} // namespace pinhole::glsl
