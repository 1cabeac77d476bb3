#include "geometry/mesh.h"

#include <utility>

namespace pinhole {

Box boundsOf(const Mesh& mesh) {
    if (mesh.positions.empty()) {
        return {};
    }
    Box box{mesh.positions[0], mesh.positions[0]};
    for (const vec3 position : mesh.positions) {
        box = {glm::min(box.min, position), glm::max(box.max, position)};
    }
    return box;
}

Mesh triangleList(Mesh mesh) {
    if (mesh.topology != Topology::Strip) {
        return mesh;
    }
    const std::vector<uint32_t> strip = std::exchange(mesh.indices, {});
    mesh.topology = Topology::Triangles;
    for (size_t i = 2; i < strip.size(); ++i) {
        // Every other triangle of a strip runs the other way round.
        const uint32_t a = strip[i - 2 + i % 2];
        const uint32_t b = strip[i - 1 - i % 2];
        const uint32_t c = strip[i];
        if (a != b && b != c && c != a) {
            mesh.indices.insert(mesh.indices.end(), {a, b, c});
        }
    }
    return mesh;
}

void append(Mesh& whole, const Mesh& part, const mat4& wholeFromPart, Color tint) {
    const auto first = static_cast<uint32_t>(whole.positions.size());
    whole.normals.resize(first, vec3(0));
    whole.uvs.resize(first, vec2(0));
    whole.colors.resize(first, Color(1));

    const Mesh list = triangleList(part);
    const mat3 normalFromPart = normalMatrix(wholeFromPart);
    for (size_t i = 0; i < list.positions.size(); ++i) {
        whole.positions.push_back(transformPoint(wholeFromPart, list.positions[i]));
        whole.normals.push_back(list.normals.empty()
                                    ? vec3(0)
                                    : normalizeOr(normalFromPart * list.normals[i], vec3(0)));
        whole.uvs.push_back(list.uvs.empty() ? vec2(0) : list.uvs[i]);
        whole.colors.push_back(list.colors.empty() ? tint : list.colors[i] * tint);
    }

    // A mirror image would turn the triangles inside out.
    const size_t mirrored = glm::determinant(mat3(wholeFromPart)) < 0 ? 1 : 0;
    for (size_t i = 0; i + 2 < list.indices.size(); i += 3) {
        for (const size_t corner : {i, i + 1 + mirrored, i + 2 - mirrored}) {
            whole.indices.push_back(first + list.indices[corner]);
        }
    }
}

} // namespace pinhole
