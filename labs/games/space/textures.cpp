#include "labs/games/space/textures.h"

#include "core/noise.h"
#include "core/palette.h"
#include "core/random.h"
#include "geometry/painting.h"
#include "labs/games/space/solid_noise.h"
#include "labs/games/space/waves.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace pinhole::space {
namespace {

using glm::smoothstep;

/// Dark enough for shots and sights to stand out, and below the threshold of the glow.
struct Nebula {
    std::array<uint32_t, 4> hues; ///< of the gas
    uint32_t band;                ///< the galaxy's far stars
    uint32_t depths;              ///< where there is nothing
    float clearing;               ///< the share of the noise's range that has no gas
};

constexpr std::array<Nebula, waveCount> nebulae{{
    {{0x0C5068, 0x1C3480, 0x50247C, 0x802850}, 0x3A3644, 0x05070F, 0.36F}, // blue and violet
    {{0x543818, 0x18384C, 0x4C2418, 0x282C48}, 0x342818, 0x0A0808, 0.26F}, // dust and slate
    {{0x185878, 0x387088, 0x204080, 0x486880}, 0x303C48, 0x040C18, 0.30F}, // ice
    {{0x0C5840, 0x286828, 0x0C5058, 0x586018}, 0x2C3824, 0x030D0A, 0.28F}, // green
    {{0x582008, 0x604008, 0x401014, 0x5C3008}, 0x281C0C, 0x0E0402, 0.28F}, // fire
    {{0x681C74, 0x80205C, 0x38187C, 0x742880}, 0x382440, 0x0E0414, 0.24F}, // magenta
    {{0x102C88, 0x0C5888, 0x241C80, 0x0C6C70}, 0x383820, 0x03061A, 0.22F}, // deep blue
    {{0x800C20, 0x500C38, 0x18205C, 0x801C14}, 0x302030, 0x0A0308, 0.28F}, // crimson
}};

/// 1 along the lines where the noise is a half, and 0 at `width` from that.
float veins(float noise, float width) {
    return 1 - smoothstep(0.0F, width, std::abs(noise - 0.5F));
}

/// Evenly spaced colours, from `low` to `high`.
vec3 ramp(std::initializer_list<uint32_t> colors, float low, float high, float value) {
    const auto last = static_cast<float>(colors.size() - 1);
    const float place = std::clamp((value - low) / (high - low) * last, 0.0F, last - 1e-3F);
    const uint32_t* before = colors.begin() + static_cast<size_t>(place);
    return glm::mix(vec3(rgb(before[0])), vec3(rgb(before[1])), glm::fract(place));
}

vec3 blend(vec3 under, uint32_t over, float amount) {
    return glm::mix(under, vec3(rgb(over)), amount);
}

/// A brightness: dark floors within light rims. Each crater is a centre and a radius.
float cratered(vec3 p, std::span<const vec4> craters) {
    float brightness = 1;
    for (const vec4 crater : craters) {
        const vec3 offset = p - vec3(crater);
        if (glm::dot(offset, offset) < 2 * crater.w * crater.w) {
            const float r = glm::length(offset) / crater.w;
            brightness *= 1 - 0.2F * (1 - smoothstep(0.7F, 0.95F, r)) +
                          0.16F * smoothstep(0.8F, 1.0F, r) * (1 - smoothstep(1.0F, 1.4F, r));
        }
    }
    return brightness;
}

std::vector<vec4> scatterCraters(uint64_t seed, float largest) {
    Random random(seed);
    std::vector<vec4> craters(44);
    for (vec4& crater : craters) {
        for (int axis = 0; axis < 4; ++axis) {
            crater[axis] = random.uniform(-1, 1);
        }
        crater = {glm::normalize(vec3(crater)), largest * (0.25F + 0.75F * crater.w * crater.w)};
    }
    return craters;
}

vec4 sun(vec3 p) {
    return {ramp({0xFFBC48, 0xFFC870, 0xFFE4B8}, 0.3F, 0.7F, solidFractal(13.0F * p, 3)), 1};
}

vec4 cinder(vec3 p) {
    const float crust = solidFractal(3.2F * p + 7.0F, 6);
    const float heat = std::max(veins(crust, 0.022F), 1 - smoothstep(0.27F, 0.36F, crust));
    const vec3 rock =
        ramp({0x241A1C, 0x4A3A38, 0x7A665C}, 0.25F, 0.75F, solidFractal(14.0F * p, 3));
    return {glm::mix(rock, ramp({0x701006, 0xE8480E, 0xFFB040}, 0, 1, heat),
                     smoothstep(0.0F, 0.35F, heat)),
            heat};
}

vec4 haven(vec3 p) {
    const float height = solidFractal(2.1F * p + 3.0F, 7);
    const float land = smoothstep(0.516F, 0.522F, height);
    const float dryness = height + 0.1F * (0.45F - std::abs(p.y));
    vec3 color =
        glm::mix(ramp({0x0A2456, 0x0E3570, 0x124A88, 0x2688A8}, 0.36F, 0.52F, height),
                 ramp({0x2E6A34, 0x4C7E38, 0xA09456, 0x8A6A48}, 0.52F, 0.72F, dryness), land);
    const float ice = smoothstep(0.9F, 0.92F, std::abs(p.y) + 0.5F * (height - 0.5F));
    const vec3 swirl(2.2F * solidNoise(3.0F * p), 0, 1.4F * solidNoise(3.0F * p + 9.0F));
    const float cloud =
        smoothstep(0.52F, 0.72F, solidFractal(p * vec3(3, 6, 3) + swirl + 20.0F, 5));
    color = blend(color, 0xD8E0EA, std::max(ice, 0.92F * cloud));
    return {color, (1 - land) * (1 - ice) * (1 - cloud)};
}

vec4 pebble(vec3 p) {
    static const std::vector<vec4> craters = scatterCraters(1, 0.26F);
    return {ramp({0x5A5C64, 0x929296, 0xB4B2AE}, 0.3F, 0.7F, solidFractal(2.5F * p, 5)) *
                cratered(p, craters),
            0};
}

vec4 rust(vec3 p) {
    static const std::vector<vec4> craters = scatterCraters(2, 0.11F);
    const float height = solidFractal(2.3F * p + 11.0F, 7);
    vec3 color = ramp({0x4A2A22, 0x86402A, 0xB8602E, 0xC8824A, 0xD8A878}, 0.3F, 0.7F, height);
    color *= cratered(p, craters) * (1 - 0.3F * veins(solidFractal(1.7F * p + 40.0F, 4), 0.012F));
    return {
        blend(color, 0xE0D8D0, smoothstep(0.91F, 0.94F, std::abs(p.y) + 0.4F * (height - 0.5F))),
        0};
}

vec4 goliath(vec3 p) {
    const float storm =
        glm::length((p - glm::normalize(vec3(0.6F, -0.35F, 0.7F))) * vec3(5, 10, 5));
    const float latitude = p.y + 0.09F * (solidFractal(p * vec3(6, 11, 6), 4) - 0.5F);
    const vec3 bands = ramp({0x70452E, 0xAE7A4C, 0xCCAE80, 0xDCCCB0, 0x98A0A8}, 0.25F, 0.8F,
                            solidFractal(vec3(3, 7 * latitude, 5), 4));
    return {glm::mix(ramp({0xA8442A, 0xC87444, 0xA85030, 0xDCC8A8}, 0, 1, storm), bands,
                     smoothstep(0.85F, 1.2F, storm)),
            0};
}

vec4 frost(vec3 p) {
    const float height = solidFractal(2.6F * p + 31.0F, 6);
    vec3 color = ramp({0x2E628E, 0x6AA2C4, 0xA8C8DC, 0xCCDAE6}, 0.32F, 0.66F, height);
    color = blend(color, 0x24507A, 0.5F * veins(solidFractal(3.0F * p + 5.0F, 3), 0.032F));
    color = blend(color, 0x8A6A5C, 0.3F * veins(solidFractal(5.0F * p + 17.0F, 2), 0.05F));
    return {color, 0.6F * (1 - smoothstep(0.36F, 0.5F, height))};
}

} // namespace

