#pragma once

#include "labs/entry.h"

namespace pinhole::textures {

Entry entry();

} // namespace pinhole::textures
