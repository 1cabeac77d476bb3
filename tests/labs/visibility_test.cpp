// The visibility lab. Its algorithms are tested in geometry/town_test and render/culler_test.
#include "labs/visibility/figures.h"
#include "labs/visibility/rehearsal.h"
#include "labs/visibility/visibility.h"
#include "render/stage.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::visibility;

namespace {

const VisibilityLab& labOf(const Session& session) {
    return dynamic_cast<const VisibilityLab&>(session.simulation());
}

double numberOf(const Session& session, const std::string& key) {
    return std::get<double>(session.value(key));
}

} // namespace

class VisibilityTest : public QObject {
    Q_OBJECT

    Session open(const std::string& settings) {
        return withSettings(labs_.open("visibility"), settings);
    }

    Labs labs_;

private slots:
    void everyMethodShowsTheSameAndMissesNothing() {
        const Session everything = open("buildings=200 method=nothing");
        QCOMPARE(numberOf(everything, "drawn"), 200);
        QCOMPARE(numberOf(everything, "triangles"), labOf(everything).city->triangles);
        const double seen = numberOf(everything, "seen");
        QVERIFY(seen > 10 && seen < 40);
        for (const char* method : {"frustum", "visible_sets", "stop_and_wait", "coherent",
                                   "coherent last_frame=jump", "coherent last_frame=forgotten"}) {
            const Session session = open(concat("buildings=200 method=", method));
            QCOMPARE(numberOf(session, "seen"), seen);
            QCOMPARE(numberOf(session, "missing"), 0);
            QVERIFY(numberOf(session, "drawn") >= seen && numberOf(session, "drawn") < 100);
        }
    }

    void theAuditFindsWhatAMistakeLeavesOut() {
        const Session blind = open("buildings=200 method=stop_and_wait mistake=eye_in_box");
        QCOMPARE(numberOf(blind, "drawn"), 0);
        QCOMPARE(numberOf(blind, "missing"), numberOf(open("buildings=200"), "seen"));
        QVERIFY(numberOf(open("buildings=200 method=coherent last_frame=jump mistake=late"),
                         "missing") > 5);
    }

    /// The claims of the lesson's predictions.
    void testsGrowWithTheWidthAndAJumpCostsStalls() {
        const auto testsFor = [&](int buildings) {
            return labOf(open(concat("buildings=", buildings)))
                .rehearsal(culling::Method::Frustum)
                .tests;
        };
        COMPARE_NEAR(static_cast<double>(testsFor(5000)) / testsFor(500), 3, 0.7);
        const Session waiting = open("method=stop_and_wait");
        QCOMPARE(numberOf(waiting, "stalls"), numberOf(waiting, "queries"));
        const double steady = numberOf(open("method=coherent"), "stalls");
        QVERIFY(10 * steady < numberOf(waiting, "stalls"));
        QVERIFY(numberOf(open("method=coherent last_frame=jump"), "stalls") > steady);
    }

    void thePlaneTestIsTheDistanceOfTheInnermostCorner() {
        // With a right angle of view along +x, the sides run diagonally from the eye. At this
        // height the camera is level, so they stand upright.
        for (const auto& [z, left] : {std::pair(70.0F, true), {-70.0F, false}}) {
            const Session session = open(concat("buildings=1 player.fov=90 player.yaw=-90 ",
                                                "player.height=10.1 player.position=-20,", z));
            const Box box = labOf(session).city->boxOf(0);
            const float aside = left ? z - box.max.z : box.min.z - z;
            const PlaneTest test = labOf(session).planeTest().value_or(PlaneTest());
            QCOMPARE(test.left, left);
            COMPARE_NEAR(test.distance, (box.max.x + 20 - aside) / std::sqrt(2.0), 0.01);
            QVERIFY(test.distance < 0);
            QCOMPARE(numberOf(session, "drawn"), 0);
        }
    }

    void theTowerGoesMissingJustWhenItsLastCornerLeaves() {
        std::set<bool> outcomes;
        for (const double x : {-35.0, -10.0, 0.0, 5.0, 8.5}) {
            const Session session = open(concat("buildings=1 mistake=corners player.height=12 ",
                                                "player.yaw=-90 player.position=", x, ",2"));
            const VisibilityLab& lab = labOf(session);
            const bool none = cornersInView(lab, lab.viewer.camera(RayCanvas::aspect)) == 0;
            QCOMPARE(lab.rehearsal(lab.method).drawn.empty(), none);
            outcomes.insert(none);
        }
        QCOMPARE(outcomes.size(), 2);
    }

    void theNumbersAreOnlyAboutWhatIsOnShow() {
        const auto keysWith = [&](const std::string& settings) {
            const Session session = open(settings);
            std::vector<std::string> keys;
            for (const Note& note : session.simulation().notes()) {
                keys.push_back(note.key);
            }
            return join(keys, " ");
        };
        QCOMPARE(keysWith("method=frustum"), "method hover.building");
        QCOMPARE(keysWith("method=coherent"), "method");
        QCOMPARE(keysWith("topic=baking"), "probe.light probe.obscurance");
        QCOMPARE(keysWith("topic=baking show=obscurance"), "probe.obscurance");
        QCOMPARE(keysWith("topic=baking show.probe=false"), "");
        QCOMPARE(open("show.probe=false pin.building=90").hash(), open("").hash());
    }

