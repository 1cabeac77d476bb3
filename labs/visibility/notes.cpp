// The pseudocode and the formulas under the picture, with the present numbers in them.
#include "core/tex.h"
#include "core/text.h"
#include "labs/visibility/rehearsal.h"
#include "labs/visibility/visibility.h"

namespace pinhole::visibility {
namespace {

using culling::Method;

struct Pseudocode {
    const char* text;
    std::array<int, 7> lines; ///< for each culling::Step::Kind
};

constexpr std::array<Pseudocode, 5> pseudocode{{
    {"for each building:\n"
     "  draw it",
     {0, 0, 1, 1, 0, 0, 0}},
    {"take the nearest node:\n"
     "  outside the frustum? drop it\n"
     "  a group? queue its children\n"
     "  a building? draw it",
     {1, 2, 3, 3, 0, 0, 0}},
    {"cell = the kd-tree's leaf at the eye\n"
     "for each building of its set:\n"
     "  outside the frustum? drop it\n"
     "  otherwise draw it",
     {2, 1, 3, 3, 0, 0, 0}},
    {"nearest node, if in the frustum:\n"
     "  query its box\n"
     "  WAIT for the count\n"
     "  0 samples? drop it\n"
     "  otherwise open it, or draw it",
     {0, 4, 4, 4, 1, 3, 2}},
    {"nearest node, if in the frustum:\n"
     "  seen last frame? open or draw it\n"
     "  otherwise query it, and go on\n"
     "when none is left, take an answer:\n"
     "  over 0? open or draw that node",
     {0, 1, 4, 1, 2, 3, 4}},
}};

Note codeNote(const VisibilityLab& lab) {
    const Pseudocode& code = pseudocode.at(static_cast<size_t>(lab.method));
    Note note{
        .kind = Note::Kind::Code, .key = "method", .title = titleOf(lab.method), .text = code.text};
    if (lab.stepping && !lab.stepsTaken().empty()) {
        const std::span steps = lab.stepsTaken();
        const bool answered =
            steps.size() > 1 && steps[steps.size() - 2].kind == culling::Step::Kind::Visible;
        note.markedLine = answered ? 4 : code.lines.at(static_cast<size_t>(steps.back().kind));
    }
    return note;
}

/// Against the side plane that comes nearer to culling it.
Note planeNote(const VisibilityLab& lab) {
    const bool hovered = lab.hoveredBuilding >= 0 && lab.hoveredBuilding < lab.buildings;
    const auto building = static_cast<uint32_t>(hovered ? lab.hoveredBuilding : 0);
    Box box = lab.city->boxOf(building);
    std::string name = concat("Building ", building);
    if (lab.stepping && !hovered && !lab.stepsTaken().empty()) {
        box = lab.city->town.tree()[lab.stepsTaken().back().node].box;
        name = "This box";
    }
    const culling::Frustum frustum(lab.viewer.camera(RayCanvas::aspect).clipFromWorld());
    const auto distanceInside = [&](int side) {
        const vec4 plane = frustum.planes().at(side);
        return glm::dot(plane, vec4(culling::Frustum::innermost(box, plane), 1));
    };
    const int side = distanceInside(0) <= distanceInside(1) ? 0 : 1;
    const vec4 plane = frustum.planes().at(side);
    const bool outside = distanceInside(side) < 0;
    return {.key = "hover.building",
            .title = concat(name, ": its innermost corner and the ", side == 0 ? "left" : "right",
                            " plane"),
            .text = concat(tex::column(toValue(vec3(plane)), 3), R"( \cdot )",
                           tex::column(toValue(culling::Frustum::innermost(box, plane)), 1),
                           plane.w < 0 ? " - " : " + ", tex::number(std::abs(plane.w), 1), " = ",
                           tex::number(distanceInside(side), 1), outside ? " < 0" : R"( \ge 0)",
                           R"( \;\Rightarrow\; )", tex::text(outside ? "outside" : "keep"))};
}

Note memoryNote(const VisibilityLab& lab) {
    const double kibibytes = static_cast<double>(lab.cellCount) * lab.buildings / 8 / 1024;
    return {.key = "cell.size",
            .title = "All the sets, at one bit for each building",
            .text = concat(tex::colored(inkOfCell, concat(lab.cellCount, tex::text(" cells"))),
                           R"( \cdot )", lab.buildings, tex::text(" bits"), " = ",
                           tex::number(kibibytes, 0), tex::text(" KiB"))};
}

Note busyNote(const VisibilityLab& lab, Method method) {
    const Schedule schedule(lab.rehearsal(method), lab.latency);
    return {.key = "latency",
            .title = concat(titleOf(method), ": the GPU's working time over the frame's"),
            .text = concat(R"(\frac{)", tex::number(schedule.working, 0), "}{",
                           tex::number(schedule.length, 0), "} = ",
                           tex::number(100 * schedule.working / std::max(schedule.length, 1.0F), 0),
                           tex::text("%"))};
}

std::vector<Note> bakingNotes(const VisibilityLab& lab) {
    const Spot& spot = lab.spot;
    const ProbeReadouts& probed = lab.probed;
    const float cosine = std::max(glm::dot(spot.normal, lab.bake.towardSun()), 0.0F);
    const float fromLamp = probed.light.r - sunLight.r * cosine * probed.sun;
    int stopped = 0;
    for (int ray = 0; ray < lab.bake.rays; ++ray) {
        stopped +=
            lab.yard->baker.feeler(spot.point, spot.normal, ray).distance < lab.bake.reach ? 1 : 0;
    }
    const int free = lab.bake.rays - stopped;
    const float sum = probed.obscurance * static_cast<float>(lab.bake.rays);
    return {
        {.key = "probe.light",
         .title = "Light map, red: sun · cos θ · share seen + lamp",
         .text = concat(tex::number(sunLight.r), R"( \cdot )", tex::number(cosine), R"( \cdot )",
                        tex::number(probed.sun), " + ", tex::number(std::max(fromLamp, 0.0F)),
                        " = ", tex::colored(inkOfLight, tex::number(probed.light.r)))},
        {.key = "probe.obscurance",
         .title =
             concat("Obscurance: ", free, " rays get away, and ", stopped, " are stopped at d"),
         .text = concat(R"(\frac{1}{)", lab.bake.rays, R"(} \left( )",
                        tex::colored(inkOfProbe, concat(free)), R"( + \sum \sqrt{d / )",
                        tex::number(lab.bake.reach, 1), R"(} \right) = \frac{)",
                        tex::colored(inkOfProbe, concat(free)), " + ",
                        tex::colored(inkOfHidden, tex::number(sum - static_cast<float>(free))),
                        "}{", lab.bake.rays, "} = ", tex::number(probed.obscurance))}};
}

} // namespace

std::vector<Note> VisibilityLab::notes() const {
    if (topic == Topic::Baking) {
        return bakingNotes(*this);
    }
    if (beside == Beside::Timeline) {
        return {busyNote(*this, Method::StopAndWait), busyNote(*this, Method::Coherent)};
    }
    if (method == Method::Nothing) {
        return {codeNote(*this),
                {.key = "buildings",
                 .title = "Sent to the GPU in every frame",
                 .text = concat(buildings, tex::text(" buildings, with "), city->triangles,
                                tex::text(" triangles in all"))}};
    }
    if (mistake == Mistake::Corners) {
        return {codeNote(*this)}; // the planes' numbers are those of the right test
    }
    return {codeNote(*this), method == Method::VisibleSets ? memoryNote(*this) : planeNote(*this)};
}

} // namespace pinhole::visibility
