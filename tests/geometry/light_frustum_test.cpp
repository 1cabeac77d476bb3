// The fitting of shadow maps, held to worked examples and to what each fit promises.
#include "geometry/shadow_plan.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

float anyFloat(double low, double high) {
    return static_cast<float>(anyNumber(low, high));
}

vec3 anyDirection() {
    return normalizeOr(anyVector(1), yAxis);
}

vec3 inMap(const LightFrustum& frustum, vec3 point) {
    const vec4 projected = frustum.mapFromWorld() * vec4(point, 1);
    return vec3(projected) / projected.w;
}

bool holds(const LightFrustum& frustum, vec3 point) {
    const vec3 place = inMap(frustum, point);
    return glm::distance(place, glm::clamp(place, 0.0F, 1.0F)) < 1e-4F;
}

Camera anyCamera(float fov) {
    return OrbitCamera{
        .target = anyVector(20), .yaw = anyFloat(-180, 180), .pitch = anyFloat(-90, 90), .fov = fov}
        .camera(1.6F);
}

/// How far two places in a map are from lying at the same spot of their texels.
float texelSlip(vec3 a, vec3 b, int resolution) {
    const vec2 texels = vec2(a - b) * static_cast<float>(resolution);
    return glm::length(texels - glm::round(texels));
}

} // namespace

class LightFrustumTest : public QObject {
    Q_OBJECT

private slots:
    void aSpotMatchesAWorkedExample() {
        // It looks down −z from (0, 0, 5), and is 8 wide at a distance of 4.
        const LightFrustum spot = spotFrustum({0, 0, 5}, -zAxis, 45, 1, 9);
        const vec3 point(2, -1, 1);
        const float depth = (1 - 1 / 4.0F) / (1 - 1 / 9.0F);
        COMPARE_NEAR(inMap(spot, point), vec3(0.75F, 0.375F, depth), 1e-6);
        COMPARE_NEAR(spot.distanceTo(point), 4, 1e-6);
        COMPARE_NEAR(spot.depthAt(4), depth, 1e-6);
        COMPARE_NEAR(spot.texelWidth(point, 16), 0.5, 1e-6);
        COMPARE_NEAR(spot.source(), vec4(0, 0, 5, 1), 1e-6);
    }

    void theSunOverheadMatchesAWorkedExample() {
        const LightFrustum sun = fitSunToPoints(yAxis, cornersOf(Box{{0, 0, 0}, {8, 2, 4}}));
        COMPARE_NEAR(sun.texelWidth(vec3(0), 16), 0.5, 1e-3);
        COMPARE_NEAR(inMap(sun, {6, 1.5F, 2}), vec3(0.75F, 0.5F, 0.25F), 1e-3);
        COMPARE_NEAR(sun.source(), vec4(yAxis, 0), 0);
    }

    void pointAtUndoesTheProjection() {
        QVERIFY(rc::check([] {
            const LightFrustum frustum =
                *rc::gen::arbitrary<bool>()
                    ? spotFrustum(anyVector(5), anyDirection(), anyFloat(10, 70), 1, 20)
                    : fitSunToSphere(anyDirection(), {anyVector(5), anyFloat(1, 9)}, {});
            const vec3 place = 0.5F + anyVector(0.5F);
            const vec3 point = frustum.pointAt(place, frustum.distanceAt(place.z));
            RC_ASSERT(glm::distance(inMap(frustum, point), place) < 1e-4F);
            RC_ASSERT(std::abs(frustum.depthAt(frustum.distanceTo(point)) - place.z) < 1e-4F);

            // Toward the light, a point keeps its place in the map and gets nearer.
            const vec3 nearer = inMap(frustum, point + 0.3F * frustum.towardLight(point));
            RC_ASSERT(glm::distance(vec2(nearer), vec2(place)) < 1e-4F && nearer.z < place.z);
        }));
    }

    void aFitToPointsHoldsThemAndIsTight() {
        QVERIFY(rc::check([] {
            std::vector<vec3> points{{-3, 0, 0}, {0, 3, 0}, {0, 0, 3}};
            points.push_back(anyVector(9));
            const LightFrustum frustum = fitSunToPoints(anyDirection(), points);
            vec3 low(1);
            vec3 high(0);
            for (const vec3 point : points) {
                RC_ASSERT(holds(frustum, point));
                low = glm::min(low, inMap(frustum, point));
                high = glm::max(high, inMap(frustum, point));
            }
            RC_ASSERT(std::max(high.x - low.x, high.y - low.y) > 0.999F);
        }));
    }

    void splitsMatchWorkedExamples() {
        const auto splits = [](float blend) {
            const std::vector<float> all = cascadeSplits(1, 64, 3, blend);
            return vec4(all.at(0), all.at(1), all.at(2), all.at(3));
        };
        COMPARE_NEAR(splits(0), vec4(1, 22, 43, 64), 1e-4);
        COMPARE_NEAR(splits(1), vec4(1, 4, 16, 64), 1e-4);
        COMPARE_NEAR(splits(0.5F), vec4(1, 13, 29.5F, 64), 1e-4);
    }

