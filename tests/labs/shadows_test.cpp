// The lab's numbers, held to geometry worked out by hand.
#include "core/gizmo.h"
#include "core/random.h"
#include "core/tex.h"
#include "labs/shadows/panels.h"
#include "labs/shadows/section.h"
#include "labs/shadows/shadows.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::shadows;

namespace {

constexpr vec2 viewSize(465, 420);

const ShadowsLab& labOf(const Session& session) {
    return dynamic_cast<const ShadowsLab&>(session.simulation());
}

double number(const Session& session, std::string_view key) {
    return std::get<double>(session.value(key));
}

std::string verdictOf(const Session& session) {
    return exactText(session.value("probe.verdict"));
}

void point(Session& session, Pointer::Event event, std::string_view view, vec2 position) {
    session.apply(commandsFor(session.simulation().pointAt(
        {.event = event, .view = view, .position = position, .size = viewSize})));
}

/// The share of a patch of open ground that shadows itself.
double acneOnOpenGround(const Session& session) {
    const ShadowsLab& lab = labOf(session);
    constexpr int count = 4000;
    Random random(1);
    double sum = 0;
    for (int i = 0; i < count; ++i) {
        const float x = random.uniform(-0.3F, 0.3F);
        const float z = random.uniform(2.2F, 2.6F);
        sum += judge(lab.maps, lab.setup.light, {.position = {x, 0, z}}).acne;
    }
    return sum / count;
}

} // namespace

class ShadowsTest : public QObject {
    Q_OBJECT

    Session with(const std::string& settings) {
        return withSettings(labs_.open("shadows"), settings);
    }

    /// The sun stands square to the wall, with cos θ = 0.6 and tan θ = 4/3 on the ground. Texels
    /// are 0.03 wide. The wall is 1 high, and runs from x = −1.55 to −1.49.
    Session bySun(const std::string& settings) {
        return with("light.position=-4,3,0 fit=manual frustum.width=7.68 resolution=256 "
                    "bias.constant=0 bias.slope=0 " +
                    settings);
    }

    Labs labs_;

private slots:
    void theProbeFindsTheWallInFrontOfIt() {
        // 0.8 from the wall's lit side is 1 along the ray. The texel's centre is up to 0.015 off.
        const Session session = bySun("probe=-0.75,0,1");
        COMPARE_NEAR(number(session, "probe.distance") - number(session, "probe.stored_distance"),
                     1, 0.015 * 0.75 + 1e-4);
        COMPARE_NEAR(session.value("probe.angle"), 53.1301, 1e-3);
        COMPARE_NEAR(session.value("texel.width"), 0.03, 1e-6);
        COMPARE_NEAR(session.value("texel.length"), 0.05, 1e-6);
        QCOMPARE(verdictOf(session), "shadow");
    }

    void theShadowEndsWhereGeometrySays() {
        // At −1.49 + 4/3 = −0.157, give or take half a footprint.
        QCOMPARE(verdictOf(bySun("bias.slope=1 probe=-0.19,0,1")), "shadow");
        QCOMPARE(verdictOf(bySun("bias.slope=1 probe=-0.12,0,1")), "lit");
    }

    void theBiasesAddUp() {
        const Session session = bySun("probe=0,0,2.4 bias.constant=0.1 bias.slope=2 bias.normal=3");
        COMPARE_NEAR(session.value("probe.bias"), 0.1 + 2 * 0.03 * 4 / 3 + 3 * 0.03 * 0.6, 1e-5);
    }

    void halfOfAPlaneHasAcneUntilTheBiasReachesHalfAStep() {
        // Across a texel the ground falls by 0.03 tan θ = 0.04.
        COMPARE_NEAR(acneOnOpenGround(bySun("")), 0.5, 0.03);
        COMPARE_NEAR(acneOnOpenGround(bySun("resolution=1024")), 0.5, 0.03);
        COMPARE_NEAR(acneOnOpenGround(bySun("bias.constant=0.01")), 0.25, 0.03);
        QCOMPARE(acneOnOpenGround(bySun("bias.constant=0.0201")), 0);
        COMPARE_NEAR(acneOnOpenGround(bySun("bias.slope=0.25")), 0.25, 0.03);
        QCOMPARE(acneOnOpenGround(bySun("bias.slope=0.501")), 0);

        // A lift of h clears h / cos θ along the ray, so 0.5 sin θ texels are enough.
        COMPARE_NEAR(acneOnOpenGround(bySun("bias.normal=0.2")), 0.25, 0.03);
        QCOMPARE(acneOnOpenGround(bySun("bias.normal=0.401")), 0);
    }

