#include "core/gizmo.h"
#include "course/playback.h"
#include "geometry/ray_cast.h"
#include "labs/collision/collision.h"
#include "tests/support/lab.h"
#include "tests/support/scatter.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::collision;

namespace {

double number(const Session& session, const std::string& key) {
    return std::get<double>(session.value(key));
}

bool flag(const Session& session, const std::string& key) {
    return std::get<bool>(session.value(key));
}

const CollisionLab& labOf(const Session& session) {
    return dynamic_cast<const CollisionLab&>(session.simulation());
}

} // namespace

class CollisionTest : public QObject {
    Q_OBJECT

    Session with(const std::string& settings) {
        return withSettings(labs_.open("collision"), settings);
    }

    Labs labs_;

private slots:
    void spheres() {
        const std::string pair =
            "spheres.a=0,0,0 spheres.b=1.8,2.4,0 spheres.a_radius=2 spheres.b_radius=1.5";
        const Session right = with(pair);
        COMPARE_NEAR(right.value("spheres.depth"), 0.5, 1e-6);
        COMPARE_NEAR(right.value("spheres.normal"), vec3(0.6F, 0.8F, 0), 1e-6);
        QVERIFY(flag(right, "spheres.hit"));
        QVERIFY(!flag(with(pair + " spheres.square_each=true"), "spheres.hit"));
    }

    void theOpeningBoxesArePartedOnlyByTheirEdges() {
        for (int step = 0; step <= faceAxisCount; ++step) {
            QVERIFY(number(with(concat("boxes.step=", step)), "boxes.gap") < 0);
        }
        QVERIFY(!flag(with(""), "boxes.hit") && flag(with("boxes.edges=false"), "boxes.hit"));

        // Two bars, each with an edge toward the other: 2 less twice 0.4 √2.
        const Session crossed = with(
            "boxes.a=0,0,0 boxes.a_turn=45,0,0 boxes.b=0,2,0 boxes.b_turn=45,90,0 boxes.step=7");
        COMPARE_NEAR(crossed.value("boxes.gap"), 2 - 0.8 * std::sqrt(2), 1e-5);
    }

    void theLessonsAxisCanBeDraggedIntoTheGap() {
        const Lesson lesson = Labs::lessonOf(entryNamed("collision"));
        const Step& step = lesson.steps.at(1);
        const Session start = stepState(lesson, step, true, labs_.open("collision"));
        constexpr vec2 size{500, 410};
        const Camera camera = start.schema().viewNamed("scene").camera(size.x / size.y);
        const Handle tip = start.simulation().handles("scene").back();
        QCOMPARE(tip.key, "boxes.axis");
        const vec2 tail = *camera.project(labOf(start).boxes.middle(), size);
        int degreesWithAGap = 0;
        for (int degrees = -90; degrees < 90; degrees += 3) {
            const vec2 to = tail + 130.0F * vec2(cosDegrees(degrees), sinDegrees(degrees));
            const vec3 place = *dragged(tip, *camera.project(tip.position, size), to, camera, size);
            Session session = labs_.open("collision");
            session.apply(commandsFor(moveHandle(session.schema(), tip, place)));
            degreesWithAGap += isDone(*step.task, session.schema()) ? 3 : 0;
        }
        QVERIFY(degreesWithAGap >= 15 && degreesWithAGap <= 30);
    }

    void aTestsAnswerIsAlsoAWord() {
        QCOMPARE(exactText(with("").value("spheres.answer")), "hit");
        QCOMPARE(exactText(with("spheres.square_each=true").value("spheres.answer")), "miss");
        QCOMPARE(exactText(with("bullet.rate=8").value("bullet.answer")), "miss");
        const Session swept = with("bullet.rate=8 bullet.test=relative_velocity");
        QCOMPARE(exactText(swept.value("bullet.answer")), "hit");
    }

    void everyAxisHasAReadableRowThatAClickFinds() {
        // A projector's pane, a laptop's, and a tall one.
        for (const vec2 view : {vec2(457, 285), vec2(465, 385), vec2(400, 700)}) {
            const AxisRows rows(view);
            QVERIFY(rows.size.y >= AxisRows::roomyHeight);
            QCOMPARE(rows.twoColumns, view.y < 700);
            for (int step = 0; step <= candidateAxisCount; ++step) {
                const vec2 end = rows.cornerOf(step) + rows.size;
                QVERIFY(end.x <= view.x && end.y <= view.y - ChartRows::bottom + 0.01F);
                QCOMPARE(rows.stepAt(end - rows.size / 2.0F).value_or(-1), step);
            }
            QVERIFY(!rows.stepAt({100, 20}));
        }
    }

