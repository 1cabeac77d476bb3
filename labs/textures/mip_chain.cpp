#include "labs/textures/mip_chain.h"

#include "core/hash.h"

#include <algorithm>
#include <array>

namespace pinhole::textures {
namespace {

constexpr float tintStrength = 0.62F;

} // namespace

double MipChain::memoryRatio() const {
    size_t texels = 0;
    for (const Image& level : levels) {
        texels += level.pixels.size();
    }
    return static_cast<double>(texels) / static_cast<double>(levels.front().pixels.size());
}

MipChain mipChainOf(Image image, TexelEncoding encoding, uint64_t fingerprint) {
    MipChain chain{
        .levels = smallerLevels(image, encoding), .encoding = encoding, .fingerprint = fingerprint};
    chain.levels.insert(chain.levels.begin(), std::move(image));
    return chain;
}

Color tintOf(int level) {
    // Okabe and Ito's colours, in an order that keeps neighbours apart.
    constexpr auto tints = std::to_array<uint32_t>(
        {0xCC79A7, 0xE69F00, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, 0x6A3D9A, 0x8FD14F});
    return rgb(tints.at((level - 1) % tints.size()));
}

MipChain tinted(MipChain chain) {
    for (int level = 1; level <= chain.lastLevel(); ++level) {
        const Color tint = tintOf(level);
        for (Pixel& texel : chain.levels[level].pixels) {
            texel = toPixel(glm::mix(decoded(texel, TexelEncoding::Raw), tint, tintStrength));
        }
    }
    Hash hash;
    hash.add(chain.fingerprint, tintStrength);
    chain.fingerprint = hash.value();
    return chain;
}

Image upsideDown(Image image) {
    for (int y = 0; y < image.size.y / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.size.x,
                         &image.at(0, image.size.y - 1 - y));
    }
    return image;
}

} // namespace pinhole::textures
