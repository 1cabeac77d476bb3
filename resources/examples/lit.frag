#version 330 core
// Runs for each fragment. Change a number, and the
// picture follows as you type.

in vec3 worldPosition; // from the vertex shader
in vec3 worldNormal;

uniform vec3 lightPosition; // supplied
uniform vec3 eye;

// Each uniform of your own gets a control.
uniform vec3 color = vec3(0.2, 0.62, 0.7);
uniform float shininess = 40.0; // 2 to 200

out vec4 fragColor;

void main() {
    vec3 n = normalize(worldNormal);
    vec3 l = normalize(lightPosition - worldPosition);
    vec3 v = normalize(eye - worldPosition);
    vec3 h = normalize(l + v);

    float diffuse = max(dot(n, l), 0.0);
    float shine = pow(max(dot(n, h), 0.0), shininess);
    float sky = 0.12 + 0.08 * n.y;

    // Light adds up only when it is linear, so the
    // colour is decoded, and the sum encoded again.
    vec3 albedo = pow(color, vec3(2.2));
    vec3 light = albedo * (sky + diffuse);
    light += 0.5 * shine * diffuse;
    fragColor = vec4(pow(light, vec3(1.0 / 2.2)), 1);
}
