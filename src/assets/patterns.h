#pragma once
// The preset images. They are computed, and each one tiles.

#include "core/image.h"

#include <string>

namespace pinhole {

std::vector<std::string> patternNames();

/// `name` is one of the above.
Image pattern(const std::string& name);

} // namespace pinhole
