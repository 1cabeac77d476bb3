#version 330 core
// Reads an image. Swap it under CONTROLS, or drop
// one of your own on the window.

in vec3 worldPosition;
in vec3 worldNormal;
in vec2 surfaceUv;

uniform vec3 lightPosition;

uniform sampler2D image;
uniform float repeats = 1.0; // 0.2 to 6
uniform bool useUvs = false;

out vec4 fragColor;

void main() {
    vec3 n = normalize(worldNormal);
    vec3 l = normalize(lightPosition - worldPosition);

    // Many models have no UVs. So project the image
    // along each axis, and blend by the normal.
    vec3 p = worldPosition * repeats;
    vec3 w = pow(abs(n), vec3(8.0));
    w /= w.x + w.y + w.z;
    vec3 texel = w.x * texture(image, p.zy).rgb
               + w.y * texture(image, p.xz).rgb
               + w.z * texture(image, p.xy).rgb;
    if (useUvs) {
        texel = texture(image, surfaceUv * repeats).rgb;
    }

    // An image file holds encoded values.
    vec3 albedo = pow(texel, vec3(2.2));
    vec3 light = albedo * (0.2 + max(dot(n, l), 0.0));
    fragColor = vec4(pow(light, vec3(1.0 / 2.2)), 1);
}
