// What water does to the light that passes through it.

uniform vec3 waterTint;  // linear: the colour of water too deep to see through
uniform float tintShare; // that is mixed in whatever the depth
uniform vec3 absorption; // for each metre

// The share of a thing's own light that is left after `path` metres. The tint makes up the rest.
vec3 transmittance(float path) {
    return (1.0 - tintShare) * exp(-absorption * path);
}
