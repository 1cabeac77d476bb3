#include "geometry/ripples.h"

#include "core/random.h"

#include <algorithm>
#include <cmath>

namespace pinhole {
namespace {

constexpr int mapSize = 128;
constexpr int sineCount = 40;

/// How far the offset pushes the normal map's look-up, so that it does not just slide along.
constexpr float churn = 0.12F;

/// The slopes of a sum of sines, texel by texel, scaled so that the steepest is 1. Each sine fits
/// the tile a whole number of times, so there is no seam.
std::vector<vec2> slopes(uint64_t seed) {
    Random random(seed);
    std::vector<vec2> field(static_cast<size_t>(mapSize) * mapSize, vec2(0));
    for (int i = 0; i < sineCount; ++i) {
        const float heading = random.uniform(0, 2 * pi);
        const float fineness = 2 * std::pow(6.0F, random.uniform());
        const float phase = random.uniform(0, 2 * pi);
        const ivec2 cycles(
            glm::round(fineness * vec2(0.7F * std::cos(heading), std::sin(heading))));
        const vec2 steepest = vec2(cycles) / std::pow(fineness, 1.3F);
        std::array<float, mapSize> cosines{};
        for (int step = 0; step < mapSize; ++step) {
            cosines.at(step) = std::cos(phase + 2 * pi * static_cast<float>(step) / mapSize);
        }
        for (int texel = 0; texel < std::ssize(field); ++texel) {
            const int step = cycles.x * (texel % mapSize) + cycles.y * (texel / mapSize);
            field[texel] += steepest * cosines[(step % mapSize + mapSize) % mapSize];
        }
    }
    float most = 0;
    for (const vec2 slope : field) {
        most = std::max(most, glm::length(slope));
    }
    for (vec2& slope : field) {
        slope /= most;
    }
    return field;
}

template <class Encode>
Image mapOf(uint64_t seed, Encode encode) {
    Image image{ivec2(mapSize)};
    std::ranges::transform(slopes(seed), image.pixels.begin(),
                           [&](vec2 slope) { return toPixel({0.5F + 0.5F * encode(slope), 1}); });
    return image;
}

/// Bilinear and repeating, with each channel from −1 to 1.
vec3 read(const Image& map, vec2 place) {
    const vec2 texel = glm::fract(place) * static_cast<float>(mapSize) - 0.5F;
    const ivec2 corner = ivec2(glm::floor(texel)) + mapSize;
    const vec2 share = glm::fract(texel);
    const auto row = [&](int y) {
        return glm::mix(vec3(map.at(corner.x % mapSize, y % mapSize)),
                        vec3(map.at((corner.x + 1) % mapSize, y % mapSize)), share.x);
    };
    return glm::mix(row(corner.y), row(corner.y + 1), share.y) / 127.5F - 1.0F;
}

} // namespace

const Image& rippleOffsetMap() {
    static const Image map = mapOf(3, [](vec2 slope) { return vec3(slope, -1); });
    return map;
}

const Image& rippleNormalMap() {
    static const Image map = mapOf(8, [](vec2 slope) { return glm::normalize(vec3(-slope, 1)); });
    return map;
}

RippleLayers rippleLayersAt(double seconds, float size, dvec2 origin) {
    const auto layer = [&](float repeats, dvec2 tilesPerSecond) {
        const float scale = repeats / size;
        return RippleLayer{
            .shift = glm::fract(origin * static_cast<double>(scale) + tilesPerSecond * seconds),
            .scale = scale};
    };
    return {layer(1, {0.021, 0.034}), layer(1.63F, {-0.037, -0.029}), layer(2.9F, {0.025, -0.07})};
}

RipplePoint rippleAt(const RippleLayers& layers, vec2 point) {
    RipplePoint ripple;
    std::ranges::transform(layers, ripple.places.begin(), [&](const RippleLayer& layer) {
        return layer.scale * point + layer.shift;
    });
    ripple.offset = vec2(read(rippleOffsetMap(), ripple.places[0]) +
                         read(rippleOffsetMap(), ripple.places[1])) /
                    2.0F;
    ripple.places[2] += churn * ripple.offset;
    const vec3 texel = read(rippleNormalMap(), ripple.places[2]);
    ripple.normal = {texel.r, texel.b, texel.g};
    return ripple;
}

} // namespace pinhole
