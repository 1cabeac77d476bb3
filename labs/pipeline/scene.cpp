#include "labs/pipeline/scene.h"

#include <algorithm>
#include <limits>

namespace pinhole::pipeline {
namespace {

constexpr float floorReach = 1.8F;
constexpr size_t maxCutsKept = 6000;
constexpr double pickReach = 8; // pixels

/// Below this, rounding decides the sign of either test, and the triangle is taken to be edge-on.
constexpr double edgeOn = 1e-9;

Model makeFloor() {
    constexpr int side = 256;
    constexpr int square = 32;
    Image chequer({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            chequer.at(x, y) =
                toPixel((x / square + y / square) % 2 == 0 ? rgb(0xD5DBE3) : rgb(0x8797AC));
        }
    }
    Model floor;
    floor.fingerprint = 0xF100F; // it comes from no file, and any fixed number will do
    for (const vec2 uv : {vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)}) {
        floor.mesh.positions.push_back(floorReach * vec3(2 * uv.x - 1, 0, 1 - 2 * uv.y));
        floor.mesh.normals.push_back(yAxis);
        floor.mesh.uvs.push_back(uv);
    }
    floor.mesh.indices = {0, 1, 2, 0, 2, 3};
    floor.bounds = boundsOf(floor.mesh);
    floor.parts = {{.count = 6, .material = {.name = "chequer", .texture = 0}}};
    floor.textures = {std::move(chequer)};
    return floor;
}

CutTriangle describeCut(const std::vector<ClipVertex>& polygon, const glm::dmat3& worldCorners) {
    CutTriangle cut;
    for (size_t i = 0; i < polygon.size(); ++i) {
        cut.corners.push_back(worldCorners * polygon[i].weights);
        // Along an old edge, the opposite corner has no weight at either end.
        const dvec3 both = polygon[i].weights + polygon[(i + 1) % polygon.size()].weights;
        cut.newEdges.push_back(both.x > 0 && both.y > 0 && both.z > 0);
    }
    return cut;
}

void count(const Object& object, const Setup& setup, const Spaces& spaces, Census& census) {
    const Mesh& mesh = object.model.mesh;
    const std::vector<dvec4> view = transformed(mesh, spaces.viewFromWorld * object.worldFromModel);
    const std::vector<dvec4> clip =
        transformed(mesh, spaces.clipFromWorld() * object.worldFromModel);
    std::vector<unsigned> codes(clip.size());
    std::ranges::transform(clip, codes.begin(), outcode);
    if (mesh.topology == Topology::Points) {
        const auto inside = static_cast<int>(std::ranges::count(codes, 0U));
        census.kept += inside;
        census.dropped += static_cast<int>(codes.size()) - inside;
        return;
    }
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const uint32_t a = mesh.indices[i];
        const uint32_t b = mesh.indices[i + 1];
        const uint32_t c = mesh.indices[i + 2];
        double area = 0;
        if ((codes[a] | codes[b] | codes[c]) == 0) {
            ++census.kept;
            area = windowArea({clip[a], clip[b], clip[c]}, setup.viewport);
        } else if (const auto left = clipTriangle({clip[a], clip[b], clip[c]}); !left.empty()) {
            ++census.cut;
            for (size_t k = 2; k < left.size(); ++k) {
                area += windowArea({left[0].position, left[k - 1].position, left[k].position},
                                   setup.viewport);
            }
            if (census.cuts.size() < maxCutsKept) {
                const auto world = [&](uint32_t vertex) {
                    return through(object.worldFromModel, mesh.positions[vertex]);
                };
                census.cuts.push_back(describeCut(left, {world(a), world(b), world(c)}));
            }
        } else {
            ++census.dropped;
            continue;
        }
        census.backByArea += area < -edgeOn ? 1 : 0;
        census.backByNormal +=
            facing({view[a], view[b], view[c]}, setup.projection) < -edgeOn ? 1 : 0;
    }
}

} // namespace

const Model& floorModel() {
    static const Model floor = makeFloor();
    return floor;
}

std::vector<Object> objectsOf(const Model& model, const Setup& setup) {
    std::vector<Object> objects{{model, placement(setup, model.bounds)}};
    if (setup.floor) {
        objects.push_back({floorModel(), dmat4(1)});
    }
    return objects;
}

Color tintOf(const Model& model, const Part& part) {
    const bool colored = part.material.texture >= 0 || !model.mesh.colors.empty();
    const Color plain = model.mesh.topology == Topology::Points ? rgb(0x3C9A52) : rgb(0xA9D3A2);
    return part.material.color.value_or(colored ? Color(1) : plain);
}

