#pragma once
// Sets of the shaders in resources/examples.

#include "core/schema.h"

namespace pinhole::shaders {

/// From the simplest on.
std::vector<std::string> exampleNames();

/// The settings that show it. Throws Error.
std::vector<Assignment> exampleNamed(std::string_view name);

} // namespace pinhole::shaders
