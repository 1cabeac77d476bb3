#include "labs/games/voxel/lakes.h"

#include <algorithm>

namespace pinhole::voxelgame {
namespace {

/// How far ripples can push a look-up, in clip space.
constexpr float rippleMargin = 0.06F;

/// The part of the picture, from −1 to 1, that a set of rectangles may cover.
struct Extent {
    vec2 low{1};
    vec2 high{-1};

    void add(const std::array<vec4, 4>& clipCorners) {
        constexpr float nearest = 0.01F;
        for (size_t i = 0; i < clipCorners.size(); ++i) {
            // A side that passes behind the eye counts up to where it does.
            const vec4 from = clipCorners.at(i);
            const vec4 to = clipCorners.at((i + 1) % clipCorners.size());
            if (from.w >= nearest) {
                add(from);
            }
            if ((from.w < nearest) != (to.w < nearest)) {
                add(glm::mix(from, to, (nearest - from.w) / (to.w - from.w)));
            }
        }
    }

    void add(vec4 clip) {
        const vec2 place = glm::clamp(vec2(clip) / clip.w, -1.0F, 1.0F);
        low = glm::min(low, place - rippleMargin);
        high = glm::max(high, place + rippleMargin);
    }
};

} // namespace

Lakes::Lakes() : mesh_({.label = "lakes", .layout = {{3}}, .streaming = true}) {}

void Lakes::prepare(const Scene& scene, std::span<const PlacedTile> tiles,
                    const DrawWorld& drawWorld) {
    const mat4 clipFromWorld = scene.camera.clipFromWorld();
    const FrustumTest inView(scene.camera);
    const bool reflects = scene.game.display.reflections;
    // Opaque patches overlap a little, which closes the pinholes where a corner meets a side.
    const float overlap = reflects ? 0.004F : 0;

    std::vector<vec3> vertices;
    Extent extent;
    for (const PlacedTile& tile : tiles) {
        for (const auto [corner, size] : tile.loaded->shape.lake) {
            const vec2 low = vec2(tile.bounds.min.x, tile.bounds.min.z) + vec2(corner) - overlap;
            const vec2 high = low + vec2(size) + 2 * overlap;
            const std::array corners{vec3(low.x, lakeLevel, low.y), vec3(low.x, lakeLevel, high.y),
                                     vec3(high.x, lakeLevel, high.y),
                                     vec3(high.x, lakeLevel, low.y)};
            if (inView({corners[0], corners[2]})) {
                std::array<vec4, 4> clipCorners{};
                std::ranges::transform(corners, clipCorners.begin(),
                                       [&](vec3 point) { return clipFromWorld * vec4(point, 1); });
                extent.add(clipCorners);
                vertices.insert(vertices.end(), corners.begin(), corners.end());
            }
        }
    }
    mesh_.upload(std::span(vertices), voxel::quadIndices(vertices.size() / 4));
    if (vertices.empty() || !reflects) {
        return;
    }

    const mirror::Plane plane = mirror::levelPlane(lakeLevel);
    const bool fromBelow = scene.camera.eye().y < lakeLevel;
    const Color deep(waterLookOf(scene).tint, 1);
    const Color sky = scene.daylight.sky.horizon;
    const float scale = scene.detailed ? 1 : 0.5F;
    const auto drawHalf = [&](bool submerged) {
        return [&, submerged](gpu::Pass& pass, const mirror::HalfView& half) {
            drawWorld(pass, {half, submerged, scale},
                      FrustumTest(half.camera, extent.low, extent.high));
        };
    };
    textures_.drawReflection(scene.view, mirror::reflectionView(scene.camera, plane, 0.05F), scale,
                             fromBelow ? deep : sky, drawHalf(fromBelow));
    textures_.drawRefraction(scene.view, mirror::refractionView(scene.camera, plane, 0.3F), scale,
                             fromBelow ? sky : deep, drawHalf(false));
}

void Lakes::draw(const Scene& scene, gpu::Pass& pass, const Sight& sight) {
    if (mesh_.count() == 0) {
        return;
    }
    const WaterLook look = waterLookOf(scene);
    const bool reflects = scene.game.display.reflections;
    std::vector<gpu::Uniform> uniforms = airUniforms(scene, sight);
    uniforms.push_back({"clipFromWorld", scene.camera.clipFromWorld()});
    if (reflects) {
        const WaterScene water{.camera = scene.camera,
                               .level = lakeLevel,
                               .look = look,
                               .towardSun = scene.daylight.towardSun,
                               .sunLight = scene.daylight.direct,
                               .seconds = scene.seconds,
                               .origin = {scene.origin.x, scene.origin.z}};
        std::erase_if(uniforms, [](const gpu::Uniform& uniform) { return uniform.name == "eye"; });
        std::ranges::move(surface_.shadingUniforms(scene.view, textures_, water),
                          std::back_inserter(uniforms));
    } else {
        uniforms.push_back({"deepColor", look.tint});
    }
    pass.draw({.label = "lakes",
               .program = scene.view.device.program("voxel/lake.vert", "voxel/lake.frag",
                                                    reflects ? "RIPPLES" : ""),
               .mesh = mesh_,
               .state = {.blend = reflects ? gpu::Blend::Off : gpu::Blend::Alpha},
               .uniforms = std::move(uniforms)});
}

} // namespace pinhole::voxelgame
