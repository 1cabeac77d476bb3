uniform float grey = 0.5; // 0 to 1

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // Every other row is white: half of the light.
    float value = mod(floor(fragCoord.y), 2.0);

    vec2 p = fragCoord - 0.5 * iResolution.xy;
    if (length(p) < 0.3 * iResolution.y) {
        value = grey; // <-
    }
    fragColor = vec4(vec3(value), 1.0);
}
