// The vertex that render/gpu_mesh.h uploads.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal; // zero for a point that has none
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;  // sRGB