std::vector<dvec4> transformed(const Mesh& mesh, const dmat4& matrix) {
    std::vector<dvec4> positions;
    positions.reserve(mesh.positions.size());
    for (const vec3& position : mesh.positions) {
        positions.push_back(matrix * dvec4(position, 1));
    }
    return positions;
}

Census takeCensus(const Model& model, const Setup& setup) {
    const Spaces spaces = spacesOf(setup, model.bounds);
    const std::vector<Object> objects = objectsOf(model, setup);
    Census census;
    // The floor goes first, so that its cuts are always among those that are kept.
    std::for_each(objects.rbegin(), objects.rend(),
                  [&](const Object& object) { count(object, setup, spaces, census); });
    return census;
}

double facing(const std::array<dvec3, 3>& corners, Projection projection) {
    const auto& [a, b, c] = corners;
    const dvec3 normal = glm::cross(b - a, c - a);
    const dvec3 towardEye = projection == Projection::Perspective ? -a : dvec3(zAxis);
    const double lengths = std::sqrt(glm::dot(normal, normal) * glm::dot(towardEye, towardEye));
    return lengths > 0 ? glm::dot(normal, towardEye) / lengths : 0;
}

double windowArea(const ClipTriangle& triangle, ivec2 viewport) {
    const auto window = [&](int i) {
        return dvec2(windowFromNdc(dvec3(triangle[i]) / triangle[i].w, viewport));
    };
    return signedArea({window(0), window(1), window(2)});
}

size_t nearestVertex(const Mesh& mesh, const dvec3& point, const dvec3& eye) {
    size_t nearest = 0;
    std::pair best(std::numeric_limits<double>::infinity(), 0.0);
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const dvec3 position = mesh.positions[i];
        const double turnedAway =
            mesh.normals.empty() ? 0 : glm::dot(dvec3(mesh.normals[i]), position - eye);
        if (const std::pair rank(glm::dot(position - point, position - point), turnedAway);
            rank < best) {
            best = rank;
            nearest = i;
        }
    }
    return nearest;
}

std::optional<std::array<dvec3, 3>> largestTriangleAt(const Mesh& mesh, vec3 position) {
    std::optional<std::array<dvec3, 3>> largest;
    float most = 0;
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const vec3 a = mesh.positions[mesh.indices[i]];
        const vec3 b = mesh.positions[mesh.indices[i + 1]];
        const vec3 c = mesh.positions[mesh.indices[i + 2]];
        if (a != position && b != position && c != position) {
            continue;
        }
        if (const float size = glm::length(glm::cross(b - a, c - a)); size > most) {
            most = size;
            largest = {a, b, c};
        }
    }
    return largest;
}

std::optional<size_t> pickVertex(const Mesh& mesh, const dmat4& screenFromModel, dvec2 pointer,
                                 ivec2 viewSize, const std::optional<dmat4>& clipFromModel) {
    const std::vector<dvec4> screen = transformed(mesh, screenFromModel);
    const auto window = [&](size_t i) {
        return windowFromNdc(dvec3(screen[i]) / screen[i].w, viewSize);
    };
    const auto distance = [&](size_t i) { return glm::distance(dvec2(window(i)), pointer); };

    std::optional<size_t> picked;
    double nearest = std::numeric_limits<double>::infinity();
    const auto offer = [&](size_t vertex, double depth) {
        const dvec4 position(mesh.positions[vertex], 1);
        if (depth < nearest && !(clipFromModel && outcode(*clipFromModel * position) != 0)) {
            nearest = depth;
            picked = vertex;
        }
    };
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const std::array corners{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
        if (std::ranges::all_of(corners, [&](size_t vertex) { return screen[vertex].w > 0; })) {
            const dvec3 a = window(corners[0]);
            const dvec3 b = window(corners[1]);
            const dvec3 c = window(corners[2]);
            const Sample sample =
                sampleTriangle({a, b, c}, glm::floor(pointer), FillRule::AllEdges);
            if (sample.covered()) {
                offer(std::ranges::min(corners, {}, distance),
                      glm::dot(sample.weights, dvec3(a.z, b.z, c.z)));
            }
        }
    }
    if (!picked) {
        for (size_t i = 0; i < screen.size(); ++i) {
            if (screen[i].w > 0 && distance(i) <= pickReach) {
                offer(i, window(i).z);
            }
        }
    }
    return picked;
}

} // namespace pinhole::pipeline
