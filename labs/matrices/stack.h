#pragma once
// A stack of transforms. The first step acts on a point first, so it stands last in the product.

#include "core/cards.h"

namespace pinhole::matrices {

using glm::dmat3;
using glm::dmat4;
using glm::dvec4;

/// No entry of a product, or of an inverse, may be larger: the picture is drawn in floats.
inline constexpr double maxEntry = 1e18;

struct Step {
    enum class Kind { Translate, RotateX, RotateY, RotateZ, Rotate, Scale, Shear, Matrix };

    Kind kind = Kind::Translate;
    Numbers arguments;   ///< a rotation's angle is the last; a matrix's come row by row
    std::string symbol;  ///< its letter in a product, such as "T"
    bool undoes = false; ///< it is the inverse of the step that `symbol` names

    [[nodiscard]] bool rotates() const { return kind >= Kind::RotateX && kind <= Kind::Rotate; }
};

using Steps = std::vector<Step>;

/// In the order of Step::Kind.
const std::vector<CardKind>& cardKinds();
const CardKind& cardKindOf(const Step& step);

/// Throws Error, also for a rotation with no axis.
Steps parseSteps(std::string_view text);
std::string stepsText(const Steps& steps);

/// Of a rotation, and of unit length.
dvec3 axisOf(const Step& step);

dmat4 matrixOf(const Step& step);
dmat4 productOf(std::span<const Step> steps);

/// Exactly 0 if any step flattens space, whatever rounding does to the product.
double determinantOf(std::span<const Step> steps);

/// The steps that lead back: each one's inverse, last first. Nothing if there is no way back.
std::optional<Steps> undoing(const Steps& steps);
std::optional<dmat4> inverseOf(const Steps& steps);

/// The step when it is only partly done. A rotation turns by a part of its angle.
Step partOf(Step step, double fraction);

/// The steps done after `progress` of them: at 1.5, the first and half of the second.
Steps upTo(const Steps& steps, double progress);

/// Whether every product along the way stays within maxEntry.
bool staysInBounds(const Steps& steps);

/// Where the matrix takes a point, after the divide by w that only a free matrix needs.
dvec3 place(const dmat4& matrix, dvec3 point);

/// The unit vector along x, y or z.
inline dvec3 unitAxis(int axis) {
    return dmat3(1)[axis];
}

inline Ink inkOfAxis(int axis) {
    return axis == 0 ? Ink::X : axis == 1 ? Ink::Y : Ink::Z;
}

/// The first three columns are the basis vectors, in their axes' colours; the last is the origin.
inline Ink inkOfColumn(int column) {
    return column < 3 ? inkOfAxis(column) : Ink::Purple;
}

} // namespace pinhole::matrices