    void aWiderFilterNeedsMoreBias() {
        // One row of three lies a whole step farther up the slope.
        const std::string pcf = "filter=pcf filter.size=3 ";
        COMPARE_NEAR(acneOnOpenGround(bySun(pcf + "bias.slope=0.5")), 1.0 / 3, 0.01);
        QCOMPARE(acneOnOpenGround(bySun(pcf + "bias.slope=1.501")), 0);
    }

    void biasDetachesTheShadowByItsLevelPart() {
        // A bias of 0.5 reaches 0.4 across the ground, from the wall's lit side at −1.55.
        QCOMPARE(verdictOf(bySun("bias.constant=0.5 probe=-1.17,0,1")), "detached");
        QCOMPARE(verdictOf(bySun("bias.constant=0.5 probe=-1.13,0,1")), "shadow");
    }

    void theScoreTellsAcneFromDetachment() {
        const Session none = bySun("");
        COMPARE_NEAR(none.value("acne"), 50, 3);
        QCOMPARE(number(none, "detachment"), 0);
        const Session huge = bySun("bias.constant=5");
        QCOMPARE(number(huge, "acne"), 0);
        QVERIFY(number(huge, "detachment") > 95);
        const Session good = bySun("resolution=2048 bias.slope=1");
        QVERIFY(number(good, "acne") + number(good, "detachment") + number(good, "error") < 1);
    }

    /// The lesson's step on slope bias says so, and its task relies on it.
    void noConstantBiasDoesAsWellAsASlopeBias() {
        Session session = with("resolution=48 bias.constant=0 bias.slope=0.75");
        const auto good = [&] {
            return number(session, "acne") < 0.01 && number(session, "detachment") < 1.5;
        };
        QVERIFY(good());
        session.set("bias.slope", 0.0);
        for (int i = 0; i <= 60; ++i) {
            session.set("bias.constant", 0.005 * i);
            QVERIFY(!good());
        }
    }

    /// With the sun of the lesson's step on normal bias.
    void atSunsetASlopeBiasDetachesFourTimesAsMuchAsANormalBias() {
        const std::string sunset = "resolution=48 light.position=-3.6,0.5,0.7 bias.constant=0 ";
        const Session slope = with(sunset + "bias.slope=0.75 bias.normal=0");
        const Session normal = with(sunset + "bias.slope=0 bias.normal=0.75");
        QCOMPARE(number(slope, "acne"), 0);
        QCOMPARE(number(normal, "acne"), 0);
        COMPARE_NEAR(number(slope, "detachment") / number(normal, "detachment"), 4, 0.75);
    }

    void theNotesWorkOutTheBiasThatIsSubtracted() {
        // 2 · 0.03 · 4/3 = 0.08 toward the light, and 3 · 0.03 · 0.6 = 0.054 from the lift.
        for (const auto& [biases, total] :
             {std::pair{"bias.slope=2", 0.08},
              {"bias.normal=3", 0.054},
              {"bias.constant=0.1 bias.slope=2 bias.normal=3", 0.234}}) {
            const Session session = bySun(std::string("beside=section probe=0,0,2.4 ") + biases);
            const std::vector<Note> notes = labOf(session).notes();
            VERIFY_CONTAINS(notes.front().text, " - " + tex::factor(total, 3));
            QVERIFY2(notes.back().text.ends_with("= " + tex::number(total, 3)), biases);
        }
    }

