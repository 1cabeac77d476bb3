#include "labs/textures/cube_map.h"

#include "labs/textures/sampler.h"

namespace pinhole::textures {
namespace {

constexpr auto crossCells = std::to_array<vec2>({{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}});

vec3 centerOf(int face, ivec2 texel, int side) {
    return directionOf({face, (vec2(texel) + 0.5F) / static_cast<float>(side)});
}

} // namespace

std::optional<FacePoint> facePointOf(vec3 direction) {
    const vec3 size = glm::abs(direction);
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    if (size[axis] == 0) {
        return std::nullopt;
    }
    const int face = 2 * axis + (direction[axis] < 0 ? 1 : 0);
    const FaceAxes& axes = cubeFaces.at(face);
    const vec2 across(glm::dot(direction, axes.s), glm::dot(direction, axes.t));
    return FacePoint{face, (across / size[axis] + 1.0F) / 2.0F};
}

vec3 directionOf(FacePoint point) {
    const FaceAxes& axes = cubeFaces.at(point.face);
    const vec2 across = 2.0F * point.st - 1.0F;
    return axes.major + across.x * axes.s + across.y * axes.t;
}

CubeMap paintCube(int side, const std::function<vec3(vec3)>& colorOf) {
    CubeMap cube;
    for (int face = 0; face < 6; ++face) {
        Image& image = cube.faces.at(face) = Image(ivec2(side));
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                image.at(x, y) =
                    toPixel({colorOf(glm::normalize(centerOf(face, {x, y}, side))), 1});
            }
        }
    }
    return cube;
}

vec3 sampleCube(const CubeMap& cube, FacePoint point) {
    const ivec2 size = cube.faces.front().size;
    const Cell cell = cellAt(point.st, size);
    vec3 light(0);
    for (const ivec2 offset : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
        // The direction of a texel beyond the edge leads to the neighbouring face.
        const FacePoint owner = *facePointOf(centerOf(point.face, cell.corner + offset, size.x));
        const ivec2 texel = glm::min(texelAt(owner.st, size), size - 1);
        light += static_cast<float>(cell.weight(offset)) *
                 vec3(decoded(cube.faces.at(owner.face).at(texel.x, texel.y), TexelEncoding::Srgb));
    }
    return light;
}

vec2 crossPointOf(FacePoint point) {
    return crossCells.at(point.face) + point.st;
}

std::optional<FacePoint> facePointInCross(vec2 point) {
    for (int face = 0; face < 6; ++face) {
        if (glm::floor(point) == crossCells.at(face)) {
            return FacePoint{face, glm::fract(point)};
        }
    }
    return std::nullopt;
}

} // namespace pinhole::textures
