#include "physics/sweep.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void aFastSphereDoesNotTunnel() {
        const SweptSphere still{.radius = 1.5F};
        COMPARE_NEAR(firstContact({{-10, 0, 0}, {10, 0, 0}, 0.5F}, still), 0.4, 1e-6);
        QVERIFY(!firstContact({{-10, 2.01F, 0}, {10, 2.01F, 0}, 0.5F}, still));
        QVERIFY(!firstContact({{-10, 0, 0}, {-2.01F, 0, 0}, 0.5F}, still));
    }

    void pathsThatCrossAtDifferentTimesMiss() {
        QVERIFY(!firstContact({{-1, 0, 0}, {9, 0, 0}, 0.5F}, {{0, -9, 0}, {0, 1, 0}, 0.5F}));
    }

    void anOverlapIsAContactAtOnce() {
        COMPARE_NEAR(firstContact({xAxis, 5.0F * xAxis, 1}, {.radius = 1}), 0, 0);
    }

    void agreesWithSampling() {
        QVERIFY(rc::check([] {
            const SweptSphere a{anyVector(4), anyVector(4), 1};
            const SweptSphere b{anyVector(4), anyVector(4), 1.5F};
            const auto gapAt = [&](float t) {
                return glm::distance(glm::mix(a.from, a.to, t), glm::mix(b.from, b.to, t)) - 2.5F;
            };
            const std::optional<float> contact = firstContact(a, b);
            RC_ASSERT(!contact || gapAt(*contact) < 1e-4F);
            for (int step = 0; static_cast<float>(step) / 500 < contact.value_or(1); ++step) {
                RC_ASSERT(gapAt(static_cast<float>(step) / 500) > -1e-4F);
            }
        }));
    }
};

PINHOLE_TEST(SweepTest, Needs::Nothing)
#include "sweep_test.moc"
