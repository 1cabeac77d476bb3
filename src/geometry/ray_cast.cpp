#include "geometry/ray_cast.h"

#include <algorithm>
#include <numeric>

namespace pinhole {
namespace {

constexpr uint32_t trianglesInLeaf = 4;
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr Box nothing{vec3(infinity), vec3(-infinity)};

/// Triangles and boxes are this much too large, as a fraction, so that rounding cannot let a ray
/// slip between two that touch.
constexpr double edgeSlack = 1e-9;
constexpr float boxSlack = 1e-5F;

/// Halving keeps the tree under 32 levels deep, and a search leaves one node waiting on each.
constexpr size_t maxWaiting = 34;

Box merged(const Box& a, const Box& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

Mesh bareTriangles(const Mesh& mesh) {
    if (mesh.topology == Topology::Points) {
        return {};
    }
    return triangleList(
        {.topology = mesh.topology, .positions = mesh.positions, .indices = mesh.indices});
}

std::array<uint32_t, 3> cornersOf(const Mesh& list, uint32_t triangle) {
    const size_t first = size_t{3} * triangle;
    return {list.indices[first], list.indices[first + 1], list.indices[first + 2]};
}

Box boxOf(const Mesh& list, uint32_t triangle) {
    Box box = nothing;
    for (const uint32_t corner : cornersOf(list, triangle)) {
        box = merged(box, {list.positions[corner], list.positions[corner]});
    }
    return box;
}

/// Makes the triangle the `nearest` if the ray meets it within `reach`, which then shrinks.
void tryTriangle(const Ray& ray, const Mesh& list, uint32_t triangle, float& reach,
                 std::optional<MeshHit>& nearest) {
    const auto corners = cornersOf(list, triangle);
    const auto hit = intersectTriangle(ray, list.positions[corners[0]], list.positions[corners[1]],
                                       list.positions[corners[2]]);
    if (!hit || hit->distance > reach) {
        return;
    }
    // A tie goes to the earlier triangle, whatever the order of trying.
    if (!nearest || hit->distance < reach || triangle < nearest->triangle) {
        nearest = MeshHit{*hit, triangle, corners};
        reach = hit->distance;
    }
}

/// The slab test: the ray is in the box while it is between all three pairs of planes.
bool meetsBox(const Ray& ray, const Box& box, float reach) {
    float enter = 0;
    float leave = reach;
    for (int axis = 0; axis < 3; ++axis) {
        const float low = box.min[axis] - ray.origin[axis];
        const float high = box.max[axis] - ray.origin[axis];
        const float speed = ray.direction[axis];
        if (speed != 0) {
            enter = std::max(enter, std::min(low / speed, high / speed));
            leave = std::min(leave, std::max(low / speed, high / speed));
        } else if (low > 0 || high < 0) {
            return false;
        }
    }
    return enter <= leave * (1 + boxSlack);
}

/// The foot of the perpendicular if that is inside the triangle, and else a point on an edge.
TriangleHit nearestOnTriangle(vec3 point, const mat3& corners) {
    const vec3 normal =
        normalizeOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), vec3(0));
    const float height = glm::dot(point - corners[0], normal);
    TriangleHit best{.distance = infinity, .front = height >= 0};
    const auto consider = [&](vec3 weights) {
        if (const float distance = glm::distance(corners * weights, point);
            distance < best.distance) {
            best.distance = distance;
            best.weights = weights;
        }
    };
    const Ray down{point + (1 - height) * normal, -normal};
    if (const auto foot = intersectTriangle(down, corners[0], corners[1], corners[2])) {
        consider(foot->weights);
    }
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        const vec3 edge = corners[to] - corners[from];
        const float along = glm::dot(point - corners[from], edge);
        vec3 weights(0);
        weights[to] = along > 0 ? std::min(along / glm::dot(edge, edge), 1.0F) : 0;
        weights[from] = 1 - weights[to];
        consider(weights);
    }
    return best;
}

} // namespace

std::optional<TriangleHit> intersectTriangle(const Ray& ray, vec3 a, vec3 b, vec3 c) {
    // Cramer's rule for origin + t direction = a + u (b - a) + v (c - a).
    const dvec3 direction(ray.direction);
    const dvec3 toB = dvec3(b) - dvec3(a);
    const dvec3 toC = dvec3(c) - dvec3(a);
    const dvec3 toOrigin = dvec3(ray.origin) - dvec3(a);
    const dvec3 normal = glm::cross(toB, toC);
    const double determinant = -glm::dot(direction, normal);
    if (determinant == 0) {
        return std::nullopt;
    }
    const dvec3 across = glm::cross(toOrigin, direction);
    const double u = glm::dot(toC, across) / determinant;
    const double v = -glm::dot(toB, across) / determinant;
    const double t = glm::dot(toOrigin, normal) / determinant;
    if (u >= -edgeSlack && v >= -edgeSlack && u + v <= 1 + edgeSlack && t >= 0) {
        return TriangleHit{static_cast<float>(t), vec3(1 - u - v, u, v), determinant > 0};
    }
    return std::nullopt;
}

