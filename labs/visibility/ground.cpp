#include "labs/visibility/ground.h"

#include "geometry/light_baker.h"
#include "geometry/painting.h"

namespace pinhole::visibility {
namespace {

constexpr float cobbleRepeat = 2;
constexpr float mostTexels = 1024; // along a side
constexpr float obscuredWidth = 2.5F;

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
    std::vector<float> outside(static_cast<size_t>(count * count), texel); // of any shadow
    std::vector<float> fromWalls(outside.size(), obscuredWidth);
    const auto forEachTexel = [&](vec2 middle, vec2 reach, const auto& visit) {
        const vec2 center = chart.texelOf({middle.x, 0, middle.y});
        const ivec2 first = glm::max(ivec2(center - reach / texel - 1.0F), 0);
        const ivec2 last = glm::min(ivec2(center + reach / texel + 1.0F), chart.size - 1);
        const vec2 corner(chart.origin.x, chart.origin.z);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                visit(y * chart.size.x + x, corner + (vec2(x, y) + 0.5F) * vec2(texel, -texel));
            }
        }
    };

    for (const town::Building& building : city.town.buildings()) {
        const culling::Occluder walls = building.plot.walls();
        const vec2 sweep = -vec2(towardSun.x, towardSun.z) / towardSun.y * (walls.top + 1);
        const vec2 middle = walls.center + sweep / 2.0F;

        // The swept plan lies between three pairs of lines: the walls' and the sweep's own.
        const vec2 along(-walls.across.y, walls.across.x);
        const std::array normals{walls.across, along, glm::normalize(vec2(-sweep.y, sweep.x))};
        const auto widthAlong = [&](vec2 way) {
            return std::abs(glm::dot(way, walls.across)) * walls.halfSize.x +
                   std::abs(glm::dot(way, along)) * walls.halfSize.y +
                   std::abs(glm::dot(way, sweep)) / 2;
        };
        const std::array widths{widthAlong(normals[0]), widthAlong(normals[1]),
                                widthAlong(normals[2])};
        forEachTexel(middle, vec2(widthAlong({1, 0}), widthAlong({0, 1})) + texel,
                     [&](int index, vec2 place) {
                         const auto beyond = [&](size_t pair) {
                             return std::abs(glm::dot(place - middle, normals[pair])) -
                                    widths[pair];
                         };
                         outside[index] =
                             std::min(outside[index], std::max({beyond(0), beyond(1), beyond(2)}));
                     });
        forEachTexel(walls.center, vec2(glm::length(walls.halfSize) + obscuredWidth),
                     [&](int index, vec2 place) {
                         fromWalls[index] = std::min(fromWalls[index], walls.distanceTo(place));
                     });
    }

    image = Image(chart.size);
    forEachRow(chart.size.y, [&](int y) {
        for (int index = y * chart.size.x; index < (y + 1) * chart.size.x; ++index) {
            image.pixels[index] =
                town::encode({sun * towardSun.y * glm::smoothstep(-texel, texel, outside[index]),
                              0.5F + 0.5F * town::openness(fromWalls[index], obscuredWidth)});
        }
    });
}

} // namespace pinhole::visibility
