#include "core/mip_levels.h"

#include "core/palette.h"

#include <algorithm>
#include <array>

namespace pinhole {
namespace {

/// A photograph has millions of texels, so an encoding's curve is looked up in both directions.
class Codec {
public:
    explicit Codec(TexelEncoding encoding) {
        const bool srgb = encoding == TexelEncoding::Srgb;
        for (size_t i = 0; i < values_.size(); ++i) {
            const vec3 stored(static_cast<float>(i) / 255);
            values_[i] = (srgb ? linearFromSrgb(stored) : stored).x;
        }
        for (size_t i = 0; i < bytes_.size(); ++i) {
            const vec3 value(static_cast<float>(i) / steps);
            bytes_[i] = toPixel({srgb ? srgbFromLinear(value) : value, 1}).x;
        }
    }

    [[nodiscard]] vec4 decode(Pixel texel) const {
        return {values_[texel.r], values_[texel.g], values_[texel.b],
                static_cast<float>(texel.a) * (1.0F / 255)};
    }

    /// Each channel is from 0 to 1.
    [[nodiscard]] Pixel encode(vec4 value) const {
        const glm::ivec4 step(value * vec4(steps, steps, steps, 255) + 0.5F);
        return {bytes_[step.r], bytes_[step.g], bytes_[step.b], step.a};
    }

private:
    static constexpr int steps = 255 * 64;

    std::array<float, 256> values_{};
    std::array<uint8_t, steps + 1> bytes_{};
};

const Codec& codecOf(TexelEncoding encoding) {
    static const Codec srgb(TexelEncoding::Srgb);
    static const Codec raw(TexelEncoding::Raw);
    return encoding == TexelEncoding::Srgb ? srgb : raw;
}

/// The texels of a row or column that one texel of the next level covers: two of an even number,
/// and parts of three of an odd one.
struct Cover {
    int first = 0;
    int count = 1;
    std::array<float, 3> shares{1, 0, 0};
};

Cover coverOf(int texel, int length) {
    if (length == 1) {
        return {};
    }
    if (length % 2 == 0) {
        return {2 * texel, 2, {0.5F, 0.5F, 0}};
    }
    const int half = length / 2;
    const vec3 shares = vec3(half - texel, half, texel + 1) / static_cast<float>(length);
    return {2 * texel, 3, {shares.x, shares.y, shares.z}};
}

Image halved(const Image& image, const Codec& codec) {
    Image half(glm::max(image.size / 2, 1));
    std::vector<vec4> row(image.size.x); // the rows that are covered, averaged
    for (int y = 0; y < half.size.y; ++y) {
        const Cover rows = coverOf(y, image.size.y);
        std::ranges::fill(row, vec4(0));
        for (int j = 0; j < rows.count; ++j) {
            const float share = rows.shares[j];
            const Pixel* texel = &image.pixels[static_cast<size_t>(rows.first + j) * row.size()];
            for (vec4& sum : row) {
                sum += share * codec.decode(*texel++);
            }
        }
        for (int x = 0; x < half.size.x; ++x) {
            const Cover columns = coverOf(x, image.size.x);
            vec4 mean(0);
            for (int i = 0; i < columns.count; ++i) {
                mean += columns.shares[i] * row[columns.first + i];
            }
            half.at(x, y) = codec.encode(mean);
        }
    }
    return half;
}

} // namespace

vec4 decoded(Pixel texel, TexelEncoding encoding) {
    return codecOf(encoding).decode(texel);
}

std::vector<Image> smallerLevels(const Image& image, TexelEncoding encoding) {
    std::vector<Image> levels;
    for (const Image* last = &image; last->size != ivec2(1); last = &levels.back()) {
        levels.push_back(halved(*last, codecOf(encoding)));
    }
    return levels;
}

} // namespace pinhole
