#pragma once
// Normal mapping in tangent space. shaders/lighting/normal_map.glsl is the same, in GLSL.

#include "core/image.h"

#include <array>

namespace pinhole::lighting {

/// The four nearest texels of a repeating image, blended. With `decode`, each is first taken from
/// sRGB to linear light.
vec3 sampleImage(const Image& image, vec2 uv, bool decode);

/// The columns T, B and N: the ways in which u and v grow over the triangle, made perpendicular to
/// the unit vector `normal`. Where the texture coordinates span no area, T and B are zero.
mat3 tangentFrame(const std::array<vec3, 3>& corners, const std::array<vec2, 3>& uvs, vec3 normal);

/// A texel's colour, from 0 to 1, as a direction in tangent space, with its tilt scaled.
vec3 unpackNormal(vec3 texel, float strength, bool flipGreen);

} // namespace pinhole::lighting
