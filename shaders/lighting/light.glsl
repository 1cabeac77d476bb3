// How much of a light reaches a point. labs/lighting/light.cpp is the same, in C++.
#include "lighting/vector.glsl"

const int DIRECTIONAL = 0;
const int SPOT = 2;

uniform int lightKind;
uniform vec3 lightPosition;
uniform vec3 lightAxis; // the way that it shines
uniform float lightIntensity;
uniform vec3 falloff;     // constant, linear, quadratic
uniform vec2 coneCosines; // outer, inner

vec3 towardLight(vec3 P) {
    return lightKind == DIRECTIONAL ? -lightAxis : normalizeOr(lightPosition - P, vec3(0, 1, 0));
}

float strengthAt(vec3 P) {
    if (lightKind == DIRECTIONAL) {
        return lightIntensity;
    }
    float d = distance(lightPosition, P);
    float attenuation = 1.0 / max(falloff.x + falloff.y * d + falloff.z * d * d, 1e-3);
    float cone = smoothstep(coneCosines.x, coneCosines.y, dot(-towardLight(P), lightAxis));
    return lightIntensity * attenuation * (lightKind == SPOT ? cone : 1.0);
}
