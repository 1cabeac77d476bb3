#include "labs/games/voxel/land_painter.h"

#include "render/water.h"

#include <ranges>

namespace pinhole::voxelgame {
namespace {

// In blocks.
constexpr float plantReachWhenLow = 44;
constexpr float plantReachWhenHigh = 96;
constexpr float lanternReach = 13;
constexpr float reachUnderWater = 56;

/// A block that is fewer pixels wide than this is drawn in its texture's mean colour.
constexpr float plainPixelsWhenLow = 6;
constexpr float plainPixelsWhenHigh = 1;

constexpr float fogStart = 0.62F; ///< of the reach

vec3 nearestIn(const Box& box, vec3 point) {
    return glm::clamp(point, box.min, box.max);
}

Color tintOf(const voxel::Tile& tile, Tint tint) {
    const ivec2 parity = tile.chunk >> tile.level & 1;
    const int ink = tint == Tint::Chunks ? parity.x + 2 * parity.y : tile.level;
    return withAlpha(tintColors.at(ink), tint == Tint::Chunks || tint == Tint::Detail ? 0.75F : 0);
}

} // namespace

WaterLook waterLookOf(const Scene& scene) {
    const Daylight& light = scene.daylight;
    const vec3 brightness = light.ambient + light.direct * light.towardSun.y;
    return {.tint = srgbFromLinear(vec3(0.008F, 0.095F, 0.17F) * brightness),
            .absorption = scene.underwater ? vec3(0.2F, 0.085F, 0.07F) : vec3(0.42F, 0.2F, 0.17F),
            .shoreDepth = 0.12F,
            .rippleStrength = 0.012F,
            .rippleSize = 8,
            .bumpiness = 0.2F,
            .shininess = 700};
}

std::vector<gpu::Uniform> airUniforms(const Scene& scene, const Sight& sight) {
    const float fogEnd = scene.game.display.fog ? scene.reach() : 1e6F;
    return {{"eye", sight.half.camera.eye()},
            {"fogRange", vec2(fogStart, 1) * fogEnd},
            {"horizonColor", vec3(scene.daylight.sky.horizon)},
            {"zenithColor", vec3(scene.daylight.sky.zenith)}};
}

bool isInReach(const Scene& scene, const Sight& sight, const Box& box) {
    const vec3 eye = scene.local(scene.viewpoint.eye);
    const vec3 offset = nearestIn(box, eye) - eye;
    return std::hypot(offset.x, offset.z) <
           std::min(scene.reach(), sight.submerged ? reachUnderWater : 1e6F);
}

LandPainter::LandPainter(const Scene& scene, gpu::Pass& pass, const Sight& sight,
                         const gpu::Texture& blocks)
    : scene_(scene), pass_(pass), sight_(sight), eye_(sight.half.camera.eye()),
      plantReach_(scene.detailed ? plantReachWhenHigh : plantReachWhenLow),
      textureReach_(sight.scale * static_cast<float>(scene.view.pixels.y) *
                    scene.camera.clipFromView[1][1] / 2 /
                    (scene.detailed ? plainPixelsWhenHigh : plainPixelsWhenLow)),
      lantern_(std::max(0.5F * scene.daylight.night,
                        1 - scene.opennessAt(scene.viewpoint.eye - dvec3(0, 5, 0)))),
      inspected_(scene.game.display.wireframe || scene.game.display.tint != Tint::Off),
      uniforms_(airUniforms(scene, sight)) {
    const WaterLook water = waterLookOf(scene);
    const Display& display = scene.game.display;
    // The wind repeats over 16 blocks and 2π seconds, so neither number need be large.
    const auto wind = static_cast<float>(std::fmod(scene.seconds, 2 * glm::pi<double>()));
    uniforms_.insert(uniforms_.end(), {{"clipFromWorld", sight.half.camera.clipFromWorld()},
                                       {"blocks", &blocks},
                                       {"towardSun", scene.daylight.towardSun},
                                       {"sunLight", scene.daylight.direct},
                                       {"skyLight", scene.daylight.ambient},
                                       {"lakeLevel", voxel::seaLevel - voxel::waterDrop},
                                       {"murk", water.tint},
                                       {"murkAbsorption", water.absorption},
                                       {"plants", vec2(plantReach_, wind)}});
    if (sight.half.keep) {
        uniforms_.push_back({"keptSide", sight.half.keep->equation()});
    }
    if (inspected_) {
        uniforms_.push_back({"wireframe", display.wireframe});
        uniforms_.push_back({"tintCascades", display.tint == Tint::Cascades});
    }
    if (sight.shadows != nullptr) {
        shadowUniforms_ = sight.shadows->uniforms();
    }
}

void LandPainter::draw(const std::string& label, const PlacedTile& tile, std::vector<gpu::Run> runs,
                       gpu::State state, std::string defines) {
    std::erase_if(runs, [](gpu::Run run) { return run.count == 0; });
    if (runs.empty()) {
        return;
    }
    // A software renderer pays for each line of a shader in each pixel, so a tile gets only the
    // lines that it needs.
    std::vector<gpu::Uniform> uniforms = uniforms_;
    uniforms.push_back({"tilePlace", tile.place()});
    const float distance = glm::distance(nearestIn(tile.bounds, eye_), eye_);
    if (sight_.shadows != nullptr && distance < sight_.shadows->reach()) {
        defines += " SHADOWS";
        uniforms.insert(uniforms.end(), shadowUniforms_.begin(), shadowUniforms_.end());
    }
    if (sight_.submerged) {
        defines += " SUBMERGED";
    }
    if (sight_.half.keep) {
        defines += " CLIPPED";
        state.clipDistances = 1;
    } else if (lantern_ > 0 && distance < lanternReach) {
        defines += " LANTERN";
        uniforms.push_back({"lantern", vec2(lantern_, lanternReach)});
    }
    if (inspected_) {
        defines += " INSPECT";
        uniforms.push_back({"tileTint", tintOf(tile.key.tile, scene_.game.display.tint)});
    }
    pass_.draw(
        {.label = label,
         .program = scene_.view.device.program("voxel/land.vert", "voxel/land.frag", defines),
         .mesh = tile.loaded->mesh,
         .state = state,
         .uniforms = std::move(uniforms),
         .runs = runs});
}

void LandPainter::opaque(std::span<const PlacedTile> tiles) {
    for (const PlacedTile& tile : tiles) {
        // If the eye is behind the rearmost face that could look one way, it is behind them all.
        std::vector<gpu::Run> runs;
        for (const voxel::Face face : voxel::allFaces) {
            const int axis = voxel::axesOf(face).normal;
            const bool seen = voxel::signOf(face) > 0 ? eye_[axis] > tile.bounds.min[axis]
                                                      : eye_[axis] < tile.bounds.max[axis];
            if (seen || !scene_.game.display.culling) {
                runs.push_back(tile.loaded->runOf(face));
            }
        }
        const bool plain =
            !inspected_ && glm::distance(nearestIn(tile.bounds, eye_), eye_) > textureReach_;
        draw("blocks", tile, std::move(runs), {.cull = cullFor(sight_.half)}, plain ? "PLAIN" : "");
    }
}

void LandPainter::cutOut(std::span<const PlacedTile> tiles) {
    for (const PlacedTile& tile : tiles) {
        std::vector runs{tile.loaded->runOf(voxel::TilePart::Glass)};
        if (!sight_.half.keep && glm::distance(nearestIn(tile.bounds, eye_), eye_) < plantReach_) {
            runs.push_back(tile.loaded->runOf(voxel::TilePart::Plants));
        }
        draw("glass and plants", tile, std::move(runs), {}, "CUT_OUT");
    }
}

void LandPainter::water(std::span<const PlacedTile> tiles) {
    for (const PlacedTile& tile : std::views::reverse(tiles)) {
        draw("standing water", tile, {tile.loaded->runOf(voxel::TilePart::Water)},
             {.depthWrite = false, .blend = gpu::Blend::Alpha}, "CUT_OUT BLENDED");
    }
}

} // namespace pinhole::voxelgame
