#version 330 core
// A texture with no image: stripes through space,
// bent by noise. It needs no UVs and has no seams.

in vec3 worldPosition;
in vec3 worldNormal;

uniform vec3 lightPosition;

uniform vec3 stoneColor = vec3(0.93, 0.91, 0.86);
uniform vec3 veinColor = vec3(0.1, 0.36, 0.33);
uniform float stripes = 7.0;    // 1 to 30
uniform float turbulence = 9.0; // 0 to 20

out vec4 fragColor;

// A number from 0 to 1 that looks random.
float hash(vec3 cell) {
    vec3 p = fract(cell * vec3(0.317, 0.419, 0.523));
    p += dot(p, p.yzx + 17.3);
    return fract((p.x + p.y) * p.z);
}

// Smooth between the hashes at a cell's corners.
float noise(vec3 p) {
    vec3 cell = floor(p);
    vec3 t = smoothstep(0.0, 1.0, p - cell);
    float sum = 0.0;
    for (int i = 0; i < 8; i++) {
        vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2);
        vec3 w = mix(1.0 - t, t, corner);
        sum += w.x * w.y * w.z * hash(cell + corner);
    }
    return sum;
}

void main() {
    vec3 p = worldPosition;

    // Each layer is twice as fine and half as strong.
    float bend = 0.5 * noise(3.0 * p)
               + 0.25 * noise(6.0 * p)
               + 0.125 * noise(12.0 * p);
    float across = stripes * (p.x + 0.6 * p.y);
    float wave = sin(across + turbulence * bend);
    float vein = pow(1.0 - abs(wave), 3.0);
    vec3 stone = mix(stoneColor, veinColor, vein);

    vec3 n = normalize(worldNormal);
    vec3 l = normalize(lightPosition - p);
    float light = 0.2 + 0.8 * max(dot(n, l), 0.0);
    fragColor = vec4(stone * pow(light, 1.0 / 2.2), 1);
}
