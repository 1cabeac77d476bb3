#include "geometry/shapes.h"
#include "labs/games/cannon/framing.h"
#include "labs/games/cannon/rig.h"
#include "tests/support/cannon.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::cannon;
using namespace pinhole::test;

namespace {

void hold(Session& session, const std::string& button, Tick ticks) {
    session.act("press " + button);
    session.advance(ticks);
    session.act("release " + button);
}

} // namespace

class CannonTest : public QObject, CannonRange {
    Q_OBJECT

private slots:
    void theBallFollowsTheFormula() {
        QVERIFY(rc::check([&] {
            const double angle = anyNumber(0, 180);
            const double speed = anyNumber(5, 30);
            const double climb = speed * std::sin(glm::radians(angle));
            const auto ticks = static_cast<Tick>(anyNumber(0, 60 * std::max(climb / 5, 0.4)));
            Session session = with({{"angle", angle}, {"speed", speed}});
            session.act("fire");
            session.advance(ticks);
            const double t = static_cast<double>(ticks) / 60;
            RC_ASSERT(std::get<double>(session.value("shot.time")) == t);
            RC_ASSERT(
                near(session.value("shot.offset"),
                     Numbers{speed * std::cos(glm::radians(angle)) * t, climb * t - 5 * t * t, 0},
                     1e-9));
        }));
    }

    void theReadoutsStayWhereTheBallLanded() {
        Session session = with({{"angle", 0.0}, {"speed", 10.0}});
        session.act("fire");
        session.advance(200);
        const double fall = pivotHeight - ballRadius;
        COMPARE_NEAR(session.value("shot.offset"), dvec3(10 * std::sqrt(fall / 5), -fall, 0), 1e-9);
    }

    void difficultySpeedsTimeUp() {
        Session session = with({{"difficulty", "frantic"}, {"speed", 20.0}});
        session.act("fire");
        session.advance(60);
        COMPARE_NEAR(session.value("shot.time"), 1.75, 1e-12);
        COMPARE_NEAR(session.value("time_left"), rounds()[0].seconds - 1.75, 1e-12);
    }

    void keysDriveAndAimWithinLimits() {
        Session session = with({{"level", 3.0}, {"angle", 40.0}});
        hold(session, "aim_left", 1);
        COMPARE_NEAR(session.value("angle"), 40.25, 0);
        hold(session, "turn_about", 5);
        COMPARE_NEAR(session.value("angle"), 139.75, 0);
        for (const char* button : {"aim_left", "faster", "right", "farther"}) {
            hold(session, button, 150);
        }
        COMPARE_NEAR(session.value("angle"), 180, 0);
        COMPARE_NEAR(session.value("speed"), 30, 0);
        COMPARE_NEAR(session.value("cannon.position"),
                     dvec3(rounds()[2].walls[0].x - wallClearance, 0, -rowSpacing), 1e-9);
    }

    void aTapChangesOneRowAndTheTriggerWaitsForTheReload() {
        Session session = with({});
        hold(session, "nearer", 8);
        hold(session, "farther", 8);
        QCOMPARE(gameOf(session).row, 1);
        hold(session, "fire", 120);
        QCOMPARE(gameOf(session).fired, 3);
    }

    void theBarrelFollowsTheAngle() {
        COMPARE_NEAR(muzzleOf({.position = {3, 0, -2}, .angle = 150}),
                     vec3(3 - 2.1 * std::sqrt(0.75), 1.25 + 1.05, -2), 1e-5);
        for (size_t form = 0; form < formCount; ++form) {
            QCOMPARE(stripOf(static_cast<Form>(form)).topology, Topology::Strip);
        }
        QCOMPARE(std::ssize(torus(0.4F, lessonStripCells.x, lessonStripCells.y).indices),
                 lessonStripLength);
    }

    void bunniesHopAt45DegreesInsideTheirPens() {
        for (const double level : {2.0, 6.0, 7.0}) {
            Session session = with({{"level", level}});
            int airborne = 0;
            for (int tick = 0; tick < 2000; ++tick) {
                session.advance(1);
                const Cannon& game = gameOf(session);
                for (const Bunny& bunny : game.bunnies) {
                    if (bunny.breed == Breed::Balloonist) {
                        continue;
                    }
                    // At 45°, a hop of length d has the height s - s² / d after a distance s.
                    const dvec3 feet = bunny.feetAt(game.now());
                    const double length =
                        std::abs(bunny.feetAt(bunny.landsAt).x - bunny.path.origin.x);
                    const double along = std::abs(feet.x - bunny.path.origin.x);
                    QVERIFY(std::abs(feet.y - (along - along * along / length)) < 1e-9);
                    QCOMPARE(feet.z, depthOfRow(bunny.row));
                    QVERIFY(feet.x > bunny.pen.min - 1e-9 && feet.x < bunny.pen.max + 1e-9);
                    airborne += feet.y > 0.1 ? 1 : 0;
                }
            }
            QVERIFY(airborne > 1000);
        }
    }

    void aModelIsFittedByItsDistinctVertices() {
        const Fit fit = fitOf({.positions = {{0, 0, 0}, {0, 0, 0}, {3, 0, 0}, {0, 9, 0}}});
        COMPARE_NEAR(fit.center, vec3(1, 3, 0), 1e-6);
        COMPARE_NEAR(fit.radius, std::sqrt(37.0), 1e-6);
        COMPARE_NEAR(glm::length(transformPoint(fit.unitFromModel(), {0, 9, 0})), 1, 1e-6);

        Session session = with({});
        QVERIFY(glm::length(gameOf(session).fit.center) > 0.05F);
        session.set("model", "cube");
        COMPARE_NEAR(session.value("model.center"), vec3(0), 1e-6);
    }

