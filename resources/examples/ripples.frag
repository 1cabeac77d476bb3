// A buffer is a shader's memory: iChannel0 holds what
// it drew the frame before. Here, x is the height of
// the water and y is how fast that changes.

vec2 before(vec2 pixel) {
    return texture(iChannel0, pixel / iResolution.xy).xy;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 water = before(fragCoord);

    // The wave equation: each point is pulled towards
    // the mean of its neighbours.
    float mean = (before(fragCoord + vec2(2.5, 0)).x
                + before(fragCoord - vec2(2.5, 0)).x
                + before(fragCoord + vec2(0, 2.5)).x
                + before(fragCoord - vec2(0, 2.5)).x) / 4.0;
    water.y += 1.6 * (mean - water.x);
    water.x += water.y;
    water *= 0.993;

    // A drop falls now and then, and under the mouse.
    vec2 place = fract(0.5 + float(iFrame / 20)
                           * vec2(0.618, 0.755));
    vec2 drop = iMouse.z > 0.0 ? iMouse.xy
                               : place * iResolution.xy;
    if (iFrame % 20 == 0 || iMouse.z > 0.0) {
        float d = distance(fragCoord, drop);
        water.x -= exp(-d * d / 60.0);
    }
    fragColor = vec4(water, 0.0, 1.0);
}
