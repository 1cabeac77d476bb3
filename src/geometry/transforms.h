#pragma once
// The transforms of the textbook, for column vectors. Angles are degrees, and a positive one turns
// counter-clockwise as seen from the tip of the axis.

#include "core/math.h"

namespace pinhole::transforms {

using glm::dmat4;
using glm::dvec4;

/// Lets a matrix be written as it is printed. GLM's own constructor takes columns.
dmat4 fromRows(dvec4 first, dvec4 second, dvec4 third, dvec4 fourth);

dmat4 translation(dvec3 offset);
dmat4 scaling(dvec3 factors);
dmat4 rotationX(double degrees);
dmat4 rotationY(double degrees);
dmat4 rotationZ(double degrees);

/// About the line through the origin along `axis`, which may have any length but zero.
dmat4 rotation(dvec3 axis, double degrees);

/// `xy` is how far x moves for each unit of y, and so on.
struct Shear {
    double xy = 0;
    double xz = 0;
    double yx = 0;
    double yz = 0;
    double zx = 0;
    double zy = 0;
};

dmat4 shear(const Shear& by);

} // namespace pinhole::transforms
