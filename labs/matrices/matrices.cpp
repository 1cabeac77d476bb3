#include "labs/matrices/matrices.h"

#include "core/error.h"
#include "core/hash.h"
#include "labs/matrices/step_handles.h"

#include <algorithm>
#include <cmath>

namespace pinhole::matrices {
namespace {

/// The largest gap between the two poses' origins, or between the tips of their basis vectors.
double distanceBetween(const dmat4& a, const dmat4& b) {
    double distance = glm::distance(place(a, dvec3(0)), place(b, dvec3(0)));
    for (int axis = 0; axis < 3; ++axis) {
        distance =
            std::max(distance, glm::distance(place(a, unitAxis(axis)), place(b, unitAxis(axis))));
    }
    return distance;
}

dmat3 holding(double scalar) {
    dmat3 matrix(0);
    matrix[Calculation::scalarCell.column][Calculation::scalarCell.row] = scalar;
    return matrix;
}

std::optional<dvec3> normalized(dvec3 v) {
    const double length = std::hypot(v.x, v.y, v.z);
    return std::isnormal(length) ? std::optional(v / length) : std::nullopt;
}

} // namespace

void Matrices::changed(std::string_view key) {
    // A timeline that rests on the last card moves on to one that is added.
    if (key == "stack" && !played.empty() && progress == static_cast<double>(played.size()) &&
        parseCards(stack, cardKinds()).size() > steps.size()) {
        progress = endOfStack;
    }
    stackChanged_ = stackChanged_ || key == "stack";
}

/// A stack that throws the model far out of view takes the camera along, so that both it and the
/// origin show. A camera that is set together with the stack has the last word.
void Matrices::keepInView() {
    constexpr double farthest = 1000;
    const vec3 center = glm::clamp(dvec3(matrix[3]), -farthest, farthest);
    if (glm::distance(center, camera.target) > 0.85F * camera.distance) {
        const double size = std::min(
            std::max({glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])}),
            farthest);
        camera.target = center / 2.0F + yAxis;
        camera.distance =
            std::clamp(1.7F * glm::length(center) + 3 * static_cast<float>(size), 5.0F, 5000.0F);
    }
}

Steps Matrices::timeline(Steps cards, bool withMistakes) const {
    for (Step& step : cards) {
        if (withMistakes && clockwise && step.rotates()) {
            step.arguments.back() *= -1;
        }
    }
    const bool backwards = withMistakes && reversed;
    if (topic == Topic::Inverse) {
        Steps back = undoing(cards).value_or(Steps());
        if (backwards) {
            std::ranges::reverse(back);
        }
        cards.insert(cards.end(), back.begin(), back.end());
    } else if (backwards) {
        std::ranges::reverse(cards);
    }
    return cards;
}

void Matrices::validate() const {
    const auto check = [](const std::string& key, const Steps& all) {
        if (!staysInBounds(all)) {
            throw Error(concat(key, ": the product grows beyond ", maxEntry,
                               "; use smaller numbers or fewer steps"));
        }
    };
    const Steps cards = located({"stack"}, [&] { return parseSteps(stack); });
    check("stack", cards);
    check("stack", timeline(cards, true));
    check("ghost", located({"ghost"}, [&] { return parseSteps(ghost); }));
}

void Matrices::refresh() {
    steps = parseSteps(stack);
    matrix = productOf(steps);
    rowMatrix = glm::transpose(matrix);
    result = matrix * point;
    determinant = determinantOf(steps);
    inverse = inverseOf(steps);
    if (std::exchange(stackChanged_, false)) {
        keepInView();
    }

    ghostPose = ghost.empty() ? std::nullopt : std::optional(productOf(parseSteps(ghost)));
    ghostDistance = ghostPose ? std::optional(distanceBetween(matrix, *ghostPose)) : std::nullopt;

    played = timeline(steps, true);
    applied = upTo(played, progress);
    shownMatrix = productOf(applied);
    shownResult = shownMatrix * shownPoint();
    rightPose = reversed || clockwise
                    ? std::optional(productOf(upTo(timeline(steps, false), progress)))
                    : std::nullopt;
    refreshNormal();

    const Operand first{.matrix = a};
    const Operand second{.matrix = b};
    sum = Calculation{Operation::Sum, first, second}.result();
    scaled = Calculation{Operation::Scaling, {.matrix = holding(k)}, first}.result();
    product = Calculation{Operation::Product, first, second}.result();

    const SolarSystem::Frames frames = solar.frames();
    planetPosition = frames.worldFromPlanet[3];
    moonPosition = frames.worldFromMoon[3];
    const dvec3 toMoon = moonPosition - planetPosition;
    elongation = glm::degrees(std::atan2(glm::length(glm::cross(toMoon, planetPosition)),
                                         -glm::dot(toMoon, planetPosition)));
}

