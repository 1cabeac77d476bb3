#include "geometry/progressive_mesh.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <queue>
#include <span>
#include <tuple>
#include <utility>

namespace pinhole {
namespace {

using glm::dmat4;
using glm::dvec4;
using Triangle = std::array<uint32_t, 3>;

constexpr size_t fewestTriangles = 4;

/// How much more it costs to move a border or a seam than a surface.
constexpr double borderWeight = 10;

/// Where the surface is flat, shorter edges go first.
constexpr double lengthWeight = 1e-6;

/// Of a point's edges, only this many of the cheapest are checked for harm.
constexpr size_t mostTries = 8;

/// A triangle may turn until the cosine of the angle is this.
constexpr float leastAlignment = 0.2F;

/// pᵀ Q p is the squared distance of p from the plane, and sums of these are such matrices too.
dmat4 quadricOf(vec3 normal, vec3 point) {
    const dvec4 plane(normal, -glm::dot(dvec3(normal), dvec3(point)));
    return glm::outerProduct(plane, plane);
}

vec3 normalOf(vec3 a, vec3 b, vec3 c) {
    const dvec3 normal = glm::cross(dvec3(b - a), dvec3(c - a));
    return normal == dvec3(0) ? normal : glm::normalize(normal);
}

bool isWhole(const Triangle& points) {
    return points[0] != points[1] && points[1] != points[2] && points[2] != points[0];
}

} // namespace

class ProgressiveMesh::Builder {
public:
    Builder(ProgressiveMesh& result, const Mesh& mesh, CollapseCost cost)
        : result_(result), points_(result.points_), mesh_(mesh), cost_(cost) {
        weld();
        for (size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            const Triangle triangle{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
            if (isWhole(pointsOf(triangle))) {
                for (const uint32_t point : pointsOf(triangle)) {
                    fans_[point].push_back(static_cast<uint32_t>(triangles_.size()));
                }
                triangles_.push_back(triangle);
            }
        }
        for (uint32_t point = 0; point < points_.size(); ++point) {
            findNeighbours(point);
        }
        sumQuadrics();
    }

    void run() {
        size_t left = result_.fullCount_ = triangles_.size();
        for (uint32_t point = 0; point < points_.size(); ++point) {
            offer(point);
        }
        while (left > fewestTriangles && !queue_.empty()) {
            const Offer best = queue_.top();
            queue_.pop();
            if (best.version != versions_[best.from]) {
                continue;
            }
            const size_t lost = trianglesOn(best.from, best.to).size();
            if (lost >= left) {
                break;
            }
            left -= lost;
            collapse(best.from, best.to);
            result_.collapses_.push_back(
                {best.from, best.to, static_cast<float>(best.cost), static_cast<uint32_t>(left)});
        }
    }

private:
    /// A point's cheapest way to go. It lapses when anything round the point changes.
    struct Offer {
        bool harmful;
        double cost;
        uint32_t from;
        uint32_t to;
        uint32_t version;

        auto operator<=>(const Offer&) const = default;
    };

    void weld() {
        const auto key = [&](uint32_t vertex) {
            const vec3 position = mesh_.positions[vertex];
            return std::tuple(position.x, position.y, position.z, vertex);
        };
        std::vector<uint32_t> order(mesh_.positions.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, key);
        result_.pointOf_.resize(order.size());
        result_.fates_.resize(order.size());
        for (const uint32_t vertex : order) {
            if (points_.empty() || points_.back() != mesh_.positions[vertex]) {
                points_.push_back(mesh_.positions[vertex]);
                vertices_.emplace_back();
            }
            result_.pointOf_[vertex] = static_cast<uint32_t>(points_.size() - 1);
            vertices_.back().push_back(vertex);
        }
        fans_.resize(points_.size());
        neighbours_.resize(points_.size());
        versions_.resize(points_.size());
        quadrics_.resize(points_.size(), dmat4(0));
    }

    [[nodiscard]] Triangle pointsOf(const Triangle& vertices) const {
        return {result_.pointOf(vertices[0]), result_.pointOf(vertices[1]),
                result_.pointOf(vertices[2])};
    }

    /// The vertex that a triangle has at a point, if any.
    [[nodiscard]] std::optional<uint32_t> vertexAt(uint32_t triangle, uint32_t point) const {
        for (const uint32_t vertex : triangles_[triangle]) {
            if (result_.pointOf(vertex) == point) {
                return vertex;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<uint32_t> trianglesOn(uint32_t a, uint32_t b) const {
        if (fans_[a].size() > fans_[b].size()) {
            std::swap(a, b);
        }
        std::vector<uint32_t> both;
        std::ranges::copy_if(fans_[a], std::back_inserter(both),
                             [&](uint32_t triangle) { return vertexAt(triangle, b).has_value(); });
        return both;
    }

    void findNeighbours(uint32_t point) {
        std::vector<uint32_t>& neighbours = neighbours_[point];
        neighbours.clear();
        for (const uint32_t triangle : fans_[point]) {
            std::ranges::remove_copy(pointsOf(triangles_[triangle]), std::back_inserter(neighbours),
                                     point);
        }
        std::ranges::sort(neighbours);
        neighbours.erase(std::ranges::unique(neighbours).begin(), neighbours.end());
    }

    [[nodiscard]] bool isBorderOrSeam(uint32_t a, uint32_t b) const {
        const std::vector<uint32_t> sides = trianglesOn(a, b);
        const auto differs = [&](uint32_t point) {
            return mesh_.uvs[*vertexAt(sides[0], point)] != mesh_.uvs[*vertexAt(sides[1], point)];
        };
        return sides.size() != 2 || (!mesh_.uvs.empty() && (differs(a) || differs(b)));
    }

    void sumQuadrics() {
        for (const Triangle& triangle : triangles_) {
            const Triangle corners = pointsOf(triangle);
            const vec3 normal =
                normalOf(points_[corners[0]], points_[corners[1]], points_[corners[2]]);
            for (size_t i = 0; i < 3; ++i) {
                const uint32_t a = corners[i];
                const uint32_t b = corners[(i + 1) % 3];
                quadrics_[a] += quadricOf(normal, points_[a]);
                if (isBorderOrSeam(a, b)) {
                    // A wall that stands on the edge holds it in place.
                    const vec3 out = normalOf(points_[a], points_[b], points_[a] + normal);
                    const dmat4 wall = borderWeight * quadricOf(out, points_[a]);
                    quadrics_[a] += wall;
                    quadrics_[b] += wall;
                }
            }
        }
    }

    [[nodiscard]] double costOf(uint32_t from, uint32_t to) const {
        const dvec3 edge(points_[to] - points_[from]);
        if (cost_ == CollapseCost::Length) {
            return glm::dot(edge, edge);
        }
        const dvec4 end(points_[to], 1);
        return std::max(glm::dot(end, (quadrics_[from] + quadrics_[to]) * end), 0.0) +
               lengthWeight * glm::dot(edge, edge);
    }

    [[nodiscard]] bool harms(uint32_t from, uint32_t to, std::span<const uint32_t> ring) const {
        size_t lost = 0;
        for (const uint32_t triangle : fans_[from]) {
            if (vertexAt(triangle, to)) {
                ++lost;
                continue;
            }
            const auto [a, b, c] = pointsOf(triangles_[triangle]);
            const auto moved = [&](uint32_t point) { return points_[point == from ? to : point]; };
            const vec3 before = normalOf(points_[a], points_[b], points_[c]);
            if (before != vec3(0) &&
                glm::dot(before, normalOf(moved(a), moved(b), moved(c))) < leastAlignment) {
                return true;
            }
        }
        // The link condition: the two may share no neighbour but the tips of the edge's triangles.
        const auto shared = std::ranges::count_if(neighbours_[to], [&](uint32_t point) {
            return std::ranges::binary_search(ring, point);
        });
        return static_cast<size_t>(shared) > lost;
    }

    void offer(uint32_t point) {
        const uint32_t version = ++versions_[point];
        const std::vector<uint32_t>& ring = neighbours_[point];
        if (ring.empty()) {
            return;
        }
        std::vector<Offer> offers;
        offers.reserve(ring.size());
        for (const uint32_t to : ring) {
            offers.push_back({true, costOf(point, to), point, to, version});
        }
        const auto tried =
            offers.begin() + static_cast<ptrdiff_t>(std::min(offers.size(), mostTries));
        std::ranges::partial_sort(offers, tried);
        const auto safe = std::find_if(
            offers.begin(), tried, [&](const Offer& each) { return !harms(point, each.to, ring); });
        if (safe != tried) {
            safe->harmful = false;
        }
        queue_.push(safe != tried ? *safe : offers.front());
    }

    /// Of the vertices at a point, the one that is most like `vertex`.
    [[nodiscard]] uint32_t likest(uint32_t vertex, uint32_t point) const {
        return std::ranges::min(vertices_[point], {}, [&](uint32_t other) {
            const auto apart = [&](const auto& values) {
                return values.empty() ? 0 : glm::distance(values[vertex], values[other]);
            };
            return 4 * apart(mesh_.uvs) + apart(mesh_.normals) + apart(mesh_.colors);
        });
    }

    void collapse(uint32_t from, uint32_t to) {
        const std::vector<uint32_t> touched = std::exchange(neighbours_[from], {});
        const auto step = static_cast<uint32_t>(result_.collapses_.size());
        std::vector<Fate>& fates = result_.fates_;
        for (const uint32_t triangle : trianglesOn(from, to)) {
            fates[*vertexAt(triangle, from)] = {step, *vertexAt(triangle, to)};
            for (const uint32_t point : pointsOf(triangles_[triangle])) {
                std::erase(fans_[point], triangle);
            }
        }
        for (const uint32_t vertex : vertices_[from]) {
            if (fates[vertex].step != step) {
                fates[vertex] = {step, likest(vertex, to)};
            }
        }
        for (const uint32_t triangle : std::exchange(fans_[from], {})) {
            for (uint32_t& vertex : triangles_[triangle]) {
                vertex = result_.pointOf(vertex) == from ? fates[vertex].heir : vertex;
            }
            fans_[to].push_back(triangle);
        }
        quadrics_[to] += quadrics_[from];
        ++versions_[from];

        for (const uint32_t point : touched) {
            findNeighbours(point);
        }
        std::vector<uint32_t> ring;
        std::ranges::set_union(touched, neighbours_[to], std::back_inserter(ring));
        for (const uint32_t point : ring) {
            offer(point);
        }
    }

    ProgressiveMesh& result_;
    std::vector<vec3>& points_;
    const Mesh& mesh_;
    CollapseCost cost_;
    std::vector<Triangle> triangles_; ///< of vertices, as they are by now

    // For each point.
    std::vector<std::vector<uint32_t>> vertices_;
    std::vector<std::vector<uint32_t>> fans_;       ///< the triangles that it is still in
    std::vector<std::vector<uint32_t>> neighbours_; ///< sorted
    std::vector<dmat4> quadrics_;
    std::vector<uint32_t> versions_;

    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> queue_;
};

ProgressiveMesh::ProgressiveMesh(const Mesh& mesh, CollapseCost cost) : indices_(mesh.indices) {
    Builder(*this, mesh, cost).run();
}

size_t ProgressiveMesh::triangleCount(size_t steps) const {
    return steps == 0 ? fullCount_ : collapses_.at(steps - 1).trianglesLeft;
}

size_t ProgressiveMesh::stepsFor(size_t triangles) const {
    if (fullCount_ <= triangles) {
        return 0;
    }
    const auto enough = std::ranges::partition_point(
        collapses_, [&](const EdgeCollapse& each) { return each.trianglesLeft > triangles; });
    return std::min(static_cast<size_t>(enough - collapses_.begin()) + 1, collapses_.size());
}

std::vector<uint32_t> ProgressiveMesh::replacements(size_t steps) const {
    std::vector<uint32_t> vertices(fates_.size());
    std::iota(vertices.begin(), vertices.end(), 0);
    for (uint32_t& vertex : vertices) {
        while (fates_[vertex].step < std::min(steps, collapses_.size())) {
            vertex = fates_[vertex].heir;
        }
    }
    return vertices;
}

ProgressiveMesh::Level ProgressiveMesh::at(size_t steps) const {
    const std::vector<uint32_t> now = replacements(steps);
    Level level;
    for (size_t i = 0; i + 2 < indices_.size(); i += 3) {
        const Triangle triangle{now[indices_[i]], now[indices_[i + 1]], now[indices_[i + 2]]};
        if (isWhole({pointOf(triangle[0]), pointOf(triangle[1]), pointOf(triangle[2])})) {
            level.indices.insert(level.indices.end(), triangle.begin(), triangle.end());
            level.sources.push_back(static_cast<uint32_t>(i / 3));
        }
    }
    return level;
}

} // namespace pinhole
