#pragma once

#include "labs/entry.h"

namespace pinhole::voxelgame {

Entry entry();

} // namespace pinhole::voxelgame
