#pragma once

#include "core/math.h"

#include <cstdint>

namespace pinhole {

/// A number from 0 up to 1 that depends only on the cell and the seed.
float cellNoise(ivec2 cell, uint64_t seed);

/// From 0 to 1: cellNoise() at whole coordinates, and smooth between them. It repeats after
/// `period` units along each axis whose period is not 0.
float valueNoise(vec2 point, uint64_t seed, ivec2 period = ivec2(0));

/// From 0 to 1: layers of valueNoise(), each twice as fine and half as strong as the one before.
float fractalNoise(vec2 point, int octaves, uint64_t seed, ivec2 period = ivec2(0));

} // namespace pinhole