    void pcfGivesShadesAndBlurredDepthDoesNot() {
        const auto answers = [&](const std::string& filter) {
            const Session session = bySun("bias.slope=3 filter.size=5 filter=" + filter);
            std::vector<float> found;
            for (int i = 0; i < 100; ++i) {
                const Site site{.position = {-0.4F + 0.005F * static_cast<float>(i), 0, 1}};
                const float light = labOf(session).maps.lookUp(site).light;
                if (found.empty() || std::abs(found.back() - light) > 1e-4F) {
                    found.push_back(light);
                }
            }
            return Numbers(found.begin(), found.end());
        };
        COMPARE_NEAR(answers("pcf"), Numbers({0, 0.2, 0.4, 0.6, 0.8, 1}), 1e-5);
        COMPARE_NEAR(answers("blurred_depth"), Numbers({0, 1}), 0);
    }

    void aSpotsTexelsGrowWithDistanceAndItsDepthsBunchUp() {
        const Session session = with("light.kind=spot light.position=0,4,2.4 light.target=0,0,2.4 "
                                     "spot.angle=45 spot.near=1 resolution=100 probe=0.1,0,2.5");
        COMPARE_NEAR(session.value("probe.stored_distance"), 4, 1e-3);
        COMPARE_NEAR(session.value("texel.width"), 0.08, 1e-6);
        const double farthest = labOf(session).maps.frustum(0).farPlane;
        QVERIFY(farthest > 4.2); // the underside of the ground
        COMPARE_NEAR(session.value("probe.stored_depth"), (1 - 1 / 4.0) / (1 - 1 / farthest), 1e-5);
    }

    void whatLiesOutsideTheMapIsLit() {
        const Session session = bySun("frustum.width=1 probe=-1,0,1.5");
        QCOMPARE(verdictOf(session), "unmapped");
        QCOMPARE(number(session, "probe.light"), 1);
        QCOMPARE(exactText(session.value("probe.blocked")), "true");
        QVERIFY(!labOf(session).probed.storedDepth);
        QVERIFY(number(session, "coverage") < 10);
        QCOMPARE(number(with(""), "coverage"), 100);
    }

    void cascadesBeatOneMapOfAsManyTexels() {
        const Session one = with("place=avenue resolution=512");
        const Session four = with("place=avenue resolution=256 fit=view cascades=4");
        QCOMPARE(number(four, "coverage"), 100);
        QVERIFY(number(four, "error") < 0.7 * number(one, "error"));
    }

    void snappingStillsTheShadowsThroughoutAWalk() {
        const auto changes = [&](const std::string& snap) {
            Session session = with("place=avenue fit=view resolution=128 cascades=1 "
                                   "cascades.reach=12 player.walk=true snap=" +
                                   snap);
            const ShadowsLab& lab = labOf(session);
            const std::vector<Site> sites = lab.world->sitesSeenBy(lab.viewer);
            const TracedMaps start = lab.maps;
            float most = lab.shimmer;
            for (int i = 0; i < 5; ++i) {
                session.advance(23);
                most = std::max(most, shimmerBetween(start, lab.maps, sites));
            }
            return most;
        };
        QVERIFY(changes("true") < 0.05F);
        QVERIFY(changes("false") > 1);
    }

    void theScoreDoesNotDependOnTheWayToAState() {
        Session walked = with("place=avenue fit=view player.walk=true");
        walked.advance(40);
        walked.set("player.yaw", 20.0);
        walked.set("resolution", 128.0);
        const Session direct = with("resolution=128 player.yaw=20 fit=view place=avenue");
        for (const char* key : {"acne", "detachment", "error", "coverage"}) {
            QCOMPARE(number(walked, key), number(direct, key));
        }
    }

    void theProbeFollowsTheCursorUntilItIsPinned() {
        using enum Pointer::Event;
        Session session = with("");
        const Value resting = session.value("probe.position");
        const Camera camera = labOf(session).camera.camera(viewSize.x / viewSize.y);
        const vec3 here(0, 0, 2.4F);
        const vec3 there(2.4F, 0, 0.5F);
        point(session, Hover, "scene", *camera.project(here, viewSize));
        COMPARE_NEAR(session.value("probe.position"), here, 1e-3);
        point(session, Leave, "scene", vec2(0));
        COMPARE_NEAR(session.value("probe.position"), resting, 0);
        point(session, Click, "scene", *camera.project(there, viewSize));
        point(session, Hover, "scene", *camera.project(here, viewSize));
        COMPARE_NEAR(session.value("probe.position"), there, 1e-3);
        point(session, Click, "scene", vec2(2));
        point(session, Hover, "scene", *camera.project(here, viewSize));
        COMPARE_NEAR(session.value("probe.position"), here, 1e-3);
    }

