#include "geometry/transforms.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::transforms;

class TransformsTest : public QObject {
    Q_OBJECT

private slots:
    void equalGlm() {
        QVERIFY(rc::check([] {
            const dvec3 v = anyVector(10);
            const double degrees = anyNumber(-720, 720);
            RC_PRE(glm::length(v) > 0.01);
            const auto turnsAbout = [&](const dmat4& ours, dvec3 axis) {
                return near(toValue(ours),
                            toValue(glm::rotate(dmat4(1), glm::radians(degrees), axis)), 1e-12);
            };
            RC_ASSERT(translation(v) == glm::translate(dmat4(1), v));
            RC_ASSERT(scaling(v) == glm::scale(dmat4(1), v));
            RC_ASSERT(turnsAbout(rotationX(degrees), xAxis));
            RC_ASSERT(turnsAbout(rotationY(degrees), yAxis));
            RC_ASSERT(turnsAbout(rotationZ(degrees), zAxis));
            RC_ASSERT(turnsAbout(rotation(v, degrees), v));
        }));
    }

    void quarterTurnsAreExactAndCounterClockwise() {
        COMPARE_NEAR(rotationX(90) * dvec4(0, 1, 0, 0), dvec4(0, 0, 1, 0), 0);
        COMPARE_NEAR(rotationY(90) * dvec4(0, 0, 1, 0), dvec4(1, 0, 0, 0), 0);
        COMPARE_NEAR(rotationZ(90) * dvec4(1, 0, 0, 0), dvec4(0, 1, 0, 0), 0);
    }

    void aThirdOfATurnAboutTheDiagonalSwapsTheAxes() {
        for (const double length : {1e-200, 1.0, 1e200}) {
            COMPARE_NEAR(rotation(dvec3(length), 120) * dvec4(1, 2, 3, 1), dvec4(3, 1, 2, 1),
                         1e-12);
        }
    }

    void eachShearMovesOneCoordinateByAnother() {
        const dmat4 matrix = shear({.xy = 1, .xz = 2, .yx = 3, .yz = 4, .zx = 5, .zy = 6});
        COMPARE_NEAR(matrix * dvec4(1, 10, 100, 1), dvec4(211, 413, 165, 1), 0);
    }
};

PINHOLE_TEST(TransformsTest, Needs::Nothing)
#include "transforms_test.moc"
