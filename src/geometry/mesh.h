#pragma once

#include "core/math.h"
#include "core/palette.h"

#include <cstdint>
#include <vector>

namespace pinhole {

enum class Topology { Triangles, Strip, Points };

/// Front faces wind counter-clockwise. Each attribute is either empty or as long as `positions`.
struct Mesh {
    Topology topology = Topology::Triangles;
    std::vector<vec3> positions;
    std::vector<vec3> normals;
    std::vector<vec2> uvs;
    std::vector<Color> colors;
    std::vector<uint32_t> indices; ///< empty for points
};

struct Box {
    vec3 min{0};
    vec3 max{0};

    [[nodiscard]] vec3 center() const { return (min + max) / 2.0F; }
};

Box boundsOf(const Mesh& mesh);

/// A strip as a list of triangles, without the degenerate ones that join its rows.
Mesh triangleList(Mesh mesh);

/// Adds `part`, moved and tinted, to a list of triangles, so that one draw serves many things.
void append(Mesh& whole, const Mesh& part, const mat4& wholeFromPart = mat4(1),
            Color tint = Color(1));

/// Gives a normal to each vertex of a triangle list that has none, or a zero one. It is smooth
/// across edges flatter than `creaseDegrees`; at sharper ones the vertex is split. Vertices at the
/// same position count as one, so seams do not show.
void generateNormals(Mesh& mesh, float creaseDegrees = 50);

} // namespace pinhole
