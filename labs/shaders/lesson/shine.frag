#version 330 core

in vec3 worldPosition;
in vec3 worldNormal;

uniform vec3 lightPosition;
uniform vec3 eye;

out vec4 fragColor;

void main() {
    vec3 n = worldNormal; // <-
    vec3 l = normalize(lightPosition - worldPosition);
    vec3 v = normalize(eye - worldPosition);
    vec3 h = normalize(l + v);

    float diffuse = max(dot(n, l), 0.0);
    float shine = pow(max(dot(n, h), 0.0), 60.0);
    vec3 paint = vec3(0.3, 0.03, 0.04);
    vec3 light = paint * (0.2 + diffuse) + shine;
    fragColor = vec4(pow(light, vec3(1.0 / 2.2)), 1);
}
