#include "voxel/gradient_noise.h"

namespace pinhole::voxel {
namespace {

/// One of the hash's bytes, from −1 to 1.
float slopeOf(uint32_t hash, int byte) {
    return static_cast<float>(hash >> 8 * byte & 255) * (2 / 255.0F) - 1;
}

float blend(float from, float to, float share) {
    return from + (to - from) * (share * share * (3 - 2 * share));
}

struct Along {
    int cell;
    float rest;
};

/// The noise is 0 on its lattice. Each seed shifts that, so that layers do not vanish together.
Along split(int coordinate, double wavelength, float shift) {
    const double place = coordinate / wavelength + shift;
    const int truncated = static_cast<int>(place);
    const int cell = truncated - (place < truncated ? 1 : 0);
    return {cell, static_cast<float>(place - cell)};
}

} // namespace

float gradientNoise(ivec2 column, double wavelength, uint32_t seed) {
    const Along x = split(column.x, wavelength, slopeOf(seed, 0));
    const Along z = split(column.y, wavelength, slopeOf(seed, 1));
    const auto corner = [&](int dx, int dz) {
        const uint32_t hash = hashOf(ivec2(x.cell + dx, z.cell + dz), seed);
        return slopeOf(hash, 0) * (x.rest - dx) + slopeOf(hash, 1) * (z.rest - dz);
    };
    const auto edge = [&](int dz) { return blend(corner(0, dz), corner(1, dz), x.rest); };
    return blend(edge(0), edge(1), z.rest);
}

float gradientNoise(ivec3 cell, dvec3 wavelength, uint32_t seed) {
    const Along x = split(cell.x, wavelength.x, slopeOf(seed, 0));
    const Along y = split(cell.y, wavelength.y, slopeOf(seed, 1));
    const Along z = split(cell.z, wavelength.z, slopeOf(seed, 2));
    const auto corner = [&](int dx, int dy, int dz) {
        const uint32_t hash = hashOf(ivec3(x.cell + dx, y.cell + dy, z.cell + dz), seed);
        return slopeOf(hash, 0) * (x.rest - dx) + slopeOf(hash, 1) * (y.rest - dy) +
               slopeOf(hash, 2) * (z.rest - dz);
    };
    const auto edge = [&](int dy, int dz) {
        return blend(corner(0, dy, dz), corner(1, dy, dz), x.rest);
    };
    const auto side = [&](int dz) { return blend(edge(0, dz), edge(1, dz), y.rest); };
    return blend(side(0), side(1), z.rest);
}

} // namespace pinhole::voxel
