#include "geometry/transforms.h"

#include <cmath>

namespace pinhole::transforms {

dmat4 fromRows(dvec4 first, dvec4 second, dvec4 third, dvec4 fourth) {
    return glm::transpose(dmat4(first, second, third, fourth));
}

// clang-format off
dmat4 translation(dvec3 offset) {
    return fromRows({1, 0, 0, offset.x},
                    {0, 1, 0, offset.y},
                    {0, 0, 1, offset.z},
                    {0, 0, 0, 1});
}

dmat4 scaling(dvec3 factors) {
    return fromRows({factors.x, 0,         0,         0},
                    {0,         factors.y, 0,         0},
                    {0,         0,         factors.z, 0},
                    {0,         0,         0,         1});
}

dmat4 rotationX(double degrees) {
    const double c = cosDegrees(degrees);
    const double s = sinDegrees(degrees);
    return fromRows({1, 0,  0, 0},
                    {0, c, -s, 0},
                    {0, s,  c, 0},
                    {0, 0,  0, 1});
}

// The minus sign changes sides because this one turns z towards x, not x towards z.
dmat4 rotationY(double degrees) {
    const double c = cosDegrees(degrees);
    const double s = sinDegrees(degrees);
    return fromRows({ c, 0, s, 0},
                    { 0, 1, 0, 0},
                    {-s, 0, c, 0},
                    { 0, 0, 0, 1});
}

dmat4 rotationZ(double degrees) {
    const double c = cosDegrees(degrees);
    const double s = sinDegrees(degrees);
    return fromRows({c, -s, 0, 0},
                    {s,  c, 0, 0},
                    {0,  0, 1, 0},
                    {0,  0, 0, 1});
}

// Rodrigues' formula for the unit axis a: cos θ v + (1 − cos θ)(a · v) a + sin θ (a × v).
dmat4 rotation(dvec3 axis, double degrees) {
    const double length = std::hypot(axis.x, axis.y, axis.z);
    const double x = axis.x / length;
    const double y = axis.y / length;
    const double z = axis.z / length;
    const double c = cosDegrees(degrees);
    const double s = sinDegrees(degrees);
    const double t = 1 - c;
    return fromRows({t * x * x + c,     t * x * y - s * z, t * x * z + s * y, 0},
                    {t * x * y + s * z, t * y * y + c,     t * y * z - s * x, 0},
                    {t * x * z - s * y, t * y * z + s * x, t * z * z + c,     0},
                    {0,                 0,                 0,                 1});
}

dmat4 shear(const Shear& by) {
    return fromRows({1,     by.xy, by.xz, 0},
                    {by.yx, 1,     by.yz, 0},
                    {by.zx, by.zy, 1,     0},
                    {0,     0,     0,     1});
}
// clang-format on

} // namespace pinhole::transforms
