#version 330 core
// A cartoon: light in a few flat bands.

in vec3 worldPosition;
in vec3 worldNormal;

uniform vec3 lightPosition;
uniform vec3 eye;

uniform vec3 litColor = vec3(1.0, 0.8, 0.42);
uniform vec3 shadeColor = vec3(0.66, 0.24, 0.3);
uniform int bands = 3;   // 1 to 8
uniform float rim = 0.2; // 0 to 0.6

out vec4 fragColor;

void main() {
    vec3 n = normalize(worldNormal);
    vec3 l = normalize(lightPosition - worldPosition);
    vec3 v = normalize(eye - worldPosition);

    // Rounding up turns the slope into stairs.
    float diffuse = max(dot(n, l), 0.0);
    float stair = ceil(diffuse * bands) / bands;
    vec3 paint = mix(shadeColor, litColor, stair);

    // Near the outline, the normal points sideways.
    if (abs(dot(n, v)) < rim) {
        paint = vec3(0.16, 0.1, 0.14);
    }
    fragColor = vec4(paint, 1.0);
}
