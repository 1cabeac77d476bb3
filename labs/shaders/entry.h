#pragma once

#include "labs/entry.h"

namespace pinhole::shaders {

Entry entry();

} // namespace pinhole::shaders
