#version 330 core
// variants: RESTING_NORMALS NORMALS_AS_COLORS

#include "color.glsl"
#include "explain.glsl"

uniform sampler2D picture;
uniform vec3 tint;
uniform float glow;

uniform vec3 eye;
uniform vec3 skyLight;
uniform vec3 fogColor;
uniform vec4 goal;   // its place, and how bright it is
uniform vec4 cursor; // its centre, and 1 over its radius
uniform vec4 cursorLight; // its colour, and how strong it is

in vec3 world;
in vec3 rest;
in vec2 textureCoordinate;
in float stiffness; // below 0 for what cannot be bent at all

out vec4 fragmentColor;

const vec3 lampColor = vec3(0.75, 0.62, 0.46);
const vec3 goalColor = vec3(1.7, 1.05, 0.35);
const vec3 amber = vec3(0.5, 0.2, 0.015);
const float lampReach = 6.0;
const float goalReach = 2.2;
const float fogReach = 42.0; // metres, at which half the light is lost
const float layers = 4.0;

// Diffuse light from a point, which is half as strong at `reach`.
float lightFrom(vec3 source, float reach, vec3 facing) {
    vec3 toSource = source - world;
    float squared = dot(toSource, toSource) + 1e-4;
    return max(dot(facing, toSource), 0.0) * inversesqrt(squared) / (1.0 + squared / (reach * reach));
}

// Shells that get brighter toward the middle, as the brush gets stronger, each with a sharp rim.
float cursorShells() {
    float depth = (1.0 - distance(world, cursor.xyz) * cursor.w) * layers;
    float pixel = fwidth(depth) + 1e-5;
    float inward = depth - floor(depth + 0.5);
    float rim = clamp(1.6 - abs(inward) / pixel, 0.0, 1.0);
    float trail = 1.0 - fract(depth);
    trail *= trail;
    return (depth > -0.5 ? rim : 0.0) + (depth > 0.0 ? 0.03 * ceil(depth) + 0.3 * trail * trail : 0.0);
}

void main() {
    // The steps to the neighbouring pixels lie in the surface, however it has been bent.
#ifdef RESTING_NORMALS
    vec3 facing = normalize(cross(dFdx(rest), dFdy(rest)));
#else
    vec3 facing = normalize(cross(dFdx(world), dFdy(world)));
#endif
    vec3 light = skyLight * (0.62 + dot(facing, vec3(0.16, 0.38, 0.07))) +
                 lampColor * lightFrom(eye, lampReach, facing) +
                 goalColor * goal.w * lightFrom(goal.xyz, goalReach, facing) + glow;
    vec3 color = texture(picture, textureCoordinate).rgb * tint * light;
    EXPLAIN(ffd, place at rest, rest);
    EXPLAIN(ffd, moved by the lattice, world - rest);
    EXPLAIN(lighting, normal N, facing);
    EXPLAIN(lighting, to the light L, normalize(eye - world));
    EXPLAIN(lighting, to the eye V, normalize(eye - world));
    EXPLAIN(lighting, N dot L, dot(facing, normalize(eye - world)));
    EXPLAIN(lighting, lamp light, lightFrom(eye, lampReach, facing));
    EXPLAIN(lighting, light on the texel, light);

#ifdef NORMALS_AS_COLORS
    // A trace of the lit picture stays, so that things can still be told apart.
    color = mix(color, linearFromSrgb(0.5 + 0.5 * facing), 0.8);
#endif

    float shells = cursorShells() * (stiffness < 0.0 ? 0.0 : 1.0 - stiffness);
    color = color * (1.0 - min(2.0 * shells, 0.7) * cursorLight.a) + cursorLight.rgb * cursorLight.a * shells;
    float stripe = abs(fract(rest.x + rest.y + rest.z) - 0.5);
    color += amber * smoothstep(0.9, 1.0, stiffness) * (0.35 - 0.3 * smoothstep(0.06, 0.1, stripe));

    vec3 far = (world - eye) / fogReach;
    color = mix(fogColor, color, 1.0 / (1.0 + dot(far, far)));
    EXPLAIN(lighting, fog share, dot(far, far) / (1.0 + dot(far, far)));
    fragmentColor = vec4(srgbFromLinear(color), 1.0);
}
