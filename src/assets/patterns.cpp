#include "assets/patterns.h"

#include "core/noise.h"
#include "core/palette.h"

#include <algorithm>
#include <array>

namespace pinhole {
namespace {

constexpr int side = 256;

struct Brick {
    ivec2 cell;
    float height; ///< 0 in the mortar, 1 on the face
};

Brick brickAt(vec2 uv) {
    constexpr vec2 count(4, 8);
    vec2 place = glm::fract(uv) * count;
    place.x = glm::mod(place.x + 0.5F * std::floor(place.y), count.x);
    const vec2 toEdge = (0.5F - glm::abs(glm::fract(place) - 0.5F)) / count;
    return {ivec2(place), glm::smoothstep(0.004F, 0.016F, std::min(toEdge.x, toEdge.y))};
}

float grain(vec2 uv) {
    return fractalNoise(uv * 24.0F, 3, 7, ivec2(24));
}

vec3 bricks(vec2 uv) {
    const Brick brick = brickAt(uv);
    const vec3 clay = glm::mix(vec3(rgb(0xA5472F)), vec3(rgb(0xCF7A4B)), cellNoise(brick.cell, 3));
    return glm::mix(vec3(rgb(0xD8D0C2)), clay, glm::smoothstep(0.1F, 0.5F, brick.height)) *
           (0.82F + 0.3F * grain(uv));
}

/// In tangent space, with +y towards larger v.
vec3 bricksNormal(vec2 uv) {
    const auto height = [](vec2 at) { return 0.01F * brickAt(at).height + 0.005F * grain(at); };
    constexpr float step = 1.0F / side;
    const vec2 slope = vec2(height(uv + vec2(step, 0)) - height(uv - vec2(step, 0)),
                            height(uv + vec2(0, step)) - height(uv - vec2(0, step))) /
                       (2 * step);
    return 0.5F + 0.5F * glm::normalize(vec3(-slope, 1));
}

vec3 checker(vec2 uv) {
    const ivec2 cell(uv * 8.0F);
    return rgb((cell.x + cell.y) % 2 == 0 ? 0x27313F : 0xF2EFE8);
}

vec3 clouds(vec2 uv) {
    return vec3(fractalNoise(uv * 4.0F, 6, 1, ivec2(4)));
}

/// Each texel and channel by itself, as Shadertoy's noise textures have it.
vec3 noise(vec2 uv) {
    const ivec2 texel(uv * static_cast<float>(side));
    return {cellNoise(texel, 1), cellNoise(texel, 2), cellNoise(texel, 3)};
}

vec3 wood(vec2 uv) {
    const float rings = glm::fract(10 * uv.x + 2.5F * fractalNoise(uv * vec2(4, 2), 3, 5, {4, 2}));
    const float fibre = valueNoise(uv * vec2(128, 4), 6, {128, 4});
    return glm::mix(vec3(rgb(0xD9A566)), vec3(rgb(0x8A5428)), 0.7F * rings * rings + 0.3F * fibre);
}

struct Pattern {
    std::string_view name;
    vec3 (*colorAt)(vec2 uv);
};

constexpr auto patterns = std::to_array<Pattern>({
    {"bricks", bricks},
    {"bricks_normal", bricksNormal},
    {"checker", checker},
    {"clouds", clouds},
    {"noise", noise},
    {"wood", wood},
});

} // namespace

std::vector<std::string> patternNames() {
    std::vector<std::string> names;
    names.reserve(patterns.size());
    for (const Pattern& each : patterns) {
        names.emplace_back(each.name);
    }
    return names;
}

Image pattern(const std::string& name) {
    const Pattern& chosen = *std::ranges::find(patterns, name, &Pattern::name);
    Image image{ivec2(side)};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.at(x, y) =
                toPixel({chosen.colorAt((vec2(x, y) + 0.5F) / static_cast<float>(side)), 1});
        }
    }
    return image;
}

} // namespace pinhole
