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
constexpr float endless = 1e6;

/// A block that is fewer pixels wide than this is drawn in its texture's mean colour.
constexpr float plainPixelsWhenLow = 6;
constexpr float plainPixelsWhenHigh = 1;

constexpr float waterOpacity = 0.7F;
constexpr float fogStart = 0.7F; ///< of the reach

vec3 nearestIn(const Box& box, vec3 point) {
    return glm::clamp(point, box.min, box.max);
}

/// The cascades that the sunlit part of a tile lies in. One more than the last stands for none.
struct Cascades {
    size_t first = 0;
    size_t last = 0;
    vec4 ends{endless}; ///< from the first on
};

Cascades cascadesOf(const PlacedTile& tile, vec3 eye, std::span<const float> ends) {
    Box sunlit = tile.bounds;
    sunlit.min.y = std::min(tile.loaded->shape.lowestInSun, sunlit.max.y);
    const auto cascadeAt = [&](vec3 offset) -> size_t {
        return std::ranges::lower_bound(ends, glm::length(offset)) - ends.begin();
    };
    Cascades cascades{cascadeAt(nearestIn(sunlit, eye) - eye),
                      cascadeAt(glm::max(glm::abs(sunlit.min - eye), glm::abs(sunlit.max - eye)))};
    std::ranges::copy(ends.subspan(cascades.first), &cascades.ends.x);
    return cascades;
}

Color tintOf(const voxel::Tile& tile, Tint tint, std::optional<size_t> cascade) {
    const ivec2 parity = tile.chunk >> tile.level & 1;
    const std::optional<size_t> ink = tint == Tint::Chunks     ? parity.x + 2 * parity.y
                                      : tint == Tint::Detail   ? tile.level
                                      : tint == Tint::Cascades ? cascade
                                                               : std::nullopt;
    return ink ? withAlpha(tintColors.at(*ink), 0.75F) : Color(0);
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
    const float fogEnd = scene.game.display.fog ? scene.reach() : endless;
    return {{"eye", sight.half.camera.eye()},
            {"fogRange", vec2(fogStart, 1) * fogEnd},
            {"horizonColor", vec3(scene.daylight.sky.horizon)},
            {"zenithColor", vec3(scene.daylight.sky.zenith)}};
}

bool isInReach(const Scene& scene, const Sight& sight, const Box& box) {
    const vec3 eye = scene.local(scene.viewpoint.eye);
    const vec3 offset = nearestIn(box, eye) - eye;
    return std::hypot(offset.x, offset.z) <
           std::min(scene.reach(), sight.submerged ? reachUnderWater : endless);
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

    // The wind repeats over 16 blocks and 2π seconds, so neither number need be large.
    const auto wind = static_cast<float>(std::fmod(scene.seconds, 2 * glm::pi<double>()));
    uniforms_.insert(uniforms_.end(), {{"clipFromWorld", sight.half.camera.clipFromWorld()},
                                       {"blocks", &blocks},
                                       {"towardSun", scene.daylight.towardSun},
                                       {"sunLight", scene.daylight.direct},
                                       {"skyLight", scene.daylight.ambient},
                                       {"lakeLevel", lakeLevel},
                                       {"murk", water.tint},
                                       {"murkAbsorption", water.absorption},
                                       {"plants", vec2(plantReach_, wind)}});
    if (sight.half.keep) {
        uniforms_.push_back({"keptSide", sight.half.keep->equation()});
    }

    if (sight.shadows != nullptr) {
        shadowUniforms_ = sight.shadows->uniforms();
    }
}

void LandPainter::draw(const std::string& label, const PlacedTile& tile, std::vector<gpu::Run> runs,
                       gpu::State state, std::string defines, bool facesSun) {
    std::erase_if(runs, [](gpu::Run run) { return run.count == 0; });
    if (runs.empty()) {
        return;
    }
    // A software renderer pays for each line of a shader in each pixel, so a tile gets only the
    // lines that it needs.
    std::vector<gpu::Uniform> uniforms = uniforms_;
    uniforms.push_back({"tilePlace", tile.place()});
    uniforms.push_back({"opacity", state.blend == gpu::Blend::Off ? 1 : waterOpacity});
    const std::span<const float> ends =
        sight_.shadows != nullptr ? sight_.shadows->ends() : std::span<const float>();
    const Cascades cascades = cascadesOf(tile, eye_, ends);
    uniforms.push_back({"mapEnds", cascades.ends});
    if (facesSun && cascades.first < ends.size()) {
        const size_t count = cascades.last - cascades.first + 1;
        defines += count == 1 ? " SHADOWS" : count == 2 ? " SHADOWS TWO_MAPS" : " SHADOWS ALL_MAPS";
        uniforms.insert(uniforms.end(), shadowUniforms_.begin(), shadowUniforms_.end());
    }
    if (sight_.submerged) {
        defines += " SUBMERGED";
    }
    if (sight_.half.keep) {
        defines += " CLIPPED";
        state.clipDistances = 1;
    } else if (lantern_ > 0 && glm::distance(nearestIn(tile.bounds, eye_), eye_) < lanternReach) {
        defines += " LANTERN";
        uniforms.push_back({"lantern", vec2(lantern_, lanternReach)});
    }
    if (inspected_) {
        defines += " INSPECT";
        mat4 tints(0);
        for (int i = 0; i < 4; ++i) {
            const size_t cascade = cascades.first + i;
            tints[i] = tintOf(tile.key.tile, scene_.game.display.tint,
                              cascade < ends.size() ? std::optional(cascade) : std::nullopt);
        }
        uniforms.insert(uniforms.end(),
                        {{"wireframe", scene_.game.display.wireframe}, {"tints", tints}});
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
        std::vector<gpu::Run> sunny;
        std::vector<gpu::Run> shady; // these need no shadow map
        for (const voxel::Face face : voxel::allFaces) {
            // If the eye is behind the rearmost face that could look one way, it is behind them
            // all.
            const int axis = voxel::axesOf(face).normal;
            const bool seen = voxel::signOf(face) > 0 ? eye_[axis] > tile.bounds.min[axis]
                                                      : eye_[axis] < tile.bounds.max[axis];
            const bool facesAway =
                glm::dot(vec3(voxel::normalOf(face)), scene_.daylight.towardSun) <= 0;
            if (seen || !scene_.game.display.culling) {
                (facesAway && sight_.shadows != nullptr ? shady : sunny)
                    .push_back(tile.loaded->runOf(face));
            }
        }
        const bool plain =
            !inspected_ && glm::distance(nearestIn(tile.bounds, eye_), eye_) > textureReach_;
        const gpu::State state{.cull = cullFor(sight_.half)};
        draw("blocks", tile, std::move(sunny), state, plain ? "PLAIN" : "");
        draw("blocks that face away from the sun", tile, std::move(shady), state,
             plain ? "PLAIN" : "", false);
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
             {.depthWrite = false, .blend = gpu::Blend::Alpha}, "CUT_OUT");
    }
}

} // namespace pinhole::voxelgame
