void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy)
           / min(iResolution.x, iResolution.y) * 1.2;

    // A dome of radius 1, on flat ground.
    float height = sqrt(1.0 - dot(p, p)); // <-
    vec3 color = vec3(0.2, 0.3, 0.45)
               + height * vec3(0.8, 0.5, 0.0);
    fragColor = vec4(color, 1.0);
}
