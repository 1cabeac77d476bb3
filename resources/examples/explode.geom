#version 330 core
// Runs for each triangle, and sees all three corners.
// So it can find the face's normal, and move along it.

layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

in vec3 worldPosition[]; // one for each corner

uniform mat4 clipFromWorld;
uniform vec3 lightPosition;

uniform float push = 0.12; // 0 to 0.6

out vec3 paint;

void main() {
    vec3 a = worldPosition[0];
    vec3 b = worldPosition[1];
    vec3 c = worldPosition[2];
    vec3 n = normalize(cross(b - a, c - a));

    vec3 l = normalize(lightPosition - a);
    float light = 0.15 + 0.85 * max(dot(n, l), 0.0);

    for (int i = 0; i < 3; i++) {
        vec3 moved = worldPosition[i] + push * n;
        gl_Position = clipFromWorld * vec4(moved, 1.0);
        paint = vec3(0.95, 0.55, 0.2) * sqrt(light);
        EmitVertex();
    }
    EndPrimitive();
}
