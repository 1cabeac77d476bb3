// Shadertoy's way: no model, only a function from a
// pixel to a colour. Drag to move the sun.

float ridge(float x, float seed) {
    return 0.05 * sin(3.0 * x + seed)
         + 0.025 * sin(7.0 * x + 2.0 * seed)
         + 0.01 * sin(19.0 * x + 5.0 * seed);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // 0 in the middle, and 1 from bottom to top.
    vec2 middle = 0.5 * iResolution.xy;
    vec2 p = (fragCoord - middle) / iResolution.y;
    float pixel = 1.0 / iResolution.y;

    vec2 sun = vec2(0.15, 0.12);
    if (iMouse.x > 0.0) {
        sun = (iMouse.xy - middle) / iResolution.y;
    }
    vec3 haze = vec3(1.0, 0.62, 0.38);
    vec3 color = mix(haze, vec3(0.3, 0.25, 0.55),
                     smoothstep(-0.1, 0.6, p.y));

    // A shape is a distance: below 0 is inside.
    float d = length(p - sun) - 0.1;
    color += vec3(0.5, 0.3, 0.1) * exp(-8.0 * abs(d));
    color = mix(vec3(1.0, 0.95, 0.78), color,
                smoothstep(-pixel, pixel, d));

    // Nearer hills are darker, and pass faster.
    for (int i = 1; i <= 4; i++) {
        float near = float(i) / 4.0;
        float x = p.x + 0.08 * near * near * iTime;
        float top = 0.1 - 0.42 * near
                  + ridge(x, 9.0 * near);
        vec3 hill = mix(haze * vec3(0.9, 0.8, 1.1),
                        vec3(0.12, 0.09, 0.22), near);
        color = mix(hill, color,
                    smoothstep(-pixel, pixel, p.y - top));
    }
    fragColor = vec4(color, 1.0);
}
