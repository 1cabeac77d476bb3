#include "labs/games/space/star_box.h"

#include "geometry/painting.h"
#include "geometry/shapes.h"
#include "labs/games/space/textures.h"
#include "render/gpu_mesh.h"

#include <cmath>

namespace pinhole::space {
namespace {

constexpr int faceSide = 160; // texels
constexpr int starCount = 3200;

// The faces stand one above another in one picture.
constexpr std::array faceNormals{xAxis,          vec3(-1, 0, 0), yAxis,
                                 vec3(0, -1, 0), zAxis,          vec3(0, 0, -1)};
constexpr ivec2 pictureSize{faceSide, faceSide * 6};

/// The outermost texels lie on the cube's edges, so that neighbouring faces agree there.
vec3 placeOf(int face, vec2 texel) {
    const vec3 normal = faceNormals.at(face);
    const vec3 right = perpendicularTo(normal);
    const vec2 across = 2.0F * texel / float{faceSide - 1} - 1.0F;
    return normal + across.x * right + across.y * glm::cross(normal, right);
}

Image paintFaces(int level) {
    return paintImage(pictureSize, [level](ivec2 texel) {
        const vec3 place = placeOf(texel.y / faceSide, vec2(texel.x, texel.y % faceSide));
        return vec4(nebulaToward(glm::normalize(place), level), 1);
    });
}

Mesh boxMesh() {
    Mesh mesh;
    for (int face = 0; face < 6; ++face) {
        const auto first = static_cast<uint32_t>(mesh.positions.size());
        for (const vec2 corner : {vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)}) {
            const vec2 texel = corner * float{faceSide - 1};
            mesh.positions.push_back(placeOf(face, texel));
            mesh.uvs.push_back((texel + 0.5F + vec2(0, face * faceSide)) / vec2(pictureSize));
        }
        mesh.indices.insert(mesh.indices.end(),
                            {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    return mesh;
}

/// Most are faint, and a third crowd toward the galaxy's plane. Each one's u is its size.
Mesh starMesh() {
    Mesh mesh{.topology = Topology::Points};
    Random random(7);
    const vec3 pole = galacticPole();
    const vec3 side = perpendicularTo(pole);
    for (int i = 0; i < starCount; ++i) {
        const float height = random.uniform(-1, 1) * (i % 3 == 0 ? 0.22F : 1);
        const float angle = random.uniform(0, 2 * pi);
        const float brightness = std::pow(random.uniform(), 5.0F);
        const Color tint = glm::mix(rgb(0xA8C4FF), rgb(0xFFE0B8), random.uniform());
        mesh.positions.push_back(height * pole + std::sqrt(1 - height * height) *
                                                     (std::cos(angle) * side +
                                                      std::sin(angle) * glm::cross(pole, side)));
        mesh.uvs.emplace_back(2.6F + 1.8F * brightness, 0);
        mesh.colors.push_back(withAlpha(tint, 0.3F + 0.7F * std::sqrt(brightness)));
    }
    return mesh;
}

} // namespace

StarBox::StarBox()
    : box_(uploadMesh("star box", boxMesh())), stars_(uploadMesh("stars", starMesh())) {}

void StarBox::draw(const Scene& scene, gpu::Pass& pass) {
    if (!faces_ || paintedLevel_ != scene.game.level) {
        paintedLevel_ = scene.game.level;
        faces_.emplace(gpu::TextureDescription{.label = "star box"}, paintFaces(paintedLevel_));
    }
    gpu::Device& device = scene.view.device;
    constexpr gpu::DepthTest behindAll = gpu::DepthTest::LessOrEqual;
    pass.draw({.label = "star box",
               .program = device.program("space/sky.vert", "space/sky.frag"),
               .mesh = box_,
               .state = {.depthTest = behindAll, .depthWrite = false},
               .uniforms = {{"clipFromWorld", scene.clipFromWorld}, {"faces", &*faces_}}});
    pass.draw(
        {.label = "stars",
         .program = device.program("space/sky.vert", "space/sky.frag", "STARS"),
         .mesh = stars_,
         .state = {.depthTest = behindAll, .depthWrite = false, .blend = gpu::Blend::Additive},
         .uniforms = {{"clipFromWorld", scene.clipFromWorld}, {"scale", scene.view.scale}}});
}

} // namespace pinhole::space
