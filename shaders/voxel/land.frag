#version 330 core
// variants: PLAIN SHADOWS LANTERN CUT_OUT BLENDED INSPECT
#include "shadow_map.glsl"

uniform sampler2DArray blocks;
uniform vec3 eye;
uniform vec2 lantern; // the light that the player carries: its strength and its reach
uniform bool wireframe;
uniform bool tintCascades;
uniform vec4 tileTint;

in vec3 lit;
#ifdef PLAIN
const vec3 fog = vec3(0.0);
#else
in vec3 fog;
in vec3 texelPlace;
#endif
#ifdef SHADOWS
in vec3 shaded;
in vec3 normal;
#endif
#if defined(SHADOWS) || defined(LANTERN)
in vec3 worldPosition;
#endif
#ifdef LANTERN
in float facing;
#endif
#ifdef INSPECT
in vec2 corner;
#endif

out vec4 fragmentColor;

void main() {
#ifdef PLAIN
    vec4 texel = vec4(1.0);
#else
    vec4 texel = texture(blocks, texelPlace);
#endif
#ifdef CUT_OUT
    if (texel.a < 0.3) {
        discard;
    }
#endif

    vec3 light = lit;
#if defined(SHADOWS) || defined(LANTERN)
    float range = distance(worldPosition, eye);
#endif
#ifdef SHADOWS
    ShadowPlace place = shadowPlace(worldPosition, normal, range);
    float fade = clamp(5.0 * range / shadowEnds[maxCascades - 1] - 4.0, 0.0, 1.0);
    light = mix(shaded, lit, max(shadowTap(place), fade));
#endif
#ifdef LANTERN
    vec3 carried = facing * lantern.x * max(1.0 - range / lantern.y, 0.0) * vec3(0.8, 0.72, 0.6);
    light = sqrt(light * light + carried * carried);
#endif

#ifdef INSPECT
    vec4 tint = tileTint;
#ifdef SHADOWS
    const vec3 inks[3] = vec3[](vec3(0.9, 0.62, 0.0), vec3(0.34, 0.71, 0.91), vec3(0.8, 0.47, 0.65));
    if (tintCascades && place.mapped) {
        tint = vec4(inks[min(place.cascade, 2)], 0.75);
    }
#endif
    texel.rgb = mix(texel.rgb, tint.rgb, tint.a);
    vec2 pixelsAcross = 1.0 / max(fwidth(corner), 1e-6);
    vec2 pixelsToEdge = min(corner, 1.0 - corner) * pixelsAcross;
    float line = wireframe ? clamp(1.0 - min(pixelsToEdge.x, pixelsToEdge.y), 0.0, 1.0) : 0.0;
    texel.rgb *= 1.0 - line * clamp(0.1 * min(pixelsAcross.x, pixelsAcross.y), 0.35, 0.85);
#endif

#ifdef BLENDED
    fragmentColor = vec4(texel.rgb * light + fog, texel.a);
#else
    fragmentColor = vec4(texel.rgb * light + fog, 1.0);
#endif
}
