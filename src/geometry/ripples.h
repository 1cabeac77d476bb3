#pragma once
// Ripples too small for triangles: two maps that tile, and where a point of the water reads them.

#include "core/image.h"

#include <array>

namespace pinhole {

/// Red and green hold a push along u and v, from −1 to 1.
const Image& rippleOffsetMap();

/// Red and green hold a unit normal's x and z, and blue its y, each from −1 to 1.
const Image& rippleNormalMap();

/// One drifting copy of a map. A point reads it at scale · (x, z) + shift.
struct RippleLayer {
    vec2 shift{0};
    float scale = 1;
};

/// Two of the offset map, and then one of the normal map.
using RippleLayers = std::array<RippleLayer, 3>;

/// `size` is the side of the largest tile. `origin` is where x = z = 0 really is, for a world that
/// is drawn relative to its camera.
RippleLayers rippleLayersAt(double seconds, float size, dvec2 origin = dvec2(0));

struct RipplePoint {
    std::array<vec2, 3> places{}; ///< at which each layer is read
    vec2 offset{0};               ///< the mean of its two layers
    vec3 normal = yAxis;
};

/// As shaders/water.glsl reads the maps where it sees them at full size.
RipplePoint rippleAt(const RippleLayers& layers, vec2 point);

} // namespace pinhole
