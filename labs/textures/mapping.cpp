#include "labs/textures/mapping.h"

#include <algorithm>
#include <numeric>

namespace pinhole::textures {
namespace {

constexpr float islandGap = 0.014F;    // of the packed square's side, roughly
constexpr float mainAxisWeight = 1.9F; // at which no triangle is stretched by 3 to 1

int largestAxis(vec3 size) {
    return size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
}

/// Mends one triangle of a cylindrical or spherical projection.
void splitAtSeam(std::array<vec2, 3>& uvs, const std::array<vec3, 3>& points) {
    // A corner on the axis has no longitude, and takes the mean of the others'.
    const auto onAxis = [](vec3 point) { return glm::length(vec2(point.x, point.z)) < 1e-6F; };
    const auto setOnAxis = [&](float u) {
        for (size_t i = 0; i < 3; ++i) {
            uvs[i].x = onAxis(points[i]) ? u : uvs[i].x;
        }
    };
    for (size_t i = 0; i < 3; ++i) {
        if (!onAxis(points[i])) {
            setOnAxis(uvs[i].x);
        }
    }
    if (crossesSeam(uvs)) {
        for (vec2& uv : uvs) {
            uv.x += uv.x < 0.5F ? 1.0F : 0.0F;
        }
    }
    const auto [least, most] = std::minmax({uvs[0].x, uvs[1].x, uvs[2].x});
    setOnAxis((least + most) / 2);
}

/// How much each axis counts when a triangle chooses one. The axis from which most of the mesh is
/// seen counts more, so the largest islands show its outline.
vec3 axisWeights(const Mesh& mesh) {
    vec3 seen(0);
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto at = [&](size_t i) { return mesh.positions[mesh.indices[first + i]]; };
        seen += glm::abs(glm::cross(at(1) - at(0), at(2) - at(0)));
    }
    vec3 weights(1);
    weights[largestAxis(seen)] = mainAxisWeight;
    return weights;
}

/// Puts boxes in rows, in the given order, and returns the height that they take.
float shelve(const std::vector<vec2>& sizes, const std::vector<size_t>& order, float width,
             std::vector<vec2>& corners) {
    vec2 next(0);
    float top = 0;
    for (const size_t box : order) {
        if (next.x + sizes[box].x > width) {
            next = {0, top};
        }
        corners[box] = next;
        next.x += sizes[box].x;
        top = std::max(top, next.y + sizes[box].y);
    }
    return top;
}

void pack(UvLayout& layout) {
    std::vector<vec2>& uvs = layout.mesh.uvs;
    std::vector<UvBox> boxes(layout.islands, {vec2(1e9F), vec2(-1e9F)});
    for (size_t vertex = 0; vertex < uvs.size(); ++vertex) {
        boxes[layout.islandOf[vertex]].include(uvs[vertex]);
    }
    float area = 1e-6F;
    for (const UvBox& box : boxes) {
        area += (box.max.x - box.min.x) * (box.max.y - box.min.y);
    }
    const float gap = islandGap * std::sqrt(area);
    float side = std::sqrt(area);
    std::vector<vec2> sizes;
    for (const UvBox& box : boxes) {
        sizes.push_back(box.max - box.min + gap);
        side = std::max(side, sizes.back().x);
    }
    std::vector<size_t> tallestFirst(boxes.size());
    std::iota(tallestFirst.begin(), tallestFirst.end(), 0);
    std::ranges::sort(tallestFirst, {}, [&](size_t box) { return std::pair(-sizes[box].y, box); });

    std::vector<vec2> corners(boxes.size());
    while (shelve(sizes, tallestFirst, side, corners) > side) {
        side *= 1.01F;
    }
    for (size_t vertex = 0; vertex < uvs.size(); ++vertex) {
        const uint32_t island = layout.islandOf[vertex];
        uvs[vertex] = (uvs[vertex] - boxes[island].min + corners[island] + gap) / (side + gap);
    }
}

} // namespace

mat3 Projector::modelFromProjector() const {
    return glm::rotate(glm::rotate(mat4(1), glm::radians(turn), yAxis), glm::radians(-tilt), xAxis);
}

