// No part of the pipeline: the outside view's way of showing what clipping and culling remove.

uniform vec4 eye;         // in world space; for an orthographic camera, the direction to it
uniform float culledSide; // -1 for back faces, 1 for front faces, 0 for neither
uniform vec2 marked;      // how strongly to colour what is clipped, and what is culled
uniform vec2 removed;     // 1 once it is gone
uniform vec2 ghosts;      // the opacity of what is gone; zero when drawing what is left
uniform vec3 markColor;
uniform vec4 ink;         // covers the surface, for drawing its edges
uniform float opacity;

vec4 seenFromOutside(vec3 surface) {
    // The derivatives give the normal on the side that we see, which may be the back.
    vec3 normal = cross(dFdx(worldPosition), dFdy(worldPosition)) * (gl_FrontFacing ? 1.0 : -1.0);
    bool culled = culledSide * dot(normal, eye.xyz - eye.w * worldPosition) > 0.0;
    bool clipped = any(greaterThan(abs(clipPosition.xyz), clipPosition.www));
    vec2 fate = clipped ? vec2(1.0, 0.0) : vec2(0.0, culled ? 1.0 : 0.0);

    vec3 mark = markColor * (0.4 + surface.g) + 0.12 * surface.g;
    surface *= gl_FrontFacing ? 1.0 : 0.72;
    vec4 color = vec4(mix(mix(surface, mark, dot(fate, marked)), ink.rgb, ink.a), opacity);
#ifdef REMOVING
    bool gone = dot(fate, removed) > 0.5;
    color.a *= ghosts == vec2(0.0) ? float(!gone) : dot(fate, ghosts);
    if (color.a == 0.0) {
        discard;
    }
#endif
    return color;
}
