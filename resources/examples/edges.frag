#version 330 core
// A second pass. A fragment cannot see its neighbours
// in its own pass, but it can read the pass before.

in vec2 uv; // from 0 to 1 across the picture

uniform sampler2D sceneColor; // supplied
uniform sampler2D sceneDepth;
uniform vec2 resolution;
uniform float nearPlane;
uniform float farPlane;

uniform vec3 inkColor = vec3(0.62, 0.16, 0.42);
uniform float width = 1.5;      // 0 to 5
uniform float threshold = 0.05; // 0.005 to 0.3

out vec4 fragColor;

// Depth is stored as a function of 1 / distance.
float distanceAt(vec2 offset) {
    vec2 at = uv + offset * width / resolution;
    float depth = texture(sceneDepth, at).r;
    return 1.0 / mix(1.0 / nearPlane, 1.0 / farPlane,
                     depth);
}

void main() {
    // On a smooth surface, the middle lies close to
    // the mean of its neighbours. At an edge it jumps.
    float around = distanceAt(vec2(1, 0))
                 + distanceAt(vec2(-1, 0))
                 + distanceAt(vec2(0, 1))
                 + distanceAt(vec2(0, -1));
    float jump = abs(around - 4.0 * distanceAt(vec2(0)));
    float edge = smoothstep(1.0, 2.0, jump / threshold);

    vec3 scene = texture(sceneColor, uv).rgb;
    fragColor = vec4(mix(scene, inkColor, edge), 1.0);
}
