#pragma once
// Ways to give a model texture coordinates. A model lies within 1 of the origin.

#include "geometry/model.h"
#include "labs/textures/uv_layout.h"

namespace pinhole::textures {

enum class Mapping { Own, Islands, Planar, Cylindrical, Spherical };

inline bool isProjection(Mapping mapping) {
    return mapping >= Mapping::Planar;
}

/// A plane, cylinder or sphere round the model. Its +z is the middle of the texture.
struct Projector {
    float turn = 0; ///< degrees about y
    float tilt = 0; ///< degrees up

    [[nodiscard]] mat3 modelFromProjector() const;
};

/// The uv of a point in the projector's space.
vec2 projected(Mapping projection, vec3 point);

/// The other way: the point of the plane z = 1, or of the cylinder or sphere of radius 1.
vec3 onProjector(Mapping projection, vec2 uv);

/// Whether a triangle's corners lie on both sides of the seam, where u jumps from 1 to 0.
bool crossesSeam(const std::array<vec2, 3>& uvs);

/// With `splitSeam`, a triangle that crosses the seam goes on past u = 1.
UvLayout projectedLayout(const Mesh& mesh, Mapping projection, const Projector& projector,
                         bool splitSeam);

/// Cuts the mesh where it turns from facing along one axis to another, lays each piece flat along
/// its axis, and packs the pieces into the unit square at one scale.
UvLayout islandLayout(const Mesh& mesh);

/// Whether the file gave any.
bool hasUvs(const Model& model);

UvLayout ownLayout(const Model& model);

} // namespace pinhole::textures
