// What can be hovered, clicked and dragged. Hovering asks about a place, and a click keeps it.
#include "geometry/ray_cast.h"
#include "labs/textures/textures.h"

#include <limits>

namespace pinhole::textures {
namespace {

using enum Pointer::Event;

constexpr float degreesPerPixel = 0.15F;
constexpr float wheelFactor = 1.15F;
constexpr float grabReach = 14; // pixels
constexpr double uvPrecision = 1e-4;

/// The value of a hover setting: a list of one place, or of none.
template <class Place>
Value listOf(const std::optional<Place>& place) {
    return toValue(place ? std::vector{*place} : std::vector<Place>());
}

template <class Place>
std::vector<Assignment> ask(const Pointer& pointer, const std::string& hoverKey,
                            const std::string& keptKey, const std::optional<Place>& place) {
    if (pointer.event == Click && place) {
        return {{keptKey, toValue(*place)}};
    }
    return {{hoverKey, listOf(place)}};
}

vec3 positionOf(const UvLayout& layout, const Spot& spot) {
    return interpolated(layout.mesh, layout.mesh.positions, spot);
}

std::vector<Assignment> inScene(const Textures& lab, const Pointer& pointer) {
    if (lab.topic == Topic::CubeMap) {
        return {};
    }
    const Ray ray = lab.camera.camera(pointer.size.x / pointer.size.y)
                        .rayThrough(pointer.position, pointer.size);
    const std::optional<MeshHit> hit = castRay(ray, lab.layout().mesh);
    return ask(pointer, "hover.point", "probe",
               hit ? std::optional(ray.at(hit->distance)) : std::nullopt);
}

/// Where triangles overlap in the layout, the one nearest to the viewer.
std::optional<Spot> spotUnder(const Textures& lab, vec2 uv) {
    const std::vector<Spot> spots = spotsWith(lab.layout(), uv);
    const vec3 eye = lab.camera.camera(1).eye();
    const auto nearest = std::ranges::min_element(spots, {}, [&](const Spot& spot) {
        return glm::distance(positionOf(lab.layout(), spot), eye);
    });
    return nearest != spots.end() ? std::optional(*nearest) : std::nullopt;
}

/// A corner of what a drag from here would move, or −1.
int cornerUnder(const Textures& lab, const ViewArea& panel, vec2 position,
                const std::optional<Spot>& spot) {
    if (lab.topic != Topic::Mapping) {
        return -1;
    }
    if (lab.edit == Edit::Islands) {
        return spot ? static_cast<int>(3 * spot->triangle) : -1;
    }
    const Mesh& mesh = lab.layout().mesh;
    int best = -1;
    float nearest = spot ? std::numeric_limits<float>::max() : grabReach;
    for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const float distance = glm::distance(panel.at(mesh.uvs[mesh.indices[corner]]), position);
        if (distance < nearest) {
            nearest = distance;
            best = static_cast<int>(corner);
        }
    }
    return best;
}

Assignment moveHeld(const Textures& lab, vec2 step) {
    const bool island = lab.edit == Edit::Islands;
    std::vector<dvec3> moves = island ? lab.movedIslands : lab.movedPoints;
    auto move = std::ranges::find(moves, lab.held, [](const dvec3& each) { return each.x; });
    if (move == moves.end()) {
        move = moves.insert(move, {lab.held, 0, 0});
    }
    move->y = snap(move->y + step.x, uvPrecision);
    move->z = snap(move->z + step.y, uvPrecision);
    return {island ? "moved.islands" : "moved.points", toValue(moves)};
}

std::vector<Assignment> inLayout(const Textures& lab, const Pointer& pointer) {
    const ViewArea panel = lab.layoutPanel(pointer.size);
    const vec2 uv = panel.fractionAt(pointer.position);
    if (pointer.event == Drag) {
        const vec2 step = uv - panel.fractionAt(pointer.position - pointer.motion);
        return {lab.held >= 0 ? moveHeld(lab, step)
                              : Assignment{"layout.pan", toValue(lab.layoutPan - step)}};
    }
    if (pointer.event == Wheel) {
        // What is under the mouse stays there.
        const float zoom =
            std::clamp(lab.layoutZoom * std::pow(wheelFactor, pointer.motion.y), 0.05F, 32.0F);
        const vec2 offset = uv - panel.fractionAt(layoutRoom(pointer.size).at(vec2(0.5F)));
        return {{"layout.zoom", toValue(zoom)},
                {"layout.pan", toValue(lab.layoutPan + offset * (1 - lab.layoutZoom / zoom))}};
    }
    const std::optional<Spot> spot = spotUnder(lab, uv);
    std::vector<Assignment> changes =
        ask(pointer, "hover.point", "probe",
            spot ? std::optional(positionOf(lab.layout(), *spot)) : std::nullopt);
    changes.push_back({"hover.corner", toValue(cornerUnder(lab, panel, pointer.position, spot))});
    return changes;
}

std::vector<Assignment> inPicture(const Textures& lab, const Pointer& pointer) {
    if (pointer.event == Drag) {
        const vec2 turn = degreesPerPixel * pointer.motion;
        return {{"eye.turn", toValue(std::remainder(lab.eyeTurn + turn.x, 360.0F))},
                {"eye.pitch", toValue(lab.eyePitch - turn.y)}};
    }
    if (pointer.event == Wheel) {
        return {{"eye.height", toValue(lab.eyeHeight / std::pow(wheelFactor, pointer.motion.y))}};
    }
    const vec2 at = bodyOf(pointer.size).fitting(lab.resolution).fractionAt(pointer.position);
    const bool inside = glm::floor(at) == vec2(0);
    return ask(pointer, "hover.pixel", "pixel",
               inside ? std::optional(ivec2(at * vec2(lab.resolution))) : std::nullopt);
}

std::vector<Assignment> inFaces(const Textures& lab, const Pointer& pointer) {
    if (lab.topic != Topic::CubeMap) {
        return {};
    }
    const ViewArea panel = crossPanel(pointer.size);
    const std::optional<FacePoint> point =
        facePointInCross((pointer.position - panel.corner) / panel.size * crossSize);
    const auto toward = point ? std::optional(snap(directionOf(*point), 0.01)) : std::nullopt;
    if (pointer.event == Drag && toward) {
        return {{"direction", toValue(*toward)}, {"hover.direction", Rows()}};
    }
    return ask(pointer, "hover.direction", "direction", toward);
}

/// A plane is held by its middle. A cylinder or sphere is held by its seam, which lies opposite.
Handle projectorHandle(const Projector& projector, Mapping projection) {
    const float side = projection == Mapping::Planar ? 1 : -1;
    return {.key = "projector.turn",
            .position = side * projector.modelFromProjector()[2],
            .ink = inkOfProjector,
            .moveTo = [side](vec3 position) {
                const vec3 toward = normalizeOr(side * position, zAxis);
                const float level = glm::length(vec2(toward.x, toward.z));
                return std::vector<Assignment>{
                    {"projector.turn", snap(glm::degrees(std::atan2(toward.x, toward.z)), 1)},
                    {"projector.tilt", snap(glm::degrees(std::atan2(toward.y, level)), 1)}};
            }};
}

} // namespace

