// The pseudocode and the formulas under the picture, with the present numbers in them.
#include "core/digits.h"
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

constexpr Pseudocode cornersOnly{"take the nearest node:\n"
                                 "  no CORNER in view? drop it\n"
                                 "  a group? queue its children\n"
                                 "  a building? draw it",
                                 {1, 2, 3, 3, 0, 0, 0}};

std::string countOf(int64_t count) {
    return tex::text(withCommas(count));
}

Note codeNote(const VisibilityLab& lab) {
    const Pseudocode& code = lab.method == Method::Frustum && lab.mistake == Mistake::Corners
                                 ? cornersOnly
                                 : pseudocode.at(static_cast<size_t>(lab.method));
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

Note planeNote(const PlaneTest& test) {
    const bool outside = test.distance < 0;
    return {.key = "hover.building",
            .title = test.left ? "The left plane, and the outlined box's innermost corner"
                               : "The right plane, and the outlined box's innermost corner",
            .text = concat(tex::column(toValue(vec3(test.plane)), 3), R"( \cdot )",
                           tex::colored(inkOfProbe, tex::column(toValue(test.corner), 1)),
                           test.plane.w < 0 ? " - " : " + ", tex::number(std::abs(test.plane.w), 1),
                           " = ", tex::inked(inkOfProbe, test.distance, 1),
                           outside ? " < 0" : R"( \ge 0)", R"( \;\Rightarrow\; )",
                           tex::text(outside ? "outside" : "keep"))};
}

Note memoryNote(const VisibilityLab& lab) {
    const double kibibytes = static_cast<double>(lab.cellCount) * lab.buildings / 8 / 1024;
    return {.key = "cell.size",
            .title = "All the sets, at one bit for each building",
            .text =
                concat(tex::colored(inkOfCell, concat(countOf(lab.cellCount), tex::text(" cells"))),
                       R"( \cdot )", countOf(lab.buildings), tex::text(" bits"), " = ",
                       countOf(std::llround(kibibytes)), tex::text(" KiB"))};
}

Note busyNote(const VisibilityLab& lab, Method method) {
    const Schedule schedule(lab.rehearsal(method), lab.latency);
    return {.key = "latency",
            .title = concat(titleOf(method), ": the GPU is busy"),
            .text = concat(countOf(std::lround(schedule.working)), tex::text(" of "),
                           countOf(std::lround(schedule.length)), " = ",
                           tex::number(100 * schedule.working / std::max(schedule.length, 1.0F), 0),
                           tex::text("%"))};
}

Note lightNote(const VisibilityLab& lab) {
    const ProbeReadouts& probed = lab.probed;
    const float cosine = std::max(glm::dot(lab.spot.normal, lab.bake.towardSun()), 0.0F);
    const float fromLamp = probed.light.r - sunLight.r * cosine * probed.sun;
    return {.key = "probe.light",
            .title = "Light map, red: sun · cos θ · share seen + lamp",
            .text = concat(tex::number(sunLight.r), R"( \cdot )", tex::number(cosine), R"( \cdot )",
                           tex::number(probed.sun), " + ", tex::number(std::max(fromLamp, 0.0F)),
                           " = ", tex::colored(inkOfLight, tex::number(probed.light.r)))};
}

Note obscuranceNote(const VisibilityLab& lab) {
    const Spot& spot = lab.spot;
    int stopped = 0;
    for (int ray = 0; ray < lab.bake.rays; ++ray) {
        stopped +=
            lab.yard->baker.feeler(spot.point, spot.normal, ray).distance < lab.bake.reach ? 1 : 0;
    }
    const int free = lab.bake.rays - stopped;
    const float sum = lab.probed.obscurance * static_cast<float>(lab.bake.rays);
    return {.key = "probe.obscurance",
            .title = concat("Obscurance: ", free, " free rays, ", stopped, " stopped at d"),
            .text = concat(
                R"(\begin{aligned} &\left( )", tex::colored(inkOfProbe, concat(free)), " + ",
                tex::colored(inkOfHidden,
                             concat(R"(\sum \sqrt{d / )", tex::number(lab.bake.reach, 1), "}")),
                R"( \right) / )", lab.bake.rays, R"( \\ &= ()",
                tex::colored(inkOfProbe, concat(free)), " + ",
                tex::colored(inkOfHidden, tex::number(sum - static_cast<float>(free))), ") / ",
                lab.bake.rays, " = ", tex::number(lab.probed.obscurance), R"(\end{aligned})")};
}

/// The sums of the maps that are on show.
std::vector<Note> bakingNotes(const VisibilityLab& lab) {
    std::vector<Note> notes;
    if (lab.showProbe && lab.show != Show::Obscurance) {
        notes.push_back(lightNote(lab));
    }
    if (lab.showProbe && lab.show != Show::LightMap) {
        notes.push_back(obscuranceNote(lab));
    }
    return notes;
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
                 .text = concat(countOf(city->triangles), tex::text(" triangles"))}};
    }
    if (method == Method::VisibleSets) {
        return {codeNote(*this), memoryNote(*this)};
    }
    if (const std::optional<PlaneTest> test = planeTest()) {
        return {codeNote(*this), planeNote(*test)};
    }
    return {codeNote(*this)};
}

} // namespace pinhole::visibility
