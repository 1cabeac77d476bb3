// The ground and the distant hills.
#include "core/random.h"
#include "geometry/shapes.h"
#include "labs/games/cannon/framing.h"
#include "labs/games/cannon/scenery.h"

namespace pinhole::cannon {
namespace {

constexpr float halfBreadth = 66;
constexpr vec2 grassTile{8, 13}; ///< long in z, which the view foreshortens
constexpr int grassSize = 256;

/// Rolls smoothly between −1 and 1, without seeming to repeat.
float rolling(float x) {
    return 0.6F * std::sin(x) + 0.28F * std::sin(2.3F * x + 1.7F) +
           0.12F * std::sin(4.9F * x + 0.5F);
}

/// The point at depth `z` that is seen where `seen` is in the plane z = 0. The backdrop is composed
/// as a painter would, by where things appear.
vec3 behind(vec2 seen, float z) {
    return glm::mix(fieldEye, vec3(seen, 0), 1 - z / fieldEye.z);
}

struct Ridge {
    float z;
    float foot; ///< heights as seen; the foot is hidden by the ridge before
    float crest;
    float swell;
    float frequency;
    float phase;

    /// `climb` runs from 0 at the foot to 1 on the crest.
    [[nodiscard]] vec3 at(float x, float climb) const {
        const float top = crest + swell * rolling(frequency * x + phase);
        return behind({x, glm::mix(foot, top, std::sin(climb * pi / 2))}, z * (1 + 0.2F * climb));
    }
};

constexpr Ridge nearRidge{-26, 3.2F, 4.7F, 0.95F, 0.17F, 0.3F};
constexpr Ridge middleRidge{-58, 3.6F, 5.9F, 1.1F, 0.21F, 3.4F};
constexpr Ridge mountains{-150, 4.6F, 7.5F, 1.7F, 0.36F, 0.9F};
constexpr float windmillX = 7.2F;
constexpr float windmillHeight = 4.4F;

Mesh ridgeMesh(const Ridge& ridge, Color low, Color high) {
    constexpr float halfWidth = 36;
    Mesh mesh = surfaceStrip({96, 3}, [&](vec2 uv) {
        const float x = halfWidth * (2 * uv.x - 1);
        const vec3 slope = ridge.at(x + 0.5F, uv.y) - ridge.at(x - 0.5F, uv.y);
        return SurfacePoint{ridge.at(x, uv.y),
                            glm::normalize(vec3(-3 * slope.y / slope.x, 1, 0.4F))};
    });
    for (const vec2 uv : mesh.uvs) {
        mesh.colors.push_back(glm::mix(low, high, uv.y));
    }
    return mesh;
}

mat4 standing(vec3 foot, vec3 size) {
    return glm::scale(glm::translate(mat4(1), foot), size);
}

/// A cone with no base, which could not be seen.
Mesh spire(int sides) {
    return surfaceStrip({sides, 1}, [](vec2 uv) {
        const vec3 outward(std::sin(2 * pi * uv.x), 0, std::cos(2 * pi * uv.x));
        return SurfacePoint{glm::mix(outward, yAxis, uv.y), glm::normalize(outward + 0.5F * yAxis)};
    });
}

} // namespace

Mesh groundMesh(const Look& look) {
    struct Band {
        float front;
        float back;
        float mown; ///< how much lighter it is between the ends of the field
    };
    constexpr auto row = static_cast<float>(rowSpacing);
    constexpr auto bands = std::to_array<Band>({{22, 1.5F * row, 0},
                                                {1.5F * row, 0.5F * row, 0.13F},
                                                {0.5F * row, -0.5F * row, 0.06F},
                                                {-0.5F * row, -1.5F * row, 0.13F},
                                                {-1.5F * row, brow, 0}});
    Mesh ground;
    for (const Band& band : bands) {
        Mesh strip = surfaceStrip({44, band.mown > 0 ? 1 : 4}, [&](vec2 uv) {
            return SurfacePoint{
                {halfBreadth * (2 * uv.x - 1), 0, glm::mix(band.front, band.back, uv.y)}, yAxis};
        });
        for (size_t i = 0; i < strip.positions.size(); ++i) {
            const vec3 point = strip.positions[i];
            const float patch = rolling(0.3F * point.x + 2 * rolling(0.4F * point.z));
            const float mown = std::abs(point.x) < fieldEdge + 1 ? band.mown : 0;
            const float wild = band.mown > 0 ? 0.015F : 0.05F;
            const float light = 0.93F + mown + wild * patch - 0.012F * std::max(point.z - 5, 0.0F);
            strip.colors.push_back(look.grass * Color(light + 0.4F * mown, light, light, 1));
            strip.uvs[i] = vec2(point.x, -point.z) / grassTile;
        }
        append(ground, strip);
    }
    return ground;
}

Mesh rowLightMesh() {
    Mesh mesh = surfaceStrip({16, 1}, [](vec2 uv) {
        return SurfacePoint{{(fieldEdge + 3) * (2 * uv.x - 1), 0.02, rowSpacing * (0.5 - uv.y)},
                            yAxis};
    });
    for (const vec2 uv : mesh.uvs) {
        mesh.colors.push_back(rgb(0xFFFFB0, uv.x > 0 && uv.x < 1 ? 0.26F : 0));
    }
    return mesh;
}

Image grassTexture() {
    Image image(ivec2(grassSize), {128, 128, 128, 255});
    Random random(3);
    for (int blade = 0; blade < 5200; ++blade) {
        const int x = random.below(grassSize);
        const int y = random.below(grassSize);
        const int length = 4 + random.below(7);
        const float lean = random.uniform(-0.3F, 0.3F);
        const float tone = random.uniform(-0.035F, 0.035F);
        for (int i = 0; i < length; ++i) {
            // Dark at the root and yellower at the tip.
            const float light =
                tone + 0.04F * (static_cast<float>(i) / static_cast<float>(length) - 0.5F);
            const int column = x + static_cast<int>(lean * static_cast<float>(i));
            image.at((column + grassSize) % grassSize, (y + i) % grassSize) =
                toPixel({0.5F + 1.4F * light, 0.5F + light, 0.5F + 0.5F * light, 1});
        }
    }
    return image;
}

Mesh hillsMesh(const Look& look, bool detailed) {
    Mesh hills;
    const vec3 foot = nearRidge.at(windmillX, 0.8F);
    append(hills, cylinder(8, 0.62F),
           standing(foot - 1.0F * yAxis, {1.25F, windmillHeight + 1, 1.25F}), rgb(0xF3EADB));
    append(hills, spire(8), standing(foot + windmillHeight * yAxis, {1.05F, 1.2F, 1.05F}),
           rgb(0xB8503A));
    append(hills, cube(), standing(foot + vec3(0, 0.5F, 1.1F), {0.28F, 0.55F, 0.15F}),
           rgb(0x6B4A34));

    Random random(8);
    for (int wood = 0; wood < 16; ++wood) {
        const Ridge& ridge = wood % 2 == 0 ? nearRidge : middleRidge;
        const float middle = -27 + 3.5F * static_cast<float>(wood) + random.uniform(-1, 1);
        for (int tree = 0; tree < (detailed ? 9 : 5); ++tree) {
            const float x = middle + random.uniform(-1.2F, 1.2F);
            const float climb = random.uniform(0.35F, 0.95F);
            const float size = random.uniform(0.75F, 1.2F);
            if (std::abs(x - windmillX) > 1.6F) {
                append(hills, spire(5),
                       standing(ridge.at(x, climb) - 0.1F * yAxis, size * vec3(0.55F, 1.9F, 0.55F)),
                       rgb(0x2F7048));
            }
        }
    }
    const Color dim(0.8F, 0.86F, 0.9F, 1);
    append(hills,
           ridgeMesh(nearRidge, look.grass * dim, glm::mix(look.grass, rgb(0xC9D266), 0.35F)));
    append(hills, ridgeMesh(middleRidge, look.grass * dim * dim, look.grass * dim));
    append(hills, ridgeMesh(mountains, rgb(0x9AB4CC), rgb(0x44608C)));
    return hills;
}

Mesh sailsMesh() {
    Mesh sails;
    for (int sail = 0; sail < 4; ++sail) {
        const mat4 turn = glm::rotate(mat4(1), static_cast<float>(sail) * pi / 2, zAxis);
        append(sails, cube(), turn * standing({0, 1.5F, 0.05F}, {0.06F, 1.5F, 0.05F}),
               rgb(0x6B4A34));
        append(sails, cube(), turn * standing({0.36F, 1.85F, 0}, {0.3F, 1.1F, 0.02F}),
               rgb(0xFFFBF0));
    }
    return sails;
}

vec3 sailsHub() {
    return nearRidge.at(windmillX, 0.8F) + vec3(0, windmillHeight - 0.1F, 1.3F);
}

} // namespace pinhole::cannon