std::vector<Handle> Textures::handles(std::string_view view) const {
    std::vector<Handle> handles;
    if (view == "layout" && topic == Topic::Coordinates) {
        for (size_t i = 0; i < corners.size(); ++i) {
            handles.push_back({.key = cornerKeys.at(i),
                               .position = {corners.at(i), 0},
                               .ink = cornerInks.at(i),
                               .motion = Handle::Motion::InPlane,
                               .axis = zAxis,
                               .moveTo = [key = cornerKeys.at(i)](vec3 position) {
                                   return std::vector<Assignment>{
                                       {key, toValue(vec2(snap(position, 0.05)))}};
                               }});
        }
    } else if (view == "scene" && topic == Topic::Mapping && isProjection(mapping)) {
        handles.push_back(projectorHandle(projector, mapping));
    } else if (view == "scene" && topic == Topic::CubeMap) {
        handles.push_back({.key = "direction",
                           .position = boxRadius * direction,
                           .ink = inkOfDirection,
                           .moveTo = [](vec3 position) {
                               return std::vector<Assignment>{
                                   {"direction", toValue(snap(position / boxRadius, 0.05))}};
                           }});
    }
    return handles;
}

std::vector<Assignment> Textures::pointAt(const Pointer& pointer) const {
    if (pointer.event == Leave) {
        return {{"hover.point", Rows()},
                {"hover.pixel", Rows()},
                {"hover.direction", Rows()},
                {"hover.corner", -1.0}};
    }
    if (pointer.view == "scene") {
        return inScene(*this, pointer);
    }
    if (pointer.view == "layout") {
        return inLayout(*this, pointer);
    }
    if (pointer.view == "picture") {
        return inPicture(*this, pointer);
    }
    return pointer.view == "faces" ? inFaces(*this, pointer) : std::vector<Assignment>();
}

} // namespace pinhole::textures
