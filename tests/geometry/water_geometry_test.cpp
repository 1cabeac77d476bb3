// Mirrors, Fresnel's equations, ripples and waves, against worked examples and other derivations.
#include "geometry/fresnel.h"
#include "geometry/mirror.h"
#include "geometry/ripples.h"
#include "geometry/water_look.h"
#include "geometry/waves.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

constexpr float water = optics::indexOfWater;

float cosine(double degrees) {
    return static_cast<float>(cosDegrees(degrees));
}

mirror::Plane anyPlane() {
    const vec3 normal = normalizeOr(anyVector(1), yAxis);
    return {normal, static_cast<float>(anyNumber(-3, 3))};
}

Wave anyWave() {
    const double degrees = anyNumber(0, 360);
    return {.direction = {cosDegrees(degrees), sinDegrees(degrees)},
            .length = static_cast<float>(anyNumber(2, 10)),
            .amplitude = static_cast<float>(anyNumber(0.01, 0.1))};
}

/// Whether the surface ever runs backwards along x, judged by its points alone.
bool doublesBack(const Wave& wave) {
    const auto xOf = [&](double rest) {
        return rest + waveAt(std::span(&wave, 1), {rest, 0}, 0.7).displacement.x;
    };
    const double step = wave.length / 200;
    for (int i = 0; i < 200; ++i) {
        if (xOf((i + 1) * step) < xOf(i * step)) {
            return true;
        }
    }
    return false;
}

} // namespace

class WaterGeometryTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelMirrorChangesOnlyTheHeight() {
        const mirror::Plane plane = mirror::levelPlane(0.3F);
        COMPARE_NEAR(plane.equation(), vec4(0, 1, 0, -0.3), 1e-6);
        COMPARE_NEAR(transformPoint(mirror::reflection(plane), {2, 1.6, -5}), vec3(2, -1, -5),
                     1e-6);
        COMPARE_NEAR(mirror::planeFrom({0, 4, 0, -1.2})->equation(), plane.equation(), 1e-6);
        QVERIFY(!mirror::planeFrom({0, 0, 0, 1}));
    }

    void aReflectionUndoesItselfAndReversesWinding() {
        QVERIFY(rc::check([] {
            const mirror::Plane plane = anyPlane();
            const mat4 matrix = mirror::reflection(plane);
            const vec3 point = anyVector(10);
            const vec3 image = transformPoint(matrix, point);
            RC_ASSERT(std::abs(plane.distanceTo(image) + plane.distanceTo(point)) < 1e-4F);
            RC_ASSERT(glm::length(glm::cross(image - point, plane.normal)) < 1e-4F);
            RC_ASSERT(glm::distance(transformPoint(matrix, image), point) < 1e-4F);
            RC_ASSERT(std::abs(glm::determinant(matrix) + 1) < 1e-4F);
        }));
    }

    void theMirroredCameraSeesAThingWhereTheEyeSeesItsBounce() {
        QVERIFY(rc::check([] {
            const mirror::Plane plane = mirror::levelPlane(static_cast<float>(anyNumber(-1, 1)));
            const Camera camera = OrbitCamera{.yaw = static_cast<float>(anyNumber(-180, 180)),
                                              .pitch = static_cast<float>(anyNumber(15, 60))}
                                      .camera(1.5F);
            const vec3 thing = anyVector(1.5F) + 3.0F * yAxis;
            const vec3 bounce = mirror::bouncePoint(plane, camera.eye(), thing).value();

            // The law of reflection.
            RC_ASSERT(std::abs(plane.distanceTo(bounce)) < 1e-4F);
            RC_ASSERT(glm::distance(glm::reflect(glm::normalize(bounce - camera.eye()), yAxis),
                                    glm::normalize(thing - bounce)) < 1e-4F);
            const vec2 size(600, 400);
            RC_ASSERT(glm::distance(mirror::mirrored(camera, plane).project(thing, size).value(),
                                    camera.project(bounce, size).value()) < 0.05F);
        }));
        QVERIFY(!mirror::bouncePoint(mirror::levelPlane(0), yAxis, -yAxis));
    }

    void eachTextureKeepsItsOwnHalfFromEitherSide() {
        for (const float side : {1.0F, -1.0F}) {
            const Camera camera = OrbitCamera{.pitch = 30 * side}.camera(1);
            const mirror::Plane surface = mirror::levelPlane(1);
            const auto reflection = mirror::reflectionView(camera, surface, 0.25F);
            const auto refraction = mirror::refractionView(camera, surface, 0.25F);
            const vec3 onEyeSide = (1 + 2 * side) * yAxis;
            COMPARE_NEAR(reflection.keep->distanceTo(onEyeSide), 2.25, 1e-6);
            COMPARE_NEAR(refraction.keep->distanceTo(onEyeSide), -1.75, 1e-6);
            COMPARE_NEAR(reflection.camera.eye().y, 2 - 5 * side, 1e-5);
            QVERIFY(reflection.clockwise && !refraction.clockwise);
        }
    }

    void fresnelGivesTheTextbookValues() {
        COMPARE_NEAR(optics::exactReflectance(1, 1.5F), 0.04, 1e-6);
        COMPARE_NEAR(optics::exactReflectance(cosine(45), 1.5F), 0.0502, 1e-4);
        COMPARE_NEAR(optics::headOnReflectance(water), 0.02037, 1e-5);
        COMPARE_NEAR(optics::exactReflectance(cosine(60), water), 0.0597, 1e-4);
        COMPARE_NEAR(optics::exactReflectance(0, water), 1.0, 1e-6);
        COMPARE_NEAR(optics::criticalDegrees(1 / water).value(), 48.61, 0.01);
        QVERIFY(!optics::criticalDegrees(water));
    }

    /// Fresnel's own form, in sines and tangents of the two angles.
    void fresnelAgreesWithItsTrigonometricFormBothWays() {
        QVERIFY(rc::check([] {
            const double index = anyNumber(1.1, 2.5);
            const double i = glm::radians(anyNumber(1, 80));
            const double t = std::asin(std::sin(i) / index);
            const double expected = (std::pow(std::sin(i - t) / std::sin(i + t), 2) +
                                     std::pow(std::tan(i - t) / std::tan(i + t), 2)) /
                                    2;
            const auto reflectance = [](double radians, double ratio) {
                return optics::exactReflectance(static_cast<float>(std::cos(radians)),
                                                static_cast<float>(ratio));
            };
            RC_ASSERT(std::abs(reflectance(i, index) - expected) < 1e-4);
            RC_ASSERT(std::abs(reflectance(t, 1 / index) - expected) < 1e-4);
        }));
    }

    void schlickStaysNearTheExactEquations() {
        COMPARE_NEAR(optics::schlickReflectance(0.5F, water), 0.02037 + 0.97963 / 32, 1e-5);
        for (const float ratio : {water, 1 / water}) {
            float worst = 0;
            for (int tenths = 0; tenths <= 900; ++tenths) {
                const float c = cosine(tenths / 10.0);
                worst = std::max(worst, std::abs(optics::schlickReflectance(c, ratio) -
                                                 optics::exactReflectance(c, ratio)));
            }
            QVERIFY2(worst > 0.05F && worst < 0.06F, concat(worst).c_str());
        }
        QCOMPARE(optics::schlickReflectance(cosine(48.7), 1 / water), 1.0F);
        QCOMPARE(optics::exactReflectance(cosine(48.7), 1 / water), 1.0F);
        QVERIFY(optics::exactReflectance(cosine(48.5), 1 / water) < 0.8F);
    }

    void lightHalvesOverEqualPaths() {
        const WaterLook look{.absorption = vec3(2, 1, 0) * std::log(2.0F)};
        COMPARE_NEAR(look.transmittance(1), vec3(0.25, 0.5, 1), 1e-6);
        COMPARE_NEAR(look.transmittance(3), vec3(1.0 / 64, 0.125, 1), 1e-6);
    }

    void theMapsTileAndPushNoWayInParticular() {
        for (const Image* map : {&rippleOffsetMap(), &rippleNormalMap()}) {
            const int last = map->size.x - 1;
            const auto jump = [&](int from, int to) {
                float sum = 0;
                for (int i = 0; i <= last; ++i) {
                    sum += glm::distance(vec2(map->at(from, i)), vec2(map->at(to, i))) +
                           glm::distance(vec2(map->at(i, from)), vec2(map->at(i, to)));
                }
                return sum;
            };
            QVERIFY(jump(last, 0) < 1.25F * jump(0, 1));
            dvec2 sum(0);
            for (const Pixel pixel : map->pixels) {
                sum += dvec2(pixel);
            }
            COMPARE_NEAR(sum / static_cast<double>(map->pixels.size()), dvec2(127.5), 0.5);
        }
        for (const Pixel pixel : rippleNormalMap().pixels) {
            COMPARE_NEAR(glm::length(vec3(pixel) / 127.5F - 1.0F), 1.0, 0.01);
        }
    }

    void ripplesStayPutWhenTheOriginMovesFarAway() {
        const dvec2 origin(1e6, -1e6);
        const vec2 step(16, 32);
        const vec2 point(0.3F, 0.8F);
        const RipplePoint before = rippleAt(rippleLayersAt(1e5, 5, origin), point + step);
        const RipplePoint after = rippleAt(rippleLayersAt(1e5, 5, origin + dvec2(step)), point);
        COMPARE_NEAR(after.offset, before.offset, 1e-3);
        COMPARE_NEAR(after.normal, before.normal, 1e-3);
    }

    void longWavesRunFaster() {
        // On deep water λ = 1.56 T², and the speed is 1.56 T.
        const Wave swell{.length = 156.13F};
        COMPARE_NEAR(swell.period(), 10.0, 1e-3);
        COMPARE_NEAR(swell.speed(), 15.613, 1e-2);
    }

    void aCorkGoesRoundAClosedCircleWhileTheShapeTravels() {
        QVERIFY(rc::check([] {
            const Wave wave = anyWave();
            const dvec2 rest(anyVector(20));
            const double time = anyNumber(0, 1e4);
            const auto at = [&](dvec2 place, double seconds) {
                return waveAt(std::span(&wave, 1), place, seconds).displacement;
            };
            const vec3 now = at(rest, time);
            RC_ASSERT(std::abs(glm::length(now) - wave.amplitude) < 1e-6F);
            RC_ASSERT(glm::distance(at(rest, time + wave.period()), now) < 1e-6F);
            RC_ASSERT(glm::distance(at(rest, time + wave.period() / 2), -now) < 1e-6F);
            RC_ASSERT(glm::distance(at(rest + wave.speed() * dvec2(wave.direction), time + 1),
                                    now) < 1e-5F);
        }));
    }

    void waterMovesForwardOnACrestAndOnlyUpAndDownInASineWave() {
        std::array waves{Wave{}};
        COMPARE_NEAR(waveAt(waves, {0, 0}, 0).displacement, vec3(0, 0.1, 0), 1e-6);
        COMPARE_NEAR(waveAt(waves, {0, 0}, waves[0].period() / 4).displacement, vec3(0.1, 0, 0),
                     1e-6);
        waves[0].sway = 0;
        COMPARE_NEAR(waveAt(waves, {0, 0}, waves[0].period() / 6).displacement, vec3(0, 0.05, 0),
                     1e-6);
    }

    void theNormalIsAtRightAnglesToTheSurface() {
        QVERIFY(rc::check([] {
            const std::array waves{anyWave(), anyWave(), anyWave()};
            const dvec2 rest(anyVector(20));
            const auto at = [&](dvec2 step) {
                return vec3(step.x, 0, step.y) + waveAt(waves, rest + step, 3).displacement;
            };
            const vec3 expected =
                glm::cross(at({0, 0.005}) - at({0, -0.005}), at({0.005, 0}) - at({-0.005, 0})) /
                1e-4F;
            const WavePoint point = waveAt(waves, rest, 3);
            RC_ASSERT(glm::distance(point.normal, glm::normalize(expected)) < 2e-3F);
            RC_ASSERT(std::abs(point.spread - expected.y) < 2e-3F);
        }));
    }

    void gerstnerWavesLoopJustPastASteepnessOfOne() {
        for (const float length : {2.0F, 4.0F, 9.0F}) {
            for (const float steepness : {0.99F, 1.01F}) {
                Wave wave{.length = length, .amplitude = steepness * length / (2 * pi)};
                COMPARE_NEAR(steepnessOf(std::span(&wave, 1)), steepness, 1e-5);
                COMPARE_NEAR(waveAt(std::span(&wave, 1), {0, 0}, 0).spread, 1 - steepness, 1e-5);
                QCOMPARE(doublesBack(wave), steepness > 1);
                wave.sway = 0;
                QVERIFY(!doublesBack(wave));
            }
        }
    }
};

PINHOLE_TEST(WaterGeometryTest, Needs::Nothing)
#include "water_geometry_test.moc"