    void aSliceFillsTheScreenAndItsSphereIsTheSmallest() {
        QVERIFY(rc::check([] {
            const Camera camera = anyCamera(anyFloat(15, 100));
            const float from = anyFloat(1, 10);
            const float to = from + anyFloat(1, 30);
            const Corners corners = sliceCorners(camera, from, to);
            RC_ASSERT(glm::length(*camera.project(corners[2], {160, 100})) < 0.05F);
            RC_ASSERT(glm::distance(*camera.project(corners[5], {160, 100}), {160, 100}) < 0.05F);

            const Sphere sphere = sliceSphere(camera, from, to);
            const auto farthestFrom = [&](vec3 center) {
                float farthest = 0;
                for (const vec3 corner : corners) {
                    farthest = std::max(farthest, glm::distance(center, corner));
                }
                return farthest;
            };
            RC_ASSERT(std::abs(farthestFrom(sphere.center) - sphere.radius) < 1e-3F);
            for (const float shift : {-0.2F, 0.2F}) {
                RC_ASSERT(farthestFrom(sphere.center + shift * camera.forward()) > sphere.radius);
            }
        }));
    }

    void cascadesHoldTheirSlicesAndTheCastersAbove() {
        QVERIFY(rc::check([] {
            const Camera camera = anyCamera(60);
            const vec3 sun = anyDirection();
            const std::vector<float> splits = cascadeSplits(1, 80, 4, anyFloat(0, 1));
            const SphereFit fit{.resolution = 64,
                                .snapTexels = *rc::gen::inRange(0, 100),
                                .marginTexels = *rc::gen::inRange(0, 100),
                                .casterReach = 30};
            const std::vector<Cascade> cascades = fitCascades(sun, camera, splits, fit);
            RC_ASSERT(cascades.size() == 4U);
            for (size_t i = 0; i < cascades.size(); ++i) {
                RC_ASSERT(cascades[i].end == splits[i + 1]);
                for (const vec3 corner : sliceCorners(camera, splits[i], splits[i + 1])) {
                    RC_ASSERT(holds(cascades[i].frustum, corner));
                    RC_ASSERT(holds(cascades[i].frustum, corner + 30.0F * sun));
                }
            }
        }));
    }

    void snappedTexelsKeepTheirPlacesAsTheCameraMovesAndTurns() {
        QVERIFY(rc::check([] {
            const vec3 sun = anyDirection();
            const SphereFit fit{.resolution = 128, .snapTexels = *rc::gen::inRange(1, 9)};
            const LightFrustum a = fitSunToSphere(sun, sliceSphere(anyCamera(60), 2, 20), fit);
            const LightFrustum b = fitSunToSphere(sun, sliceSphere(anyCamera(60), 2, 20), fit);
            const vec3 point = anyVector(10);
            RC_ASSERT(a.halfWidth == b.halfWidth);
            RC_ASSERT(texelSlip(inMap(a, point), inMap(b, point), 128) < 1e-3F);
        }));
    }

    void withoutSnappingTheySlide() {
        const SphereFit fit{.resolution = 16, .snapTexels = 0}; // texels 1 wide
        const LightFrustum a = fitSunToSphere(yAxis, {{0, 0, 0}, 8}, fit);
        const LightFrustum b = fitSunToSphere(yAxis, {{0.25F, 0, 0}, 8}, fit);
        COMPARE_NEAR(texelSlip(inMap(a, vec3(0)), inMap(b, vec3(0)), 16), 0.25, 1e-5);
    }

    void snappingHoldsAMillionUnitsOutWhenTheOriginMoves() {
        const vec3 sun = glm::normalize(vec3(1, 2, 0.7F));
        const dvec3 far(1e6, 0, -1e6);
        const vec3 shift(16, 0, 32);
        const vec3 point(3, 1, 2);
        const LightFrustum a = fitSunToSphere(sun, {vec3(0), 40}, {.origin = far});
        const LightFrustum b = fitSunToSphere(sun, {vec3(0), 40}, {.origin = far + dvec3(shift)});
        QVERIFY(texelSlip(inMap(a, point), inMap(b, point - shift), 1024) < 1e-3F);
    }

    void longStepsLeaveTheBoxAloneForLonger() {
        const auto moves = [](int snapTexels) {
            int count = 0;
            LightFrustum last;
            for (int i = 0; i < 1000; ++i) {
                const Sphere sphere{{0.01F * static_cast<float>(i), 0, 0}, 48};
                const LightFrustum next =
                    fitSunToSphere(yAxis, sphere, {.resolution = 128, .snapTexels = snapTexels});
                count += i > 0 && next != last ? 1 : 0;
                last = next;
            }
            return count;
        };
        QCOMPARE(moves(0), 999);
        QCOMPARE(moves(1), 13); // 10 units in steps of 96 / 127
        QCOMPARE(moves(8), 2);  // and of 8 × 96 / 120
    }

    void cullingKeepsEveryBoxThatReachesIntoTheFrustum() {
        QVERIFY(rc::check([] {
            const LightFrustum spot = spotFrustum(anyVector(5), anyDirection(), 30, 1, 20);
            const vec3 inside = spot.pointAt(0.5F + vec2(anyVector(0.49F)), anyFloat(1.1, 19));
            const vec3 other = anyVector(30);
            RC_ASSERT(spot.mayHold({glm::min(inside, other), glm::max(inside, other)}));
            const vec3 outside = spot.pointAt({2, 0.5F}, 10);
            RC_ASSERT(!spot.mayHold({outside - 1.0F, outside + 1.0F}));
        }));
    }
};

PINHOLE_TEST(LightFrustumTest, Needs::Nothing)
#include "light_frustum_test.moc"
