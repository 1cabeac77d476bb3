#include "labs/textures/mip_chain.h"

#include "core/hash.h"

#include <algorithm>
#include <array>

namespace pinhole::textures {
namespace {

constexpr float tintStrength = 0.62F;

// A photograph has millions of texels, so the sRGB curve is looked up in both directions.

float lightOf(uint8_t stored) {
    static const auto table = [] {
        std::array<float, 256> lights{};
        for (size_t i = 0; i < lights.size(); ++i) {
            lights[i] = linearFromSrgb(vec3(static_cast<float>(i) / 255)).x;
        }
        return lights;
    }();
    return table[stored];
}

uint8_t storedOf(float light) {
    constexpr int steps = 16383;
    static const auto table = [] {
        std::array<uint8_t, steps + 1> bytes{};
        for (size_t i = 0; i < bytes.size(); ++i) {
            bytes[i] = toPixel({srgbFromLinear(vec3(static_cast<float>(i) / steps)), 1}).x;
        }
        return bytes;
    }();
    return table[std::lrint(std::min(light, 1.0F) * steps)];
}

Pixel encoded(vec4 value, Encoding encoding) {
    const Pixel raw = toPixel(value);
    return encoding == Encoding::Raw
               ? raw
               : Pixel(storedOf(value.r), storedOf(value.g), storedOf(value.b), raw.a);
}

/// The texels of a row or column that one texel of the next level covers: two of an even number,
/// and parts of three of an odd one.
struct Cover {
    int first = 0;
    int count = 1;
    vec3 shares{1, 0, 0};
};

Cover coverOf(int texel, int length) {
    if (length == 1) {
        return {};
    }
    if (length % 2 == 0) {
        return {2 * texel, 2, {0.5F, 0.5F, 0}};
    }
    const int half = length / 2;
    return {2 * texel, 3, vec3(half - texel, half, texel + 1) / static_cast<float>(length)};
}

Image halved(const Image& image, Encoding encoding) {
    Image half(glm::max(image.size / 2, 1));
    for (int y = 0; y < half.size.y; ++y) {
        const Cover rows = coverOf(y, image.size.y);
        for (int x = 0; x < half.size.x; ++x) {
            const Cover columns = coverOf(x, image.size.x);
            vec4 mean(0);
            for (int j = 0; j < rows.count; ++j) {
                for (int i = 0; i < columns.count; ++i) {
                    mean += columns.shares[i] * rows.shares[j] *
                            decoded(image.at(columns.first + i, rows.first + j), encoding);
                }
            }
            half.at(x, y) = encoded(mean, encoding);
        }
    }
    return half;
}

} // namespace

vec4 decoded(Pixel texel, Encoding encoding) {
    const vec4 raw = vec4(texel) * (1.0F / 255);
    return encoding == Encoding::Raw
               ? raw
               : vec4(lightOf(texel.r), lightOf(texel.g), lightOf(texel.b), raw.a);
}

double MipChain::memoryRatio() const {
    size_t texels = 0;
    for (const Image& level : levels) {
        texels += level.pixels.size();
    }
    return static_cast<double>(texels) / static_cast<double>(levels.front().pixels.size());
}

MipChain mipChainOf(Image image, Encoding encoding, uint64_t fingerprint) {
    MipChain chain{.encoding = encoding, .fingerprint = fingerprint};
    chain.levels.push_back(std::move(image));
    while (chain.levels.back().size != ivec2(1)) {
        chain.levels.push_back(halved(chain.levels.back(), encoding));
    }
    return chain;
}

Color tintOf(int level) {
    // Okabe and Ito's colours, in an order that keeps neighbours apart.
    constexpr auto tints = std::to_array<uint32_t>(
        {0x56B4E9, 0xE69F00, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, 0xCC79A7});
    return rgb(tints.at((level - 1) % tints.size()));
}

MipChain tinted(MipChain chain) {
    for (int level = 1; level <= chain.lastLevel(); ++level) {
        const Color tint = tintOf(level);
        for (Pixel& texel : chain.levels[level].pixels) {
            texel = toPixel(glm::mix(decoded(texel, Encoding::Raw), tint, tintStrength));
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
