#include "labs/pipeline/outside_solids.h"

#include "labs/pipeline/scene_painter.h"

namespace pinhole::pipeline {
namespace {

constexpr size_t maxTrianglesWithEdges = 2500;
constexpr float ghostOpacity = 0.2F;
constexpr double culledShift = 1.7; // in the figure

/// A stage that removes something first colours it, then turns it into a ghost, which fades as the
/// next stage begins.
struct Removal {
    float marked = 0;
    float removed = 0;
    float parted = 0; ///< runs from 0 to 1 once it is removed
    float ghost = 0;
};

/// One drawing of an object. The names are those of shaders/pipeline/onlooker.glsl.
struct Layer {
    std::string label;
    gpu::State state;
    float opacity = 1;
    vec2 ghosts{0};
    Color ink{0};
    dvec3 shift{0};
};

Removal removalAt(Step step, double stage) {
    const float during = progressTo(step, stage);
    const float after = progressTo(step, stage - 1);
    if (during < 0.5F) {
        return {.marked = 2 * during};
    }
    return {.marked = 1,
            .removed = 1,
            .parted = 2 * during - 1,
            .ghost = std::max(0.0F, 1 - 4 * after)};
}

class Surfaces {
public:
    Surfaces(const Pipeline& lab, View& view, gpu::Pass& pass)
        : lab_(lab), view_(view), pass_(pass), clipping_(removalAt(Step::Clipping, lab.stage)),
          culling_(removalAt(Step::Culling, lab.stage)) {
        if (lab.census.cut + lab.census.dropped == 0) {
            clipping_ = {};
        }
        if (lab.setup.cull == CullFace::None) {
            culling_ = {};
        }
    }

    void draw() {
        const std::vector<Object> objects = objectsOf(*lab_.model, lab_.setup);
        for (const Object& object : objects) {
            const float opacity = opacityOf(object);
            if (opacity == 0) {
                continue;
            }
            paintAs(object, {.state = {.blend = opacity < 1 ? gpu::Blend::Alpha : gpu::Blend::Off,
                                       .depthOffset = 1},
                             .opacity = opacity});
            // Lines have no front or back, so they are gone before culling.
            const float edges =
                opacity * (1 - std::min(2 * progressTo(Step::Culling, lab_.stage), 1.0F));
            if (const size_t count = object.model.triangleCount();
                edges > 0 && count > 0 && count <= maxTrianglesWithEdges) {
                paintAs(object, {.label = "'s edges",
                                 .state = {.depthTest = gpu::DepthTest::LessOrEqual,
                                           .depthWrite = false,
                                           .blend = gpu::Blend::Alpha,
                                           .wireframe = true},
                                 .opacity = 0.3F * edges,
                                 .ink = rgb(0x1D2430)});
            }
        }
        for (const Object& object : objects) {
            if (clipping_.ghost > 0) {
                // One side of a closed model is enough for a ghost, and half the work.
                const gpu::Cull cull = isFloor(object) ? gpu::Cull::None : gpu::Cull::Back;
                paintAs(object,
                        {.label = "'s clipped part",
                         .state = {.cull = cull, .depthWrite = false, .blend = gpu::Blend::Alpha},
                         .opacity = glm::mix(0.7F, ghostOpacity, clipping_.parted),
                         .ghosts = {clipping_.ghost, 0}});
            }
            if (culling_.ghost > 0) {
                // Back faces hide behind the front ones, so they are drawn out backwards.
                paintAs(object, {.label = "'s culled faces",
                                 .state = {.blend = gpu::Blend::Alpha},
                                 .ghosts = {0, culling_.ghost},
                                 .shift = {0, 0, -culledShift * ease(culling_.parted)}});
            }
        }
    }

private:
    static bool isFloor(const Object& object) { return &object.model == &floorModel(); }

    /// The floor belongs to the world. Both give way to their fragments.
    [[nodiscard]] float opacityOf(const Object& object) const {
        return (isFloor(object) ? progressTo(Step::World, lab_.stage) : 1) *
               (1 - glm::smoothstep(0.2F, 0.8F, progressTo(Step::Raster, lab_.stage)));
    }