vec2 projected(Mapping projection, vec3 point) {
    if (projection == Mapping::Planar) {
        return (vec2(point) + 1.0F) / 2.0F;
    }
    const float u = 0.5F + std::atan2(point.x, point.z) / (2 * pi);
    if (projection == Mapping::Cylindrical) {
        return {u, (point.y + 1) / 2};
    }
    return {u, 0.5F + std::atan2(point.y, glm::length(vec2(point.x, point.z))) / pi};
}

vec3 onProjector(Mapping projection, vec2 uv) {
    if (projection == Mapping::Planar) {
        return {2.0F * uv - 1.0F, 1};
    }
    const vec2 angles = (uv - 0.5F) * vec2(2 * pi, pi);
    const vec3 outward(std::sin(angles.x), 0, std::cos(angles.x));
    return projection == Mapping::Cylindrical
               ? outward + (2 * uv.y - 1) * yAxis
               : std::cos(angles.y) * outward + std::sin(angles.y) * yAxis;
}

bool crossesSeam(const std::array<vec2, 3>& uvs) {
    // Then the widest gap between the corners is not the one that goes round the back. A triangle
    // round a pole has no gap wider than a half, and no cut would mend it.
    std::array us{uvs[0].x, uvs[1].x, uvs[2].x};
    std::ranges::sort(us);
    return std::max(us[1] - us[0], us[2] - us[1]) > 0.5F;
}

UvLayout projectedLayout(const Mesh& mesh, Mapping projection, const Projector& projector,
                         bool splitSeam) {
    const mat3 projectorFromModel = glm::transpose(projector.modelFromProjector());
    std::vector<vec2> all;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        std::array<vec3, 3> points{};
        std::array<vec2, 3> uvs{};
        for (size_t i = 0; i < 3; ++i) {
            points[i] = projectorFromModel * mesh.positions[mesh.indices[first + i]];
            uvs[i] = projected(projection, points[i]);
        }
        if (splitSeam && projection != Mapping::Planar) {
            splitAtSeam(uvs, points);
        }
        all.insert(all.end(), uvs.begin(), uvs.end());
    }
    return layoutOf(mesh, all);
}

UvLayout islandLayout(const Mesh& mesh) {
    const vec3 weights = axisWeights(mesh);
    std::vector<vec2> uvs;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span corners(&mesh.indices[first], 3);
        const vec3 normal =
            mesh.normals[corners[0]] + mesh.normals[corners[1]] + mesh.normals[corners[2]];
        const int axis = largestAxis(weights * glm::abs(normal));
        vec3 out(0);
        out[axis] = normal[axis] < 0 ? -1 : 1;
        const vec3 up = axis == 1 ? -out.y * zAxis : yAxis;

        // The six directions are kept well apart, so that their pieces do not join.
        const float apart = 3 * out[axis] * static_cast<float>(axis + 1);
        for (const uint32_t vertex : corners) {
            const vec3 point = mesh.positions[vertex];
            uvs.emplace_back(glm::dot(point, glm::cross(up, out)) + apart, glm::dot(point, up));
        }
    }
    UvLayout layout = layoutOf(mesh, uvs);
    pack(layout);
    return layout;
}

bool hasUvs(const Model& model) {
    const std::vector<vec2>& uvs = model.mesh.uvs;
    return std::ranges::any_of(uvs, [&](vec2 uv) { return uv != uvs.front(); });
}

UvLayout ownLayout(const Model& model) {
    const Mesh& mesh = model.mesh;
    std::vector<vec2> uvs(mesh.indices.size());
    for (const Part& part : model.parts) {
        const vec4 transform = part.material.uvTransform;
        for (size_t i = part.first; i < std::min<size_t>(part.first + part.count, uvs.size());
             ++i) {
            uvs[i] = mesh.uvs[mesh.indices[i]] * vec2(transform) + vec2(transform.z, transform.w);
        }
    }
    return layoutOf(mesh, uvs);
}

} // namespace pinhole::textures
