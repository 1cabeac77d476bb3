#pragma once

#include "course/formula.h"

namespace pinhole {

/// The displayed formula in lines of at most `width` ems, as far as it can be broken: before a
/// relation, before a plus or minus, or at a wide space, and never inside brackets.
Formula brokenToFit(const Formula& formula, double width);

} // namespace pinhole
