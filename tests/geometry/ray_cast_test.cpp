#include "core/random.h"
#include "geometry/ray_cast.h"
#include "geometry/shapes.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

vec3 anyPoint(Random& random, float reach) {
    vec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        point[axis] = random.uniform(-reach, reach);
    }
    return point;
}

Ray towards(vec3 origin, vec3 target) {
    return {origin, glm::normalize(target - origin)};
}

} // namespace

class RayCastTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkedExample() {
        const vec3 a(0, 0, 0);
        const vec3 b(4, 0, 0);
        const vec3 c(0, 2, 0);
        const auto hit = intersectTriangle({{1, 1, 3}, -zAxis}, a, b, c);
        QVERIFY(hit && hit->front);
        COMPARE_NEAR(hit->distance, 3, 0);
        COMPARE_NEAR(hit->weights, vec3(0.25F, 0.25F, 0.5F), 0);

        const auto fromBehind = intersectTriangle({{1, 1, -2}, zAxis}, a, b, c);
        QVERIFY(fromBehind && !fromBehind->front);
        COMPARE_NEAR(fromBehind->weights, hit->weights, 0);

        QVERIFY(!intersectTriangle({{3, 1, 3}, -zAxis}, a, b, c)); // beside it
        QVERIFY(!intersectTriangle({{1, 1, 3}, zAxis}, a, b, c));  // leaving it
        QVERIFY(!intersectTriangle({{-1, 1, 0}, xAxis}, a, b, c)); // in its plane
        QVERIFY(!intersectTriangle({{1, 0, 3}, -zAxis}, a, b, b)); // no area
    }

    void aSphereIsHitWhereAlgebraSays() {
        const Mesh mesh = sphere(128);
        const MeshTree tree(mesh);
        Random random(1);
        for (int i = 0; i < 300; ++i) {
            const vec3 origin = 3.0F * glm::normalize(anyPoint(random, 1));
            const Ray ray = towards(origin, anyPoint(random, 0.5F));
            const float along = -glm::dot(origin, ray.direction);
            const auto hit = tree.cast(ray);
            QVERIFY(hit && hit->front);
            COMPARE_NEAR(hit->distance, along - std::sqrt(along * along - 8), 0.002);
            COMPARE_NEAR(hit->blend(mesh.positions), ray.at(hit->distance), 1e-5);
            QVERIFY(!tree.cast(ray, hit->distance - 0.01F));
        }
    }

    void theTreeAgreesWithTryingEveryTriangle() {
        Random random(2);
        Mesh soup;
        for (int i = 0; i < 500; ++i) {
            const vec3 center = anyPoint(random, 1);
            for (int corner = 0; corner < 3; ++corner) {
                soup.indices.push_back(static_cast<uint32_t>(soup.positions.size()));
                soup.positions.push_back(center + anyPoint(random, 0.2F));
            }
        }
        for (const Mesh& mesh : {soup, torus(0.4F), cube()}) {
            const MeshTree tree(mesh);
            int hits = 0;
            for (int i = 0; i < 400; ++i) {
                const vec3 origin = anyPoint(random, 2);
                const Ray ray =
                    i % 4 == 0 ? Ray{origin, -yAxis} : towards(origin, anyPoint(random, 1));
                const auto expected = castRay(ray, mesh);
                const auto hit = tree.cast(ray);
                QCOMPARE(hit.has_value(), expected.has_value());
                if (hit) {
                    QCOMPARE(hit->triangle, expected->triangle);
                    QCOMPARE(hit->distance, expected->distance);
                    ++hits;
                }
            }
            QVERIFY(hits > 100 && hits < 400);
        }
    }

    void noRaySlipsThroughACornerOrAnEdge() {
        const Mesh mesh = triangleList(sphere(24));
        const MeshTree tree(mesh);
        for (size_t i = 0; i + 1 < mesh.indices.size(); ++i) {
            const vec3 corner = mesh.positions[mesh.indices[i]];
            QVERIFY(tree.cast(towards(vec3(0), corner)));
            QVERIFY(tree.cast(
                towards(vec3(0.1F), (corner + mesh.positions[mesh.indices[i + 1]]) / 2.0F)));
        }
        // Along a face of the cube, and so in the wall of its box.
        QVERIFY(MeshTree(cube()).cast({{1, 0, 5}, -zAxis}));
    }

    void theNearestPointIsWhereGeometrySays() {
        const Mesh box = cube();
        const Mesh ball = sphere(64);
        const MeshTree boxTree(box);
        const MeshTree ballTree(ball);
        Random random(3);
        for (int i = 0; i < 300; ++i) {
            // Outside a cube, clamping finds its nearest face, edge or corner.
            const vec3 point = 2.0F * glm::normalize(anyPoint(random, 1));
            const auto hit = boxTree.nearest(point);
            COMPARE_NEAR(hit->blend(box.positions), glm::clamp(point, -1.0F, 1.0F), 1e-3);
            COMPARE_NEAR(ballTree.nearest(point)->distance, 1, 0.003);
            COMPARE_NEAR(ballTree.nearest(point / 8.0F)->distance, 0.75, 0.003);
        }
        QVERIFY(!MeshTree().nearest(xAxis));
    }

    void pointsAndEmptyMeshesAreNeverHit() {
        const Mesh points{.topology = Topology::Points, .positions = {vec3(0), xAxis, yAxis}};
        const Ray ray{zAxis, -zAxis};
        QVERIFY(!MeshTree().cast(ray) && !MeshTree(Mesh{}).cast(ray));
        QVERIFY(!MeshTree(points).cast(ray) && !castRay(ray, points));
    }
};

PINHOLE_TEST(RayCastTest, Needs::Nothing)
#include "ray_cast_test.moc"
