#pragma once
// How a surface answers one light. shaders/lighting/reflection.glsl is the same, in GLSL.

#include "core/math.h"

namespace pinhole::lighting {

enum class Reflection { Phong, Blinn, Microfacet };

struct Material {
    vec3 color{0.56F, 0.68F, 0.84F};
    vec3 emissive{0};

    // For Phong and Blinn-Phong.
    float specular = 0.6F;
    float shininess = 24;

    // For the microfacet model.
    float roughness = 0.4F;
    float metallic = 0;
};

/// All point away from the surface, and all have length 1 if `n` has.
struct Directions {
    vec3 n; ///< the normal
    vec3 l; ///< to the light
    vec3 v; ///< to the eye
    vec3 r; ///< `l` mirrored in the normal
    vec3 h; ///< halfway between `l` and `v`
};

Directions directionsOf(vec3 n, vec3 l, vec3 v);

/// max(R·V, 0)^shininess, or max(N·H, 0)^shininess for Blinn. It is 0 if the light is behind.
float highlight(Reflection reflection, const Directions& directions, float shininess);

/// GGX (Trowbridge and Reitz): the density of facets that face along H. `alpha` is roughness².
float distribution(float nDotH, float alpha);

/// Smith's G₁ for GGX: the share of facets that others do not hide from one direction.
float unmasked(float cosine, float alpha);

/// Schlick's approximation of the share of light that a mirror reflects; `headOn` at 0°.
vec3 fresnel(float cosine, vec3 headOn);

/// Cook and Torrance's three factors.
struct Facets {
    float d = 0;
    float g = 0;
    vec3 f{0};
};

Facets facetsOf(const Material& material, const Directions& directions);

struct Response {
    vec3 diffuse{0};
    vec3 specular{0};
};

/// The microfacet BRDF, per steradian.
Response microfacetBrdf(const Material& material, const Directions& directions);

/// What goes to the eye for a light of strength 1, which is one that makes a matt white surface
/// facing it show 1. Without `clamped`, a light behind the surface takes light away.
Response respond(Reflection reflection, const Material& material, const Directions& directions,
                 bool clamped = true);

/// How bright a linear colour looks (ITU-R BT.709).
float luminance(vec3 color);

} // namespace pinhole::lighting
