#version 330 core
// Lights each vertex. Gouraud shading interpolates the results; flat shading keeps the last of each
// triangle's three, and is given the face's normal at all of them.
// variants: FLAT
#include "lighting/shade.glsl"
#include "mesh.glsl"

uniform mat4 clipFromWorld;
uniform float pointSize;

out vec3 worldPosition;
centroid out vec3 worldNormal; // with several samples, never extrapolated beyond the triangle

// Only the fragment shader can tell which side the eye sees, so both are lit.
#ifdef FLAT
flat out vec3 frontLight;
flat out vec3 backLight;
#else
centroid out vec3 frontLight;
centroid out vec3 backLight;
#endif

void main() {
    vec3 N = normalizeOr(normal, towardEye(position)); // a point may have none
    frontLight = shade(position, N, materialColor);
    backLight = shade(position, -N, materialColor);
    worldPosition = position;
    worldNormal = normal;
    gl_Position = clipFromWorld * vec4(position, 1.0);
    gl_PointSize = pointSize;
}
