// The lighting equation, for a vertex or a pixel alike. All of it is in world space.
#include "lighting/light.glsl"
#include "lighting/reflection.glsl"

uniform vec3 eye;
uniform vec3 lightColor;
uniform float ambientLight;
uniform vec3 materialColor;
uniform vec3 emissive;
uniform vec4 termSwitches; // 0 or 1 for emissive, ambient, diffuse and specular

vec3 towardEye(vec3 P) {
    return normalizeOr(eye - P, vec3(0, 1, 0));
}

vec3 shade(vec3 P, vec3 N, vec3 color) {
    vec3 incoming = lightColor * strengthAt(P);
    Response response = respond(color, N, towardLight(P), towardEye(P));
    return termSwitches.x * emissive
         + termSwitches.y * ambientLight * color
         + termSwitches.z * incoming * response.diffuse
         + termSwitches.w * incoming * response.specular;
}
