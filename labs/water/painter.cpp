#include "labs/water/painter.h"

#include "geometry/shapes.h"
#include "labs/water/lake.h"
#include "labs/water/props.h"
#include "render/toolbox.h"

namespace pinhole::water {
namespace {

constexpr Color horizon = rgb(0xF3EBDC);
constexpr Color zenith = rgb(0x4F9BE6);
constexpr Color haze = rgb(0xB4CCE6);
constexpr float hazeDensity = 0.011F;
constexpr vec3 sunLight{0.95F, 0.84F, 0.66F};
constexpr Color blendedBlue = rgb(0x1C7FB8);
constexpr Color ballColor = rgb(0xFF9A1A);
constexpr Color marble = rgb(0xD8CFC0);
constexpr vec4 keepAll{0, 0, 0, 1};

/// One draw of scenery.
struct Piece {
    std::string label;
    const gpu::Mesh& mesh;
    mat4 worldFromModel{1};
    Color color{1};
    bool twoSided = false;
    uint32_t first = 0;
    std::optional<uint32_t> count;
    const gpu::Texture* texture = nullptr;
    vec4 uvTransform{1, 1, 0, 0};
};

struct SceneryBrush {
    const WaterLab& lab;
    View& view;
    gpu::Pass& pass;
    const SceneryPass& how;

    void draw(const Piece& piece) const {
        const Camera& camera = how.half.camera;
        std::vector<gpu::Uniform> uniforms{
            {"clipFromWorld", camera.clipFromWorld()},
            {"worldFromModel", piece.worldFromModel},
            {"normalFromModel", normalMatrix(piece.worldFromModel)},
            {"clipPlane", how.half.keep ? how.half.keep->equation() : keepAll},
            {"cutaway", how.cutaway ? how.cutaway->equation() : keepAll},
            {"paint", vec4(linearFromSrgb(piece.color), how.opacity)},
            {"eye", camera.eye()},
            {"towardSun", lab.towardSun()},
            {"sunLight", sunLight},
            {"haze", vec4(linearFromSrgb(haze), how.submerged || how.cutaway ? 0 : hazeDensity)},
            {"waterTint", linearFromSrgb(lab.look.tint)},
            {"tintShare", how.submerged ? lab.look.tintShare : 0},
            {"absorption", how.submerged ? lab.look.absorption : vec3(0)},
            {"pointSize", 3 * view.scale},
        };
        if (piece.texture != nullptr) {
            uniforms.push_back({"colorMap", piece.texture});
            uniforms.push_back({"uvTransform", piece.uvTransform});
        }
        const bool opaque = how.opacity >= 1;
        pass.draw({.label = piece.label,
                   .program = view.device.program("water/scenery.vert", "water/scenery.frag",
                                                  piece.texture != nullptr ? "TEXTURED" : ""),
                   .mesh = piece.mesh,
                   .state = {.cull = piece.twoSided || (how.cutaway && opaque) ? gpu::Cull::None
                                                                               : cullFor(how.half),
                             .depthWrite = opaque,
                             .blend = opaque ? gpu::Blend::Off : gpu::Blend::Alpha,
                             .clipDistances = 2},
                   .uniforms = std::move(uniforms),
                   .first = piece.first,
                   .count = piece.count});
    }

    /// A level clip plane removes a whole end of the sorted triangles, which need not be sent.
    void drawGround(const gpu::Mesh& mesh) const {
        const auto cornersUnder = [](const std::vector<float>& heights, float height) {
            return static_cast<uint32_t>(
                3 * (std::ranges::lower_bound(heights, height) - heights.begin()));
        };
        const std::optional<mirror::Plane>& keep = how.half.keep;
        const uint32_t first =
            keep && keep->normal == yAxis ? cornersUnder(lake().highestSoFar, -keep->offset) : 0;
        const uint32_t end = keep && keep->normal == -yAxis
                                 ? cornersUnder(lake().lowest, keep->offset)
                                 : mesh.count();
        const uint32_t shore = std::clamp(cornersUnder(lake().lowest, lab.level), first, end);
        draw({.label = "banks", .mesh = mesh, .first = shore, .count = end - shore});

        // The bed stands for solid earth, which a camera below it cannot see through.
        draw({.label = "bed",
              .mesh = mesh,
              .twoSided = true,
              .first = first,
              .count = shore - first});
    }