    void hoveringATexelProbesIt() {
        const Panel panel(viewSize);
        for (const char* view : {"light", "map"}) {
            Session session = with("resolution=64");
            point(session, Pointer::Event::Hover, view, panel.pixelOf(vec2(40.5F, 25.5F) / 64.0F));
            COMPARE_NEAR(session.value("probe.texel"), ivec2(40, 25), 0);
        }
        Session session = with("resolution=64 place=avenue fit=view");
        point(session, Pointer::Event::Hover, "map", panel.pixelOf(vec2(96.5F, 30.5F) / 128.0F));
        COMPARE_NEAR(session.value("probe.texel"), ivec2(32, 30), 0);
        QCOMPARE(number(session, "probe.cascade"), 1);

        // Two maps share the view's width but for 14 at each side, about a height of 209.
        session.set("cascades", 2.0);
        const ivec2 texel = labOf(session).maps.lookUp({.position = {0, 0, -20}}).texel();
        const vec2 fromMiddle = (vec2(texel) + vec2(0.5F, 0.5F - 32)) * (viewSize.x - 28) / 128.0F;
        point(session, Pointer::Event::Hover, "map",
              {viewSize.x / 2 + fromMiddle.x, 209 - fromMiddle.y});
        COMPARE_NEAR(session.value("probe.texel"), texel, 0);
        QCOMPARE(number(session, "probe.cascade"), 1);
    }

    void hoveringTheSectionMovesTheProbeButNotTheCut() {
        Session session = bySun("beside=section probe=-1,0,1");
        const ShadowsLab& lab = labOf(session);
        const SectionFrame frame(viewSize, lab.sectionWidth);
        for (const float x : {0.5F, -0.2F}) {
            point(session, Pointer::Event::Hover, "section", frame.pixelOf({x, 0.02F}));
            COMPARE_NEAR(session.value("probe.position"), vec3(x - 1, 0, 1), 0.016);
            COMPARE_NEAR(lab.anchor.position, vec3(-1, 0, 1), 1e-6);
        }
    }

    void theSectionMarksTheGapBehindTheWall() {
        const Session session = bySun("bias.constant=0.5 probe=-1,0,1");
        const ShadowsLab& lab = labOf(session);
        const Cut cut(lab.maps, lab.site);
        float gapEnd = -3;
        for (const auto& [edge, verdict, light] : stretchesOf(
                 cut, edgesOf(cut, lab.world->mesh), lab.maps, lab.setup.light, vec2(1), 0.002F)) {
            if (verdict == Verdict::Detached) {
                gapEnd = std::max({gapEnd, edge.from.position.x, edge.to.position.x});
            }
        }
        COMPARE_NEAR(gapEnd, -1.55 + 0.4, 0.015);
    }

    void theBoxFollowsItsHandle() {
        Session session = bySun("");
        const std::vector<Handle> handles = session.simulation().handles("scene");
        const Handle& side = *std::ranges::find(handles, "frustum.width", &Handle::key);
        session.apply(commandsFor(moveHandle(session.schema(), side, 2.5F * side.axis)));
        COMPARE_NEAR(session.value("frustum.width"), 5, 1e-6);
    }

    void aCloudOfPointsLeavesTheRestOfTheYard() {
        Scratch scratch;
        Session session = bySun("probe=-1,0,1");
        session.set("model", scratch.write("cloud.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"));
        QCOMPARE(labOf(session).model->triangleCount(), size_t{0});
        QCOMPARE(verdictOf(session), "shadow");
    }
};

PINHOLE_TEST(ShadowsTest, Needs::Fonts)
#include "shadows_test.moc"
