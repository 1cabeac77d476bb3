// How a surface answers one light. labs/lighting/reflection.cpp is the same, in C++.
#include "lighting/vector.glsl"

const int PHONG = 0;
const int MICROFACET = 2;

const float PI = 3.14159265;
const vec3 PLASTIC_HEAD_ON = vec3(0.04);
const float LEAST_COSINE = 1e-4;

uniform int reflection;
uniform vec3 specularColor;
uniform float shininess;
uniform float roughness;
uniform float metallic;
uniform bool clamped;

struct Response {
    vec3 diffuse;
    vec3 specular;
};

float highlight(vec3 N, vec3 L, vec3 V, vec3 H) {
    vec3 R = 2.0 * dot(N, L) * N - L;
    float cosine = reflection == PHONG ? dot(R, V) : dot(N, H);
    return dot(N, L) > 0.0 && cosine > 0.0 ? pow(cosine, shininess) : 0.0;
}

// GGX: the density of facets that face along H.
float distribution(float NdotH, float alpha) {
    float spread = NdotH * NdotH * (alpha * alpha - 1.0) + 1.0;
    return NdotH > 0.0 ? alpha * alpha / (PI * spread * spread) : 0.0;
}

// Smith: the share of facets that others do not hide from one direction.
float unmasked(float cosine, float alpha) {
    float c = max(cosine, 0.0);
    return 2.0 * c / (c + sqrt(alpha * alpha + (1.0 - alpha * alpha) * c * c));
}

// Schlick: the share of light that a mirror reflects.
vec3 fresnel(float cosine, vec3 headOn) {
    float x = 1.0 - clamp(cosine, 0.0, 1.0);
    return headOn + (1.0 - headOn) * (x * x * x * x * x);
}

Response microfacetBrdf(vec3 color, vec3 N, vec3 L, vec3 V, vec3 H) {
    float NdotL = max(dot(N, L), LEAST_COSINE);
    float NdotV = max(dot(N, V), LEAST_COSINE);
    float alpha = roughness * roughness;
    float D = distribution(dot(N, H), alpha);
    float G = unmasked(dot(N, L), alpha) * unmasked(dot(N, V), alpha);
    vec3 F = fresnel(dot(V, H), mix(PLASTIC_HEAD_ON, color, metallic));

    // Diffuse light is what crosses the surface twice, in and out. A metal lets none in.
    vec3 crossing =
        (1.0 - fresnel(NdotL, PLASTIC_HEAD_ON)) * (1.0 - fresnel(NdotV, PLASTIC_HEAD_ON));
    return Response((1.0 - metallic) * crossing * color / PI, D * G * F / (4.0 * NdotL * NdotV));
}

// What goes to the eye for a light of strength 1.
Response respond(vec3 color, vec3 N, vec3 L, vec3 V) {
    vec3 H = normalizeOr(L + V, N);
    float lambert = clamped ? max(dot(N, L), 0.0) : dot(N, L);
    if (reflection == MICROFACET) {
        Response brdf = microfacetBrdf(color, N, L, V, H);
        return Response(PI * brdf.diffuse * lambert, PI * brdf.specular * lambert);
    }
    return Response(color * lambert, specularColor * highlight(N, L, V, H));
}