    /// A user's model may be open, or wound the wrong way, and is then drawn on both sides.
    void drawModel() const {
        const Model& model = *lab.model;
        const GpuModel& uploaded = view.toolbox.model(model);
        for (const Part& part : model.parts) {
            const int texture = part.material.texture;
            const bool colored = texture >= 0 || !model.mesh.colors.empty();
            draw({.label = "model",
                  .mesh = uploaded.mesh,
                  .worldFromModel = lab.worldFromModel(),
                  .color = part.material.color.value_or(colored ? Color(1) : marble),
                  .twoSided = !lab.modelIsSolid,
                  .first = part.first,
                  .count = part.count,
                  .texture = texture >= 0 ? &uploaded.textures.at(texture) : nullptr,
                  .uvTransform = part.material.uvTransform});
        }
    }

    /// It is ballasted, so it leans less than the water does.
    void drawCork(const gpu::Mesh& mesh) const {
        constexpr float ballast = 4;
        const double seconds = secondsShown(lab, view);
        const vec3 center = lab.waterAt(lab.cork, seconds);
        const vec3 up =
            normalizeOr(waveAt(lab.waves, lab.cork, seconds).normal + ballast * yAxis, yAxis);
        const vec3 side = normalizeOr(glm::cross(up, zAxis), xAxis);
        draw({"cork", mesh,
              mat4(vec4(side, 0), vec4(up, 0), vec4(glm::cross(side, up), 0), vec4(center, 1))});
    }

