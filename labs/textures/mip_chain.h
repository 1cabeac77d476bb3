#pragma once
// An image and its ever smaller copies. The GPU is given these very texels.

#include "core/mip_levels.h"
#include "core/palette.h"

namespace pinhole::textures {

struct MipChain {
    std::vector<Image> levels; ///< from the full size down to 1×1
    TexelEncoding encoding = TexelEncoding::Srgb;
    uint64_t fingerprint = 0; ///< tells one chain from another

    [[nodiscard]] ivec2 size() const { return levels.front().size; }
    [[nodiscard]] int lastLevel() const { return static_cast<int>(levels.size()) - 1; }

    /// The texels of all the levels, over those of the first.
    [[nodiscard]] double memoryRatio() const;
};

MipChain mipChainOf(Image image, TexelEncoding encoding, uint64_t fingerprint);

/// The dye of a level from 1 up.
Color tintOf(int level);

/// With each level but the first dyed, so that a picture tells which ones it was made from.
MipChain tinted(MipChain chain);

Image upsideDown(Image image);

} // namespace pinhole::textures
