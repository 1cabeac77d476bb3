#include "labs/modelling/stencil.h"

#include "core/text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace pinhole::modelling {
namespace {

constexpr size_t mostWeights = 40;

PolygonMesh patchRound(const PolygonMesh& mesh, std::span<const uint32_t> points) {
    PolygonMesh patch;
    std::map<uint32_t, uint32_t> renumbered;
    const auto numberOf = [&](uint32_t point) {
        const auto [entry, isNew] = renumbered.try_emplace(point, patch.points.size());
        if (isNew) {
            patch.points.push_back(mesh.points[point]);
        }
        return entry->second;
    };
    std::ranges::for_each(points, numberOf);
    for (const PolygonMesh::Face& face : mesh.faces) {
        const std::span<const uint32_t> own = mesh.pointsOf(face);
        if (std::ranges::all_of(
                points, [&](uint32_t point) { return std::ranges::count(own, point) > 0; })) {
            patch.faces.push_back({static_cast<uint32_t>(patch.corners.size()), face.size});
            std::ranges::transform(own, std::back_inserter(patch.corners), numberOf);
        }
    }
    return patch;
}

/// Where subdivision puts the new point of the patch's first `own` points.
size_t newPointOf(const PolygonMesh& patch, const EdgeTable& table, size_t own) {
    if (own == 1) {
        return 0;
    }
    const auto edge = std::ranges::find_if(
        table.edges, [](const Edge& each) { return each.ends[0] + each.ends[1] == 1; });
    return patch.points.size() + (own == 2 ? edge - table.edges.begin() : table.edges.size());
}

/// The patch's rim goes round a circle, and a point that is not on the rim to the middle.
std::vector<vec2> layoutOf(const PolygonMesh& patch, const EdgeTable& table, size_t own) {
    const std::vector<Ring> rings = ringsOf(patch, table);
    std::vector<uint32_t> rim;
    const auto isNew = [&](uint32_t point) { return std::ranges::count(rim, point) == 0; };
    const auto after = [&](uint32_t point) -> std::optional<uint32_t> {
        for (const Edge& edge : table.edges) {
            const uint32_t other = edge.ends[0] == point ? edge.ends[1] : edge.ends[0];
            if (edge.faceCount == 1 && std::ranges::count(edge.ends, point) > 0 && isNew(other)) {
                return other;
            }
        }
        return std::nullopt;
    };
    const bool hasMiddle = own == 1 && rings[0].sharpEdges == 0;
    for (uint32_t start = hasMiddle ? 1 : 0; start < patch.points.size(); ++start) {
        for (std::optional point = start; point && isNew(*point); point = after(*point)) {
            rim.push_back(*point);
        }
    }

    if (hasMiddle && patch.faces[0].size == 4) { // a neighbour, and not a far corner, goes on top
        const auto spoke = std::ranges::find(
            table.edges, 0U, [](const Edge& edge) { return std::ranges::min(edge.ends); });
        std::ranges::rotate(rim, std::ranges::find(rim, std::ranges::max(spoke->ends)));
    }

    std::vector<vec2> layout(patch.points.size(), vec2(0));
    const float apart = 2 * pi / static_cast<float>(rim.size());
    for (size_t i = 0; i < rim.size(); ++i) {
        const float angle = pi / 2 + apart * (static_cast<float>(i) + (own > 2 ? 0.5F : 0));
        layout[rim[i]] = {std::cos(angle), std::sin(angle)};
    }
    // Round a vertex of quads, its neighbours come in, so that the quads have corners.
    for (const Edge& edge : table.edges) {
        if (hasMiddle && patch.faces[0].size == 4 && rings[0].valence > 3 && !edge.sharp()) {
            layout[std::max(edge.ends[0], edge.ends[1])] *= 0.707F;
        }
    }
    return layout;
}

} // namespace

PolygonMesh subdivide(const PolygonMesh& mesh, Scheme scheme, SubdivisionRules rules) {
    return scheme == Scheme::Loop ? loopSubdivision(mesh, rules) : catmullClark(mesh, rules);
}

Stencil stencilOf(const PolygonMesh& mesh, std::span<const uint32_t> points, Scheme scheme,
                  SubdivisionRules rules) {
    Stencil stencil{.patch = patchRound(mesh, points), .own = points.size()};
    if (stencil.patch.points.size() > mostWeights || stencil.patch.faces.size() > mostWeights) {
        return stencil;
    }
    const EdgeTable table(stencil.patch);
    const size_t newPoint = newPointOf(stencil.patch, table, stencil.own);
    PolygonMesh impulse = stencil.patch;
    for (size_t point = 0; point < impulse.points.size(); ++point) {
        std::ranges::fill(impulse.points, vec3(0));
        impulse.points[point].x = 1;
        stencil.weights.push_back(subdivide(impulse, scheme, rules).points[newPoint].x);
    }
    stencil.layout = layoutOf(stencil.patch, table, stencil.own);
    return stencil;
}

bool isNeighbor(const Stencil& stencil, size_t point) {
    return std::ranges::any_of(EdgeTable(stencil.patch).edges, [point](const Edge& edge) {
        return std::ranges::min(edge.ends) == 0 && std::ranges::max(edge.ends) == point;
    });
}

std::string weightText(float weight) {
    constexpr int largestDenominator = 256;
    for (int denominator = 1; denominator <= largestDenominator; ++denominator) {
        const double numerator = double{weight} * denominator;
        if (std::abs(numerator - std::round(numerator)) < 2e-7 * denominator) {
            return concat(std::lround(numerator), denominator > 1 ? concat("/", denominator) : "");
        }
    }
    return roundedText(weight, 3);
}

} // namespace pinhole::modelling
