#pragma once
// An image and its ever smaller copies. The GPU is given these very texels.

#include "core/image.h"
#include "core/palette.h"

namespace pinhole::textures {

/// Whether a texel is decoded to linear light as it is read, or taken as it is stored.
enum class Encoding { Srgb, Raw };

vec4 decoded(Pixel texel, Encoding encoding);

struct MipChain {
    std::vector<Image> levels; ///< from the full size down to 1×1
    Encoding encoding = Encoding::Srgb;
    uint64_t fingerprint = 0; ///< tells one chain from another

    [[nodiscard]] ivec2 size() const { return levels.front().size; }
    [[nodiscard]] int lastLevel() const { return static_cast<int>(levels.size()) - 1; }

    /// The texels of all the levels, over those of the first.
    [[nodiscard]] double memoryRatio() const;
};

/// Each level is half as large as the one before, rounded down, and each of its texels is the mean
/// of the area that it covers.
MipChain mipChainOf(Image image, Encoding encoding, uint64_t fingerprint);

/// The dye of a level from 1 up.
Color tintOf(int level);

/// With each level but the first dyed, so that a picture tells which ones it was made from.
MipChain tinted(MipChain chain);

Image upsideDown(Image image);

} // namespace pinhole::textures
