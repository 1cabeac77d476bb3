#pragma once

#include "glsl/tokens.h"

#include <functional>
#include <optional>
#include <span>

namespace pinhole::glsl {

using Constant = std::optional<int32_t>;

/// The value of an expression of whole numbers, in GLSL's 32-bit arithmetic. Nothing if it is any
/// other kind of expression, or if `lookUp` does not know a name in it.
Constant evaluate(std::span<const Token> tokens,
                  const std::function<Constant(const std::string&)>& lookUp);

} // namespace pinhole::glsl