    void aHitIsComingCloserThanTheTwoRadii() {
        int hits = 0;
        for (int step = 0; step < 150; ++step) {
            const double speed = 12 + 0.02 * step;
            Session session = with({{"practice", "sitting"}, {"speed", speed}});
            const Bunny bunny = gameOf(session).bunnies.at(0);
            const dvec3 center = bunny.centerAt(0, gameOf(session).fit.legs);
            const double reach = bunny.radius() + ballRadius;
            double nearest = 1e9;
            dvec3 ball = gameOf(session).position + dvec3(0, pivotHeight, 0);
            for (dvec3 velocity = speed * std::sqrt(0.5) * dvec3(1, 1, 0); ball.y > ballRadius;
                 velocity.y -= 1e-3) {
                ball += 1e-4 * velocity;
                nearest = std::min(nearest, glm::distance(ball, center));
            }
            session.act("fire");
            session.advance(140);
            if (std::abs(nearest - reach) > 0.005) {
                QCOMPARE(gameOf(session).hits, nearest < reach ? 1 : 0);
            }
            for (const Event& event : gameOf(session).events) {
                if (event.kind == Event::Kind::Hit) {
                    COMPARE_NEAR(glm::distance(dvec3(event.position), center), reach, 1e-4);
                    ++hits;
                }
            }
        }
        QVERIFY(hits > 20 && hits < 130);
    }

    void onlyAnUnsweptBallTunnels() {
        for (const bool swept : {false, true}) {
            Session session = with({{"practice", "sitting"},
                                    {"angle", 6.0},
                                    {"speed", 30.0},
                                    {"test_interval", 14.0},
                                    {"swept", swept}});
            session.act("fire");
            session.advance(60);
            QCOMPARE(gameOf(session).hits, swept ? 1 : 0);
        }
    }

    void hayStopsABall() {
        Session session = with({{"level", 3.0}, {"angle", 10.0}, {"speed", 30.0}});
        session.act("fire");
        session.advance(60);
        const Round& round = rounds()[2];
        COMPARE_NEAR(gameOf(session).shotOffset.x,
                     round.walls[0].x - wallHalfWidth - ballRadius - round.start, 1e-5);
    }

    void runningOutOfBallsLoses() {
        Session session = with({{"level", 5.0}, {"angle", 90.0}});
        hold(session, "fire", 1800);
        QCOMPARE(gameOf(session).state, Game::State::Lost);
        QCOMPARE(gameOf(session).fired, 18);
        VERIFY_CONTAINS(gameOf(session).briefing(), "Out of balls");
    }

    void theBotWinsEveryRoundAndIdlenessLosesIt() {
        for (int level = 1; level <= std::ssize(rounds()); ++level) {
            for (const char* difficulty : {"easy", "normal", "hard", "frantic"}) {
                for (const double seed : {1.0, 2.0, 3.0}) {
                    Session session = with({{"level", 1.0 * level},
                                            {"seed", seed},
                                            {"difficulty", difficulty},
                                            {"autoplay", true}});
                    session.advance(36'000);
                    QVERIFY2(gameOf(session).state == Game::State::Won,
                             concat("level ", level, ", seed ", seed, ", ", difficulty).c_str());
                }
            }
            Session idle = with({{"level", 1.0 * level}});
            idle.advance(36'000);
            QCOMPARE(gameOf(idle).state, Game::State::Lost);
            COMPARE_NEAR(gameOf(idle).decidedAt, rounds()[level - 1].seconds, 0);
        }
    }

    void firingBlindlyLosesTheLastRound() {
        Session session = with({{"level", 8.0}, {"angle", 55.0}, {"speed", 14.0}});
        session.act("press fire");
        for (int turn = 0; turn < 100; ++turn) {
            hold(session, turn % 4 < 2 ? "farther" : "nearer", 1);
            session.advance(90);
        }
        QVERIFY(gameOf(session).hits > 0);
        QCOMPARE(gameOf(session).state, Game::State::Lost);
    }

    void theGameWaitsWhileTheWorkbenchIsShown() {
        Session session = with({{"focus", "cannon"}});
        QVERIFY(!session.simulation().moving());
        hold(session, "aim_left", 2);
        session.advance(100);
        COMPARE_NEAR(session.value("angle"), 45.5, 0);
        QVERIFY(!session.simulation().moving());
    }

    void practiceNeverEnds() {
        Session session = with({{"practice", "hopping"}, {"autoplay", true}});
        session.advance(7200);
        QCOMPARE(gameOf(session).state, Game::State::Playing);
        QVERIFY(gameOf(session).hits > rounds()[0].goal);
        QCOMPARE(gameOf(session).score, 0);
    }

    void aRewoundGameReplaysExactly() {
        Session session = with({{"level", 8.0}, {"autoplay", true}});
        session.advance(900);
        const std::string hash = session.hash();
        session.seek(200);
        session.seek(900);
        QCOMPARE(session.hash(), hash);
    }

    void theWholeFieldIsInViewAtAnyAspect() {
        for (const float aspect : {1.0F, 4.0F / 3, 16.0F / 9, 2.4F, 3.0F}) {
            for (const double side : {-1, 1}) {
                const vec3 corner(side * (fieldEdge + traitsOf(Breed::Plain).radius), 0,
                                  depthOfRow(0));
                const vec2 point = *fieldCamera(aspect).project(corner, vec2(1));
                QVERIFY(point.x > 0 && point.x < 1 && point.y > 0.5F && point.y < 0.85F);
            }
        }
    }
};

PINHOLE_TEST(CannonTest, Needs::Nothing)
#include "cannon_test.moc"
