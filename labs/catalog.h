#pragma once

#include "labs/entry.h"

namespace pinhole {

/// Every lab and game, in teaching order.
const std::vector<Entry>& catalog();

/// Throws UnknownName, which suggests the nearest id.
const Entry& entryNamed(std::string_view id);

} // namespace pinhole
