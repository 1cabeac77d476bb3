#version 330 core
// Shows a direction as a colour: the first thing to
// try when lighting looks wrong.

in vec3 worldNormal;

out vec4 fragColor;

void main() {
    // A blend of unit vectors is too short.
    vec3 n = normalize(worldNormal);

    // From -1..1 to 0..1. Up is then green.
    fragColor = vec4(0.5 + 0.5 * n, 1.0);
}
