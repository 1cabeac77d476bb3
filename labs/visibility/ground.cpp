#include "labs/visibility/ground.h"

#include "geometry/light_baker.h"
#include "geometry/painting.h"

namespace pinhole::visibility {
namespace {

constexpr float cobbleRepeat = 2;
constexpr float mostTexels = 1024; // along a side
constexpr float obscuredWidth = 2.5F;

/// The texels within some reach of a place, and one more all round.
struct Patch {
    Patch() = default;
    Patch(vec2 middle, vec2 reach, const town::Chart& chart) {
        const vec2 center = chart.texelOf({middle.x, 0, middle.y});
        const vec2 texels = reach / chart.right.x + 1.0F;
        first = glm::max(ivec2(center - texels), 0);
        end = glm::min(ivec2(center + texels) + 1, chart.size);
    }

    [[nodiscard]] bool holdsRow(int y) const { return first.y <= y && y < end.y; }

    ivec2 first{0};
    ivec2 end{0};
};

/// What one building does to the street. Its shadow is its plan, swept away from the sun, and lies
/// between three pairs of lines: the walls' and the sweep's own.
struct Shade {
    Shade(const culling::Occluder& block, vec3 towardSun, const town::Chart& chart) : walls(block) {
        const vec2 sweep = -vec2(towardSun.x, towardSun.z) / towardSun.y * (walls.top + 1);
        const vec2 along(-walls.across.y, walls.across.x);
        const auto planAlong = [&](vec2 way) {
            return std::abs(glm::dot(way, walls.across)) * walls.halfSize.x +
                   std::abs(glm::dot(way, along)) * walls.halfSize.y;
        };
        const auto widthAlong = [&](vec2 way) {
            return planAlong(way) + std::abs(glm::dot(way, sweep)) / 2;
        };
        middle = walls.center + sweep / 2.0F;
        normals = {walls.across, along, glm::normalize(vec2(-sweep.y, sweep.x))};
        widths = {widthAlong(normals[0]), widthAlong(normals[1]), widthAlong(normals[2])};
        shadow = {middle, vec2(widthAlong({1, 0}), widthAlong({0, 1})) + chart.right.x, chart};
        foot = {walls.center, vec2(planAlong({1, 0}), planAlong({0, 1})) + obscuredWidth, chart};
    }

    /// Negative inside.
    [[nodiscard]] float outsideShadow(vec2 place) const {
        const auto beyond = [&](size_t pair) {
            return std::abs(glm::dot(place - middle, normals[pair])) - widths[pair];
        };
        return std::max({beyond(0), beyond(1), beyond(2)});
    }

    culling::Occluder walls;
    vec2 middle{0};
    std::array<vec2, 3> normals{};
    std::array<float, 3> widths{}; ///< from the middle to each line
    Patch shadow;
    Patch foot; ///< where the walls hide some of the sky
};

} // namespace

town::Triangles pavement(const town::Chart& chart) {
    town::Triangles triangles{.indices = {0, 1, 2, 0, 2, 3}};
    for (const vec2 corner : {vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)}) {
        const vec3 position = chart.pointAt(corner * vec2(chart.size));
        triangles.vertices.push_back(
            {.position = position,
             .normal = yAxis,
             .texel = vec3(vec2(position.x, position.z) / cobbleRepeat,
                           static_cast<float>(town::Material::Cobbles)),
             .lightTexel = vec2(chart.corner) + corner * vec2(chart.size)});
    }
    return triangles;
}

StreetLight::StreetLight(const City& city, vec3 towardSun, vec3 sun) {
    const float side = city.ground.max.x - city.ground.min.x;
    const float count = std::min(std::ceil(2 * side), mostTexels);
    const float texel = side / count;
    chart = {.origin = {city.ground.min.x, 0, city.ground.max.z},
             .right = texel * xAxis,
             .up = -texel * zAxis,
             .size = ivec2(count)};
    std::vector<Shade> shades;
    std::vector<std::vector<uint32_t>> shadesOfRow(chart.size.y);
    for (const town::Building& building : city.town.buildings()) {
        shades.emplace_back(building.plot.walls(), towardSun, chart);
        const Shade& shade = shades.back();
        for (int y = std::min(shade.shadow.first.y, shade.foot.first.y);
             y < std::max(shade.shadow.end.y, shade.foot.end.y); ++y) {
            shadesOfRow[y].push_back(static_cast<uint32_t>(shades.size() - 1));
        }
    }

    const auto texelFor = [&](float outside, float fromWalls) {
        return town::encode({sun * towardSun.y * glm::smoothstep(-texel, texel, outside),
                             0.5F + 0.5F * town::openness(fromWalls, obscuredWidth)});
    };
    const Pixel sunlit = texelFor(texel, obscuredWidth);
    const Pixel shaded = texelFor(-texel, obscuredWidth);
    const Pixel covered = texelFor(-texel, 0);
    image = Image(chart.size);
    forEachRow(chart.size.y, [&](int y) {
        std::vector<float> outside(chart.size.x, texel); // of any shadow
        std::vector<float> fromWalls(chart.size.x, obscuredWidth);
        const auto placeOf = [&](int x) {
            return vec2(chart.origin.x, chart.origin.z) + (vec2(x, y) + 0.5F) * vec2(texel, -texel);
        };
        for (const uint32_t number : shadesOfRow[y]) {
            const Shade& shade = shades[number];
            for (int x = shade.shadow.first.x; shade.shadow.holdsRow(y) && x < shade.shadow.end.x;
                 ++x) {
                outside[x] = std::min(outside[x], shade.outsideShadow(placeOf(x)));
            }
            for (int x = shade.foot.first.x; shade.foot.holdsRow(y) && x < shade.foot.end.x; ++x) {
                fromWalls[x] = std::min(fromWalls[x], shade.walls.distanceTo(placeOf(x)));
            }
        }
        // Most texels are of three sorts, which need no roots.
        for (int x = 0; x < chart.size.x; ++x) {
            const bool open = fromWalls[x] >= obscuredWidth;
            const bool dark = outside[x] <= -texel;
            image.at(x, y) = open && outside[x] >= texel ? sunlit
                             : open && dark              ? shaded
                             : dark && fromWalls[x] <= 0 ? covered
                                                         : texelFor(outside[x], fromWalls[x]);
        }
    });
}

} // namespace pinhole::visibility