    void aRayTakesTheFirstRootAhead() {
        const std::string scene = "ray_sphere.center=0,0.6,0 ray_sphere.radius=1 "
                                  "ray_sphere.through=6,0,0 ray_sphere.origin=";
        COMPARE_NEAR(with(scene + "-3,0,0").value("ray_sphere.roots"), vec2(2.2F, 3.8F), 1e-5);
        COMPARE_NEAR(with(scene + "-3,0,0").value("ray_sphere.t"), 2.2, 1e-5);
        COMPARE_NEAR(with(scene + "0,0,0").value("ray_sphere.t"), 0.8, 1e-5);
        QVERIFY(!flag(with(scene + "2,0,0"), "ray_sphere.hit"));
        QVERIFY(flag(with(scene + "2,0,0 ray_sphere.lesser_root=true"), "ray_sphere.hit"));
    }

    void theTriangleAgreesWithMollerAndTrumbore() {
        Random random(1);
        RayAndTriangle topic;
        int hits = 0;
        for (int i = 0; i < 500; ++i) {
            topic.aim = {pointWithin(random, 3), pointWithin(random, 2)};
            topic.refresh();
            const auto expected = intersectTriangle(topic.aim.ray(), topic.corners[0],
                                                    topic.corners[1], topic.corners[2]);
            QCOMPARE(topic.hit, expected.has_value());
            if (expected) {
                COMPARE_NEAR(*topic.distance, expected->distance, 1e-3);
                COMPARE_NEAR(*topic.uv, vec2(expected->weights.y, expected->weights.z), 1e-3);
                ++hits;
            }
        }
        QVERIFY(hits > 20);
    }

    void theCapsuleFindsTheFaceOfACube() {
        // The cube's corners are 1.9 from its centre.
        const Session session =
            with("model=cube capsule.a=2,1,0 capsule.b=3,1,0 capsule.radius=0.5");
        COMPARE_NEAR(session.value("capsule.depth"), 0.5 - (2 - 1.9 / std::sqrt(3)), 1e-5);
        COMPARE_NEAR(session.value("capsule.tested"), 0, 0);
    }

