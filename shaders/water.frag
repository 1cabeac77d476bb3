#version 330 core
// variants: RIPPLES EXACT_FRESNEL
#include "water.glsl"

in vec3 worldPosition;
in vec3 worldNormal;

out vec4 fragmentColor;

void main() {
    fragmentColor = vec4(srgbFromLinear(shadeWater(worldPosition, worldNormal)), 1.0);
}