    /// Whether anything between two heights can be left by the clip plane.
    [[nodiscard]] bool keepsAnyOf(float low, float high) const {
        const std::optional<mirror::Plane>& keep = how.half.keep;
        return !keep || std::abs(keep->normal.y) < 1 || keep->distanceTo(low * yAxis) > 0 ||
               keep->distanceTo(high * yAxis) > 0;
    }
};

/// Flat water is one quad. A single wave needs columns only, and so can afford many.
ivec2 cellsFor(const WaterLab& lab) {
    if (lab.waves.empty()) {
        return ivec2(1);
    }
    const float wavesAcross = 2 * lakeReach / lab.waveLength;
    return lab.waves.size() == 1 ? ivec2(32 * wavesAcross, 1)
                                 : ivec2(static_cast<int>(std::min(12 * wavesAcross, 128.0F)));
}

WaterScene waterOf(const WaterLab& lab, const View& view) {
    return {.camera = view.camera,
            .level = lab.level,
            .look = lab.look,
            .waves = lab.waves,
            .towardSun = lab.towardSun(),
            .sunLight = sunLight,
            .seconds = secondsShown(lab, view)};
}

mat4 worldFromWater(const WaterLab& lab) {
    return glm::translate(mat4(1), lab.level * yAxis);
}

Color deep(const WaterLab& lab) {
    return {lab.look.tint, 1};
}

} // namespace

double secondsShown(const WaterLab& lab, const View& view) {
    return lab.seconds - (lab.moving() ? (1 - view.blend) * secondsPerTick : 0);
}

Painter::Painter()
    : ground_(uploadMesh("ground", lake().ground)),
      mountains_(uploadMesh("mountains", lake().mountains)),
      ashore_(uploadMesh("trees and buildings", lake().ashore)),
      awash_(uploadMesh("stones and jetty", lake().awash)),
      plinth_(uploadMesh("plinth", plinthMesh())), cork_(uploadMesh("cork", corkMesh())) {}

const gpu::Texture& Painter::reflection(const WaterLab& lab, View& view) {
    const bool submerged = lab.readouts.submerged;
    texturesOf(view).drawReflection(view, lab.reflectionView(view.camera), lab.reflectionScale,
                                    deep(lab), [&](gpu::Pass& pass, const mirror::HalfView& half) {
                                        scenery(lab, view, pass, {half, submerged});
                                        if (!submerged) {
                                            sky(lab, view, pass, half.camera);
                                        }
                                    });
    return texturesOf(view).reflection().color();
}

const gpu::Texture& Painter::refraction(const WaterLab& lab, View& view) {
    texturesOf(view).drawRefraction(view, lab.refractionView(view.camera), 1, deep(lab),
                                    [&](gpu::Pass& pass, const mirror::HalfView& half) {
                                        scenery(lab, view, pass, {half});
                                        if (lab.readouts.submerged) {
                                            sky(lab, view, pass, half.camera);
                                        }
                                    });
    return texturesOf(view).refraction().color();
}

gpu::Pass Painter::scene(const WaterLab& lab, View& view) {
    const bool blended = lab.stage == Layer::Blending;
    if (!blended) {
        reflection(lab, view);
        refraction(lab, view);
    }
    gpu::Pass pass = view.frame.pass({.name = "scene",
                                      .target = view.target,
                                      .clear = blended ? clearMagenta : view.palette.background});
    const auto blendWater = [&] {
        flatWater(lab, view, pass, {.depthWrite = lab.depthWrite, .blend = gpu::Blend::Alpha},
                  withAlpha(blendedBlue, lab.opacity));
    };
    if (blended && lab.drawOrder == DrawOrder::WaterFirst) {
        blendWater();
    }
    const SceneryPass direct{{.camera = view.camera}, lab.readouts.submerged};
    scenery(lab, view, pass, direct);
    if (lab.stage == Layer::Waves) {
        // It is in neither texture, where the slopes round it would smear it.
        SceneryBrush{lab, view, pass, direct}.drawCork(cork_);
    }
    if (!blended) {
        surface_.draw(view, pass, waterMesh(lab), worldFromWater(lab), texturesOf(view),
                      waterOf(lab, view));
    }
    sky(lab, view, pass, view.camera);
    if (blended && lab.drawOrder == DrawOrder::WaterLast) {
        blendWater();
    }
    if (lab.wireframe) {
        flatWater(lab, view, pass,
                  {.depthTest = gpu::DepthTest::LessOrEqual,
                   .depthWrite = false,
                   .blend = gpu::Blend::Alpha,
                   .wireframe = true},
                  rgb(0xFFFFFF, 0.45F));
    }
    return pass;
}

void Painter::scenery(const WaterLab& lab, View& view, gpu::Pass& pass,
                      const SceneryPass& how) const {
    constexpr float dryHeight = 0.2F; // nothing ashore shows below it
    constexpr float modelHeight = 3;
    const SceneryBrush brush{lab, view, pass, how};
    if (brush.keepsAnyOf(lab.modelPosition.y, lab.modelPosition.y + modelHeight)) {
        brush.drawModel();
    }
    const vec3 top = lab.modelPosition;
    brush.draw({.label = "plinth",
                .mesh = plinth_,
                .worldFromModel = glm::translate(mat4(1), top),
                .count = plinthIndicesFor(top.y - groundHeight({top.x, top.z}), plinth_.count())});
    if (lab.showsBall()) {
        brush.draw({"ball", view.toolbox.sphere,
                    glm::scale(glm::translate(mat4(1), lab.ball), vec3(ballRadius)), ballColor});
    }

    brush.draw({"stones and jetty", awash_});
    const bool keepsLand = brush.keepsAnyOf(dryHeight, 20);
    if (keepsLand) {
        brush.draw({"trees and buildings", ashore_});
    }
    brush.drawGround(ground_);
    if (keepsLand && !how.cutaway) {
        brush.draw({"mountains", mountains_});
    }
}

void Painter::sky(const WaterLab& lab, View& view, gpu::Pass& pass, const Camera& camera) {
    sky_.draw(
        view, pass, camera,
        {.horizon = horizon, .zenith = zenith, .discPlace = {lab.sunAzimuth, lab.sunElevation}},
        secondsShown(lab, view));
}

void Painter::flatWater(const WaterLab& lab, View& view, gpu::Pass& pass, const gpu::State& state,
                        Color color) {
    // Lines take no depth offset, so they are lifted towards the eye.
    const float lift = state.wireframe ? (lab.readouts.submerged ? -0.02F : 0.02F) : 0;
    std::vector<gpu::Uniform> uniforms = WaterSurface::waveUniforms(waterOf(lab, view));
    uniforms.insert(uniforms.end(),
                    {{"clipFromWorld", view.camera.clipFromWorld()},
                     {"worldFromModel", glm::translate(worldFromWater(lab), lift * yAxis)},
                     {"flatColor", color}});
    pass.draw({.label = state.wireframe ? "water's edges" : "water",
               .program = view.device.program("water.vert", "flat.frag"),
               .mesh = waterMesh(lab),
               .state = state,
               .uniforms = std::move(uniforms)});
}

const gpu::Mesh& Painter::waterMesh(const WaterLab& lab) {
    if (const ivec2 cells = cellsFor(lab); cells != waterCells_) {
        waterCells_ = cells;
        water_ = uploadMesh("water", triangleList(surfaceStrip(cells, [](vec2 uv) {
                                const vec2 place = lakeReach * (2.0F * uv - 1.0F);
                                return SurfacePoint{{place.x, 0, -place.y}, yAxis};
                            })));
    }
    return *water_;
}

} // namespace pinhole::water
