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

/// Many small circles, which show any stretch as ellipses.
vec3 dots(vec2 uv) {
    const float radius = glm::length(glm::fract(uv * 40.0F) - 0.5F);
    return glm::mix(vec3(rgb(0xC8481A)), vec3(rgb(0xF2EFE8)),
                    glm::smoothstep(0.26F, 0.34F, radius));
}

vec3 clouds(vec2 uv) {
    return vec3(fractalNoise(uv * 4.0F, 6, 1, ivec2(4)));
}

/// How far a point is from a glyph of the test grid. A glyph is lines through points of a lattice
/// 4 wide and 6 high, each point written as two digits; a space lifts the pen.
float distanceToGlyph(std::string_view glyph, vec2 point) {
    const auto at = [&](size_t i) { return vec2(glyph[i] - '0', glyph[i + 1] - '0'); };
    float nearest = 100;
    for (size_t i = 0; i + 3 < glyph.size(); i += 2) {
        if (glyph[i + 2] == ' ') {
            ++i;
            continue;
        }
        const vec2 line = at(i + 2) - at(i);
        const float along = glm::dot(point - at(i), line) / glm::dot(line, line);
        nearest =
            std::min(nearest, glm::distance(point, at(i) + std::clamp(along, 0.0F, 1.0F) * line));
    }
    return nearest;
}

/// Lettered as a chessboard is, with A1 at (0, 0). The hue follows u, and it pales as v grows.
vec3 grid(vec2 uv) {
    constexpr auto letters = std::to_array<std::string_view>(
        {"002640 1232", "00063645443303 3342413000", "4536160501103041", "00062644422000",
         "46060040 0333", "460600 0333", "45361605011030414323", "0006 4046 0343"});
    constexpr auto digits = std::to_array<std::string_view>(
        {"152620 1030", "05163645440040", "05163645443323 334241301001", "30360242",
         "460604344341301001", "36160501103041423303", "064610",
         "13040516364544331302011030414233"});
    constexpr auto hues = std::to_array<uint32_t>(
        {0xE4573D, 0xF08A24, 0xE9BE2B, 0x7DB547, 0x1FA98F, 0x2F9BD6, 0x6677DD, 0xB866C4});
    constexpr float cellSide = 20; // in the units of a glyph
    const ivec2 cell(uv * 8.0F);
    const vec2 point = (glm::fract(uv * 8.0F) - 0.5F) * cellSide;

    const float paleness =
        (cell.x + cell.y) % 2 == 0 ? 0.05F * static_cast<float>(cell.y) : 0.74F + 0.12F * uv.y;
    const vec3 paper = glm::mix(vec3(rgb(hues.at(cell.x))), vec3(1), paleness);
    const float toGlyph = point.x < 0 ? distanceToGlyph(letters.at(cell.x), point + vec2(5.2F, 3))
                                      : distanceToGlyph(digits.at(cell.y), point + vec2(-1.2F, 3));
    const bool onRule = std::max(std::abs(point.x), std::abs(point.y)) > cellSide / 2 - 0.3F;
    const float ink = onRule ? 0.4F : 1 - glm::smoothstep(0.4F, 0.8F, toGlyph);
    return glm::mix(paper, vec3(rgb(0x1D2430)), ink);
}

/// So few texels that each one can be followed.
vec3 heart(vec2 uv) {
    constexpr auto rows = std::to_array<std::string_view>({
        "........",
        ".rr..rr.",
        "rwprrrrd",
        "rprrrrrd",
        "rrrrrrdd",
        ".rrrrdd.",
        "..rrdd..",
        "...dd...",
    });
    constexpr std::string_view keys = ".rdpw";
    constexpr auto colors =
        std::to_array<uint32_t>({0xBFE3F2, 0xE23B3B, 0x8E1B3A, 0xFF9E8F, 0xFFFFFF});
    const ivec2 texel(uv * 8.0F);
    return rgb(colors.at(keys.find(rows.at(7 - texel.y).at(texel.x))));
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
    int texels = side; ///< along each side
};

constexpr auto patterns = std::to_array<Pattern>({
    {"bricks", bricks},
    {"bricks_normal", bricksNormal},
    {"checker", checker},
    {"clouds", clouds},
    {"dots", dots, 512},
    {"grid", grid, 512},
    {"heart", heart, 8},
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
    Image image{ivec2(chosen.texels)};
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            image.at(x, y) = toPixel({chosen.colorAt((vec2(x, y) + 0.5F) / vec2(image.size)), 1});
        }
    }
    return image;
}

} // namespace pinhole
