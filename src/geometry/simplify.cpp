#include "geometry/simplify.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace pinhole {
namespace {

constexpr int finestGrid = 128;

size_t primitivesIn(const Mesh& mesh) {
    return mesh.topology == Topology::Points ? mesh.positions.size() : mesh.indices.size() / 3;
}

/// For each vertex, the number of its cell. Only occupied cells are counted.
std::vector<uint32_t> clustersOf(const Mesh& mesh, int cells) {
    const Box box = boundsOf(mesh);
    const vec3 size = box.max - box.min;
    const float cellSize = std::max({size.x, size.y, size.z, 1e-20F}) / static_cast<float>(cells);

    constexpr uint32_t empty = UINT32_MAX;
    std::vector<uint32_t> grid(static_cast<size_t>(cells) * cells * cells, empty);
    std::vector<uint32_t> clusters;
    clusters.reserve(mesh.positions.size());
    uint32_t count = 0;
    for (const vec3 position : mesh.positions) {
        const glm::ivec3 cell = glm::min(glm::ivec3((position - box.min) / cellSize), cells - 1);
        uint32_t& cluster = grid[cell.x + cells * (cell.y + cells * cell.z)];
        if (cluster == empty) {
            cluster = count++;
        }
        clusters.push_back(cluster);
    }
    return clusters;
}

template <class Attribute>
std::vector<Attribute> means(const std::vector<Attribute>& values,
                             const std::vector<uint32_t>& clusters) {
    if (values.empty()) {
        return {};
    }
    std::vector<Attribute> result(std::ranges::max(clusters) + 1, Attribute(0));
    std::vector<float> counts(result.size(), 0);
    for (size_t i = 0; i < values.size(); ++i) {
        // A running mean keeps its precision where a sum of millions would not.
        result[clusters[i]] += (values[i] - result[clusters[i]]) / ++counts[clusters[i]];
    }
    return result;
}

Color texelAt(const Image& image, vec2 uv) {
    const ivec2 texel =
        glm::clamp(ivec2(glm::fract(uv) * vec2(image.size)), ivec2(0), image.size - 1);
    return Color(image.at(texel.x, texel.y)) / 255.0F;
}

} // namespace

Mesh clustered(const Mesh& mesh, int cells) {
    if (mesh.topology == Topology::Strip) {
        return clustered(triangleList(mesh), cells);
    }
    const std::vector<uint32_t> clusters = clustersOf(mesh, std::clamp(cells, 1, finestGrid));
    Mesh result{.topology = mesh.topology,
                .positions = means(mesh.positions, clusters),
                .normals = means(mesh.normals, clusters),
                .colors = means(mesh.colors, clusters)};
    for (vec3& normal : result.normals) {
        normal = normalizeOr(normal, vec3(0));
    }

    std::set<std::array<uint32_t, 3>> seen;
    for (size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        std::array corners{clusters[mesh.indices[i]], clusters[mesh.indices[i + 1]],
                           clusters[mesh.indices[i + 2]]};
        if (corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0]) {
            continue;
        }
        std::ranges::rotate(corners, std::ranges::min_element(corners));
        if (seen.insert(corners).second) {
            result.indices.insert(result.indices.end(), corners.begin(), corners.end());
        }
    }
    return result;
}

Mesh simplified(Mesh mesh, size_t budget) {
    mesh = triangleList(std::move(mesh));
    if (primitivesIn(mesh) <= budget) {
        return mesh;
    }
    // On a surface the count goes with the square of the cells, which tells how far to back off.
    const double wanted = std::sqrt(static_cast<double>(budget));
    int cells = static_cast<int>(std::min<double>(wanted + 1, finestGrid));
    while (true) {
        Mesh result = clustered(mesh, cells);
        if (primitivesIn(result) <= budget || cells == 1) {
            return result;
        }
        const double got = std::sqrt(static_cast<double>(primitivesIn(result)));
        cells = std::clamp(static_cast<int>(cells * wanted / got), 1, cells - 1);
    }
}

Mesh withBakedColors(const Model& model, Color plain) {
    const Mesh& source = model.mesh;
    Mesh mesh = source;
    mesh.colors.resize(mesh.positions.size(), plain);
    for (const auto& [first, count, material] : model.parts) {
        const bool textured = material.texture >= 0 && !source.uvs.empty();
        const bool colored = textured || !source.colors.empty();
        for (uint32_t i = first; i < first + count; ++i) {
            const uint32_t vertex = source.indices.empty() ? i : source.indices[i];
            Color color = material.color.value_or(colored ? Color(1) : plain);
            if (!source.colors.empty()) {
                color *= source.colors[vertex];
            }
            if (textured) {
                const vec4 transform = material.uvTransform;
                color *=
                    texelAt(model.textures.at(material.texture),
                            source.uvs[vertex] * vec2(transform) + vec2(transform.z, transform.w));
            }
            mesh.colors[vertex] = color;
        }
    }
    return mesh;
}

} // namespace pinhole
