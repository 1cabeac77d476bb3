#include "labs/matrices/step_handles.h"

#include <algorithm>
#include <cmath>

namespace pinhole::matrices {
namespace {

using Kind = Step::Kind;

constexpr double leastArcRadius = 1.9;
constexpr double arcClearance = 1.3;
constexpr double angleStep = 5;
constexpr double lengthStep = 0.1;
constexpr double farthestHandle = 1e6;

/// A number that the drag has not moved keeps all its digits.
double nudged(double value, double change, double step = lengthStep) {
    const double moved = std::abs(change) < 1e-4 ? value : snap(value + change, step) + 0.0;
    return std::clamp(moved, -maxCardArgument, maxCardArgument);
}

bool isAffine(const dmat4& matrix) {
    return glm::transpose(matrix)[3] == dvec4(0, 0, 0, 1);
}

/// A handle in the space just after its own step.
struct Grab {
    int axis = -1; ///< of the basis vector that it holds, if any
    dvec3 position{0};
    Ink ink = Ink::Purple;
    Handle::Motion motion = Handle::Motion::Free;
    dvec3 direction{0, 1, 0};
    std::function<void(Numbers& arguments, dvec3 change)> edit;
};

Grab offsetGrab(dvec3 origin, std::array<size_t, 3> indices) {
    return {.position = origin, .edit = [indices](Numbers& numbers, dvec3 change) {
                for (int axis = 0; axis < 3; ++axis) {
                    numbers[indices[axis]] = nudged(numbers[indices[axis]], change[axis]);
                }
            }};
}

Grab angleGrab(const Step& step, const dmat4& before) {
    const dvec3 axis = axisOf(step);
    const dvec3 end = place(matrixOf(step), arcStart(step, before));
    const dvec3 spoke = end - glm::dot(end, axis) * axis;
    return {.position = end,
            .ink = Ink::Orange,
            .motion = Handle::Motion::InPlane,
            .direction = axis,
            .edit = [axis, spoke](Numbers& numbers, dvec3 change) {
                const dvec3 moved = spoke + change;
                const double turn =
                    std::atan2(glm::dot(glm::cross(spoke, moved), axis), glm::dot(spoke, moved));
                numbers.back() = nudged(numbers.back(), glm::degrees(turn), angleStep);
            }};
}

/// A scale or shear is held one unit from the model's origin, on the side away from the world's.
Grab stretchGrab(const Step& step, const dmat4& before, int axis) {
    dvec3 held = place(before, dvec3(0));
    held[axis] += held[axis] < -1e-9 ? -1 : 1;
    Grab grab{.axis = axis,
              .position = place(matrixOf(step), held),
              .ink = inkOfAxis(axis),
              .direction = unitAxis(axis)};
    if (step.kind == Kind::Scale) {
        grab.motion = Handle::Motion::AlongLine;
        grab.edit = [axis, lever = held[axis]](Numbers& numbers, dvec3 change) {
            numbers[axis] = nudged(numbers[axis], change[axis] / lever);
        };
        return grab;
    }
    grab.motion = Handle::Motion::InPlane;
    grab.edit = [axis, lever = held[axis]](Numbers& numbers, dvec3 change) {
        for (const int row : {(axis + 1) % 3, (axis + 2) % 3}) {
            double& entry = numbers[2 * row + axis - (axis > row ? 1 : 0)]; // there is no diagonal
            entry = nudged(entry, change[row] / lever);
        }
    };
    return grab;
}

/// Moves one basis vector of F·B and nothing else of it: F grows by the change times a row of B⁻¹.
Grab columnGrab(const dmat4& pose, const dmat4& before, int axis) {
    const dvec4 weights = glm::transpose(glm::inverse(before))[axis];
    const double step = before == dmat4(1) ? lengthStep : lengthStep / 10;
    return {.axis = axis,
            .position = place(pose, unitAxis(axis)),
            .ink = inkOfAxis(axis),
            .edit = [weights, step](Numbers& numbers, dvec3 change) {
                for (int i = 0; i < 12; ++i) {
                    numbers[i] = nudged(numbers[i], change[i / 4] * weights[i % 4], step);
                }
            }};
}

std::vector<Grab> grabsOf(const Step& step, const Steps& earlier) {
    const dmat4 before = productOf(earlier);
    const dmat4 pose = matrixOf(step) * before;
    if (!isAffine(pose)) {
        return {};
    }
    if (step.rotates()) {
        return {angleGrab(step, before)};
    }
    if (step.kind == Kind::Translate) {
        return {offsetGrab(pose[3], {0, 1, 2})};
    }
    std::vector<Grab> grabs;
    for (int axis = 0; axis < 3; ++axis) {
        if (step.kind != Kind::Matrix) {
            grabs.push_back(stretchGrab(step, before, axis));
        } else if (inverseOf(earlier)) {
            grabs.push_back(columnGrab(pose, before, axis));
        }
    }
    if (step.kind == Kind::Matrix) {
        grabs.push_back(offsetGrab(pose[3], {3, 7, 11}));
    }
    return grabs;
}

} // namespace

dvec3 arcStart(const Step& rotation, const dmat4& before) {
    const dvec3 axis = axisOf(rotation);
    const dvec3 origin = place(before, dvec3(0));
    const dvec3 center = glm::dot(origin, axis) * axis;
    const double distance = glm::distance(origin, center);
    // With the model on the axis, start from x, or from y if the axis is close to x.
    const dvec3 toward = distance > 0.1 ? origin : unitAxis(std::abs(axis.x) < 0.9 ? 0 : 1);
    const dvec3 outward = glm::normalize(toward - glm::dot(toward, axis) * axis);
    return center + std::max(leastArcRadius, distance + arcClearance) * outward;
}

std::vector<Handle> stepHandles(const Steps& steps, double progress) {
    const Steps done = upTo(steps, progress);
    std::vector<Handle> handles;
    // Last step first: where two handles fall on one spot, the later step keeps it.
    for (size_t i = std::min(steps.size(), static_cast<size_t>(progress)); i-- > 0;) {
        const auto at = done.begin() + static_cast<ptrdiff_t>(i);
        const Steps later(at + 1, done.end());
        const dmat4 worldFromStep = productOf(later);
        const std::optional<dmat4> stepFromWorld = inverseOf(later);
        if (!stepFromWorld || !isAffine(worldFromStep)) {
            break;
        }
        for (const Grab& grab : grabsOf(steps[i], Steps(done.begin(), at))) {
            const vec3 position = place(worldFromStep, grab.position);
            const auto coincides = [&](const Handle& other) {
                return glm::distance(other.position, position) < 1e-3F;
            };
            if (!(glm::length(position) < farthestHandle) ||
                std::ranges::any_of(handles, coincides)) {
                continue;
            }
            // A plane's normal goes through the inverse transpose, like any normal.
            const dmat3 turn = grab.motion == Handle::Motion::InPlane
                                   ? glm::transpose(dmat3(*stepFromWorld))
                                   : dmat3(worldFromStep);
            handles.push_back(
                {.key = concat("stack.", i + 1, grab.axis < 0 ? "" : concat(".", nameOf(grab.ink))),
                 .position = position,
                 .ink = grab.ink,
                 .motion = grab.motion,
                 .axis = normalizeOr(turn * grab.direction, yAxis),
                 .moveTo = [steps, i, position, edit = grab.edit,
                            back = dmat3(*stepFromWorld)](vec3 target) {
                     Steps edited = steps;
                     edit(edited[i].arguments, back * dvec3(target - position));
                     return std::vector<Assignment>{{"stack", stepsText(edited)}};
                 }});
        }
    }
    return handles;
}

} // namespace pinhole::matrices
