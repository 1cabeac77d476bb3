#pragma once

#include "labs/entry.h"

namespace pinhole::vectors {

Entry entry();

} // namespace pinhole::vectors
