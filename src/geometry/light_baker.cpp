#include "geometry/light_baker.h"

#include "core/error.h"
#include "core/hash.h"
#include "core/text.h"
#include "geometry/chart_filters.h"
#include "geometry/painting.h"

#include <algorithm>

namespace pinhole::town {
namespace {

constexpr float sunRadius = 0.015F; // radians; three times the real one, which softens the texels
constexpr float goldenTurn = 0.381966F;

/// The `number`th of `count` points that are spread evenly over the unit disc.
vec2 onDisc(int number, int count, float turn = 0) {
    const float angle = 2 * pi * (static_cast<float>(number) * goldenTurn + turn);
    return std::sqrt((static_cast<float>(number) + 0.5F) / static_cast<float>(count)) *
           vec2(std::cos(angle), std::sin(angle));
}

/// A point of the disc, raised to the hemisphere round `axis`. Evenly spread points give directions
/// that are spread by the cosine (Malley's method).
vec3 raised(vec2 point, vec3 axis) {
    const vec3 side = perpendicularTo(axis);
    return point.x * side + point.y * glm::cross(axis, side) +
           std::sqrt(1 - glm::dot(point, point)) * axis;
}

float heightOf(const GroundPatch& ground, vec2 place) {
    return ground.height ? ground.height(place) : 0;
}

/// With a vertex at the centre of each texel, so that no texel lies under it.
void appendGround(Mesh& mesh, const GroundPatch& ground, const Chart& chart) {
    const ivec2 count = ground.height ? chart.size + 2 : ivec2(2);
    const vec2 step = vec2(chart.size + 1) / vec2(count - 1);
    const auto first = static_cast<uint32_t>(mesh.positions.size());
    const auto row = static_cast<uint32_t>(count.x);
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) {
            const vec3 flat = chart.pointAt(vec2(x, y) * step - 0.5F);
            mesh.positions.emplace_back(flat.x, heightOf(ground, {flat.x, flat.z}), flat.z);
            if (const uint32_t i = first + y * row + x; x > 0 && y > 0) {
                mesh.indices.insert(mesh.indices.end(),
                                    {i - row - 1, i - row, i, i - row - 1, i, i - 1});
            }
        }
    }
}

} // namespace

Pixel encode(const BakedLight& baked) {
    return toPixel({glm::sqrt(baked.light / brightestLight), baked.obscurance});
}

BakedLight decode(vec4 texel) {
    return {vec3(texel * texel) * brightestLight, texel.a};
}

float openness(float distance, float reach) {
    return std::sqrt(std::clamp(distance / reach, 0.0F, 1.0F));
}

LightBaker::LightBaker(const Town& town, BakeOptions options) : options_(std::move(options)) {
    ivec2 size = glm::max(town.lightSize(), 1);
    for (const Building& building : town.buildings()) {
        for (Chart chart : town.designs()[building.design].charts) {
            chart.origin = transformPoint(building.worldFromModel, chart.origin);
            chart.right = transformDirection(building.worldFromModel, chart.right);
            chart.up = transformDirection(building.worldFromModel, chart.up);
            chart.corner += building.lightCorner;
            charts_.push_back(std::move(chart));
        }
    }
    if (options_.ground) {
        addGroundChart({1, size.y + 1});
        size = glm::max(size, charts_.back().corner + charts_.back().size + 1);
    }
    if (std::max(size.x, size.y) > maxAtlasSize) {
        throw Error(concat("the light map would be ", size.x, "×", size.y,
                           " texels, and the limit is ", maxAtlasSize, " a side"));
    }

    Mesh scene = town.shell();
    shellTriangles_ = static_cast<uint32_t>(scene.indices.size() / 3);
    for (const uint32_t index : triangleList(options_.occluders).indices) {
        scene.indices.push_back(static_cast<uint32_t>(scene.positions.size()) + index);
    }
    const std::vector<vec3>& others = options_.occluders.positions;
    scene.positions.insert(scene.positions.end(), others.begin(), others.end());
    if (options_.ground) {
        appendGround(scene, *options_.ground, charts_.back());
    }
    bvh_ = Bvh(scene.positions, scene.indices);

    Hash hash;
    hash.add(town.fingerprint(), size, options_.towardSun, options_.sun, options_.sunRays,
             options_.obscuranceRays, options_.reach, options_.lift, options_.padding);
    hash.addBytes(std::as_bytes(std::span(options_.lamps)));
    hash.addBytes(std::as_bytes(std::span(scene.positions)));
    fingerprint_ = hash.value();

    atlas_ = Image(size, Pixel(0));
    for (const Chart& chart : charts_) {
        texelCount_ += chart.size.x * chart.size.y;
        const float facing = std::max(glm::dot(chart.normal(), options_.towardSun), 0.0F);
        const Pixel open = encode({.light = options_.sun * facing});
        forEachTexel(chart, [&](ivec2 at) { atlas_.at(at.x, at.y) = open; });
    }
}

