// Shows the water that the Buffer tab works out, which
// arrives in iChannel0. Drag to stir it.

float heightAt(vec2 pixel) {
    return texture(iChannel0, pixel / iResolution.xy).x;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 slope = vec2(heightAt(fragCoord + vec2(2, 0)),
                      heightAt(fragCoord + vec2(0, 2)))
               - heightAt(fragCoord);

    // A tilted surface bends the view of the floor.
    vec2 uv = fragCoord / iResolution.y + 0.6 * slope;
    float tile = texture(iChannel2, uv).r;
    vec3 color = mix(vec3(0.08, 0.42, 0.55),
                     vec3(0.3, 0.68, 0.74), tile);

    color += 7.0 * dot(slope, vec2(0.6, -0.8));
    fragColor = vec4(color, 1.0);
}
