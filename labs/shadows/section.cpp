#include "labs/shadows/section.h"

#include <algorithm>
#include <cmath>

namespace pinhole::shadows {
namespace {

/// The fractions of the way from `a` to `b` between which the line is within `reach` of the origin.
std::pair<float, float> partWithin(vec2 a, vec2 b, vec2 reach) {
    float enter = 0;
    float leave = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const float run = b[axis] - a[axis];
        if (run != 0) {
            const float low = (-reach[axis] - a[axis]) / run;
            const float high = (reach[axis] - a[axis]) / run;
            enter = std::max(enter, std::min(low, high));
            leave = std::min(leave, std::max(low, high));
        } else if (std::abs(a[axis]) > reach[axis]) {
            return {1, 0};
        }
    }
    return {enter, leave};
}

} // namespace

Cut::Cut(const TracedMaps& maps, const Site& site) {
    const Lookup lookup = maps.lookUp(site);
    const auto resolution = static_cast<float>(maps.plan().resolution);
    cascade = lookup.cascade;
    column = static_cast<int>(std::clamp(lookup.place.x, 0.0F, resolution - 1));

    const LightFrustum& frustum = maps.frustum(cascade);
    const float x = (static_cast<float>(column) + 0.5F) / resolution;
    const vec3 start = frustum.pointAt({x, 0.5F}, frustum.nearPlane);
    const vec3 ray = glm::normalize(frustum.pointAt({x, 0.5F}, frustum.farPlane) - start);
    const vec3 normal = glm::normalize(glm::cross(ray, frustum.camera().up()));
    origin = site.position - glm::dot(site.position - start, normal) * normal;
    up = normalizeOr(yAxis - normal.y * normal, -ray);
    right = glm::cross(up, normal);
    right *= glm::dot(right, ray) < 0 ? -1 : 1;
}

Site Edge::at(float fraction) const {
    return {glm::mix(from.position, to.position, fraction),
            normalizeOr(glm::mix(from.normal, to.normal, fraction), from.face), from.face};
}

std::vector<Edge> edgesOf(const Cut& cut, const Mesh& mesh) {
    const vec3 normal = glm::cross(cut.right, cut.up);
    std::vector<Edge> edges;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](size_t i) { return mesh.indices[first + i % 3]; };
        const auto position = [&](size_t i) { return mesh.positions[corner(i)]; };
        std::array<Site, 2> crossings;
        size_t count = 0;
        for (size_t i = 0; i < 3; ++i) {
            const float here = glm::dot(position(i) - cut.origin, normal);
            const float next = glm::dot(position(i + 1) - cut.origin, normal);
            if ((here < 0) != (next < 0)) {
                const float fraction = here / (here - next);
                crossings.at(count++) = {
                    glm::mix(position(i), position(i + 1), fraction),
                    glm::mix(mesh.normals[corner(i)], mesh.normals[corner(i + 1)], fraction),
                    normalizeOr(glm::cross(position(1) - position(0), position(2) - position(0)),
                                yAxis)};
            }
        }
        if (count == 2 && crossings[0].position != crossings[1].position) {
            edges.push_back({crossings[0], crossings[1]});
        }
    }
    return edges;
}

std::vector<Step> stepsOf(const Cut& cut, const TracedMaps& maps, vec2 reach) {
    const LightFrustum& frustum = maps.frustum(cut.cascade);
    const auto resolution = static_cast<float>(maps.plan().resolution);
    float low = 1;
    float high = 0;
    for (const vec2 side : {vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, 1)}) {
        const vec4 corner = frustum.mapFromWorld() * vec4(cut.inWorld(side * reach), 1);
        const bool behind = corner.w <= 0;
        low = std::min(low, behind ? 0 : std::max(corner.y / corner.w, 0.0F));
        high = std::max(high, behind ? 1 : std::min(corner.y / corner.w, 1.0F));
    }
    std::vector<Step> steps;
    const auto end = static_cast<int>(std::ceil(high * resolution));
    for (auto row = static_cast<int>(low * resolution); row < end; ++row) {
        Step step{.row = row, .depth = maps.stored(cut.cascade, {cut.column, row})};
        for (int side = 0; side < 2; ++side) {
            const vec2 place = (vec2(cut.column, row + side) + vec2(0.5F, 0)) / resolution;
            step.ends.at(side) = frustum.pointAt(place, frustum.distanceAt(step.depth));
            step.starts.at(side) = frustum.pointAt(place, frustum.nearPlane);
        }
        steps.push_back(step);
    }
    return steps;
}

std::vector<Stretch> stretchesOf(const Cut& cut, std::span<const Edge> edges,
                                 const TracedMaps& maps, const Light& light, vec2 reach,
                                 float spacing) {
    std::vector<Stretch> stretches;
    for (const Edge& edge : edges) {
        const vec2 a = cut.flat(edge.from.position);
        const vec2 b = cut.flat(edge.to.position);
        const auto [enter, leave] = partWithin(a, b, reach);
        const auto pieces = std::ceil((leave - enter) * glm::distance(a, b) / spacing);
        for (int i = 0; static_cast<float>(i) < pieces; ++i) {
            const float length = (leave - enter) / pieces;
            const float start = enter + static_cast<float>(i) * length;
            const Judgement judgement = judge(maps, light, edge.at(start + length / 2));
            const Stretch stretch{{edge.at(start), edge.at(start + length)},
                                  judgement.verdict,
                                  judgement.lookup.light};
            if (i > 0 && stretches.back().verdict == stretch.verdict &&
                stretches.back().light == stretch.light) {
                stretches.back().edge.to = stretch.edge.to;
            } else {
                stretches.push_back(stretch);
            }
        }
    }
    return stretches;
}

std::optional<vec3> nearestOn(const Cut& cut, std::span<const Edge> edges, vec2 point) {
    const vec3 target = cut.inWorld(point);
    std::optional<vec3> best;
    for (const Edge& edge : edges) {
        const vec3 run = edge.to.position - edge.from.position;
        const float along = glm::dot(target - edge.from.position, run) / glm::dot(run, run);
        const vec3 foot = edge.from.position + std::clamp(along, 0.0F, 1.0F) * run;
        if (!best || glm::distance(foot, target) < glm::distance(*best, target)) {
            best = foot;
        }
    }
    return best;
}

} // namespace pinhole::shadows
