#pragma once

#include "labs/entry.h"

namespace pinhole::meshing {

Entry entry();

} // namespace pinhole::meshing
