#pragma once
// Perlin's noise on whole blocks. The cell is found in doubles and only the rest is a float, so it
// is as smooth a billion blocks out as at the origin. Worlds depend on every bit of it.

#include "voxel/grid.h"

namespace pinhole::voxel {

inline uint32_t scramble(uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x9E3779B1U;
    bits = (bits ^ bits >> 15) * 0x85EBCA77U;
    return bits ^ bits >> 14;
}

inline uint32_t hashOf(ivec2 cell, uint32_t seed) {
    return scramble(scramble(seed + static_cast<uint32_t>(cell.x)) + static_cast<uint32_t>(cell.y));
}

inline uint32_t hashOf(ivec3 cell, uint32_t seed) {
    return scramble(hashOf(ivec2(cell.x, cell.z), seed) + static_cast<uint32_t>(cell.y));
}

/// Rounds down, where `/` would round towards zero. `by` is positive.
constexpr int floorDivide(int number, int by) {
    return (number >= 0 ? number : number - by + 1) / by;
}

/// Within about ±0.6, with hills `wavelength` blocks across.
float gradientNoise(ivec2 column, double wavelength, uint32_t seed);
float gradientNoise(ivec3 cell, dvec3 wavelength, uint32_t seed);

} // namespace pinhole::voxel
