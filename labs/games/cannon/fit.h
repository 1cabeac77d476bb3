#pragma once

#include "geometry/mesh.h"

namespace pinhole::cannon {

/// What puts any model inside the unit sphere, which then serves as its collider.
struct Fit {
    vec3 center{0};   ///< the mean of the vertices
    vec3 farthest{0}; ///< the vertex that is farthest from it
    float radius = 1; ///< how far that is
    float legs = 0;   ///< from the centre down to the lowest vertex, once fitted

    [[nodiscard]] mat4 unitFromModel() const;
};

/// Vertices at one position count once, so that seams and creases do not pull at the mean.
Fit fitOf(const Mesh& mesh);

} // namespace pinhole::cannon
