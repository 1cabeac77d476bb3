// Normal mapping in tangent space. labs/lighting/normal_map.cpp is the same, in C++.
#include "lighting/vector.glsl"

uniform sampler2D normalMap;
uniform float bumpStrength;
uniform bool flipGreen;

// The columns T, B and N. The steps to the neighbouring pixels serve as two edges of the triangle,
// so the mesh needs no tangents.
mat3 tangentFrame(vec3 P, vec2 uv, vec3 N) {
    vec3 edge1 = dFdx(P);
    vec3 edge2 = dFdy(P);
    vec2 step1 = dFdx(uv);
    vec2 step2 = dFdy(uv);
    float sense = sign(step1.x * step2.y - step2.x * step1.y);
    vec3 alongU = sense * (edge1 * step2.y - edge2 * step1.y);
    vec3 alongV = sense * (edge2 * step1.x - edge1 * step2.x);

    vec3 T = normalizeOr(alongU - dot(alongU, N) * N, vec3(0));
    vec3 across = cross(N, T);
    return mat3(T, dot(across, alongV) < 0.0 ? -across : across, N);
}

vec3 unpackNormal(vec3 texel) {
    return (2.0 * texel - 1.0) * vec3(bumpStrength, flipGreen ? -bumpStrength : bumpStrength, 1.0);
}
