#version 330 core
// The first programmable stage. It runs once for each vertex: three matrices, and the light.
// variants: SCREEN_LINEAR
#include "color.glsl"
#include "mesh.glsl"
#include "pipeline/varyings.glsl"

uniform mat4 worldFromModel;
uniform mat4 viewFromWorld;
uniform mat4 clipFromView;
uniform vec3 towardLight; // in view space
uniform vec2 lightLevels; // ambient, diffuse
uniform vec3 tint;        // linear
uniform float pointSize;

// For the camera's own picture this is the product of the three matrices. The outside view stops
// part of the way, and looks at the result from elsewhere.
uniform mat4 screenFromModel;
uniform float lit;        // 0 before the lighting stage, 1 after it
uniform vec4 headlight;   // towards the outside viewer in model space, and its strength

INTERPOLATION out vec2 textureCoordinate;
INTERPOLATION out vec3 shade;
out vec3 worldPosition;
out vec4 clipPosition;

void main() {
    vec4 world = worldFromModel * vec4(position, 1.0);
    vec4 view = viewFromWorld * world;
    clipPosition = clipFromView * view;
    worldPosition = world.xyz;

    // The model is scaled evenly, so its normals can take the same matrices as its positions.
    float light = 1.0;
    if (normal != vec3(0.0)) {
        vec3 N = normalize(mat3(viewFromWorld) * (mat3(worldFromModel) * normal));
        float lambert = lightLevels.x + lightLevels.y * max(dot(N, towardLight), 0.0);

        // Unlit, a model would be a flat silhouette. The headlight is only there to show its shape.
        float relief = mix(1.0, abs(dot(normal, headlight.xyz)), headlight.w);
        light = mix(1.0, lambert, lit) * relief;
    }
    shade = tint * linearFromSrgb(color.rgb) * light;
    textureCoordinate = uv;
    gl_Position = screenFromModel * vec4(position, 1.0);
    gl_PointSize = pointSize;
}
