// What can be dragged, hovered and clicked.
#include "labs/lighting/lobe.h"
#include "labs/lighting/tiles.h"

#include <cmath>

namespace pinhole::lighting {
namespace {

constexpr float degreesPerPixel = 0.35F;
constexpr float zoomPerNotch = 0.88F;

/// Where the ray meets the subject.
std::optional<vec3> pick(const Subject& subject, const Ray& ray) {
    const std::optional<MeshHit> hit = subject.tree.cast(ray);
    return hit ? std::optional(hit->blend(subject.mesh.positions)) : std::nullopt;
}

/// On the rim of the cone, level with its target.
Handle coneHandle(const Light& light, const Camera& camera) {
    const vec3 axis = light.axis();
    const vec3 side =
        normalizeOr(camera.right() - glm::dot(camera.right(), axis) * axis, perpendicularTo(axis));
    const float length = glm::distance(light.position, light.target);
    return {.key = "spot.outer",
            .position = light.target + side * length * std::tan(glm::radians(light.outer)),
            .ink = inkOfLight,
            .motion = Handle::Motion::AlongLine,
            .axis = side,
            .moveTo = [light, side, length](vec3 position) {
                const float outer = std::round(
                    glm::degrees(std::atan2(glm::dot(position - light.target, side), length)));
                return std::vector<Assignment>{
                    {"spot.outer", toValue(outer)},
                    {"spot.inner", toValue(std::round(light.inner * outer / light.outer))}};
            }};
}

std::vector<Handle> sceneHandles(const LightingLab& lab) {
    const Light& light = lab.setup.light;
    const Camera camera = lab.eye.camera(1);
    std::vector<Handle> handles{
        {.key = "light.position", .position = light.position, .ink = inkOfLight}};
    if (light.kind == LightKind::Spot) {
        handles.push_back({.key = "light.target", .position = light.target, .ink = inkOfLight});
        if (lab.shape == SubjectKind::Floor || lab.shape == SubjectKind::Wall) {
            handles.back().motion = Handle::Motion::InPlane;
            handles.back().axis = lab.shape == SubjectKind::Floor ? yAxis : zAxis;
        }
        handles.push_back(coneHandle(light, camera));
    }
    return handles;
}

/// Swings the light round the lit point, so that it lies along `l` from there.
std::vector<Assignment> lightAlong(const Light& light, vec3 point, vec3 l) {
    const vec3 pivot = light.kind == LightKind::Directional ? light.target : point;
    return {
        {"light.position", toValue(snap(pivot + glm::distance(light.position, pivot) * l, 0.01))}};
}

/// Moves the eye over the sphere of its orbit, so that it lies along `v` from the point.
std::vector<Assignment> eyeAlong(const OrbitCamera& eye, vec3 point, vec3 v) {
    const vec3 offset = point - eye.target;
    const float along = glm::dot(offset, v);
    const float square = along * along + eye.distance * eye.distance - glm::dot(offset, offset);
    const vec3 back = offset + (std::sqrt(std::max(square, 0.0F)) - along) * v;
    return {{"eye.yaw", snap(glm::degrees(std::atan2(back.x, back.z)), 0.1)},
            {"eye.pitch", snap(90 - degreesBetween(yAxis, back), 0.1)}};
}

/// The tips of L and V, which slide in the plane of N and L.
std::vector<Handle> lobeHandles(const LightingLab& lab) {
    const Lobe lobe(lab.setup, lab.fragment->lit);
    const vec3 point = lab.fragment->lit.position;
    const auto inWorld = [frame = lobe.worldFromLobe](vec3 position, float least, float most) {
        const float degrees =
            std::clamp(glm::degrees(std::atan2(position.x, position.y)), least, most);
        return frame * vec3(sinDegrees(degrees), cosDegrees(degrees), 0);
    };
    return {{.key = "l",
             .position = lobeArrowLength * lobe.directions.l,
             .ink = inkOfLight,
             .motion = Handle::Motion::InPlane,
             .axis = zAxis,
             .moveTo =
                 [=, light = lab.setup.light](vec3 position) {
                     // Past N the figure would turn round, since L is always drawn on the left.
                     return lightAlong(light, point, inWorld(position, -120, -1));
                 }},
            {.key = "v",
             .position = lobeArrowLength * lobe.directions.v,
             .ink = inkOfEye,
             .motion = Handle::Motion::InPlane,
             .axis = zAxis,
             .moveTo = [=, eye = lab.eye](vec3 position) {
                 return eyeAlong(eye, point, inWorld(position, -85, 85));
             }}};
}

} // namespace

std::vector<Handle> LightingLab::handles(std::string_view view) const {
    if (view == "scene") {
        return sceneHandles(*this);
    }
    return fragment && (view == "lobe" || view == "close_up") ? lobeHandles(*this)
                                                              : std::vector<Handle>();
}

std::vector<Assignment> LightingLab::pointAt(const Pointer& pointer) const {
    using enum Pointer::Event;
    const std::vector<Tile> tiles = tilesOf(*this, pointer.view, pointer.size);
    if (pointer.view != "scene" && tiles.empty()) {
        return {};
    }
    const auto tile = std::ranges::find_if(tiles, [&](const Tile& each) {
        return pointer.position.x < each.max.x && pointer.position.y < each.max.y;
    });
    const Camera camera =
        tile != tiles.end() ? tile->camera : eye.camera(pointer.size.x / pointer.size.y);
    const std::optional<vec3> point =
        pick(subject, camera.rayThrough(pointer.position, pointer.size));

    switch (pointer.event) {
    case Hover:
        if (point && !pinned) {
            return {{"hover.on", true}, {"hover.point", toValue(*point)}};
        }
        return {{"hover.on", false}};
    case Leave:
        return {{"hover.on", false}};
    case Click:
        if (tile != tiles.end()) {
            return tile->click;
        }
        if (point) {
            return {{"probe", toValue(*point)}, {"probe.pinned", true}};
        }
        return {{"probe.pinned", false}};
    case Drag:
        return {{"eye.yaw",
                 toValue(std::remainder(eye.yaw - degreesPerPixel * pointer.motion.x, 360.0F))},
                {"eye.pitch", toValue(eye.pitch + degreesPerPixel * pointer.motion.y)}};
    case Wheel:
        return {{"eye.distance",
                 toValue(eye.distance *
                         std::pow(zoomPerNotch, std::clamp(pointer.motion.y, -20.0F, 20.0F)))}};
    case Press:
    case Release:
        break;
    }
    return {};
}

} // namespace pinhole::lighting
