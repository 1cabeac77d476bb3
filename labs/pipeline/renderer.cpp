#include "labs/pipeline/renderer.h"

#include "labs/pipeline/lone_triangle.h"
#include "labs/pipeline/scene_painter.h"
#include "labs/pipeline/views.h"

namespace pinhole::pipeline {
namespace {

/// The switches of the fixed stages, as GL takes them.
Painting paintingFor(const Setup& setup) {
    constexpr std::array culls{gpu::Cull::Back, gpu::Cull::Front, gpu::Cull::None};
    Painting painting{
        .state = {.cull = culls.at(static_cast<size_t>(setup.cull)),
                  .depthTest = setup.depthTest ? gpu::DepthTest::Less : gpu::DepthTest::Off}};
    if (setup.interpolation == Interpolation::Screen) {
        painting.variants += " SCREEN_LINEAR";
    }
    if (setup.depthBits < 24) {
        painting.variants += " COARSE_DEPTH";
        painting.uniforms.push_back({"depthSteps", std::ldexp(1.0F, setup.depthBits) - 1});
    }
    return painting;
}

void markTriangle(const Pipeline& lab, const View& view, const ViewArea& screen, Overlay& overlay) {
    std::vector<vec2> corners;
    for (const dvec3& corner : *lab.triangle) {
        const dvec4 clip = lab.spaces.drawnFromWorld() * dvec4(corner, 1);
        if (outcode(clip) != 0) {
            return;
        }
        corners.push_back(screen.at((dvec2(clip) / clip.w + 1.0) / 2.0));
    }
    for (size_t i = 0; i < 3; ++i) {
        overlay.arrow(corners[i], corners[(i + 1) % 3],
                      {.color = view.palette[inkOfPoint], .width = 2.5F});
    }
}

} // namespace

PipelineRenderer::PipelineRenderer()
    : square_({.label = "square", .primitive = gpu::Primitive::TriangleStrip, .layout = {{2}}}) {
    const std::vector<vec2> corners{{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    square_.upload(std::span(corners));
}

void PipelineRenderer::drawView(const Pipeline& lab, View& view) {
    if (view.key == "outside") {
        drawOutside(lab, view);
    } else if (view.key == "picture") {
        drawPicture(lab, view);
    } else if (view.key == "pixels") {
        drawPixels(lab, view);
    } else if (view.key == "graph") {
        drawGraph(lab, view);
    } else {
        drawCloseUp(lab, view);
    }
}

const gpu::Texture& PipelineRenderer::photograph(const Pipeline& lab, View& view, ivec2 pixels) {
    const Shot shot{.model = lab.model->fingerprint,
                    .setup = lab.setup,
                    .theme = view.theme,
                    .scale = view.scale,
                    .target = {.label = "camera",
                               .size = pixels,
                               .samples = view.target.description().samples}};
    // A picture with more samples than are asked for will do while things move.
    Shot finer = shot;
    finer.target.samples = shot_ && view.interactive
                               ? std::max(shot.target.samples, shot_->target.samples)
                               : shot.target.samples;
    if (shot_ != finer || view.frame.wantsEveryPass()) {
        shot_.reset();
        if (!film_ || film_->description() != shot.target) {
            film_.emplace(shot.target);
        }
        gpu::Pass pass =
            view.frame.pass({.name = "camera", .target = *film_, .clear = skyColor(view.theme)});
        Painting painting = paintingFor(lab.setup);
        for (const Object& object : objectsOf(*lab.model, lab.setup)) {
            painting.screenFromModel = lab.spaces.drawnFromWorld() * object.worldFromModel;
            paint(lab, object, painting, view, pass);
        }
        if (!view.frame.wantsEveryPass()) {
            shot_ = shot; // a tool may have changed a shader
        }
    }
    return film_->color();
}

void PipelineRenderer::drawPicture(const Pipeline& lab, View& view) {
    const ViewArea screen = screenIn(view.size(), lab.setup.aspect());
    const vec2 corner = glm::round(screen.corner * view.scale);
    const vec2 pixels = glm::max(glm::round(screen.size * view.scale), 1.0F);
    const auto ndc = [&](vec2 pixel) {
        return (2.0F * pixel / vec2(view.pixels) - 1.0F) * vec2(1, -1);
    };
    const gpu::Texture& picture = photograph(lab, view, pixels);

    gpu::Pass pass = view.clearedPass("picture");
    pass.draw({.label = "picture",
               .program = view.device.program("pipeline/picture.vert", "pipeline/picture.frag"),
               .mesh = square_,
               .state = {.depthTest = gpu::DepthTest::Off},
               .uniforms = {{"picture", &picture},
                            {"rectangle", vec4(ndc(corner + vec2(0, pixels.y)),
                                               ndc(corner + vec2(pixels.x, 0)))}}});

    Overlay overlay(view);
    overlay.caption(
        "The camera's picture",
        concat("At the end of the pipeline, ", lab.setup.viewport.x, " × ", lab.setup.viewport.y));
    frameScreen(overlay, view, screen, "Click a vertex. Drag or scroll to move the eye.");
    if (lab.census.kept + lab.census.cut == 0) {
        overlay.text(screen.at(vec2(0.5F)), "Nothing is in view",
                     {.color = view.palette[Ink::Bad], .bold = true});
    }
    if (lab.step() == Step::Culling && lab.triangle) {
        markTriangle(lab, view, screen, overlay);
    }
    markLoneTriangle(lab, lab.spaces.drawnFromWorld() * lab.spaces.worldFromModel, screen, view,
                     overlay);
    if (lab.pointNdc && outcode(dvec4(*lab.pointNdc, 1)) == 0) {
        markPoint(overlay, view, screen.at((dvec2(*lab.pointNdc) + 1.0) / 2.0));
    }
    overlay.draw(pass);
}

} // namespace pinhole::pipeline
