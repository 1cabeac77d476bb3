#pragma once
// An image's ever smaller copies, which a texture is read from when it is far away.

#include "core/image.h"

#include <vector>

namespace pinhole {

/// Whether a texel is decoded to linear light as it is read, or taken as it is stored.
enum class TexelEncoding { Srgb, Raw };

vec4 decoded(Pixel texel, TexelEncoding encoding);

/// Levels 1 and up, down to 1×1. Each is half as large as the one before, rounded down, and each of
/// its texels is the mean of the area that it covers.
std::vector<Image> smallerLevels(const Image& image, TexelEncoding encoding);

} // namespace pinhole
