#pragma once

#include "labs/entry.h"

namespace pinhole::shadows {

Entry entry();

} // namespace pinhole::shadows