/// Its x is the world's, and its y is −z, as on a map.
void LightBaker::addGroundChart(ivec2 corner) {
    const GroundPatch& ground = *options_.ground;
    const vec2 extent = ground.max - ground.min;
    const vec2 size = glm::clamp(glm::ceil(extent * ground.texelsPerMetre), 1.0F, 1e6F);
    charts_.push_back({.origin = {ground.min.x, 0, ground.max.y},
                       .right = xAxis * extent.x / size.x,
                       .up = -zAxis * extent.y / size.y,
                       .outline = {vec2(0), {size.x, 0}, size, {0, size.y}},
                       .size = size,
                       .corner = corner});
}

int LightBaker::raysPerTexel(Map map) const {
    const int lights = 1 + static_cast<int>(options_.lamps.size());
    return map == Map::Light ? options_.sunRays * lights : options_.obscuranceRays;
}

int64_t LightBaker::totalRays() const {
    return texelCount_ * (raysPerTexel(Map::Light) + raysPerTexel(Map::Obscurance));
}

float LightBaker::progress() const {
    return done() ? 1 : static_cast<float>(raysCast_) / static_cast<float>(totalRays());
}

uint64_t LightBaker::version() const {
    Hash hash;
    hash.add(fingerprint_, raysCast_);
    return hash.value();
}

void LightBaker::startFrom(const Image& atlas) {
    if (atlas.size == atlas_.size && raysCast_ == 0) {
        for (const Chart& chart : charts_) {
            forEachTexel(chart, [&](ivec2 at) { atlas_.at(at.x, at.y) = atlas.at(at.x, at.y); });
        }
    }
}

bool LightBaker::seesSun(vec3 point, int sample) const {
    return !bvh_.cast(
        {point, raised(sunRadius * onDisc(sample, options_.sunRays), options_.towardSun)});
}

float LightBaker::sunShare(vec3 point) const {
    int seen = 0;
    for (int sample = 0; sample < options_.sunRays; ++sample) {
        seen += seesSun(point, sample) ? 1 : 0;
    }
    return static_cast<float>(seen) / static_cast<float>(options_.sunRays);
}

/// Each light that the point can see gives its strength times the cosine; a lamp, over d².
vec3 LightBaker::lightSample(vec3 point, vec3 normal, int sample) const {
    const vec3 start = point + options_.lift * normal;
    const float facing = glm::dot(normal, options_.towardSun);
    vec3 light = facing > 0 && seesSun(start, sample) ? options_.sun * facing : vec3(0);
    for (const Lamp& lamp : options_.lamps) {
        const float distance = std::max(glm::distance(lamp.position, start), 0.1F);
        const vec3 toward = (lamp.position - start) / distance;
        if (glm::dot(normal, toward) > 0 && !bvh_.cast({start, toward}, distance)) {
            light += lamp.light * glm::dot(normal, toward) / (distance * distance);
        }
    }
    return light;
}

vec3 LightBaker::lightAt(vec3 point, vec3 normal) const {
    vec3 sum(0);
    for (int sample = 0; sample < options_.sunRays; ++sample) {
        sum += lightSample(point, normal, sample);
    }
    return sum / static_cast<float>(options_.sunRays);
}

/// As lightAt(), but from all over the texel, which smooths the edges of shadows.
vec3 LightBaker::lightOfTexel(const Chart& chart, const Site& site) const {
    const bool onGround = options_.ground && &chart == &charts_.back();
    vec3 sum(0);
    for (int sample = 0; sample < options_.sunRays; ++sample) {
        const vec2 offset = 0.5F * onDisc(sample, options_.sunRays, 0.3F);
        vec3 point = site.point + offset.x * chart.right + offset.y * chart.up;
        if (onGround) {
            point.y = heightOf(*options_.ground, {point.x, point.z});
        }
        sum += lightSample(point, site.normal, sample);
    }
    return sum / static_cast<float>(options_.sunRays);
}

LightBaker::Feeler LightBaker::feeler(vec3 point, vec3 normal, int number, float turn) const {
    const Ray ray{point + options_.lift * normal,
                  raised(onDisc(number, options_.obscuranceRays, turn), normal)};
    const std::optional<MeshHit> hit = bvh_.cast(ray, options_.reach);
    return {ray, hit ? hit->distance : options_.reach};
}

float LightBaker::obscuranceAt(vec3 point, vec3 normal, float turn) const {
    float sum = 0;
    for (int number = 0; number < options_.obscuranceRays; ++number) {
        sum += openness(feeler(point, normal, number, turn).distance, options_.reach);
    }
    return sum / static_cast<float>(options_.obscuranceRays);
}

