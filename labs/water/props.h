#pragma once
// Things with few, flat faces, each added to a list of triangles. A `foot` is on the ground.

#include "core/random.h"
#include "geometry/mesh.h"

namespace pinhole::water {

/// One flat triangle. One that has no area is left out.
void addFace(Mesh& mesh, vec3 a, vec3 b, vec3 c, Color color);

void addPine(Mesh& mesh, vec3 foot, float height, Color needles);
void addStone(Mesh& mesh, vec3 foot, float radius, Color color, Random& random);
void addReeds(Mesh& mesh, vec3 foot, Random& random);
void addLighthouse(Mesh& mesh, vec3 foot);
void addCabin(Mesh& mesh, vec3 foot, float degrees);

/// Along x, from a point of its deck to `length` farther on.
void addJetty(Mesh& mesh, vec3 start, float length);

/// A pole with a stripe for each quarter of a metre.
void addGauge(Mesh& mesh, vec3 foot, float top);

/// About the origin, at which it floats.
Mesh corkMesh();

/// A column of radius 1, with its top at the origin, long enough to reach any part of the bed.
Mesh plinthMesh();

/// How many of its first `total` indices make a column at least this long.
uint32_t plinthIndicesFor(float length, uint32_t total);

} // namespace pinhole::water
