#pragma once

#include "labs/entry.h"

namespace pinhole::matrices {

Entry entry();

} // namespace pinhole::matrices
