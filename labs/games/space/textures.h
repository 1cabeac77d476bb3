#pragma once
// The skins of the planets and of the sky. Each texel asks solid noise about its own direction, so
// there is no seam, and no pinch at a pole.

#include "core/image.h"
#include "labs/games/space/bodies.h"

namespace pinhole::space {

/// By longitude and latitude, as sphere() has its texture coordinates. Alpha marks what is sea or,
/// on a molten planet, what shines by itself.
Image surfaceOf(BodyId body, int width);

/// One row, from the inner edge of a ring to the outer.
Image ringBands();

/// The unit vector at right angles to the plane of the galaxy.
vec3 galacticPole();

/// The sRGB colour of the gas and the far stars in a direction. Each level has a sky of its own.
vec3 nebulaToward(vec3 direction, int level);

} // namespace pinhole::space
