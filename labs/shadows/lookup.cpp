#include "labs/shadows/lookup.h"

#include <algorithm>
#include <cmath>

namespace pinhole::shadows {
namespace {

/// The texels that a row of taps reads, with weights that sum to 1.
std::vector<std::pair<int, float>> rowOfTaps(float center, const ShadowFilter& filter) {
    const auto size = static_cast<float>(filter.size);
    const float start = center - (size - 1) / 2 - (filter.bilinear ? 0.5F : 0);
    const auto first = static_cast<int>(std::floor(start));
    std::vector<std::pair<int, float>> row;
    row.reserve(filter.size + 1);
    for (int i = 0; i < filter.size; ++i) {
        row.emplace_back(first + i, 1 / size);
    }
    if (filter.bilinear) {
        // Each tap hands the same fraction on to the next texel, so only the ends differ.
        const float handed = glm::fract(start) / size;
        row.front().second -= handed;
        row.emplace_back(first + filter.size, handed);
    }
    return row;
}

} // namespace

void TracedMaps::follow(std::shared_ptr<const World> world, const ShadowPlan& plan,
                        const Camera& viewer, bool blurred) {
    if (world != world_ || plan.resolution != plan_.resolution || plan.cascades != plan_.cascades) {
        traced_.clear();
    }
    world_ = std::move(world);
    plan_ = plan;
    viewDistanceFromWorld_ = -glm::transpose(viewer.viewFromWorld)[2];
    blurred_ = blurred;
    mapFromWorld_.clear();
    for (const Cascade& cascade : plan.cascades) {
        mapFromWorld_.push_back(cascade.frustum.mapFromWorld());
    }
}

vec2 TracedMaps::centerOf(ivec2 texel) const {
    return (vec2(texel) + 0.5F) / static_cast<float>(plan_.resolution);
}

float TracedMaps::stored(int cascade, ivec2 texel) const {
    const int key = (cascade * plan_.resolution + texel.y) * plan_.resolution + texel.x;
    const auto [entry, isNew] = traced_.try_emplace(key, 1.0F);
    if (isNew) {
        const LightFrustum& light = frustum(cascade);
        const vec3 from = light.pointAt(centerOf(texel), light.nearPlane);
        const vec3 span = light.pointAt(centerOf(texel), light.farPlane) - from;
        const float length = glm::length(span);
        if (const auto hit = world_->cast({from, span / length}, length)) {
            entry->second =
                light.depthAt(glm::mix(light.nearPlane, light.farPlane, hit->distance / length));
        }
    }
    return entry->second;
}

vec3 TracedMaps::storedPoint(int cascade, ivec2 texel) const {
    const LightFrustum& light = frustum(cascade);
    return light.pointAt(centerOf(texel), light.distanceAt(stored(cascade, texel)));
}

Lookup TracedMaps::lookUp(const Site& site, const ShadowBias& bias) const {
    Lookup lookup;
    const float viewDistance = glm::dot(viewDistanceFromWorld_, vec4(site.position, 1));
    while (lookup.cascade + 1 < std::ssize(plan_.cascades) &&
           viewDistance > plan_.cascades[lookup.cascade].end) {
        ++lookup.cascade;
    }
    const LightFrustum& light = frustum(lookup.cascade);
    const vec3 towardLight = light.towardLight(site.position);
    const float cosine = std::clamp(glm::dot(site.normal, towardLight), 1e-3F, 1.0F);
    lookup.texelWidth = light.texelWidth(site.position, plan_.resolution);
    lookup.tangent = std::min(std::sqrt(1 - cosine * cosine) / cosine, steepestShadowSlope);
    lookup.toward = bias.constant + bias.slope * lookup.texelWidth * lookup.tangent;
    lookup.lift = bias.normal * lookup.texelWidth;
    lookup.moved = site.position + lookup.toward * towardLight + lookup.lift * site.normal;

    const vec4 projected = mapFromWorld_[lookup.cascade] * vec4(lookup.moved, 1);
    const vec3 inMap = vec3(projected) / std::max(projected.w, 1e-6F);
    const auto resolution = static_cast<float>(plan_.resolution);
    lookup.place = vec2(inMap) * resolution;
    lookup.depth = std::clamp(inMap.z, 0.0F, 1.0F);
    lookup.mapped = viewDistance <= plan_.cascades.back().end && projected.w > 0 &&
                    std::min(lookup.place.x, lookup.place.y) >= 0 &&
                    std::max(lookup.place.x, lookup.place.y) < resolution;
    if (lookup.mapped) {
        readTaps(lookup);
    }
    return lookup;
}

void TracedMaps::readTaps(Lookup& lookup) const {
    const auto columns = rowOfTaps(lookup.place.x, plan_.filter);
    const auto rows = rowOfTaps(lookup.place.y, plan_.filter);
    lookup.taps.reserve(columns.size() * rows.size());
    for (const auto& [y, rowWeight] : rows) {
        for (const auto& [x, columnWeight] : columns) {
            const ivec2 texel = glm::clamp(ivec2(x, y), 0, plan_.resolution - 1);
            const Tap tap{texel, rowWeight * columnWeight, stored(lookup.cascade, texel)};
            lookup.meanStored += tap.weight * tap.stored;
            lookup.taps.push_back(tap);
        }
    }
    float lit = 0;
    float all = 0; // 1 but for rounding, which must not make full light fall short of 1
    for (Tap& tap : lookup.taps) {
        tap.lit = lookup.depth <= (blurred_ ? lookup.meanStored : tap.stored);
        lit += tap.lit ? tap.weight : 0;
        all += tap.weight;
    }
    lookup.light = lit / all;
}

} // namespace pinhole::shadows
