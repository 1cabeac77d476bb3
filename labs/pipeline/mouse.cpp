// What can be dragged and clicked.
#include "labs/pipeline/pipeline.h"
#include "labs/pipeline/screen.h"

namespace pinhole::pipeline {
namespace {

constexpr double degreesPerPixel = 0.4;
constexpr double wheelFactor = 1.12;
constexpr double leastGap = 0.05; // between the two planes, and between eye and target

dvec3 snapped(const dvec3& v, double step) {
    return {snap(v.x, step), snap(v.y, step), snap(v.z, step)};
}

/// A point of the world, held wherever the figure now shows it.
Handle worldHandle(const std::string& key, const dvec3& world, Ink ink,
                   const dmat4& figureFromWorld) {
    return {.key = key,
            .position = through(figureFromWorld, world),
            .ink = ink,
            .moveTo = [key, worldFromFigure = glm::inverse(figureFromWorld)](vec3 position) {
                return std::vector<Assignment>{
                    {key, toValue(snapped(through(worldFromFigure, position), 0.05))}};
            }};
}

/// The middle of the top edge of the near or far plane, which slides along the frustum.
Handle planeHandle(const Pipeline& lab, const std::string& key, double distance, Range range) {
    const auto topAt = [&](double along) {
        return through(lab.morph.figureFromView, {0, halfExtentAt(lab.setup, along).y, -along});
    };
    return {.key = key,
            .position = topAt(distance),
            .ink = inkOfCamera,
            .motion = Handle::Motion::AlongLine,
            .axis = normalizeOr(topAt(2) - topAt(1), zAxis),
            .moveTo = [key, range,
                       viewFromFigure = glm::inverse(lab.morph.figureFromView)](vec3 position) {
                const double along = snap(-through(viewFromFigure, position).z, 0.05);
                return std::vector<Assignment>{
                    {key, std::max(range.min, std::min(along, range.max))}};
            }};
}

Handle lightHandle(const Pipeline& lab) {
    return {.key = "light",
            .position = through(lab.morph.figureFromWorld, lab.arrowTip(lab.setup.towardLight())),
            .ink = inkOfLight,
            .moveTo = [worldFromFigure = glm::inverse(lab.morph.figureFromWorld),
                       center = lab.vertex](vec3 position) {
                const dvec3 direction =
                    normalizeOr(through(worldFromFigure, position) - center, yAxis);
                return std::vector<Assignment>{{"light", toValue(snapped(direction, 0.01))}};
            }};
}

std::vector<Handle> cornerHandles(const Quad& quad) {
    std::vector<Handle> handles;
    handles.reserve(quad.size());
    for (size_t i = 0; i < quad.size(); ++i) {
        handles.push_back({.key = cornerKeys[i],
                           .position = vec3(quad[i], 0),
                           .ink = cornerInks[i],
                           .motion = Handle::Motion::InPlane,
                           .axis = zAxis,
                           .moveTo = [key = cornerKeys[i]](vec3 position) {
                               const vec2 corner = glm::clamp(vec2(snap(position, 0.5)), vec2(0),
                                                              vec2(closeUpSize));
                               return std::vector<Assignment>{{key, toValue(corner)}};
                           }});
    }
    return handles;
}

/// Swings the eye round the target, as dragging does in any viewer.
std::vector<Assignment> orbitEye(const Setup& setup, vec2 motion) {
    const dvec3 back = glm::normalize(setup.eye - setup.target);
    const double yaw = glm::degrees(std::atan2(back.x, back.z)) - degreesPerPixel * motion.x;
    const double pitch = std::clamp(glm::degrees(std::asin(std::clamp(back.y, -1.0, 1.0))) +
                                        degreesPerPixel * motion.y,
                                    -89.0, 89.0);
    const dvec3 turned(cosDegrees(pitch) * sinDegrees(yaw), sinDegrees(pitch),
                       cosDegrees(pitch) * cosDegrees(yaw));
    return {{"eye", toValue(setup.target + setup.targetDistance() * turned)}};
}

std::vector<Assignment> pick(const Pipeline& lab, const dmat4& screenFromModel, vec2 pointer,
                             vec2 size, bool clipped) {
    const Mesh& mesh = lab.model->mesh;
    const dmat4 clipFromModel = lab.spaces.clipFromWorld() * lab.spaces.worldFromModel;
    const auto vertex = pickVertex(mesh, screenFromModel, {pointer.x, size.y - pointer.y}, size,
                                   clipped ? std::optional(clipFromModel) : std::nullopt);
    if (!vertex) {
        return {};
    }
    return {{"point", toValue(through(lab.spaces.worldFromModel, mesh.positions[*vertex]))}};
}

std::vector<Assignment> inPicture(const Pipeline& lab, const Pointer& pointer) {
    const Setup& setup = lab.setup;
    if (pointer.event == Pointer::Event::Wheel) {
        const double distance = std::clamp(
            setup.targetDistance() / std::pow(wheelFactor, pointer.motion.y), leastGap, 1000.0);
        return {
            {"eye", toValue(setup.target + distance * glm::normalize(setup.eye - setup.target))}};
    }
    const ViewArea screen = screenIn(pointer.size, setup.aspect());
    return pick(lab, lab.spaces.drawnFromWorld() * lab.spaces.worldFromModel,
                pointer.position - screen.corner, screen.size, true);
}

std::vector<Assignment> inPixels(const Pipeline& lab, const Pointer& pointer) {
    if (pointer.event == Pointer::Event::Wheel) {
        return {{"zoom",
                 std::clamp(lab.zoom * std::pow(wheelFactor, 2 * pointer.motion.y), 1.0, 16.0)}};
    }
    const vec2 grid = gridSize(lab.setup, lab.gridRows);
    const ViewArea screen =
        screenIn(pointer.size, lab.setup.aspect())
            .zoomed(static_cast<float>(lab.zoom), (vec2(lab.chosenPixel()) + 0.5F) / grid);
    return {{"pixel", toValue(glm::clamp(glm::floor(screen.fractionAt(pointer.position) * grid),
                                         vec2(0), grid - 1.0F))}};
}

/// Runs the loop up to the pixel, for the triangle that covers it if either does.
std::vector<Assignment> inCloseUp(const Pipeline& lab, const Pointer& pointer) {
    const Ray ray =
        closeUpCamera(pointer.size.x / pointer.size.y).rayThrough(pointer.position, pointer.size);
    const ivec2 pixel = glm::floor(vec2(ray.origin));
    std::vector<Assignment> found;
    for (size_t i = 0; i < lab.scanSteps.size(); ++i) {
        const ScanStep& step = lab.scanSteps[i];
        if (step.pixel == pixel && (found.empty() || step.sample.covered())) {
            // A little short of the step, since 100 means that the loop has ended.
            found = {{"scan", 100 * (static_cast<double>(i) + 0.9) /
                                  static_cast<double>(lab.scanSteps.size())}};
        }
    }
    return found;
}

} // namespace

std::vector<Handle> Pipeline::handles(std::string_view view) const {
    if (view == "close_up") {
        return cornerHandles(quad);
    }
    std::vector<Handle> handles;
    if (view != "outside" || stage < 1 || step() > Step::Culling) {
        return handles;
    }
    // Beyond world space the figure moves with the camera, which could not be held still.
    if (stage < 1.05) {
        handles.push_back(worldHandle("eye", setup.eye, inkOfCamera, morph.figureFromWorld));
        handles.push_back(worldHandle("target", setup.target, inkOfCamera, morph.figureFromWorld));
    }
    if (step() == Step::View) {
        const double between = std::min(leastGap, (setup.farPlane - setup.nearPlane) / 2);
        handles.push_back(
            planeHandle(*this, "near", setup.nearPlane,
                        {std::min(leastGap, setup.nearPlane), setup.farPlane - between}));
        handles.push_back(
            planeHandle(*this, "far", setup.farPlane, {setup.nearPlane + between, 1e9}));
    }
    if (step() == Step::Lighting) {
        handles.push_back(lightHandle(*this));
    }
    if ((morph.figureFromWorld * dvec4(point, 1)).w > 1e-6) {
        handles.push_back(worldHandle("point", point, inkOfPoint, morph.figureFromWorld));
    }
    return handles;
}

std::vector<Assignment> Pipeline::pointAt(const Pointer& pointer) const {
    using enum Pointer::Event;
    if (pointer.view == "picture" || pointer.view == "pixels") {
        if (pointer.event == Drag) {
            return orbitEye(setup, pointer.motion);
        }
        if (pointer.event == Click || pointer.event == Wheel) {
            return pointer.view == "picture" ? inPicture(*this, pointer) : inPixels(*this, pointer);
        }
    } else if (pointer.view == "close_up" && (pointer.event == Click || pointer.event == Drag)) {
        return inCloseUp(*this, pointer);
    } else if (pointer.view == "outside" && pointer.event == Click) {
        const dmat4 screenFromFigure =
            camera.camera(pointer.size.x / pointer.size.y).clipFromWorld();
        return pick(*this, screenFromFigure * morph.figureFromModel, pointer.position, pointer.size,
                    step() >= Step::Clipping);
    }
    return {};
}

} // namespace pinhole::pipeline
