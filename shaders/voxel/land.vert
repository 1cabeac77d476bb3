#version 330 core
// variants: SHADOWS CLIPPED LANTERN CUT_OUT INSPECT
// Faces are flat and the sun is far, so all of the light is worked out here, once for each vertex.
#include "voxel/air.glsl"
#include "voxel/tile_vertex.glsl"

uniform mat4 clipFromWorld;
uniform vec3 eye;
uniform vec3 towardSun;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform float lakeLevel;
uniform vec4 murk; // the colour of deep water, and 1 if the eye is in it
uniform vec3 murkAbsorption;
uniform vec2 plants; // how far they are drawn, and the phase of the wind
uniform vec4 keptSide;

out vec2 uv;
flat out float layer;
out vec3 lit; // what the texel is multiplied by
out vec3 fog; // and what is then added
#ifdef SHADOWS
out vec3 shaded; // in place of `lit`
flat out vec3 normal;
#endif
#if defined(SHADOWS) || defined(LANTERN)
out vec3 worldPosition;
#endif
#ifdef LANTERN
out float facing;
#endif
#ifdef INSPECT
out vec2 corner;
#endif

const vec3 lampLight = vec3(1.25, 0.8, 0.4);
const vec3 leastLight = vec3(0.006, 0.007, 0.01);

// sRGB is close to a power, and the power of a product is the product of the powers. So the light
// can be encoded here, and be multiplied with a texel that is encoded already.
vec3 encoded(vec3 light) {
    return pow(light, vec3(1.0 / 2.2));
}

void main() {
    TileVertex vertex = unpackTileVertex();
    vec3 N = vertex.normal;
    vec3 position = vertex.position;
    vec3 fromEye = position - eye;
    float range = max(length(fromEye), 1e-3);

    // The texture repeats with each block, so a merged quad looks like the faces it stands for.
    uv = N.y != 0.0 ? vertex.inTile.xz : N.x != 0.0 ? vertex.inTile.zy : vertex.inTile.xy;
    layer = vertex.layer;
#ifdef CUT_OUT
    if (vertex.plant) {
        // It bends in the wind, and sinks into the ground towards the end of its reach.
        uv = 0.005 + 0.99 * vertex.corner;
        float gust = sin(2.0 * plants.y + 0.3927 * (vertex.inTile.x + 2.0 * vertex.inTile.z));
        float sunk = smoothstep(0.75 * plants.x, plants.x - 2.0, range);
        position += vertex.corner.y * vec3(0.07 * gust, -1.02 * sunk, 0.04 * gust);
    }
#else
    // Where a corner of one quad meets a side of another, rounding leaves pinholes. Growing each
    // by a tenth of a pixel closes them.
    position += 2e-4 * range * vertex.outward;
#endif

    float open = 1.0 - 0.2 * vertex.occlusion;
    float side = 0.72 + 0.28 * N.y + 0.07 * abs(N.z);
    vec3 bounced = 0.07 * (1.0 - N.y) * towardSun.y * sunLight;
    float glow = vertex.lamp * vertex.lamp * vertex.lamp;
    vec3 ambient = vertex.sky * (side * skyLight + bounced) + glow * lampLight + leastLight;
    ambient = vertex.lamp == 1.0 ? vec3(1.0) : open * ambient;
    vec3 direct = vertex.lamp == 1.0 ? vec3(0.0)
                                     : mix(1.0, open, 0.6) * vertex.sky * max(dot(N, towardSun), 0.0) * sunLight;

    // Water dims the light on its way down and, for a diver, on its way to the eye.
    float depth = vertex.wet ? max(lakeLevel - position.y, 0.0) : 0.0;
    vec3 down = exp(-murkAbsorption * (0.45 / 2.2) * (depth + depth));
    vec3 clear = exp(-murkAbsorption * murk.a * range);
    float fogged = fogShare(fromEye);
    vec3 beyond = murk.a > 0.0 ? murk.rgb : skyColor(fromEye.y / range) * max(vertex.sky, fogged);
    vec3 kept = clear * (1.0 - fogged);
    fog = beyond * (1.0 - kept);
    lit = kept * down * encoded(ambient + direct);
#ifdef SHADOWS
    shaded = kept * down * encoded(ambient);
    normal = N;
#endif
#if defined(SHADOWS) || defined(LANTERN)
    worldPosition = position;
#endif
#ifdef LANTERN
    facing = sqrt(open * side);
#endif
#ifdef INSPECT
    corner = vertex.corner;
#endif

    gl_Position = clipFromWorld * vec4(position, 1.0);
#ifdef CLIPPED
    gl_ClipDistance[0] = dot(keptSide, vec4(position, 1.0));
#endif
}
