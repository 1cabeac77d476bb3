#pragma once

#include "physics/ballistics.h"

namespace pinhole::cannon {

class Cannon;

/// Which way the player's fingers are pushing: each is −1, 0 or 1.
struct Intent {
    int drive = 0;
    int row = 0;
    int angle = 0;
    int speed = 0;
    bool turnAbout = false;
    bool fire = false;
};

/// What the bot means to do, worked out afresh at each tick.
struct Plan {
    int target = -1;              ///< a bunny's id, or −1 for none
    std::optional<Launch> launch; ///< the shot that it is turning the barrel for
    double flightTime = 0;        ///< until that shot would meet the bunny
    Intent intent;
};

/// Sees the game as const, so all that it can do is ask for buttons.
Plan planFor(const Cannon& game, int lastTarget);

} // namespace pinhole::cannon
