#version 330 core
#include "color.glsl"
#include "quad_vertex.glsl"

uniform mat4 clipFromGrid;
uniform sampler2D blockColors;
uniform vec4 tint;        // sRGB, and how much of it
uniform vec3 lightByAxis; // on the faces that look along x, y and z
uniform float darkening;  // for each level of occlusion
uniform vec4 cutPlane;    // what lies on its negative side is cut away

flat out vec3 litColor;
flat out float light;
flat out vec2 size;
out vec2 uv;
out float openness;
out float offDiagonal;

void main() {
    QuadVertex vertex = unpackQuadVertex();
    vec3 color = mix(texelFetch(blockColors, ivec2(vertex.block, 0), 0).rgb, tint.rgb, tint.a);
    light = dot(abs(vertex.normal), lightByAxis);
    litColor = light * linearFromSrgb(color);
    size = vertex.size;
    uv = vertex.uv;
    openness = max(1.0 - darkening * vertex.occlusion, 0.0);
    offDiagonal = float(gl_VertexID & 1); // a quad's triangles share its vertices 0 and 2
    gl_Position = clipFromGrid * vec4(vertex.position, 1.0);
    gl_ClipDistance[0] = dot(cutPlane, vec4(vertex.position, 1.0));
}
