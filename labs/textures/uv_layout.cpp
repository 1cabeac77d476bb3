#include "labs/textures/uv_layout.h"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <tuple>

namespace pinhole::textures {
namespace {

constexpr uint32_t none = std::numeric_limits<uint32_t>::max();
constexpr double smearRatio = 3;
constexpr float farthestUv = 1e4F;

/// For each vertex, one vertex that stands for all those at its position.
std::vector<uint32_t> placesOf(const std::vector<vec3>& positions) {
    std::vector<uint32_t> order(positions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](uint32_t i) {
        return std::tuple(positions[i].x, positions[i].y, positions[i].z);
    });
    std::vector<uint32_t> places(positions.size());
    for (size_t i = 0; i < order.size(); ++i) {
        const bool same = i > 0 && positions[order[i]] == positions[order[i - 1]];
        places[order[i]] = same ? places[order[i - 1]] : order[i];
    }
    return places;
}

/// Numbers the distinct pairs of an owner and a uv, in the order in which they come.
class PairNumbers {
public:
    explicit PairNumbers(size_t owners) : latest_(owners, none) {}

    uint32_t numberOf(uint32_t owner, vec2 uv) {
        for (uint32_t at = latest_[owner]; at != none; at = pairs_[at].earlier) {
            if (pairs_[at].uv == uv) {
                return at;
            }
        }
        pairs_.push_back({uv, latest_[owner]});
        return latest_[owner] = static_cast<uint32_t>(pairs_.size() - 1);
    }

private:
    struct Pair {
        vec2 uv;
        uint32_t earlier; ///< of the same owner
    };

    std::vector<uint32_t> latest_;
    std::vector<Pair> pairs_;
};

/// By union-find over the points.
void findIslands(UvLayout& layout) {
    std::vector<uint32_t> parent(layout.pointOf.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto rootOf = [&](uint32_t vertex) {
        uint32_t point = layout.pointOf[vertex];
        while (parent[point] != point) {
            point = parent[point] = parent[parent[point]];
        }
        return point;
    };
    const std::vector<uint32_t>& indices = layout.mesh.indices;
    for (size_t corner = 0; corner < indices.size(); ++corner) {
        const uint32_t root = rootOf(indices[corner - corner % 3]);
        parent[rootOf(indices[corner])] = root;
    }
    std::vector<uint32_t> numbers(parent.size(), none);
    for (uint32_t vertex = 0; vertex < parent.size(); ++vertex) {
        uint32_t& number = numbers[rootOf(vertex)];
        number = number == none ? layout.islands++ : number;
        layout.islandOf.push_back(number);
    }
}

void findEdges(UvLayout& layout) {
    std::vector<uint32_t> vertexOf(layout.pointOf.size());
    for (uint32_t vertex = 0; vertex < vertexOf.size(); ++vertex) {
        vertexOf[layout.pointOf[vertex]] = vertex;
    }
    const std::vector<uint32_t>& indices = layout.mesh.indices;
    std::vector<uint64_t> sides; // two points each
    sides.reserve(indices.size());
    for (size_t corner = 0; corner < indices.size(); ++corner) {
        const uint64_t a = layout.pointOf[indices[corner]];
        const uint64_t b = layout.pointOf[indices[corner - corner % 3 + (corner + 1) % 3]];
        sides.push_back(std::min(a, b) << 32 | std::max(a, b));
    }
    std::ranges::sort(sides);
    for (size_t i = 0; i < sides.size(); ++i) {
        if (i == 0 || sides[i] != sides[i - 1]) {
            const auto ends = {vertexOf[sides[i] >> 32], vertexOf[sides[i] & none]};
            layout.edges.insert(layout.edges.end(), ends);
            if (i + 1 == sides.size() || sides[i] != sides[i + 1]) {
                layout.borders.insert(layout.borders.end(), ends);
            }
        }
    }
}

float cross(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

float squared(vec3 v) {
    return glm::dot(v, v);
}

/// The weights of the triangle's point that is nearest to the origin.
vec3 nearestToOrigin(const std::array<vec3, 3>& corners) {
    const auto& [a, b, c] = corners;
    const vec3 normal = glm::cross(b - a, c - a);
    const vec3 areas(glm::dot(normal, glm::cross(b, c - b)), glm::dot(normal, glm::cross(c, a - c)),
                     glm::dot(normal, glm::cross(a, b - a)));
    if (std::min({areas.x, areas.y, areas.z}) > 0) {
        return areas / (areas.x + areas.y + areas.z);
    }
    vec3 best(1, 0, 0);
    float nearest = squared(a);
    for (int i = 0; i < 3; ++i) {
        const int next = (i + 1) % 3;
        const vec3 side = corners[next] - corners[i];
        const float along =
            std::clamp(-glm::dot(corners[i], side) / std::max(squared(side), 1e-30F), 0.0F, 1.0F);
        if (const float distance = squared(corners[i] + along * side); distance < nearest) {
            nearest = distance;
            best = vec3(0);
            best[i] = 1 - along;
            best[next] = along;
        }
    }
    return best;
}

} // namespace

std::array<vec3, 3> UvLayout::positionsOf(size_t triangle) const {
    const uint32_t* corners = &mesh.indices[3 * triangle];
    return {mesh.positions[corners[0]], mesh.positions[corners[1]], mesh.positions[corners[2]]};
}

std::array<vec2, 3> UvLayout::uvsOf(size_t triangle) const {
    const uint32_t* corners = &mesh.indices[3 * triangle];
    return {mesh.uvs[corners[0]], mesh.uvs[corners[1]], mesh.uvs[corners[2]]};
}

UvLayout layoutOf(const Mesh& source, std::span<const vec2> uvs) {
    const std::vector<uint32_t> places = placesOf(source.positions);
    PairNumbers vertices(places.size());
    PairNumbers points(places.size());
    UvLayout layout;
    Mesh& mesh = layout.mesh;
    for (size_t corner = 0; corner < source.indices.size(); ++corner) {
        const uint32_t from = source.indices[corner];
        const vec2 uv = glm::clamp(uvs[corner], -farthestUv, farthestUv);
        mesh.indices.push_back(vertices.numberOf(from, uv));
        if (mesh.indices.back() == mesh.positions.size()) {
            mesh.positions.push_back(source.positions[from]);
            mesh.normals.push_back(source.normals[from]);
            mesh.uvs.push_back(uv);
            layout.pointOf.push_back(points.numberOf(places[from], uv));
        }
    }
    findIslands(layout);
    findEdges(layout);
    return layout;
}

void moveGroups(Mesh& mesh, std::span<const uint32_t> groupOf, std::span<const dvec3> moves) {
    std::map<uint32_t, dvec2> steps;
    for (const dvec3& move : moves) {
        if (move.x >= 0 && move.x < static_cast<double>(mesh.indices.size())) {
            steps[groupOf[mesh.indices[static_cast<size_t>(move.x)]]] += dvec2(move.y, move.z);
        }
    }
    for (size_t vertex = 0; vertex < mesh.uvs.size(); ++vertex) {
        if (const auto step = steps.find(groupOf[vertex]); step != steps.end()) {
            mesh.uvs[vertex] =
                glm::clamp(mesh.uvs[vertex] + vec2(step->second), -farthestUv, farthestUv);
        }
    }
}

std::optional<Spot> spotNearest(const UvLayout& layout, vec3 position) {
    std::optional<Spot> best;
    float nearest = std::numeric_limits<float>::max();
    for (size_t triangle = 0; triangle < layout.triangleCount(); ++triangle) {
        const auto [a, b, c] = layout.positionsOf(triangle);
        const vec3 inBox =
            glm::clamp(position, glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)));
        if (squared(inBox - position) >= nearest) {
            continue;
        }
        const vec3 weights = nearestToOrigin({a - position, b - position, c - position});
        if (const float distance = squared(mat3(a, b, c) * weights - position);
            distance < nearest) {
            nearest = distance;
            best = {triangle, weights};
        }
    }
    return best;
}

