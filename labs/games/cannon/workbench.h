#pragma once

#include "labs/games/cannon/figures.h"

namespace pinhole::cannon {

/// The lesson's close-ups: the cannon's hierarchy, one strip, or the bunny in its sphere.
void drawWorkbench(const Cannon& game, View& view, const Figures& figures);

} // namespace pinhole::cannon
