#version 330 core
// Everything but the water. It is drawn three times a frame, so it is lit at its vertices.
// variants: TEXTURED
#include "absorption.glsl"
#include "color.glsl"
#include "mesh.glsl"

uniform mat4 clipFromWorld;
uniform mat4 worldFromModel;
uniform mat3 normalFromModel;
uniform vec4 clipPlane;
uniform vec4 cutaway; // a second plane, which opens the lake to an onlooker

uniform vec4 paint; // linear
uniform vec3 eye;
uniform vec3 towardSun;
uniform vec3 sunLight;
uniform vec4 haze; // linear colour, and density
uniform float pointSize;

#ifdef TEXTURED
uniform vec4 uvTransform;
out vec2 textureCoordinate;
out vec3 veil;
#endif
out vec4 shade;

const vec3 skyLight = vec3(0.52, 0.56, 0.62);
const vec3 groundLight = vec3(0.3, 0.33, 0.32);
const vec3 fillLight = vec3(0.5, 0.45, 0.38); // so that what stands against the sun is not dull
const vec3 towardFill = vec3(-0.5, 0.33, 0.8);

void main() {
    vec4 world = worldFromModel * vec4(position, 1.0);

    // Interpolated across each triangle. Wherever it is negative, nothing is drawn.
    gl_ClipDistance[0] = dot(clipPlane, world);
    gl_ClipDistance[1] = dot(cutaway, world);
    gl_Position = clipFromWorld * world;
    gl_PointSize = pointSize;

    vec3 N = normalFromModel * normal;
    N = dot(N, N) > 0.0 ? normalize(N) : vec3(0.0, 1.0, 0.0);
    vec3 light = mix(groundLight, skyLight, 0.5 + 0.5 * N.y) +
                 sunLight * max(dot(N, towardSun), 0.0) + fillLight * max(dot(N, towardFill), 0.0);

    // A pass is either in the air or under water, and has no density for the other.
    float range = distance(eye, world.xyz);
    float throughAir = exp2(-haze.a * range * haze.a * range);
    vec3 throughWater = transmittance(range);
    vec3 own = paint.rgb * linearFromSrgb(color.rgb) * light * throughAir * throughWater;
    vec3 added = haze.rgb * (1.0 - throughAir) + waterTint * (1.0 - throughWater);
#ifdef TEXTURED
    textureCoordinate = uv * uvTransform.xy + uvTransform.zw;
    veil = added;
    shade = vec4(own, paint.a);
#else
    shade = vec4(srgbFromLinear(own + added), paint.a);
#endif
}
