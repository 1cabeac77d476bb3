#include "labs/lighting/subject.h"

#include "geometry/shapes.h"

#include <algorithm>

namespace pinhole::lighting {
namespace {

constexpr float floorReach = 2;
constexpr float wallReach = 1.4F;
constexpr float modelRadius = 1.25F; // at which most look as large as the ball

Mesh square(int cells, vec3 right, vec3 up, float reach) {
    return triangleList(surfaceStrip(ivec2(cells), [&](vec2 uv) {
        return SurfacePoint{reach * (right * (2 * uv.x - 1) + up * (2 * uv.y - 1)),
                            glm::cross(right, up)};
    }));
}

Mesh ball(int rows) {
    Mesh mesh = triangleList(sphere(2 * std::max(rows, 2)));
    for (vec2& uv : mesh.uvs) {
        uv.x *= 2; // the equator is twice as long as a meridian
    }
    return mesh;
}

} // namespace

Subject::Recipe Subject::recipeOf(SubjectKind kind, int detail, const Model& model) {
    return kind == SubjectKind::Model ? Recipe{.kind = kind, .model = model.fingerprint}
                                      : Recipe{.kind = kind, .detail = detail};
}

Subject::Subject(SubjectKind kind, int detail, const Model& model)
    : recipe(recipeOf(kind, detail, model)) {
    switch (kind) {
    case SubjectKind::Ball:
        mesh = ball(detail);
        break;
    case SubjectKind::Floor:
        mesh = square(detail, xAxis, -zAxis, floorReach);
        radius = 1.15F * floorReach;
        break;
    case SubjectKind::Wall:
        mesh = square(detail, xAxis, yAxis, wallReach);
        radius = 1.15F * wallReach;
        break;
    case SubjectKind::Model:
        mesh = model.mesh;
        mesh.colors.clear();
        radius = modelRadius;
        for (vec3& position : mesh.positions) {
            position *= modelRadius;
        }
        break;
    }
    projected = mesh.uvs.empty();
    if (projected) {
        for (const vec3 position : mesh.positions) {
            mesh.uvs.push_back(0.5F + 0.5F * vec2(position));
        }
    }
    ground = boundsOf(mesh).min.y;
    tree = MeshTree(mesh);
}

Mesh faceted(const Mesh& mesh) {
    if (mesh.topology == Topology::Points) {
        return mesh;
    }
    Mesh faces;
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const vec3 a = mesh.positions[mesh.indices[i]];
        const vec3 b = mesh.positions[mesh.indices[i + 1]];
        const vec3 c = mesh.positions[mesh.indices[i + 2]];
        faces.positions.insert(faces.positions.end(), {a, b, c});
        faces.normals.insert(faces.normals.end(), 3, normalizeOr(glm::cross(b - a, c - a), yAxis));
    }
    return faces;
}

} // namespace pinhole::lighting
