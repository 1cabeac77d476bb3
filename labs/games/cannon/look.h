#pragma once

#include "labs/games/cannon/rules.h"
#include "render/lit.h"
#include "render/sky.h"

namespace pinhole::cannon {

/// The colours of the meadow at one time of day.
struct Look {
    SkyStyle sky;
    Lighting lighting;
    Color grass = rgb(0x76B647);
    std::array<Color, 3> leaves{rgb(0x4C9A3C), rgb(0x6DB043), rgb(0x3C8A4A)};
    Color shadow = rgb(0x10301E, 0.32F);
};

Look lookOf(Daylight daylight);

} // namespace pinhole::cannon
