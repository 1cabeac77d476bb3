#include "labs/visibility/yard.h"

#include <utility>

namespace pinhole::visibility {
namespace {

using town::Style;

constexpr float moverRadius = 2.8F;
constexpr vec3 lampColor{1, 0.62F, 0.28F};

constexpr std::array<town::Plot, 6> plots{{
    {.place = {-12.5F, 0}, .size = {9, 6.5F, 6}, .turn = 90, .style = Style::Timbered},
    {.place = {-11.5F, -11.5F}, .size = {5, 11, 5}, .turn = 0, .style = Style::Tower},
    {.place = {-3, -11.5F}, .size = {7, 6.5F, 8}, .turn = 0, .style = Style::Plastered},
    {.place = {6.5F, -12}, .size = {9, 6.5F, 7}, .turn = 0, .style = Style::Brick},
    {.place = {12.5F, -1.5F}, .size = {7, 3.6F, 6}, .turn = -80, .style = Style::Barn},
    {.place = {-12, 11}, .size = {8, 3.2F, 5.5F}, .turn = 105, .style = Style::Cottage},
}};

town::BakeOptions optionsOf(const BakeSettings& settings, const Model& mover) {
    town::BakeOptions options{.towardSun = settings.towardSun(),
                              .sun = sunLight,
                              .ground = town::GroundPatch{.min = vec2(-yardReach),
                                                          .max = vec2(yardReach),
                                                          .texelsPerMetre = settings.density},
                              .obscuranceRays = settings.rays,
                              .reach = settings.reach,
                              .lift = settings.lift,
                              .padding = settings.padding};
    if (settings.lampStrength > 0) {
        options.lamps.push_back({settings.lamp, settings.lampStrength * lampColor});
    }
    if (settings.moverBaked && mover.mesh.topology != Topology::Points) {
        append(options.occluders, mover.mesh, worldFromMover(mover, moverHome));
    }
    return options;
}

Spot spotOn(const std::vector<town::Chart>& charts, size_t number, vec2 texel) {
    const town::Chart& chart = charts[number];
    return {number, chart.pointAt(texel), chart.normal(), vec2(chart.corner) + texel};
}

} // namespace

mat4 worldFromMover(const Model& model, vec2 place) {
    const vec3 center(place.x, -moverRadius * model.bounds.min.y, place.y);
    return glm::scale(glm::translate(mat4(1), center), vec3(moverRadius));
}

Yard::Yard(const BakeSettings& wanted, const Model& mover)
    : settings(wanted), moverFingerprint(mover.fingerprint), town(plots, wanted.density),
      baker(town, optionsOf(wanted, mover)) {
    if (BakeSettings bare = wanted; std::exchange(bare.moverBaked, false)) {
        withoutMover.emplace(town, optionsOf(bare, mover));
    }
}

Spot Yard::nearest(vec3 point) const {
    const std::vector<town::Chart>& charts = baker.charts();
    const auto on = [&](size_t number) {
        const town::Chart& chart = charts[number];
        return spotOn(charts, number,
                      glm::clamp(chart.texelOf(point), vec2(0.01F), vec2(chart.size) - 0.01F));
    };
    Spot best = on(charts.size() - 1);
    for (size_t number = 0; number + 1 < charts.size(); ++number) {
        const Spot spot = on(number);
        if (charts[number].covers(spot.texel - vec2(charts[number].corner)) &&
            glm::distance(spot.point, point) < glm::distance(best.point, point)) {
            best = spot;
        }
    }
    return best;
}

std::optional<Spot> Yard::pick(const Ray& ray) const {
    const std::vector<town::Chart>& charts = baker.charts();
    std::optional<Spot> best;
    for (size_t number = 0; number < charts.size(); ++number) {
        const town::Chart& chart = charts[number];
        const std::optional<vec3> point = intersectPlane(ray, chart.origin, chart.normal());
        if (point && glm::dot(ray.direction, chart.normal()) < 0 &&
            chart.covers(chart.texelOf(*point)) &&
            (!best || glm::dot(*point - best->point, ray.direction) < 0)) {
            best = spotOn(charts, number, chart.texelOf(*point));
        }
    }
    return best;
}

std::optional<Spot> Yard::atTexel(vec2 texel) const {
    const std::vector<town::Chart>& charts = baker.charts();
    for (size_t number = 0; number < charts.size(); ++number) {
        if (const vec2 within = texel - vec2(charts[number].corner);
            charts[number].covers(within)) {
            return spotOn(charts, number, within);
        }
    }
    return std::nullopt;
}

AtlasLayout::AtlasLayout(vec2 viewSize, ivec2 atlasSize, int maps) {
    constexpr vec2 start(12, 62);
    constexpr vec2 margin(12, 26); // beside each map, and over it for its name
    const vec2 room = glm::max(viewSize - start - vec2(0, 10), 1.0F);
    const auto scaleFor = [&](vec2 grid) {
        const vec2 fit = (room / grid - margin) / vec2(atlasSize);
        return std::max(std::min(fit.x, fit.y), 1e-3F);
    };
    const vec2 across(maps, 1);
    const vec2 down(1, maps);
    const vec2 grid = scaleFor(across) >= scaleFor(down) ? across : down;
    scale = scaleFor(grid);
    size = scale * vec2(atlasSize);
    step = (size + margin) * (grid - 1.0F);
    first = start + (room - grid * (size + margin)) / 2.0F + vec2(0, margin.y);
}

vec2 AtlasLayout::pixelOf(vec2 texel, int map) const {
    return first + static_cast<float>(map) * step + vec2(scale * texel.x, size.y - scale * texel.y);
}

vec2 AtlasLayout::texelOf(vec2 pixel, int map) const {
    return (pixel - pixelOf(vec2(0), map)) / vec2(scale, -scale);
}

} // namespace pinhole::visibility
