#include "labs/pipeline/adopt.h"

#include "geometry/model_fingerprint.h"
#include "labs/pipeline/pipeline.h"

namespace pinhole::pipeline {
namespace {

// Within the ranges of the settings.
constexpr double smallestScale = 0.001;
constexpr double largestScale = 900;
constexpr double farthestEye = 1e5;
constexpr double nearestPlane = 1e-6;
constexpr double farthestPlane = 1e9;

constexpr double roomAtOrigin = 4; ///< what the outside view shows of world space
constexpr int finestGrid = 120;
constexpr double cellsAcrossTriangle = 14;

using Triangle = std::array<dvec3, 3>;

/// The triangle and its camera, in a world that suits the lab.
struct Shot {
    Triangle corners{};
    dvec3 point{0};
    dvec3 eye{0};
    dvec3 forward{0};
    double scale = 1; ///< of the lab's world, for each unit of the pixel's

    void move(const dmat4& matrix) {
        for (dvec3& corner : corners) {
            corner = through(matrix, corner);
        }
        point = through(matrix, point);
        eye = through(matrix, eye);
        forward = glm::normalize(glm::dmat3(matrix) * forward);
    }

    [[nodiscard]] double depthOf(const dvec3& place) const {
        return glm::dot(place - eye, forward);
    }

    /// Of the corners' bounding box.
    [[nodiscard]] dvec3 center() const {
        const auto& [a, b, c] = corners;
        return (glm::min(a, glm::min(b, c)) + glm::max(a, glm::max(b, c))) / 2.0;
    }

    [[nodiscard]] double radius() const {
        double most = 0;
        for (const dvec3& corner : corners) {
            most = std::max(most, glm::distance(corner, center()));
        }
        return most;
    }

