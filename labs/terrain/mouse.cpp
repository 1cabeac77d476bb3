// What can be dragged, hovered, clicked and painted.
#include "labs/terrain/panels.h"
#include "labs/terrain/terrain.h"

namespace pinhole::terrain {
namespace {

using Event = Pointer::Event;

constexpr float degreesPerPixel = 0.15F;
constexpr float slidePerPixel = 0.006F;

constexpr float dabBrightness = 0.05F;
constexpr float dabSpacing = 0.2F; // of the brush's radius

vec2 rounded(vec2 place, double step) {
    return {snap(place.x, step), snap(place.y, step)};
}

/// Gives the settings that put the walker at a place now, however far it has strolled from its
/// start.
auto walkerMover(const TerrainLab& lab) {
    const vec2 half = lab.land.field.halfSize();
    const vec2 stroll = lab.walker.place - glm::clamp(lab.walker.start, -half, half);
    return [=](vec2 place) {
        return std::vector<Assignment>{
            {"walker.position", toValue(rounded(glm::clamp(place, -half, half) - stroll, 0.01))}};
    };
}

/// The drag runs in a level plane, and the walker goes to the ground that is seen through it.
Handle walkerHandle(const TerrainLab& lab) {
    return {.key = "walker.position",
            .position = lab.walker.feet(),
            .motion = Handle::Motion::InPlane,
            .moveTo = [walkTo = walkerMover(lab), field = lab.land.field,
                       eye = lab.camera.camera(1).eye()](vec3 position) {
                const Ray ray{eye, normalizeOr(position - eye, -yAxis)};
                const std::optional<float> hit = field.cast(ray);
                const vec3 point = hit ? ray.at(*hit) : position;
                return walkTo({point.x, point.z});
            }};
}

Handle cellHandle(const TerrainLab& lab) {
    return {.key = "walker.position",
            .position = CellFrame::floor(lab.walker.site.within),
            .motion = Handle::Motion::InPlane,
            .moveTo = [walkTo = walkerMover(lab), size = lab.cellSize,
                       corner = lab.land.field.vertex(lab.walker.site.cell)](vec3 position) {
                const float margin = std::min(0.01F / size, 0.5F); // keeps it in the cell
                const vec2 within = 0.5F + 0.5F * vec2(position.x, position.z);
                return walkTo(vec2(corner.x, corner.z) +
                              size * glm::clamp(within, margin, 1 - margin));
            }};
}

std::optional<vec2> placeUnder(const TerrainLab& lab, const Pointer& pointer) {
    const HeightField& field = lab.land.field;
    if (pointer.view == "map" || pointer.view == "textures") {
        const GraphAxes panel =
            mapPanel(pointer.size, field.halfSize(), pointer.view == "textures");
        return panel.covers(pointer.position, 4)
                   ? std::optional(lab.land.placeOf(panel.valueAt(pointer.position)))
                   : std::nullopt;
    }
    if (pointer.view != "scene" && pointer.view != "walker") {
        return std::nullopt;
    }
    const float aspect = pointer.size.x / pointer.size.y;
    const Camera camera =
        pointer.view == "scene" ? lab.camera.camera(aspect) : lab.walker.camera(aspect, field);
    const Ray ray = camera.rayThrough(pointer.position, pointer.size);
    const std::optional<float> hit = field.cast(ray);
    return hit ? std::optional(vec2(ray.at(*hit).x, ray.at(*hit).z)) : std::nullopt;
}

/// A drag leaves dabs at even steps, however fast it is.
std::vector<Assignment> paintAt(const TerrainLab& lab, vec2 place, bool continued) {
    std::vector<vec4> dabs = lab.land.dabs;
    const float amount = lab.brush == Brush::Raise ? dabBrightness : -dabBrightness;
    const auto dab = [&](vec2 at) {
        dabs.emplace_back(rounded(lab.land.pictureOf(at), 0.0001), lab.brushRadius, amount);
    };
    if (continued && !dabs.empty()) {
        const vec2 from = lab.land.placeOf(vec2(dabs.back()));
        const float steps =
            glm::distance(from, place) / (dabSpacing * lab.brushRadius * lab.land.field.extent);
        for (int step = 1; static_cast<float>(step) <= steps; ++step) {
            dab(glm::mix(from, place, static_cast<float>(step) / steps));
        }
    } else {
        dab(place);
    }
    return {{"paint", toValue(dabs)}, {"hover", true}, {"hover.place", toValue(place)}};
}

} // namespace

std::vector<Handle> TerrainLab::handles(std::string_view view) const {
    if (!shows(view)) {
        return {};
    }
    if (view == "scene" && topic != Topic::Mesh) {
        return {walkerHandle(*this)};
    }
    if (view == "cell") {
        return {cellHandle(*this)};
    }
    if (view == "wood") {
        return {{.key = "tree.distance",
                 .position = wood.tree.foot,
                 .ink = inkOfProbe,
                 .motion = Handle::Motion::InPlane,
                 .axis = zAxis,
                 .moveTo = [foot = wood.tree.foot](vec3 position) {
                     return std::vector<Assignment>{
                         {"tree.distance", snap(Wood::distanceAfter(foot, position), 0.1)}};
                 }}};
    }
    return {};
}

std::vector<Assignment> TerrainLab::pointAt(const Pointer& pointer) const {
    const Event event = pointer.event;
    if (event == Event::Drag && pointer.view == "walker") {
        const vec2 turn = degreesPerPixel * pointer.motion;
        return {{"walker.yaw", toValue(std::remainder(walker.yaw + turn.x, 360.0F))},
                {"walker.pitch", toValue(walker.pitch + turn.y)}};
    }
    if (event == Event::Drag && pointer.view == "collapse") {
        return {{"collapse.slide", toValue(simplifier.slide + slidePerPixel * pointer.motion.x)}};
    }
    if (event == Event::Wheel && pointer.view == "map") {
        return {{"brush.radius", snap(brushRadius + 0.01 * pointer.motion.y, 0.001)}};
    }
    const std::optional<vec2> place =
        event == Event::Leave ? std::nullopt : placeUnder(*this, pointer);
    if (!place) {
        return {{"hover", false}};
    }
    if (event == Event::Hover) {
        return {{"hover", true}, {"hover.place", toValue(*place)}};
    }
    if (event == Event::Press || event == Event::Drag) {
        if (pointer.view == "map") {
            // A stroke that comes in from outside the picture begins anew.
            const bool continued = event == Event::Drag && probe.hovering;
            return paintAt(*this, *place, continued);
        }
        if (pointer.view == "textures") {
            return walkerMover(*this)(*place);
        }
    }
    if (event == Event::Click && pointer.view != "map" && pointer.view != "textures") {
        return {{"probe", toValue(rounded(*place, 0.01))}};
    }
    return {};
}

} // namespace pinhole::terrain
