// The fog that hides where the land ends.

uniform vec2 fogRange;     // where it begins and where it is complete, on the level
uniform vec3 horizonColor; // sRGB, as is the next
uniform vec3 zenithColor;

// As src/render/sky.cpp paints it. `rise` is the sine of the angle above the horizon.
vec3 skyColor(float rise) {
    return mix(zenithColor, horizonColor, exp(-6.6 * max(rise, 0.0)));
}

// The share of a point's colour that gives way to the sky's. A slight haze adds depth before that.
float fogShare(vec3 fromEye) {
    float range = length(fromEye.xz);
    float haze = min(range * 0.0007, 0.35);
    return mix(haze, 1.0, smoothstep(fogRange.x, fogRange.y, range));
}