std::optional<MeshHit> castRay(const Ray& ray, const Mesh& mesh) {
    const Mesh list = bareTriangles(mesh);
    std::optional<MeshHit> nearest;
    float reach = infinity;
    for (uint32_t triangle = 0; triangle < list.indices.size() / 3; ++triangle) {
        tryTriangle(ray, list, triangle, reach, nearest);
    }
    return nearest;
}

MeshTree::MeshTree(const Mesh& mesh)
    : mesh_(bareTriangles(mesh)), order_(mesh_.indices.size() / 3) {
    if (order_.empty()) {
        return;
    }
    std::iota(order_.begin(), order_.end(), 0);
    std::vector<vec3> centers;
    centers.reserve(order_.size());
    for (const uint32_t triangle : order_) {
        centers.push_back(boxOf(mesh_, triangle).center());
    }
    nodes_.push_back({.count = static_cast<uint32_t>(order_.size())});
    split(0, centers);
}

/// Halves the node's triangles along the axis on which they are most spread out, and finds its box.
void MeshTree::split(size_t node, const std::vector<vec3>& centers) {
    const uint32_t first = nodes_[node].first;
    const uint32_t count = nodes_[node].count;
    const auto begin = order_.begin() + first;
    const auto end = begin + count;
    Box box = nothing;
    if (count <= trianglesInLeaf) {
        std::for_each(begin, end, [&](uint32_t each) { box = merged(box, boxOf(mesh_, each)); });
        nodes_[node].box = box;
        return;
    }
    std::for_each(begin, end,
                  [&](uint32_t each) { box = merged(box, {centers[each], centers[each]}); });
    const vec3 spread = box.max - box.min;
    const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;
    const uint32_t half = count / 2;
    std::nth_element(begin, begin + half, end,
                     [&](uint32_t a, uint32_t b) { return centers[a][axis] < centers[b][axis]; });

    const auto child = static_cast<uint32_t>(nodes_.size());
    nodes_.push_back({.first = first, .count = half});
    nodes_.push_back({.first = first + half, .count = count - half});
    split(child, centers);
    split(child + 1, centers);
    nodes_[node] = {.box = merged(nodes_[child].box, nodes_[child + 1].box), .first = child};
}

std::optional<MeshHit> MeshTree::cast(const Ray& ray, float reach) const {
    std::optional<MeshHit> nearest;
    std::array<uint32_t, maxWaiting> waiting{};
    size_t waitingCount = nodes_.empty() ? 0 : 1;
    while (waitingCount > 0) {
        const Node& node = nodes_[waiting[--waitingCount]];
        if (!meetsBox(ray, node.box, reach)) {
            continue;
        }
        for (uint32_t i = 0; i < node.count; ++i) {
            tryTriangle(ray, mesh_, order_[node.first + i], reach, nearest);
        }
        if (node.count == 0) {
            // The nearer child goes on top: a hit in it may rule the other out.
            const vec3 toSecond =
                nodes_[node.first + 1].box.center() - nodes_[node.first].box.center();
            const bool firstIsNearer = glm::dot(toSecond, ray.direction) >= 0;
            waiting[waitingCount++] = node.first + (firstIsNearer ? 1 : 0);
            waiting[waitingCount++] = node.first + (firstIsNearer ? 0 : 1);
        }
    }
    return nearest;
}

std::optional<MeshHit> MeshTree::nearest(vec3 point) const {
    const auto distanceTo = [&](uint32_t node) {
        return glm::distance(point, glm::clamp(point, nodes_[node].box.min, nodes_[node].box.max));
    };
    std::optional<MeshHit> best;
    std::array<uint32_t, maxWaiting> waiting{};
    size_t waitingCount = nodes_.empty() ? 0 : 1;
    while (waitingCount > 0) {
        const uint32_t index = waiting[--waitingCount];
        const Node& node = nodes_[index];
        if (best && distanceTo(index) >= best->distance) {
            continue;
        }
        for (uint32_t i = 0; i < node.count; ++i) {
            const uint32_t triangle = order_[node.first + i];
            const auto corners = cornersOf(mesh_, triangle);
            const TriangleHit hit =
                nearestOnTriangle(point, {mesh_.positions[corners[0]], mesh_.positions[corners[1]],
                                          mesh_.positions[corners[2]]});
            if (!best || hit.distance < best->distance) {
                best = MeshHit{hit, triangle, corners};
            }
        }
        if (node.count == 0) {
            const bool firstIsNearer = distanceTo(node.first) <= distanceTo(node.first + 1);
            waiting[waitingCount++] = node.first + (firstIsNearer ? 1 : 0);
            waiting[waitingCount++] = node.first + (firstIsNearer ? 0 : 1);
        }
    }
    return best;
}

} // namespace pinhole
