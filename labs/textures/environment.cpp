#include "labs/textures/environment.h"

#include "core/noise.h"
#include "labs/textures/sampler.h"

#include <algorithm>

namespace pinhole::textures {
namespace {

constexpr int side = 256;
constexpr float texelAngle = 2.0F / side;
constexpr vec3 haze = rgb(0xF7E6CD);

/// From 0 to 1 as `inside` passes 0, over about `width`.
float edge(float inside, float width = texelAngle) {
    return glm::smoothstep(-width, width, inside);
}

vec3 sky(vec3 direction) {
    const float height = std::max(direction.y, 0.0F);
    vec3 color = glm::mix(haze, vec3(rgb(0x2E74CF)), std::sqrt(height));
    const float cloud =
        fractalNoise(1.6F * vec2(direction.x, direction.z) / (height + 0.22F), 4, 3);
    color = glm::mix(color, vec3(1),
                     glm::smoothstep(0.53F, 0.72F, cloud) * glm::smoothstep(0.05F, 0.3F, height));
    const float toSun = glm::distance(direction, glm::normalize(vec3(-1, 0.55F, 0.3F)));
    return glm::mix(color, vec3(rgb(0xFFF6C8)),
                    std::max(edge(0.1F - toSun), 0.8F * std::exp(-5 * toSun)));
}

vec3 court(vec3 direction) {
    const vec2 place = vec2(direction.x, direction.z) / std::max(-direction.y, 1e-3F);
    const float reach = glm::length(place);
    const float blur = 2.5F * texelAngle * (1 + reach * reach);
    const vec2 wave = glm::clamp(glm::sin(pi * 1.5F * place) / blur, -1.0F, 1.0F);
    const vec3 tiles =
        glm::mix(vec3(rgb(0x77839A)), vec3(rgb(0xE9E4DA)), 0.5F + 0.5F * wave.x * wave.y);
    return glm::mix(vec3(rgb(0x6FA055)), tiles, edge(4.5F - reach, blur / 2));
}

/// Puts an obelisk that stands towards `toward` over what lies behind it.
vec3 tower(vec3 behind, vec3 direction, vec3 toward, vec3 color) {
    const float ahead = glm::dot(direction, toward);
    if (ahead < 0.7F) {
        return behind;
    }
    const vec2 at = vec2(glm::dot(direction, glm::cross(toward, yAxis)), direction.y) / ahead;
    const float halfWidth = std::min(0.1F - 0.06F * at.y, 0.6F * (0.62F - at.y));
    return glm::mix(behind, color * glm::mix(0.75F, 1.05F, edge(at.x)),
                    edge(halfWidth - std::abs(at.x)) * edge(at.y + 0.2F));
}

vec3 landscapeAt(vec3 direction) {
    vec3 color = direction.y > 0 ? sky(direction) : haze;
    if (std::abs(direction.y) < 0.35F) {
        const vec2 bearing = glm::normalize(vec2(direction.x, direction.z));
        const float peaks = 0.42F * fractalNoise(3.0F * bearing + 9.0F, 4, 11) - 0.06F;
        const float hills = 0.13F * fractalNoise(2.5F * bearing + 9.0F, 2, 5) - 0.02F;
        color = glm::mix(color, glm::mix(vec3(rgb(0xB4BDD2)), vec3(rgb(0x66779F)), 4 * direction.y),
                         edge(peaks - direction.y));
        color = glm::mix(color, vec3(rgb(0x47794E)), edge(hills - direction.y));
    }
    if (direction.y < 0) {
        color = glm::mix(color, court(direction), edge(-direction.y - 0.05F));
    }
    color = tower(color, direction, xAxis, rgb(0xDE4A2A));
    return tower(color, direction, zAxis, rgb(0x1F5FC4));
}

/// `reach` is how much of the image one texel of a face covers.
vec3 colorAt(const MipChain& image, vec2 uv, vec2 reach) {
    const Lookup lookup = sample(image, {.filter = Filter::Mipmap, .wrap = Wrap::Clamp},
                                 {uv, {reach.x, 0}, {0, reach.y}});
    return srgbFromLinear(lightOn(lookup.value, image.encoding));
}

} // namespace

const CubeMap& landscape() {
    static const CubeMap cube = paintCube(side, landscapeAt);
    return cube;
}

CubeMap panorama(const MipChain& image) {
    const int texels = std::clamp(image.size().x / 4, side, 2 * side);
    return paintCube(texels, [&](vec3 direction) {
        const vec2 angles(std::atan2(direction.x, -direction.z), std::asin(direction.y));
        const vec2 whole(2 * pi, pi);
        return colorAt(image, 0.5F + angles / whole, 2.0F / static_cast<float>(texels) / whole);
    });
}

CubeMap sixCopies(const MipChain& image) {
    Image face{ivec2(side)};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const vec2 uv = (vec2(x, side - 1 - y) + 0.5F) / static_cast<float>(side);
            face.at(x, y) = toPixel({colorAt(image, uv, vec2(1.0F / side)), 1});
        }
    }
    CubeMap cube;
    cube.faces.fill(face);
    return cube;
}

} // namespace pinhole::textures
