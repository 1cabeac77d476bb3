#pragma once

#include "labs/entry.h"

namespace pinhole::water {

Entry entry();

} // namespace pinhole::water
