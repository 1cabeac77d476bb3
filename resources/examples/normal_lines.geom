#version 330 core
// Emits more than it was given: each triangle, and a
// thin spike along the normal at its first corner.

layout(triangles) in;
layout(triangle_strip, max_vertices = 6) out;

in vec3 worldPosition[];
in vec3 worldNormal[];

uniform mat4 clipFromWorld;
uniform vec3 eye;

uniform float reach = 0.1; // 0 to 0.4

out vec3 paint;

void emit(vec3 point, vec3 color) {
    gl_Position = clipFromWorld * vec4(point, 1.0);
    paint = color;
    EmitVertex();
}

void main() {
    for (int i = 0; i < 3; i++) {
        float up = normalize(worldNormal[i]).y;
        emit(worldPosition[i], vec3(0.66 + 0.22 * up));
    }
    EndPrimitive();

    // One shader emits one kind of primitive, so the
    // line is a thin triangle that faces the eye.
    vec3 foot = worldPosition[0];
    vec3 n = normalize(worldNormal[0]);
    vec3 side = 0.004 * normalize(cross(n, eye - foot));
    vec3 color = 0.42 + 0.42 * n;
    emit(foot - side, color);
    emit(foot + side, color);
    emit(foot + reach * n, color);
    EndPrimitive();
}
