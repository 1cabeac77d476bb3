#pragma once

#include "course/formula.h"

#include <optional>

namespace pinhole {

/// The letter, sign, function or space that `\name` stands for.
std::optional<Formula> formulaSymbol(std::string_view name);
std::vector<std::string> formulaSymbolNames();

/// One typed character, such as "x", "+" or "θ".
Formula formulaCharacter(std::string_view character);

} // namespace pinhole