Image surfaceOf(BodyId body, int width) {
    constexpr std::array painters{sun, cinder, haven, pebble, rust, goliath, frost};
    const auto painter = painters.at(body);
    const ivec2 size(width, width / 2);
    std::vector<vec3> meridians(size.x);
    for (int x = 0; x < size.x; ++x) {
        const double longitude = 360 * (x + 0.5) / size.x;
        meridians[x] = vec3(sinDegrees(longitude), 0, cosDegrees(longitude));
    }
    std::vector<vec2> parallels(size.y); // the radius and the height of each
    for (int y = 0; y < size.y; ++y) {
        const double latitude = 180 * ((y + 0.5) / size.y - 0.5);
        parallels[y] = vec2(cosDegrees(latitude), sinDegrees(latitude));
    }
    return paintImage(size, [&](ivec2 texel) {
        const vec2 parallel = parallels[texel.y];
        return painter(parallel.x * meridians[texel.x] + parallel.y * yAxis);
    });
}

Image ringBands() {
    Image image({256, 1});
    for (int x = 0; x < image.size.x; ++x) {
        const float across = (static_cast<float>(x) + 0.5F) / image.size.x;
        const float density = fractalNoise({16 * across, 0}, 4, 3);
        const float edges = smoothstep(0.0F, 0.12F, across) * (1 - smoothstep(0.96F, 1.0F, across));
        const float gap = smoothstep(0.015F, 0.035F, std::abs(across - 0.66F));
        image.at(x, 0) = toPixel({ramp({0x7A6650, 0xB09A7A, 0xC8BCA4}, 0.25F, 0.75F, density),
                                  edges * gap * (0.3F + 0.8F * density)});
    }
    return image;
}

vec3 galacticPole() {
    return glm::normalize(vec3(0.42F, 0.86F, 0.28F));
}

vec3 nebulaToward(vec3 direction, int level) {
    const Nebula& nebula = nebulae.at(static_cast<size_t>(level - 1));
    const vec3 place = direction + 7.0F * static_cast<float>(level - 1);
    const float wisps = solidFractal(3.0F * place + 50.0F, 5);
    const float dust = solidFractal(5.0F * place + 1.5F * wisps, 4);
    const float height = glm::dot(direction, galacticPole()) + 0.35F * (wisps - 0.5F);
    const float band = std::exp(-22 * height * height);
    const float gas =
        smoothstep(nebula.clearing, 0.85F, wisps) * (0.6F + 0.4F * std::exp(-3 * height * height));
    const auto [first, second, third, fourth] = nebula.hues;
    const vec3 hue =
        ramp({first, second, third, fourth}, 0.2F, 0.8F, solidNoise(1.4F * place + 4.0F));
    return vec3(rgb(nebula.depths)) + gas * (0.4F + dust) * hue +
           band * smoothstep(0.3F, 0.75F, dust) * vec3(rgb(nebula.band));
}

} // namespace pinhole::space
