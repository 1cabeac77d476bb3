#include "labs/lighting/reflection.h"

#include <algorithm>
#include <cmath>

namespace pinhole::lighting {
namespace {

/// ((n − 1) / (n + 1))² for glass or plastic, whose refractive index n is 1.5.
constexpr vec3 plasticHeadOn{0.04F};

/// Keeps a division by a cosine finite.
constexpr float leastCosine = 1e-4F;

} // namespace

Directions directionsOf(vec3 n, vec3 l, vec3 v) {
    return {.n = n, .l = l, .v = v, .r = 2 * glm::dot(n, l) * n - l, .h = normalizeOr(l + v, n)};
}

float highlight(Reflection reflection, const Directions& directions, float shininess) {
    const auto& [n, l, v, r, h] = directions;
    const float cosine = reflection == Reflection::Phong ? glm::dot(r, v) : glm::dot(n, h);
    return glm::dot(n, l) > 0 ? std::pow(std::max(cosine, 0.0F), shininess) : 0;
}

float distribution(float nDotH, float alpha) {
    const float spread = nDotH * nDotH * (alpha * alpha - 1) + 1;
    return nDotH > 0 ? alpha * alpha / (pi * spread * spread) : 0;
}

float unmasked(float cosine, float alpha) {
    const float c = std::max(cosine, 0.0F);
    return 2 * c / (c + std::sqrt(alpha * alpha + (1 - alpha * alpha) * c * c));
}

vec3 fresnel(float cosine, vec3 headOn) {
    return headOn + (1.0F - headOn) * std::pow(1 - std::clamp(cosine, 0.0F, 1.0F), 5.0F);
}

Facets facetsOf(const Material& material, const Directions& directions) {
    const auto& [n, l, v, r, h] = directions;
    const float alpha = material.roughness * material.roughness;
    return {
        .d = distribution(glm::dot(n, h), alpha),
        .g = unmasked(glm::dot(n, l), alpha) * unmasked(glm::dot(n, v), alpha),
        .f = fresnel(glm::dot(v, h), glm::mix(plasticHeadOn, material.color, material.metallic))};
}

Response microfacetBrdf(const Material& material, const Directions& directions) {
    const float nDotL = std::max(glm::dot(directions.n, directions.l), leastCosine);
    const float nDotV = std::max(glm::dot(directions.n, directions.v), leastCosine);
    const auto [d, g, f] = facetsOf(material, directions);

    // Diffuse light is what crosses the surface twice, in and out. A metal lets none in.
    const vec3 crossing =
        (1.0F - fresnel(nDotL, plasticHeadOn)) * (1.0F - fresnel(nDotV, plasticHeadOn));
    return {.diffuse = (1 - material.metallic) * crossing * material.color / pi,
            .specular = d * g * f / (4 * nDotL * nDotV)};
}

Response respond(Reflection reflection, const Material& material, const Directions& directions,
                 bool clamped) {
    const float nDotL = glm::dot(directions.n, directions.l);
    const float lambert = clamped ? std::max(nDotL, 0.0F) : nDotL;
    if (reflection == Reflection::Microfacet) {
        const Response brdf = microfacetBrdf(material, directions);
        return {.diffuse = pi * brdf.diffuse * lambert, .specular = pi * brdf.specular * lambert};
    }
    return {.diffuse = material.color * lambert,
            .specular =
                vec3(material.specular * highlight(reflection, directions, material.shininess))};
}

float luminance(vec3 color) {
    return glm::dot(color, vec3(0.2126F, 0.7152F, 0.0722F));
}

} // namespace pinhole::lighting
