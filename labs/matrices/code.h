#pragma once
// A stack as the C++ that builds its matrix.

#include "labs/matrices/stack.h"

namespace pinhole::matrices {

struct Listing {
    std::vector<std::string> lines;
    std::vector<int> lineOfStep; ///< where each step begins, from 0
};

/// Each GLM call multiplies on the right, so the step that acts first is written last.
Listing glmCode(const Steps& steps);

/// With row vectors, the steps are written in the order that they act.
Listing directXCode(const Steps& steps);

} // namespace pinhole::matrices
