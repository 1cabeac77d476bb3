#version 330 core

in vec3 worldNormal; // each part from -1 to 1

out vec4 fragColor;  // each part from 0 to 1

void main() {
    vec3 n = normalize(worldNormal);
    vec3 color = 0.5 + 0.5 * n;
    fragColor = vec4(color, 1.0);
}