    void theTrianglesLookUpIsWhereARayLands() {
        const Session session = with("field.cells=5");
        const HeightField& field = labOf(session).pointAndField.field;
        Random random(2);
        for (int i = 0; i < 200; ++i) {
            const vec3 point = pointWithin(random, HeightField::halfWidth);
            const vec2 flat(point.x, point.z);
            const auto corner = [&](int x, int z) {
                return field.corner(field.placeOf(flat).cell + ivec2(x, z));
            };
            const Mesh cell{.positions = {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)},
                            .indices = {0, 2, 1, 1, 2, 3}};
            const auto hit = castRay({{point.x, 10, point.z}, -yAxis}, cell);
            QVERIFY(hit);
            COMPARE_NEAR(field.heightAt(flat, Lookup::Triangles), 10 - hit->distance, 1e-4);
        }
        COMPARE_NEAR(HeightField::weights({0.25F, 0.5F}, Lookup::Bilinear), vec4(3, 1, 3, 1) / 8.0F,
                     0);
        COMPARE_NEAR(HeightField::weights({0.75F, 0.25F}, Lookup::Nearest), vec4(0, 1, 0, 0), 0);
    }

    void theWeightsHaveTheColourOfTheirLabelsInTheScene() {
        // A quarter of the way along x and half way along z, in the only cell.
        const Session session =
            with(concat("topic=height_field field.lookup=bilinear field.cells=1 field.point=",
                        -HeightField::halfWidth / 2, ",1,0"));
        const std::string working = labOf(session).notes().front().text;
        VERIFY_CONTAINS(working, concat(inked(inkOfB, 0.75F * 0.5F), R"( \cdot )"));
        VERIFY_CONTAINS(working, concat(inked(inkOfB, 0.25F * 0.5F), R"( \cdot )"));
    }

    void falseAlarmsFollowFromSurfaceAreas() {
        // Of the lines through a convex thing, the share that meet one inside it is the ratio of
        // their areas: 2 / π for a cube in its sphere, and π / 6 for a sphere in its cube.
        COMPARE_NEAR(with("model=cube bounds.volume=sphere").value("bounds.false_alarms"),
                     100 * (1 - 2 / pi), 4);
        COMPARE_NEAR(with("model=sphere bounds.volume=box").value("bounds.false_alarms"),
                     100 * (1 - pi / 6), 4);
        COMPARE_NEAR(with("model=cube bounds.volume=oriented_box bounds.tilt=30")
                         .value("bounds.false_alarms"),
                     0, 0.2);
    }

    void onlyAProxyOverlooksAHit() {
        for (const char* model : {"bunny", "house", "torus"}) {
            const Session session = with(concat("bounds.tilt=50 model=", model));
            for (int volume = 0; volume < volumeCount; ++volume) {
                QCOMPARE(labOf(session).volumes.scores[volume].overlooked > 0,
                         static_cast<Volume>(volume) == Volume::Proxy);
            }
        }
    }

    void onlyTheRelativeRayIsRightAtEveryRate() {
        Tunnelling topic;
        std::array<int, 3> misses{};
        for (topic.rate = 4; topic.rate <= 240; ++topic.rate) {
            for (const BulletTest how :
                 {BulletTest::Positions, BulletTest::OwnVelocity, BulletTest::RelativeVelocity}) {
                topic.test = how;
                topic.refresh();
                misses[static_cast<size_t>(how)] += topic.hit ? 0 : 1;
            }
            COMPARE_NEAR(
                glm::distance(topic.bullet.at(*topic.hitTime), topic.target.at(*topic.hitTime)),
                topic.bullet.radius + topic.target.radius, 1e-4);
        }
        QVERIFY(misses[0] > 0 && misses[1] > 0 && misses[2] == 0);
        QVERIFY(!flag(with("bullet.rate=8 bullet.test=own_velocity"), "bullet.hit"));
    }

    void underGravityEulerErrsByHalfGTimesStepTimesTime() {
        const Session session = with("motion.force=gravity motion.rate=10 motion.duration=1");
        COMPARE_NEAR(session.value("error.euler"), 0.5, 1e-4);
        COMPARE_NEAR(session.value("error.semi_implicit"), 0.5, 1e-4);
        COMPARE_NEAR(session.value("error.verlet"), 0, 1e-4);
        COMPARE_NEAR(session.value("energy.verlet"), session.value("energy.exact"), 1e-3);
        COMPARE_NEAR(with("motion.rate=240").value("error.verlet"), 0, 1e-3);
    }

    void aLongNormalGivesEnergyAway() {
        const std::string wall = "reflect.incoming=3,-4,0 reflect.normal=0,2,0";
        COMPARE_NEAR(with(wall).value("reflect.outgoing"), vec3(3, 4, 0), 0);
        COMPARE_NEAR(with(wall + " reflect.normalize=false").value("reflect.outgoing"),
                     vec3(3, 28, 0), 0);
    }

    void equalBallsPartAtRightAngles() {
        COMPARE_NEAR(with("impact.angle=20").value("impact.parting_angle"), 90, 1e-3);
        COMPARE_NEAR(with("impact.angle=0").value("impact.a_after"), vec3(0), 1e-6);
        const Session stuck = with("impact.angle=0 impact.restitution=0");
        COMPARE_NEAR(number(stuck, "impact.energy_after") / number(stuck, "impact.energy_before"),
                     0.5, 1e-6);
    }

    void tenThousandBodiesGiveTheSamePairsForAHundredthOfTheTests() {
        for (const char* layout : {"floor", "clumps", "cloud"}) {
            const Session session = with(concat("crowd.layout=", layout, " crowd.count=10000"));
            QVERIFY(flag(session, "crowd.agree") && number(session, "crowd.pairs") > 500);
            COMPARE_NEAR(session.value("tests.all_pairs"), 49'995'000, 0);
            for (const char* key : {"tests.grid", "tests.octree", "tests.bvh"}) {
                QVERIFY2(number(session, key) < 499'950,
                         concat(layout, " ", key, " ", number(session, key)).c_str());
            }
        }
    }

    void oneHugeBodySpoilsTheGridButNotTheTree() {
        const Session small = with("crowd.count=1000");
        const Session huge = with("crowd.count=1000 crowd.probe_size=12");
        QVERIFY(number(huge, "tests.grid") > 5 * number(small, "tests.grid"));
        QVERIFY(number(huge, "tests.bvh") < 1.5 * number(small, "tests.bvh"));
    }

    void theGpuPushesAsTheSimulationDoes() {
        for (const char* shape : {"full_box", "plus"}) {
            const Session session = with(concat("topic=depth_buffer player.shape=", shape));
            COMPARE_NEAR(session.value("player.push"), vec3(shape[0] == 'f' ? -0.36F : 0, 0.14F, 0),
                         1e-5);
            COMPARE_NEAR(session.value("player.gpu_push"), session.value("player.push"), 1e-4);
        }
    }

    void oneKnobSlidesThePlayerAndTheOtherLiftsIt() {
        constexpr vec2 size{500, 460};
        for (const size_t knob : {0, 1}) {
            Session session = with("topic=depth_buffer player.position=0,0.8,1");
            const Camera camera = session.schema().viewNamed("scene").camera(size.x / size.y);
            const Handle handle = session.simulation().handles("scene").at(knob);
            const vec2 from = *camera.project(handle.position, size);
            const vec3 place = *dragged(handle, from, from - vec2(40, 20), camera, size);
            session.apply(commandsFor(moveHandle(session.schema(), handle, place)));
            const vec3 moved = labOf(session).depthPlayer.start - vec3(0, 0.8F, 1);
            QVERIFY(glm::length(moved) > 0.1F);
            COMPARE_NEAR(knob == 0 ? moved.y : std::hypot(moved.x, moved.z), 0, 1e-6);
        }
    }

    void thePlayerIsGrabbedWhereItIsDrawn() {
        constexpr vec2 size{500, 460};
        for (const int ticks : {0, 50}) {
            Session session = with(concat("topic=depth_buffer player.position=0,0.8,1 "
                                          "player.velocity=-1.5,0,0 player.ticks=",
                                          ticks));
            const Camera camera = session.schema().viewNamed("scene").camera(size.x / size.y);
            const vec3 body = labOf(session).depthPlayer.position;
            const std::optional<Grip> grip =
                gripAt(gripsOf(session.simulation().handles("scene"), "", camera, size),
                       *camera.project(body - 0.55F * camera.up(), size));
            QVERIFY(grip);
            session.apply(
                commandsFor(moveHandle(session.schema(), grip->handle, body + 0.4F * zAxis)));
            COMPARE_NEAR(labOf(session).depthPlayer.position, body + 0.4F * zAxis, 0.02);
        }
    }

    void thePoleIsMarkedOnlyWhereAnArmHoldsIt() {
        const Session held = with("player.position=-1.5,0.8,1");
        const std::vector<Box> parts = labOf(held).depthPlayer.poleInside();
        QCOMPARE(parts.size(), 1);
        COMPARE_NEAR(parts[0].min, vec3(-1.93F, 0.4F, 0.97F), 1e-6);
        COMPARE_NEAR(parts[0].max, vec3(-1.87F, 1.2F, 1.03F), 1e-6);

        // The pole stands in the notch between two arms, which a full box fills.
        const std::string notch = "player.position=-1.5,0.8,1.4";
        QVERIFY(labOf(with(notch)).depthPlayer.poleInside().empty());
        QCOMPARE(labOf(with(notch + " player.shape=full_box")).depthPlayer.poleInside().size(), 1);
    }

    void thePlayersShadowFallsOnTheFloorAndTheLedge() {
        const Session session = with("player.shape=full_box player.position=0.6,2,1");
        const std::vector<Box> parts = labOf(session).depthPlayer.footprint();
        QCOMPARE(parts.size(), 2);
        COMPARE_NEAR(parts[0].min, vec3(0.1F, 0, 0.5F), 1e-6);
        COMPARE_NEAR(parts[1].min, vec3(0.8F, 0.8F, 0.5F), 1e-6);
        COMPARE_NEAR(parts[1].max, vec3(1.1F, 0.8F, 1.5F), 1e-6);
        QVERIFY(labOf(with("player.position=-4,2,0")).depthPlayer.footprint().empty());
    }

    void thePlayerSlidesAlongTheWall() {
        const std::string walk =
            "player.position=0,0.8,0 player.velocity=-0.5,0,-1.5 player.ticks=";
        const Session earlier = with(walk + "60");
        const Session later = with(walk + "100");
        const vec3 slid = labOf(later).depthPlayer.end - labOf(earlier).depthPlayer.end;
        const vec3 wallNormal(sinDegrees(20), 0, cosDegrees(20));
        COMPARE_NEAR(glm::dot(slid, wallNormal), 0, 0.01);
        COMPARE_NEAR(slid.y, 0, 1e-4);
        QVERIFY(glm::length(slid) > 0.2F);
    }
};

PINHOLE_TEST(CollisionTest, Needs::Fonts)
#include "collision_test.moc"
