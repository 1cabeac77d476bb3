// What can be dragged, hovered and clicked.
#include "labs/visibility/visibility.h"

namespace pinhole::visibility {
namespace {

constexpr float degreesPerPixel = 0.2F;
constexpr float metresPerNotch = 2;
constexpr float lookHandleShare = 0.13F; // of the distance from which the town is seen

/// Taking hold of the player ends the walk where it has got to.
std::vector<Assignment> standAt(vec2 position, float yaw) {
    const vec3 place = snap(vec3(position, 0), 0.1);
    return {{"player.position", toValue(vec2(place))},
            {"player.yaw", snap(std::remainder(yaw, 360.0F), 0.01)},
            {"walk", false}};
}

std::vector<Handle> playerHandles(const VisibilityLab& lab) {
    const Viewer viewer = lab.viewer;
    const vec2 ahead = viewer.position + viewer.heading() * lookHandleShare * lab.overview.distance;
    return {{.key = "player.position",
             .position = viewer.eye(),
             .motion = Handle::Motion::InPlane,
             .moveTo = [viewer](vec3 to) { return standAt({to.x, to.z}, viewer.yaw); }},
            {.key = "player.yaw",
             .position = {ahead.x, viewer.height, ahead.y},
             .motion = Handle::Motion::InPlane,
             .moveTo = [viewer](vec3 to) {
                 return standAt(viewer.position, yawAlong(vec2(to.x, to.z) - viewer.position));
             }}};
}

std::vector<Handle> yardHandles(const VisibilityLab& lab) {
    std::vector<Handle> handles{{.key = "sun", .position = lab.bake.sun, .ink = inkOfLight},
                                {.key = "mover.position",
                                 .position = {lab.mover.x, 0, lab.mover.y},
                                 .ink = inkOfMover,
                                 .motion = Handle::Motion::InPlane,
                                 .moveTo = [](vec3 to) {
                                     const vec3 place = snap(to, 0.1);
                                     return std::vector<Assignment>{
                                         {"mover.position", toValue(vec2(place.x, place.z))}};
                                 }}};
    if (lab.bake.lampStrength > 0) {
        handles.push_back({.key = "lamp",
                           .position = lab.bake.lamp,
                           .ink = inkOfLight,
                           .motion = Handle::Motion::InPlane});
    }
    return handles;
}

std::vector<Assignment> pointInTown(const VisibilityLab& lab, const Pointer& pointer) {
    const float aspect = pointer.size.x / pointer.size.y;
    const Viewer& viewer = lab.viewer;
    switch (pointer.event) {
    case Pointer::Event::Hover: {
        const Camera camera =
            pointer.view == "player" ? viewer.camera(aspect) : lab.overview.camera(aspect);
        const auto hit = lab.city->town.cast(camera.rayThrough(pointer.position, pointer.size));
        return {{"hover.building", hit ? static_cast<double>(hit->building) : -1.0}};
    }
    case Pointer::Event::Leave:
        return {{"hover.building", -1.0}};
    case Pointer::Event::Drag:
        return standAt(viewer.position, viewer.yaw + degreesPerPixel * pointer.motion.x);
    case Pointer::Event::Wheel:
        return standAt(viewer.position + viewer.heading() * metresPerNotch * pointer.motion.y,
                       viewer.yaw);
    default:
        return {};
    }
}

std::optional<Spot> spotUnder(const VisibilityLab& lab, const Pointer& pointer) {
    if (pointer.view == "yard") {
        const Camera camera = lab.camera.camera(pointer.size.x / pointer.size.y);
        return lab.yard->pick(camera.rayThrough(pointer.position, pointer.size));
    }
    const AtlasLayout layout(pointer.size, lab.atlasSize, lab.mapsShown());
    for (int map = 0; map < lab.mapsShown(); ++map) {
        if (const auto spot = lab.yard->atTexel(layout.texelOf(pointer.position, map))) {
            return spot;
        }
    }
    return std::nullopt;
}

std::vector<Assignment> pointInYard(const VisibilityLab& lab, const Pointer& pointer) {
    const std::optional<Spot> spot =
        pointer.event == Pointer::Event::Leave ? std::nullopt : spotUnder(lab, pointer);
    if (!spot) {
        return {{"hover.surface", false}};
    }
    if (pointer.event == Pointer::Event::Click) {
        return {{"probe", toValue(spot->point)}};
    }
    return {{"hover.surface", true}, {"hover.point", toValue(spot->point)}};
}

} // namespace

std::vector<Handle> VisibilityLab::handles(std::string_view view) const {
    if (view == "above") {
        return playerHandles(*this);
    }
    return view == "yard" ? yardHandles(*this) : std::vector<Handle>();
}

std::vector<Assignment> VisibilityLab::pointAt(const Pointer& pointer) const {
    if (pointer.view == "player" || pointer.view == "above") {
        return pointInTown(*this, pointer);
    }
    if (pointer.view == "yard" || pointer.view == "atlas") {
        return pointInYard(*this, pointer);
    }
    return {};
}

} // namespace pinhole::visibility
