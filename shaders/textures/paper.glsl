#include "color.glsl"

uniform bool decodes; // whether the texture's format turns sRGB into linear light

// A looked-up value as linear light. What is transparent shows white paper.
vec3 lightOn(vec4 value) {
    return mix(vec3(1.0), decodes ? value.rgb : linearFromSrgb(value.rgb), value.a);
}