void Matrices::refreshNormal() {
    const dmat3 linear(shownMatrix);
    const std::optional<dmat4> back = inverseOf(applied);
    if (useNormalMatrix) {
        normalFromModel = back ? std::optional(glm::transpose(dmat3(*back))) : std::nullopt;
    } else {
        normalFromModel = linear;
    }
    const std::optional<dvec3> unit = normalized(normal);
    shownNormal = unit && normalFromModel ? normalized(*normalFromModel * *unit) : std::nullopt;
    normalAngle.reset();
    if (!shownNormal) {
        return;
    }
    // Tangents are differences of points, so M itself moves them. They tell where the surface is.
    const dvec3 tangent = glm::cross(*unit, dvec3(perpendicularTo(*unit)));
    if (const auto upright =
            normalized(glm::cross(linear * tangent, linear * glm::cross(*unit, tangent)))) {
        normalAngle = glm::degrees(std::atan2(std::abs(glm::dot(*shownNormal, *upright)),
                                              glm::length(glm::cross(*shownNormal, *upright))));
    }
}

dvec4 Matrices::shownPoint() const {
    return translateDirections && point.w == 0 ? dvec4(dvec3(point), 1) : point;
}

void Matrices::tick() {
    solar.seconds += secondsPerTick;
}

bool Matrices::moving() const {
    return topic == Topic::Hierarchy && solar.running;
}

void Matrices::hashState(Hash& hash) const {
    hash.add(solar.seconds);
}

bool Matrices::shows(std::string_view view) const {
    return view == (topic < Topic::Hierarchy    ? "scene"
                    : topic == Topic::Hierarchy ? "hierarchy"
                                                : "cells");
}

std::vector<Handle> Matrices::handles(std::string_view view) const {
    if (view != "scene") {
        return view == "hierarchy" ? solar.handles() : std::vector<Handle>();
    }
    std::vector<Handle> handles;
    if (!rightPose && applied.size() <= steps.size()) {
        handles = stepHandles(steps, progress);
    }
    if (topic == Topic::Point && (point.w == 0 || point.w == 1)) {
        handles.push_back({.key = "point",
                           .position = dvec3(point),
                           .ink = inkOfInput,
                           .moveTo = [w = point.w](vec3 position) {
                               return std::vector<Assignment>{
                                   {"point", toValue(vec4(snap(position, 0.1), w))}};
                           }});
    }
    return handles;
}

Calculation Matrices::calculation() const {
    const Operand first{"a", "A", a, inkOfA};
    const Operand second{"b", "B", b, inkOfB};
    if (topic == Topic::Scaling) {
        return {Operation::Scaling, {"k", "k", holding(k), inkOfB}, first};
    }
    const Operation operation = topic == Topic::Sum ? Operation::Sum : Operation::Product;
    return {operation, reversed ? second : first, reversed ? first : second};
}

std::optional<Cell> Matrices::activeCell() const {
    const int number = hoveredCell > 0 ? hoveredCell : static_cast<int>(std::lround(cell));
    return number > 0 ? std::optional(Cell::numbered(number)) : std::nullopt;
}

std::vector<Assignment> Matrices::pointAt(const Pointer& pointer) const {
    using Event = Pointer::Event;
    if (pointer.view != "cells") {
        return {};
    }
    const std::optional<CellLayout::Hit> hit = CellLayout(pointer.size).at(pointer.position);
    const bool onResult = hit && hit->grid == CellLayout::resultGrid;
    if (pointer.event == Event::Hover || pointer.event == Event::Leave) {
        const int number = onResult && pointer.event == Event::Hover ? hit->cell.number() : 0;
        return number == hoveredCell ? std::vector<Assignment>()
                                     : std::vector<Assignment>{{"cell.hovered", toValue(number)}};
    }
    if (pointer.event == Event::Click && onResult) {
        return {{"cell", toValue(hit->cell.number())}};
    }
    if (pointer.event != Event::Wheel || !hit || onResult) {
        return {};
    }
    Operand operand = hit->grid == 0 ? calculation().left : calculation().right;
    double& entry = operand.matrix[hit->cell.column][hit->cell.row];
    entry = std::clamp(snap(entry + pointer.motion.y, 0.1), Range().min, Range().max);
    if (operand.key != "k") {
        return {{operand.key, toValue(operand.matrix)}};
    }
    return {{"k", toValue(Calculation::scalarCell.of(operand.matrix))}};
}

std::vector<std::string> Matrices::marks(std::string_view key) const {
    std::vector<std::string> names{"start"};
    if (key == "progress" && shows("scene") && !played.empty()) {
        for (const Step& step : played) {
            names.push_back((step.undoes ? "undo " : "") +
                            replaceAll(cardKindOf(step).key, "_", " "));
        }
        return names;
    }
    if (key == "cell" && shows("cells")) {
        for (int number = 1; number <= cellCount; ++number) {
            const Cell place = Cell::numbered(number);
            names.push_back(concat(place.row + 1, ",", place.column + 1));
        }
        return names;
    }
    return {};
}

std::vector<std::string> Matrices::front() const {
    switch (topic) {
    case Topic::Stack:
        return {"topic", "stack", "row_vectors"};
    case Topic::Point:
        return {"topic", "point", "translate_directions", "stack"};
    case Topic::Inverse:
        return {"topic", "stack", "reversed"};
    case Topic::Determinant:
        return {"topic", "stack"};
    case Topic::Normals:
        return {"topic", "use_normal_matrix", "stack"};
    case Topic::Hierarchy:
        return {"topic", "running", "planet.orbit", "moon.orbit", "moon.inherits_spin"};
    case Topic::Scaling:
        return {"topic", "k", "a"};
    case Topic::Sum:
    case Topic::Product:
        break;
    }
    return {"topic", "reversed", "a", "b"};
}

} // namespace pinhole::matrices
