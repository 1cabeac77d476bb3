#include "physics/ballistics.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

Launch anyLaunch() {
    const dvec3 origin = anyVector(3);
    const double angle = anyNumber(0, 180);
    return {.origin = origin, .angle = angle, .speed = anyNumber(1, 30)};
}

} // namespace

class BallisticsTest : public QObject {
    Q_OBJECT

private slots:
    void workedExample() {
        const Launch launch{.origin = {1, 2, 3}, .angle = 30, .speed = 20};
        COMPARE_NEAR(launch.offsetAt(1), dvec3(10 * std::sqrt(3.0), 5, 0), 1e-12);
        COMPARE_NEAR(launch.rise(), 5, 1e-12);
        COMPARE_NEAR(launch.timeToFallTo(2), 2, 1e-12);
        QVERIFY(!launch.timeToFallTo(7.01));
    }

    void agreesWithSmallSteps() {
        QVERIFY(rc::check([] {
            const Launch launch = anyLaunch();
            const double radians = glm::radians(launch.angle);
            dvec3 position = launch.origin;
            dvec3 velocity = launch.speed * dvec3(std::cos(radians), std::sin(radians), 0);
            for (int step = 0; step < 20'000; ++step) {
                position += velocity * 1e-4;
                velocity.y -= 10 * 1e-4;
            }
            RC_ASSERT(glm::distance(position, launch.positionAt(2)) < 2e-3);
            RC_ASSERT(glm::distance(velocity, launch.velocityAt(2)) < 1e-9);
        }));
    }

    void aSolvedLaunchArrivesOnTime() {
        QVERIFY(rc::check([] {
            const dvec3 origin = anyVector(20);
            const dvec3 target(dvec2(anyVector(20)), origin.z);
            const double time = anyNumber(0.1, 5);
            RC_ASSERT(glm::distance(launchToReach(origin, target, time).positionAt(time), target) <
                      1e-9);
        }));
    }

    void aHopLandsAtItsDistanceAndRisesAQuarterOfIt() {
        for (const double distance : {-6.0, 0.5, 2.4}) {
            const Launch launch = hop(dvec3(0), distance);
            COMPARE_NEAR(launch.positionAt(*launch.timeToFallTo(0)), dvec3(distance, 0, 0), 1e-12);
            COMPARE_NEAR(launch.rise(), std::abs(distance) / 4, 1e-12);
        }
    }

    void entersABoxByAnyFace() {
        const Launch up{.angle = 90, .speed = 10};
        COMPARE_NEAR(up.timeToEnter({{-1, 3.75, -1}, {1, 4, 1}}), 0.5, 1e-12);
        COMPARE_NEAR(up.timeToEnter({{-1, -20, -1}, {1, -15, 1}}), 3, 1e-12);
        COMPARE_NEAR(up.timeToEnter({vec3(-1), vec3(1)}), 0, 0);
        COMPARE_NEAR((Launch{.angle = 180, .speed = 10}.timeToEnter({{-6, -2, -1}, {-5, 0, 1}})),
                     0.5, 1e-12);
        QVERIFY(!up.timeToEnter({{-1, 1, 2}, {1, 2, 3}}));
    }

    void entersABoxNoLaterThanSamplingFinds() {
        QVERIFY(rc::check([] {
            const Launch launch = anyLaunch();
            const vec3 center = vec3(launch.positionAt(anyNumber(0, 2))) + anyVector(3);
            const Box box{center - 2.0F, center + 2.0F};
            const auto gapAt = [&](double time) {
                const dvec3 point = launch.positionAt(time);
                return glm::distance(point, glm::clamp(point, dvec3(box.min), dvec3(box.max)));
            };
            const std::optional<double> entry = launch.timeToEnter(box);
            RC_ASSERT(!entry || gapAt(*entry) < 1e-8);
            for (int step = 0; step * 1e-3 < entry.value_or(8) - 1e-6; ++step) {
                RC_ASSERT(gapAt(step * 1e-3) > 0);
            }
        }));
    }
};

PINHOLE_TEST(BallisticsTest, Needs::Nothing)
#include "ballistics_test.moc"
