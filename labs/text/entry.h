#pragma once

#include "labs/entry.h"

namespace pinhole::text {

Entry entry();

} // namespace pinhole::text
