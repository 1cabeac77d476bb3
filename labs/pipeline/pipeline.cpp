#include "labs/pipeline/pipeline.h"

#include "core/error.h"

namespace pinhole::pipeline {
namespace {

constexpr double arrowLength = 0.24; // of the distance from the eye to the target

/// A vertex that stands out, high up on the near side and well inside the first camera's picture.
vec3 landmarkOf(const Model& model) {
    const Spaces spaces = spacesOf({}, model.bounds);
    const mat4 clipFromModel = spaces.clipFromWorld() * spaces.worldFromModel;
    return std::ranges::max(model.mesh.positions, {}, [&](vec3 position) {
        const vec4 clip = clipFromModel * vec4(position, 1);
        return std::pair(clip.y < 0.7F * clip.w, glm::dot(position, vec3(-0.2F, 0.6F, 0.75F)));
    });
}

} // namespace

void Pipeline::changed(std::string_view key) {
    pointChosen_ = pointChosen_ || key == "point";
}

void Pipeline::validate() const {
    if (setup.nearPlane >= setup.farPlane) {
        throw Error(concat("near must be less than far, but near is ", setup.nearPlane,
                           " and far is ", setup.farPlane));
    }
    if (setup.targetDistance() < 1e-9) {
        throw Error("eye and target must differ, or the camera has no direction to look in");
    }
}

void Pipeline::refresh() {
    spaces = spacesOf(setup, model->bounds);
    morph = morphAt(stage, setup, model->bounds);
    if (const Inputs inputs{model->fingerprint, setup}; computedFor_ != inputs) {
        if (!computedFor_ || computedFor_->model != inputs.model) {
            landmark_ = landmarkOf(*model);
        }
        computedFor_ = inputs;
        census = takeCensus(*model, setup);
        framebuffer = {};
        followed_.reset();
        if (!pointChosen_) {
            point = through(spaces.worldFromModel, landmark_);
        }
    }
    if (followed_ != point) {
        followed_ = point;
        followPoint();
        findNeighbors();
    }
    rasterize();

    scanSteps = scanQuad(quad, fillRule);
    scanned = static_cast<size_t>(std::lround(scan / 100 * static_cast<double>(scanSteps.size())));
    scanWeights = scanStep() != nullptr ? std::optional(scanStep()->sample.weights) : std::nullopt;
    const Seam seam = seamOf(quad, fillRule);
    seamTwice = seam.twice;
    seamGaps = static_cast<int>(seam.gaps.size());
}

void Pipeline::followPoint() {
    pointLocal = through(glm::inverse(spaces.worldFromModel), point);
    const dvec4 view = spaces.viewFromWorld * dvec4(point, 1);
    pointView = view;
    pointClip = spaces.clipFromView * view;

    // In the plane of the eye w is 0, or what rounding has left of 0.
    const dvec4 drawn = spaces.drawnFromView * view;
    pointNdc.reset();
    pointWindow.reset();
    if (std::abs(drawn.w) > 1e-14 * (1 + glm::length(point) + glm::length(setup.eye))) {
        pointNdc = dvec3(drawn) / drawn.w;
        pointWindow = windowFromNdc(*pointNdc, setup.viewport);
    }
}

void Pipeline::findNeighbors() {
    const Mesh& mesh = model->mesh;
    // By the eye's first place, or the light on a corner would seem to change as the eye moves.
    const size_t nearest =
        nearestVertex(mesh, pointLocal, through(glm::inverse(spaces.worldFromModel), Setup{}.eye));
    const vec3 localNormal = mesh.normals.empty() ? vec3(0) : mesh.normals[nearest];
    vertex = through(spaces.worldFromModel, mesh.positions[nearest]);
    normal = normalizeOr(spaces.worldFromModel * dvec4(localNormal, 0), vec3(0));
    pointBrightness = brightness(normal, setup.towardLight());

    triangle = largestTriangleAt(mesh, mesh.positions[nearest]);
    triangleArea.reset();
    triangleFacing.reset();
    if (!triangle) {
        return;
    }
    std::array<dvec3, 3> view{};
    ClipTriangle clip{};
    for (size_t i = 0; i < 3; ++i) {
        (*triangle)[i] = through(spaces.worldFromModel, (*triangle)[i]);
        view[i] = through(spaces.viewFromWorld, (*triangle)[i]);
        clip[i] = spaces.clipFromView * dvec4(view[i], 1);
    }
    triangleFacing = facing(view, setup.projection);
    if (std::ranges::all_of(clip, [](const dvec4& corner) { return corner.w > 1e-9; })) {
        triangleArea = windowArea(clip, setup.viewport);
    }
}

void Pipeline::rasterize() {
    fragmentCount.reset();
    pixelDepth.reset();
    pixelWeights.reset();
    if (progressTo(Step::Raster, stage) == 0 && beside != Beside::Pixels) {
        return;
    }
    if (const ivec2 size = gridSize(setup, gridRows); framebuffer.size != size) {
        framebuffer = renderOnCpu(*model, setup, size);
    }
    fragmentCount = framebuffer.fragmentCount;
    pixelDepth = framebuffer.depths.at(chosenPixel());
    if (const ShadedFragment* shown = framebuffer.shownAt(chosenPixel())) {
        pixelWeights = shown->weights;
    }
}

const ScanStep* Pipeline::scanStep() const {
    return scanned > 0 && scan < 100 ? &scanSteps[scanned - 1] : nullptr;
}

void Pipeline::stepScan(int steps) {
    const auto count = static_cast<double>(std::max<size_t>(scanSteps.size(), 1));
    scan = std::clamp(100 * (static_cast<double>(scanned) + steps) / count, 0.0, 100.0);
}

dvec3 Pipeline::arrowTip(const dvec3& direction) const {
    return vertex + arrowLength * setup.targetDistance() * direction;
}

bool Pipeline::shows(std::string_view view) const {
    switch (beside) {
    case Beside::Automatic:
        return view == "outside" || view == (step() < Step::Raster ? "picture" : "pixels");
    case Beside::Picture:
        return view == "outside" || view == "picture";
    case Beside::Pixels:
        return view == "outside" || view == "pixels";
    case Beside::Graph:
        return view == "outside" || view == "graph";
    case Beside::CloseUp:
        break;
    }
    return view == "close_up";
}

std::vector<std::string> Pipeline::front() const {
    if (beside == Beside::CloseUp) {
        return {"scan", "scan.back", "scan.next", "fill_rule", "beside"};
    }
    switch (step()) {
    case Step::Local:
        return {"model", "position", "turn", "scale"};
    case Step::World:
        return {"eye", "target", "fov", "projection", "point"};
    case Step::View:
        return {"eye", "target", "view_matrix", "point"};
    case Step::Lighting:
        return {"light", "turn", "point"};
    case Step::Clip:
    case Step::Clipping:
        return {"fov", "near", "far", "projection"};
    case Step::Divide:
        return {"divide", "projection", "near", "far", "beside"};
    case Step::Viewport:
        return {"viewport", "fov", "point"};
    case Step::Culling:
        return {"cull", "turn", "projection"};
    case Step::Raster:
        return {"grid", "zoom", "buffer", "interpolation", "beside"};
    case Step::Depth:
        break;
    }
    return {"buffer", "zoom", "depth.test", "depth.bits", "near"};
}

std::vector<std::string> Pipeline::marks(std::string_view /*key*/) const {
    return {"Local",  "World",    "View",    "Lighting",  "Clip space", "Clipping",
            "Divide", "Viewport", "Culling", "Rasterise", "Depth test"};
}

} // namespace pinhole::pipeline