LightBaker::Site LightBaker::siteOf(size_t chart, ivec2 texel) const {
    const vec3 point = charts_[chart].pointAt(vec2(texel) + 0.5F);
    if (!options_.ground || chart + 1 < charts_.size()) {
        return {point, charts_[chart].normal()};
    }
    const auto height = [&](float dx, float dz) {
        return heightOf(*options_.ground, {point.x + dx, point.z + dz});
    };
    constexpr float step = 0.5F;
    return {{point.x, height(0, 0), point.z},
            glm::normalize(vec3(height(-step, 0) - height(step, 0), 2 * step,
                                height(0, -step) - height(0, step)))};
}

/// Under the ground, or in a building, from where a ray meets the back of a face.
bool LightBaker::buried(const Site& site) const {
    constexpr float clearance = 0.02F;
    const vec3 start = site.point + clearance * site.normal;
    if (options_.ground && start.y < heightOf(*options_.ground, {start.x, start.z})) {
        return true;
    }
    const vec3 way = site.normal.y > 0 ? glm::normalize(vec3(0.8F, 0.1F, 0.6F)) : site.normal;
    const std::optional<MeshHit> hit = bvh_.cast({start, way});
    return hit && hit->triangle < shellTriangles_ && !hit->front;
}

void LightBaker::bakeRow(size_t index, Map map, int row, std::vector<bool>& valid) {
    const Chart& chart = charts_[index];
    for (int x = 0; x < chart.size.x; ++x) {
        const ivec2 texel(x, row);
        const Site site = siteOf(index, texel);
        if (std::ssize(valid) == row * chart.size.x + x) {
            valid.push_back(chart.covers(vec2(texel) + 0.5F) && !buried(site));
        }
        if (!valid[row * chart.size.x + x]) {
            continue;
        }
        Pixel& stored = atlas_.at(chart.corner.x + x, chart.corner.y + row);
        if (map == Map::Light) {
            stored = Pixel(glm::u8vec3(encode({.light = lightOfTexel(chart, site)})), stored.a);
        } else {
            // Neighbours turn their fans differently, so that smoothing them acts as more rays.
            const float turn = glm::fract(glm::dot(vec2(texel), vec2(0.7548777F, 0.5698403F)));
            stored.a = encode({.obscurance = obscuranceAt(site.point, site.normal, turn)}).a;
        }
    }
    if (row + 1 == chart.size.y) {
        if (map == Map::Obscurance) {
            smoothAlpha(atlas_, chart, valid);
        }
        options_.padding ? pad(atlas_, chart, valid) : blacken(atlas_, chart, valid);
    }
}

void LightBaker::advance(int64_t rays) {
    const int64_t goal = raysCast_ + rays;
    while (!done() && raysCast_ < goal) {
        const Chart& chart = charts_[chart_];
        bakeRow(chart_, map_, row_, valid_);
        raysCast_ += int64_t{chart.size.x} * raysPerTexel(map_);
        if (++row_ < chart.size.y) {
            continue;
        }
        valid_.clear();
        row_ = 0;
        if (++chart_ == charts_.size()) {
            chart_ = 0;
            map_ = Map::Obscurance;
        }
    }
}

// No two charts share a texel, even of padding, so each can go to a thread of its own.
void LightBaker::finish() {
    if (raysCast_ > 0) {
        advance(totalRays());
        return;
    }
    forEachRow(static_cast<int>(charts_.size()), [&](int number) {
        const size_t chart = charts_.size() - 1 - number; // the ground takes longest
        std::vector<bool> valid;
        for (const Map map : {Map::Light, Map::Obscurance}) {
            for (int row = 0; row < charts_[chart].size.y; ++row) {
                bakeRow(chart, map, row, valid);
            }
        }
    });
    raysCast_ = totalRays();
}

std::optional<BakedLight> LightBaker::onGround(vec2 place) const {
    if (!options_.ground ||
        glm::clamp(place, options_.ground->min, options_.ground->max) != place) {
        return std::nullopt;
    }
    const Chart& chart = charts_.back();
    const vec2 at = vec2(chart.corner) + chart.texelOf({place.x, 0, place.y}) - 0.5F;
    const auto texel = [&](int dx, int dy) {
        return vec4(atlas_.at(static_cast<int>(at.x) + dx, static_cast<int>(at.y) + dy)) / 255.0F;
    };
    const vec2 t = glm::fract(at);
    return decode(glm::mix(glm::mix(texel(0, 0), texel(1, 0), t.x),
                           glm::mix(texel(0, 1), texel(1, 1), t.x), t.y));
}

} // namespace pinhole::town
