// What can be dragged, hovered and clicked.
#include "labs/shadows/panels.h"
#include "labs/shadows/section.h"
#include "labs/shadows/shadows.h"

#include <cmath>

namespace pinhole::shadows {
namespace {

constexpr float degreesPerPixel = 0.15F;
constexpr float zoomPerNotch = 0.85F;
constexpr float sectionReach = 40; // pixels from a surface, within which the probe goes to it

std::optional<vec3> pick(const World& world, const Ray& ray) {
    const std::optional<Site> site = world.pick(ray);
    return site ? std::optional(site->position) : std::nullopt;
}

/// What the light sees at a place in one of its maps.
std::optional<vec3> pickInMap(const ShadowsLab& lab, int cascade, vec2 place) {
    if (cascade >= std::ssize(lab.maps.plan().cascades) || glm::clamp(place, 0.0F, 1.0F) != place) {
        return std::nullopt;
    }
    const LightFrustum& frustum = lab.maps.frustum(cascade);
    const vec3 from = frustum.pointAt(place, frustum.nearPlane);
    return pick(*lab.world, {from, -frustum.towardLight(from)});
}

std::optional<vec3> pickInAtlas(const ShadowsLab& lab, vec2 placeInPanel) {
    const size_t count = lab.maps.plan().cascades.size();
    for (int cascade = 0; cascade < static_cast<int>(count); ++cascade) {
        const vec2 place = placeInPanel * mapsAcross(count) - vec2(atlasTile(cascade));
        if (const std::optional<vec3> point = pickInMap(lab, cascade, place)) {
            return point;
        }
    }
    return std::nullopt;
}

std::optional<vec3> pickInSection(const ShadowsLab& lab, const Pointer& pointer) {
    const Cut cut(lab.maps, lab.pinned ? lab.site : lab.world->nearest(lab.probe));
    const SectionFrame frame(pointer.size, lab.sectionWidth);
    const std::optional<vec3> point =
        nearestOn(cut, edgesOf(cut, lab.world->mesh), frame.flatOf(pointer.position));
    return point && glm::distance(frame.pixelOf(cut.flat(*point)), pointer.position) < sectionReach
               ? point
               : std::nullopt;
}

std::optional<vec3> pointUnder(const ShadowsLab& lab, const Pointer& pointer) {
    if (pointer.view == "light") {
        const vec2 place = Panel(pointer.size).placeOf(pointer.position);
        return pickInMap(lab, lab.maps.lookUp(lab.anchor).cascade, place);
    }
    if (pointer.view == "map") {
        const Panel panel = atlasPanel(pointer.size, lab.maps.plan().cascades.size());
        return pickInAtlas(lab, panel.placeOf(pointer.position));
    }
    if (pointer.view == "section") {
        return pickInSection(lab, pointer);
    }
    const float aspect = pointer.size.x / pointer.size.y;
    const Camera camera = pointer.view == "player"  ? lab.playerNow().camera(aspect)
                          : pointer.view == "scene" ? lab.camera.camera(aspect)
                                                    : lab.overview.camera(aspect);
    return pick(*lab.world, camera.rayThrough(pointer.position, pointer.size));
}

/// On the side of the box or the cone, level with the target.
Handle widthHandle(const ShadowsLab& lab) {
    const Light& light = lab.setup.light;
    const LightFrustum& frustum = lab.maps.frustum(0);
    const vec3 side = frustum.camera().right();
    const float length = glm::distance(light.position, light.target);
    const std::string key = frustum.spot ? "spot.angle" : "frustum.width";
    return {.key = key,
            .position = light.target + side * frustum.halfWidth * (frustum.spot ? length : 1),
            .ink = inkOfLight,
            .motion = Handle::Motion::AlongLine,
            .axis = side,
            .moveTo = [=, spot = frustum.spot](vec3 position) {
                const float half = glm::dot(position - light.target, side);
                return std::vector<Assignment>{
                    {key,
                     spot ? snap(glm::degrees(std::atan2(half, length)), 1) : snap(2 * half, 0.1)}};
            }};
}

Handle playerHandle(const ShadowsLab& lab) {
    const vec2 stroll = lab.playerNow().position - lab.player.position;
    return {.key = "player.position",
            .position = lab.viewer.eye(),
            .motion = Handle::Motion::InPlane,
            .moveTo = [stroll](vec3 position) {
                const vec3 start = snap(position - vec3(stroll.x, 0, stroll.y), 0.01);
                return std::vector<Assignment>{
                    {"player.position", toValue(vec2(start.x, start.z))}};
            }};
}

} // namespace

std::vector<Handle> ShadowsLab::handles(std::string_view view) const {
    if (view != "scene" && view != "overview") {
        return {};
    }
    const Light& light = setup.light;
    std::vector<Handle> handles{
        {.key = "light.position", .position = light.position, .ink = inkOfLight}};
    if (light.kind == LightKind::Spot || setup.fit == Fit::Manual) {
        handles.push_back({.key = "light.target",
                           .position = light.target,
                           .ink = inkOfLight,
                           .motion = Handle::Motion::InPlane});
        handles.push_back(widthHandle(*this));
    }
    if (hasPlayer()) {
        handles.push_back(playerHandle(*this));
    }
    return handles;
}

std::vector<Assignment> ShadowsLab::pointAt(const Pointer& pointer) const {
    if (pointer.view == "taps") {
        return {};
    }
    switch (pointer.event) {
    case Pointer::Event::Hover:
        if (const auto point = pinned ? std::nullopt : pointUnder(*this, pointer)) {
            const bool centred = pointer.view == "section" || pointer.view == "light";
            return {{"hover.view", toValue(centred ? "beside" : "scene")},
                    {"hover.point", toValue(*point)}};
        }
        return {{"hover.view", toValue("none")}};
    case Pointer::Event::Leave:
        return {{"hover.view", toValue("none")}};
    case Pointer::Event::Click:
        if (const std::optional<vec3> point = pointUnder(*this, pointer)) {
            return {{"probe", toValue(*point)}, {"probe.pinned", true}};
        }
        return {{"probe.pinned", false}};
    case Pointer::Event::Drag:
        if (pointer.view == "player") {
            const float yaw = player.yaw + degreesPerPixel * pointer.motion.x;
            return {{"player.yaw", toValue(std::remainder(yaw, 360.0F))}};
        }
        break;
    case Pointer::Event::Wheel:
        if (pointer.view == "section") {
            const float notches = std::clamp(pointer.motion.y, -20.0F, 20.0F);
            return {{"section.width", toValue(sectionWidth * std::pow(zoomPerNotch, notches))}};
        }
        break;
    case Pointer::Event::Press:
    case Pointer::Event::Release:
        break;
    }
    return {};
}

} // namespace pinhole::shadows
