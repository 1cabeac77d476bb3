#include "geometry/clipping.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

/// Some are behind the eye.
ClipTriangle anyTriangle() {
    ClipTriangle triangle{};
    for (dvec4& corner : triangle) {
        const dvec3 position = anyVector(3);
        corner = {position, anyNumber(-1, 3)};
    }
    return triangle;
}

dvec4 mixed(const ClipTriangle& triangle, const dvec3& weights) {
    return weights[0] * triangle[0] + weights[1] * triangle[1] + weights[2] * triangle[2];
}

/// Whether the polygon holds the point with these weights. In the plane of the second and third
/// weights the whole triangle is counter-clockwise, and so must its parts be.
bool holds(const std::vector<ClipVertex>& polygon, const dvec3& weights) {
    for (size_t i = 0; i < polygon.size(); ++i) {
        const dvec3 edge = polygon[(i + 1) % polygon.size()].weights - polygon[i].weights;
        const dvec3 offset = weights - polygon[i].weights;
        if (edge.y * offset.z - edge.z * offset.y < -1e-12) {
            return false;
        }
    }
    return !polygon.empty();
}

} // namespace

class ClippingTest : public QObject {
    Q_OBJECT

private slots:
    void aTriangleOnTheWallsIsKeptAsItIs() {
        const ClipTriangle triangle{{{-2, -2, -2, 2}, {1, -1, 1, 1}, {0, 3, 0, 3}}};
        const auto polygon = clipTriangle(triangle);
        QCOMPARE(polygon.size(), 3U);
        for (size_t i = 0; i < 3; ++i) {
            COMPARE_NEAR(polygon[i].position, triangle[i], 0);
        }
    }

    void oneCornerOutsideLeavesFour() {
        const auto polygon = clipTriangle({{{0, 0, 0, 1}, {4, 0, 0, 1}, {0, 1, 0, 1}}});
        QCOMPARE(polygon.size(), 4U);
        COMPARE_NEAR(polygon[1].position, dvec4(1, 0, 0, 1), 0);
        COMPARE_NEAR(polygon[1].weights, dvec3(0.75, 0.25, 0), 0);
        COMPARE_NEAR(polygon[2].position, dvec4(1, 0.75, 0, 1), 0);
    }

    void cornersOutsideDoNotDecide() {
        // The first surrounds the view. The second passes by its corner.
        QCOMPARE(clipTriangle({{{-9, -9, 0, 1}, {9, -9, 0, 1}, {0, 9, 0, 1}}}).size(), 4U);
        QVERIFY(clipTriangle({{{3, 0, 0, 1}, {3, 3, 0, 1}, {0, 3, 0, 1}}}).empty());
    }

    void whatIsBehindTheEyeIsDropped() {
        // Divided first, this would land in the middle of the picture.
        QVERIFY(clipTriangle({{{0, 0, 0, -1}, {0.5, 0, 0, -1}, {0, 0.5, 0, -1}}}).empty());
    }

    void exactlyWhatIsInViewIsLeft() {
        QVERIFY(rc::check([] {
            const ClipTriangle triangle = anyTriangle();
            const auto polygon = clipTriangle(triangle);
            RC_ASSERT(polygon.size() <= 9U);
            for (const ClipVertex& vertex : polygon) {
                RC_ASSERT(glm::distance(mixed(triangle, vertex.weights), vertex.position) < 1e-9);
            }
            constexpr int steps = 24;
            for (int i = 1; i < steps; ++i) {
                for (int k = 1; i + k < steps; ++k) {
                    const dvec3 weights = dvec3(i, k, steps - i - k) / static_cast<double>(steps);
                    const dvec4 p = mixed(triangle, weights);
                    const double margin =
                        p.w - std::max({std::abs(p.x), std::abs(p.y), std::abs(p.z)});
                    RC_ASSERT(std::abs(margin) < 1e-6 || holds(polygon, weights) == (margin > 0));
                }
            }
        }));
    }
};

PINHOLE_TEST(ClippingTest, Needs::Nothing)
#include "clipping_test.moc"