    /// From over the viewer's shoulder, in the object's own space. The divide is left out of it.
    [[nodiscard]] vec3 headlightOn(const Object& object) const {
        const Morph rigid = morphAt(std::min(lab_.stage, static_cast<double>(Step::View)),
                                    lab_.setup, lab_.model->bounds);
        const mat3 figureFromObject(isFloor(object) ? rigid.figureFromWorld
                                                    : rigid.figureFromModel);
        const Camera& camera = view_.camera;
        return normalizeOr(glm::transpose(figureFromObject) *
                               (0.6F * camera.up() - 0.35F * camera.right() - camera.forward()),
                           yAxis);
    }

    void paintAs(const Object& object, const Layer& layer) {
        const Setup& setup = lab_.setup;
        // Faces that turn from the light would be flat, so ghosts are shaded for their shape alone.
        const float lit = layer.ghosts == vec2(0) ? progressTo(Step::Lighting, lab_.stage) : 0;
        const bool points = object.model.mesh.topology == Topology::Points;
        const dvec4 eye = glm::inverse(lab_.spaces.viewFromWorld) *
                          (setup.perspective() ? dvec4(0, 0, 0, 1) : dvec4(0, 0, 1, 0));
        const float culledSide = points || culling_.marked == 0 ? 0.0F
                                 : setup.cull == CullFace::Back ? -1.0F
                                                                : 1.0F;
        const vec2 removed(clipping_.removed, culling_.removed);
        const dmat4& figureFromObject =
            isFloor(object) ? lab_.morph.figureFromWorld : lab_.morph.figureFromModel;
        paint(lab_, object,
              {.label = layer.label,
               .screenFromModel = dmat4(view_.camera.clipFromWorld()) *
                                  glm::translate(dmat4(1), layer.shift) * figureFromObject,
               .state = layer.state,
               .variants = removed == vec2(0) ? "ONLOOKER" : "ONLOOKER REMOVING",
               .uniforms = {{"eye", vec4(eye)},
                            {"culledSide", culledSide},
                            {"marked", vec2(clipping_.marked, culling_.marked)},
                            {"removed", removed},
                            {"ghosts", layer.ghosts},
                            {"markColor",
                             vec3(view_.palette[culling_.marked > 0 ? inkOfCulled : inkOfDropped])},
                            {"ink", layer.ink},
                            {"opacity", layer.opacity}},
               .lit = lit,
               .headlight =
                   vec4(headlightOn(object), isFloor(object) ? 0 : glm::mix(0.72F, 0.2F, lit))},
              view_, pass_);
    }

    const Pipeline& lab_;
    View& view_;
    gpu::Pass& pass_;
    Removal clipping_;
    Removal culling_;
};

struct TileVertex {
    vec3 center;
    vec3 corner;
    Pixel color;
};

} // namespace

void drawSurfaces(const Pipeline& lab, View& view, gpu::Pass& pass) {
    Surfaces(lab, view, pass).draw();
}

void drawFragments(const Pipeline& lab, View& view, gpu::Pass& pass) {
    const Framebuffer& buffer = lab.framebuffer;
    const float grown = progressTo(Step::Raster, lab.stage);
    if (grown == 0 || buffer.fragments.empty()) {
        return;
    }
    const vec2 half = 1.0F / vec2(buffer.size);
    std::vector<TileVertex> vertices;
    std::vector<uint32_t> indices;
    for (const ShadedFragment& fragment : buffer.fragments) {
        const vec3 center((2.0F * vec2(fragment.pixel) + 1.0F) * half - 1.0F,
                          2 * fragment.depth - 1);
        const float winner = buffer.shownAt(fragment.pixel) == &fragment ? 1 : 0;
        const auto first = static_cast<uint32_t>(vertices.size());
        for (const vec2 side : {vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)}) {
            vertices.push_back({center, vec3(side * half, winner), toPixel(fragment.color)});
        }
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    gpu::Mesh tiles({.label = "fragments",
                     .layout = {{3}, {3}, {4, gpu::Attribute::Scalar::UnitByte}},
                     .streaming = true});
    tiles.upload(std::span(vertices), indices);
    pass.draw({.label = "fragments",
               .program = view.device.program("pipeline/fragments.vert", "pipeline/fragments.frag"),
               .mesh = tiles,
               .uniforms = {{"screenFromNdc",
                             view.camera.clipFromWorld() *
                                 mat4(figureFromSpace(Step::Viewport, lab.setup, lab.spaces))},
                            {"grown", ease(grown)},
                            {"tested", progressTo(Step::Depth, lab.stage)},
                            {"markColor", vec3(view.palette[inkOfDropped])}}});
}

} // namespace pinhole::pipeline