    void theRehearsalDrawsMuchWhatTheGpuDoes() {
        const Session session = open("method=stop_and_wait");
        const culling::Report& report = labOf(session).rehearsal(culling::Method::StopAndWait);
        COMPARE_NEAR(static_cast<double>(report.drawn.size()), numberOf(session, "drawn"), 8);
        const Session whole = open("method=stop_and_wait stepping=true step=999");
        QCOMPARE(numberOf(whole, "drawn"), report.drawn.size());
        QCOMPARE(labOf(whole).marks("step").size(), report.steps.size() + 1);
        QCOMPARE(numberOf(open("method=stop_and_wait stepping=true step=0"), "drawn"), 0);
    }

    void theScheduleIsTheOneWorkedByHand() {
        using enum culling::Step::Kind;
        // Sent by 1, counted by 2, back at 12; sent by 13, drawn by 16.
        const Schedule waiting({.steps = {{Query, 1}, {Visible, 1}, {Draw, 1}}}, 10);
        QCOMPARE(waiting.length, 16);
        QCOMPARE(waiting.working, 4);
        // The answer is back at 3, just as the CPU has sent two buildings, which are done by 8.
        const Schedule overlapping({.steps = {{Query, 1}, {Draw, 2}, {Draw, 3}, {Hidden, 1}}}, 1);
        QCOMPARE(overlapping.length, 8);
        QCOMPARE(overlapping.cpu.size(), 3U);
    }

    void thePlayerIsNeverInAWall() {
        const City city(400, 1);
        for (int i = 0; i < 2500; ++i) {
            const vec2 wanted = 1.7F * vec2(i % 50 - 25, i / 50 - 25);
            const vec2 place = city.standingPlace(wanted);
            QVERIFY(city.town.clear(place, 1) && glm::distance(place, wanted) < 13);
            QVERIFY(place == wanted || !city.town.clear(wanted, 1));
        }
    }

    void theWindowBakesInPortionsAndAnExportIsComplete() {
        Session session = open("topic=baking bake.density=1.5 bake.rays=32");
        const ViewSlot& atlas = session.schema().viewNamed("atlas");
        const auto exported = [&](Stage& stage) {
            return stage.picture(session.simulation(), atlas, {400, 300}, Theme::Light);
        };
        Stage fresh(labs_.device(), entryNamed("visibility").renderer);
        QVERIFY(numberOf(session, "bake.progress") < 50);
        const Image complete = exported(fresh);

        Stage window(labs_.device(), entryNamed("visibility").renderer);
        const auto shown = [&] {
            return window
                .draw(session.simulation(), atlas,
                      {.pixels = {200, 150}, .samples = 1, .interactive = true})
                .readSheet(0, 0);
        };
        const std::vector<vec4> early = shown();
        session.advance(600);
        QVERIFY(!session.simulation().moving());
        QCOMPARE(numberOf(session, "bake.progress"), 100);
        const std::vector<vec4> late = shown();
        QVERIFY(early != late);
        QVERIFY(exported(window) == complete);
        QVERIFY(shown() == late);
    }

    void theProbeAgreesWithTheAtlas() {
        const Session session = open("topic=baking bake.rays=64");
        const Yard& yard = *labOf(session).yard;
        town::LightBaker baker = yard.baker;
        baker.finish();
        // Open ground, the foot of a wall, a sunlit wall, and ground in the lamp's light.
        for (const vec3 point :
             {vec3(8, 0, 10), vec3(6, 0, -7.3F), vec3(7, 3, -8.5F), vec3(-6, 0, -3)}) {
            const Spot spot = yard.nearest(point);
            COMPARE_NEAR(spot.point, point, 1e-4);
            COMPARE_NEAR(yard.atTexel(spot.texel)->point, point, 1e-3);
            COMPARE_NEAR(yard.pick({point + spot.normal, -spot.normal})->texel, spot.texel, 1e-2);
            const ivec2 at(spot.texel);
            const town::BakedLight stored =
                town::decode(vec4(baker.atlas().at(at.x, at.y)) / 255.0F);
            COMPARE_NEAR(stored.light, baker.lightAt(point, spot.normal), 0.08);
            COMPARE_NEAR(stored.obscurance, baker.obscuranceAt(point, spot.normal), 0.05);
        }
    }

    void aRayWithoutLiftShadowsItsOwnSurface() {
        const auto lightOf = [&](const std::string& settings) {
            town::LightBaker baker = labOf(open(settings)).yard->baker;
            baker.finish();
            double sum = 0;
            for (const Pixel texel : baker.atlas().pixels) {
                sum += texel.r;
            }
            return sum;
        };
        QVERIFY(lightOf("bake.rays=1 bake.lift=0") < 0.85 * lightOf("bake.rays=1"));
    }

    void aLargeTownsChartIsStaleUntilNothingMoves() {
        Session session = open("beside=methods buildings=1001 walk=false");
        labs_.device().makeCurrent();
        Toolbox toolbox(labs_.device());
        StreetPainter streets;
        const auto isStaleAfterDrawing = [&](bool atRest) {
            paintedView(labs_.device(), toolbox, {64, 48}, {}, [&](View& view) {
                view.atRest = atRest;
                drawMethods(labOf(session), view, streets);
            });
            return streets.comparisonIsStale(labOf(session));
        };
        QVERIFY(!isStaleAfterDrawing(true));
        QVERIFY(!isStaleAfterDrawing(false));
        session.set("player.height", toValue(5));
        QVERIFY(isStaleAfterDrawing(false));
        QVERIFY(!isStaleAfterDrawing(true));
    }
};

PINHOLE_TEST(VisibilityTest, Needs::Fonts)
#include "visibility_test.moc"
