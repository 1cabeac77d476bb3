#include "labs/lighting/normal_map.h"

#include "core/palette.h"

namespace pinhole::lighting {

vec3 sampleImage(const Image& image, vec2 uv, bool decode) {
    const vec2 place = glm::fract(uv) * vec2(image.size) - 0.5F; // texel centres are whole numbers
    const vec2 weight = glm::fract(place);
    const auto texel = [&](int right, int up) {
        const ivec2 at = (ivec2(glm::floor(place)) + ivec2(right, up) + image.size) % image.size;
        const vec3 stored = vec3(image.at(at.x, at.y)) / 255.0F;
        return decode ? linearFromSrgb(stored) : stored;
    };
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), weight.x),
                    glm::mix(texel(0, 1), texel(1, 1), weight.x), weight.y);
}

mat3 tangentFrame(const std::array<vec3, 3>& corners, const std::array<vec2, 3>& uvs, vec3 normal) {
    // Each edge is Δu ∂P/∂u + Δv ∂P/∂v. Two edges give two equations, solved by Cramer's rule.
    const vec3 edge1 = corners[1] - corners[0];
    const vec3 edge2 = corners[2] - corners[0];
    const vec2 step1 = uvs[1] - uvs[0];
    const vec2 step2 = uvs[2] - uvs[0];
    const float sense = glm::sign(step1.x * step2.y - step2.x * step1.y);
    const vec3 alongU = sense * (edge1 * step2.y - edge2 * step1.y);
    const vec3 alongV = sense * (edge2 * step1.x - edge1 * step2.x);

    const vec3 tangent = normalizeOr(alongU - glm::dot(alongU, normal) * normal, vec3(0));
    const vec3 across = glm::cross(normal, tangent);
    // Where the texture is mirrored, v grows the other way.
    return {tangent, glm::dot(across, alongV) < 0 ? -across : across, normal};
}

vec3 unpackNormal(vec3 texel, float strength, bool flipGreen) {
    return (2.0F * texel - 1.0F) * vec3(strength, flipGreen ? -strength : strength, 1);
}

} // namespace pinhole::lighting