    [[nodiscard]] dvec3 normal() const {
        const dvec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        return std::isnormal(glm::length(across)) ? glm::normalize(across) : -forward;
    }
};

/// Where the ray through the pixel's centre meets the triangle. The weights say the same only if
/// the camera is the draw's own, so they serve where there is no area to meet.
dvec3 pointOf(const Specimen& specimen, const dmat4& pose) {
    const glm::dmat3 corners(specimen.corners[0], specimen.corners[1], specimen.corners[2]);
    const dvec2 size(specimen.viewport);
    const dvec2 slope = (2.0 * dvec2(specimen.pixel) + 1.0 - size) / size.y *
                        std::tan(glm::radians(double{specimen.fov}) / 2);
    const dvec3 eye = pose[3];
    const dvec3 ray = pose * dvec4(slope, -1, 0);
    const dvec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const double depth = glm::dot(across, corners[0] - eye) / glm::dot(across, ray);
    return std::isfinite(depth) && depth > 0 ? eye + depth * ray
                                             : corners * dvec3(specimen.weights);
}

std::optional<Shot> shotOf(const Specimen& specimen) {
    const dmat4 viewFromWorld = specimen.camera.viewFromWorld;
    const dmat4 pose = glm::inverse(viewFromWorld);
    const auto& [a, b, c] = specimen.corners;
    Shot shot{.corners = {a, b, c},
              .point = pointOf(specimen, pose),
              .eye = pose[3],
              .forward = -glm::normalize(dvec3(pose[2]))};

    // The lab's camera cannot roll. The world is turned instead, until the camera stands upright.
    if (!(std::abs(pose[0].y) < 1e-6 && pose[1].y > 0.01)) {
        shot.move(viewFromWorld);
    }
    if (glm::length(shot.center()) > roomAtOrigin) {
        shot.move(glm::translate(dmat4(1), -glm::round(shot.center())));
    }
    shot.scale =
        1 / std::max({1.0, shot.radius() / largestScale, glm::length(shot.eye) / farthestEye});
    shot.move(glm::scale(dmat4(1), dvec3(shot.scale)));

    const dvec3 all =
        shot.corners[0] + shot.corners[1] + shot.corners[2] + shot.point + shot.eye + shot.forward;
    return std::isfinite(glm::length(all)) ? std::optional(shot) : std::nullopt;
}

/// `scale` is what the lab will enlarge it by.
Model modelOf(const Shot& shot, double scale, Color color) {
    Model model;
    Mesh& mesh = model.mesh;
    for (const dvec3& corner : shot.corners) {
        mesh.positions.emplace_back((corner - shot.center()) / scale);
        mesh.normals.emplace_back(shot.normal());
    }
    mesh.indices = {0, 1, 2};
    model.bounds = boundsOf(mesh);
    model.min = shot.center() + scale * dvec3(model.bounds.min);
    model.max = shot.center() + scale * dvec3(model.bounds.max);
    const auto& [a, b, c] = shot.corners;
    model.area = glm::length(glm::cross(b - a, c - a)) / 2;

    Material material{.name = "the pixel's colour"};
    if (!glm::any(glm::isnan(color))) {
        material.color = Color(glm::clamp(vec3(color), 0.0F, 1.0F), 1);
    }
    model.parts = {{.count = 3, .material = material}};
    model.edited = true;
    model.fingerprint = fingerprintOf(model);
    return model;
}

Step stepFor(std::string_view stage) {
    constexpr auto steps = std::to_array<std::pair<std::string_view, Step>>({
        {stages::clipping, Step::Clipping},
        {stages::viewport, Step::Viewport},
        {stages::culling, Step::Culling},
        {stages::rasterizer, Step::Raster},
        {stages::depthTest, Step::Depth},
    });
    const auto* found = std::ranges::find(steps, stage, &std::pair<std::string_view, Step>::first);
    // View space is the first that the outside view scales to fit, however far the camera stands.
    return found != steps.end() ? found->second : Step::View;
}

/// A grid that is fine enough to show the triangle, zoomed in on its cell nearest to the pixel.
/// Nothing if it covers no cell of any.
std::vector<Assignment> gridFor(const Model& model, const Setup& setup, ivec2 pixel) {
    const auto drawn = [&](int rows) { return renderOnCpu(model, setup, gridSize(setup, rows)); };
    const Framebuffer finest = drawn(finestGrid);
    if (finest.fragments.empty()) {
        return {};
    }
    ivec2 low = finest.size;
    ivec2 high(0);
    for (const ShadedFragment& fragment : finest.fragments) {
        low = glm::min(low, fragment.pixel);
        high = glm::max(high, fragment.pixel + 1);
    }
    const double span = std::max(high.x - low.x, high.y - low.y);
    const Framebuffer coarse =
        drawn(std::clamp(static_cast<int>(finestGrid * cellsAcrossTriangle / span),
                         Pipeline().gridRows, finestGrid));
    const Framebuffer& grid = coarse.fragments.empty() ? finest : coarse;
    const dvec2 place = (dvec2(pixel) + 0.5) / dvec2(setup.viewport) * dvec2(grid.size) - 0.5;
    const ShadedFragment nearest =
        std::ranges::min(grid.fragments, {}, [&](const ShadedFragment& each) {
            return glm::distance(dvec2(each.pixel), place);
        });
    return {{"grid", toValue(grid.size.y)},
            {"pixel", toValue(nearest.pixel)},
            {"zoom", 0.6 * finestGrid / span}};
}

} // namespace

std::vector<Assignment> adopt(const Specimen& specimen) {
    const Step step = stepFor(specimen.stage);
    std::vector<Assignment> settings{{"stage", toValue(static_cast<int>(step))}};
    const std::optional<Shot> shot = shotOf(specimen);
    if (!shot || !(specimen.fov > 0.01 && specimen.fov < 179.99)) {
        return settings;
    }
    Setup setup{.turn = 0,
                .scale = std::max(shot->radius(), smallestScale),
                .floor = false,
                .eye = shot->eye,
                .fov = specimen.fov,
                .nearPlane = std::max(shot->scale * specimen.near, nearestPlane),
                .farPlane = std::min(shot->scale * specimen.far, farthestPlane),
                .viewport = glm::clamp(specimen.viewport, 1, 65536)};
    if (!(setup.nearPlane < setup.farPlane)) {
        return settings;
    }
    const auto model = std::make_shared<const Model>(modelOf(*shot, setup.scale, specimen.color));
    setup.position = shot->center() + dvec3(0, setup.scale * model->bounds.min.y, 0);

    // The outside view is scaled by the distance to the target, so that goes where the triangle is.
    const double reach = glm::distance(shot->point, shot->eye);
    double deepest = 0;
    for (const dvec3& corner : shot->corners) {
        deepest = std::max(deepest, shot->depthOf(corner));
    }
    setup.target =
        shot->eye + std::clamp(std::clamp(deepest, reach, 2 * reach), smallestScale, farthestEye) *
                        shot->forward;

    const bool front = glm::dot(shot->normal(), shot->eye - shot->corners[0]) > 0;
    const bool culled = step == Step::Culling;
    setup.cull = front == culled ? (culled ? CullFace::Front : CullFace::None) : CullFace::Back;
    constexpr std::array culls{"back", "front", "none"};
    settings.insert(settings.end(),
                    {{"model", FileValue{"the pixel's triangle", model}},
                     {"position", toValue(setup.position)},
                     {"turn", setup.turn},
                     {"scale", setup.scale},
                     {"floor", setup.floor},
                     {"light", toValue(shot->normal())}, // full in its face, so it keeps its colour
                     {"eye", toValue(setup.eye)},
                     {"target", toValue(setup.target)},
                     {"fov", toValue(specimen.fov)},
                     {"near", setup.nearPlane},
                     {"far", setup.farPlane},
                     {"viewport", toValue(setup.viewport)},
                     {"cull", toValue(culls.at(static_cast<size_t>(setup.cull)))},
                     {"point", toValue(shot->point)}});
    // At an earlier stage too, since the slider leads on to these.
    const std::vector<Assignment> grid = gridFor(*model, setup, specimen.pixel);
    std::ranges::copy(grid, std::back_inserter(settings));
    if (grid.empty() && step >= Step::Raster) {
        settings.push_back({"beside", std::string("picture")});
    }
    if (step == Step::View) {
        // A game's lens is wide. A point at its edge needs more room, and one on the left would
        // lie straight behind the eye, as the outside view has it.
        const dvec3 sight =
            normalizeOr(through(spacesOf(setup, model->bounds).viewFromWorld, shot->point), -zAxis);
        const OrbitCamera usual = Pipeline().camera;
        settings.push_back(
            {"camera.distance", usual.distance * (1.12 + glm::length(dvec2(sight)) / 2)});
        settings.push_back({"camera.yaw", usual.yaw + glm::degrees(std::max(-sight.x, 0.0))});
    }
    return withinRanges(Pipeline(), settings);
}

} // namespace pinhole::pipeline
