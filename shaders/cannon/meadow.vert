#version 330 core
// Gouraud shading: the scenery fills the screen but has few vertices, so all of its light, fog and
// sRGB encoding is worked out here, and a pixel has only to interpolate.
#include "color.glsl"
#include "mesh.glsl"

uniform mat4 clipFromWorld;
uniform mat4 worldFromModel; // may turn and move, but not stretch
uniform vec3 towardSun;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform vec3 groundLight;
uniform vec4 fog; // linear colour, and density

out vec4 shade;
out vec2 textureCoordinate;

const float fogStart = -8.0; // the z behind which the air thickens

void main() {
    vec4 world = worldFromModel * vec4(position, 1.0);
    vec3 N = mat3(worldFromModel) * normal;
    vec3 ambient = mix(groundLight, skyLight, 0.5 + 0.5 * N.y);
    vec3 light = linearFromSrgb(color.rgb) * (ambient + max(dot(N, towardSun), 0.0) * sunLight);
    light = mix(fog.rgb, light, exp2(-fog.a * max(fogStart - world.z, 0.0)));

    shade = vec4(srgbFromLinear(light), color.a);
    textureCoordinate = uv;
    gl_Position = clipFromWorld * world;
}
