#pragma once

#include "labs/entry.h"

namespace pinhole::lighting {

Entry entry();

} // namespace pinhole::lighting
