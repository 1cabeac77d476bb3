#version 330 core
// The yardstick of the benchmarks: every pixel textured once and lit once, by Blinn-Phong.

uniform sampler2D colorMap;
uniform vec3 towardLight;

in vec2 uv;

out vec4 fragmentColor;

void main() {
    vec3 N = normalize(vec3(uv - 0.5, 0.5));
    vec3 H = normalize(towardLight + vec3(0.0, 0.0, 1.0));
    vec3 albedo = texture(colorMap, 6.0 * uv).rgb;
    vec3 light = albedo * (0.2 + max(dot(N, towardLight), 0.0)) + pow(max(dot(N, H), 0.0), 32.0);
    fragmentColor = vec4(light, 1.0);
}
