#include "labs/vectors/algebra.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
namespace algebra = vectors::algebra;

class VectorsTest : public QObject {
    Q_OBJECT

    Session with(const std::string& u, const std::string& v) {
        Session session = labs_.open("vectors");
        session.apply({Command::set("u", u), Command::set("v", v)});
        return session;
    }

    Labs labs_;

private slots:
    void workedExamples() {
        COMPARE_NEAR(with("2,0,1", "0,-1,5").value("sum"), vec3(2, -1, 6), 0);
        COMPARE_NEAR(with("1,-1,0", "3,2,1").value("dot"), 1, 0);
        COMPARE_NEAR(with("0,0,1", "1,0,0").value("cross"), vec3(0, 1, 0), 0);
        COMPARE_NEAR(with("1,0,0", "1,1,0").value("angle"), 45, 1e-12);
        COMPARE_NEAR(with("2,2,1", "0,5,0").value("u.length"), 3, 0);
        COMPARE_NEAR(with("2,-3,1", "0,5,0").value("reflection"), vec3(2, 3, 1), 1e-12);
    }

    void parallelVectorsHaveExactAngles() {
        COMPARE_NEAR(with("0.1,0.2,0.3", "0.3,0.6,0.9").value("angle"), 0, 1e-9);
        COMPARE_NEAR(with("0.1,0.2,0.3", "-1,-2,-3").value("angle"), 180, 1e-9);
    }

    void aZeroVectorHasNoDirection() {
        const Session session = with("0,0,0", "0,0,0");
        for (const char* key : {"angle", "u.unit", "projection", "reflection"}) {
            QVERIFY2(std::holds_alternative<std::monostate>(session.value(key)), key);
        }
    }

    void handednessChangesThePictureAndNoNumber() {
        Session session = with("1,0,0", "0,1,0");
        const auto viewFromWorld = [&] {
            return session.schema().views()[0].camera(1).viewFromWorld;
        };
        QVERIFY(glm::determinant(viewFromWorld()) > 0);
        session.set("handedness", "left");
        QVERIFY(glm::determinant(viewFromWorld()) < 0);
        COMPARE_NEAR(session.value("cross"), vec3(0, 0, 1), 0);
    }

    void anUnnormalisedNormalChangesTheSpeed() {
        Session session = with("1,-1,0", "0,2,0");
        session.set("normalize", false);
        COMPARE_NEAR(session.value("reflection"), vec3(1, 7, 0), 0);
    }

    void algebraAgreesWithGlmAndGeometry() {
        QVERIFY(rc::check([] {
            const dvec3 u = anyVector(10);
            const dvec3 v = anyVector(10);
            RC_PRE(glm::length(u) > 0.1 && glm::length(v) > 0.1);
            RC_ASSERT(near(algebra::dot(u, v), glm::dot(u, v), 1e-9));
            RC_ASSERT(near(toValue(algebra::cross(u, v)), toValue(glm::cross(u, v)), 1e-9));
            const dvec3 normal = *algebra::normalized(v);
            RC_ASSERT(near(toValue(algebra::reflection(u, normal)),
                           toValue(glm::reflect(u, glm::normalize(v))), 1e-9));
            RC_ASSERT(near(glm::dot(u - *algebra::projection(u, v), v), 0.0, 1e-9));

            // The law of cosines.
            const double cosine = std::cos(glm::radians(*algebra::degreesBetween(u, v)));
            RC_ASSERT(
                near(glm::dot(u - v, u - v),
                     glm::dot(u, u) + glm::dot(v, v) - 2 * glm::length(u) * glm::length(v) * cosine,
                     1e-9));
        }));
    }
};

PINHOLE_TEST(VectorsTest, Needs::Nothing)
#include "vectors_test.moc"