std::vector<Spot> spotsWith(const UvLayout& layout, vec2 uv) {
    std::vector<Spot> spots;
    for (size_t triangle = 0; triangle < layout.triangleCount(); ++triangle) {
        const auto [a, b, c] = layout.uvsOf(triangle);
        const vec3 areas(cross(b - uv, c - uv), cross(c - uv, a - uv), cross(a - uv, b - uv));
        const float whole = areas.x + areas.y + areas.z;
        if (std::abs(whole) > 1e-12F && glm::all(glm::greaterThanEqual(areas / whole, vec3(0)))) {
            spots.push_back({triangle, areas / whole});
        }
    }
    return spots;
}

double smearedShare(const UvLayout& layout) {
    double smeared = 0;
    double whole = 0;
    for (size_t triangle = 0; triangle < layout.triangleCount(); ++triangle) {
        const auto [a, b, c] = layout.positionsOf(triangle);
        const auto [uvA, uvB, uvC] = layout.uvsOf(triangle);
        const double area = glm::length(glm::cross(b - a, c - a));

        // The gradients of u and v over the triangle, times its doubled area. If the map scales by
        // p one way and q the other, their squares add up to p² + q², and they span p q.
        const dvec3 gradientU = (uvB.x - uvA.x) * (c - a) - (uvC.x - uvA.x) * (b - a);
        const dvec3 gradientV = (uvB.y - uvA.y) * (c - a) - (uvC.y - uvA.y) * (b - a);
        const double squares = glm::dot(gradientU, gradientU) + glm::dot(gradientV, gradientV);
        const double span = glm::length(glm::cross(gradientU, gradientV));
        smeared += squares >= span * (smearRatio + 1 / smearRatio) ? area : 0;
        whole += area;
    }
    return whole > 0 ? smeared / whole : 0;
}

} // namespace pinhole::textures
