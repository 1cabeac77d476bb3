// Space's laws of flight, its pilots and its loop.
#include "labs/games/space/bot.h"
#include "labs/games/space/cameras.h"
#include "labs/games/space/pilot.h"
#include "labs/games/space/solid_noise.h"
#include "labs/games/space/sounds.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::space;

namespace {

constexpr auto dt = static_cast<float>(secondsPerTick);
constexpr vec3 emptyPlace{0, 3000, 0}; // far above every orbit

const Space& gameOf(const Session& session) {
    return dynamic_cast<const Space&>(session.simulation());
}

void act(Session& session, const std::string& action) {
    session.apply({Command::action(action)}, Session::Undo::None);
}

void runFrames(World& world, int count, Controls controls = {}, float seconds = dt) {
    for (int i = 0; i < count; ++i) {
        readInput(world, controls, seconds);
        control(world, seconds);
        interact(world, seconds);
        animate(world, seconds);
    }
}

/// The player alone, with no gravity, flying along −z.
World deepSpace() {
    World world;
    world.rules.gravity = 0;
    world.player() = makeShip(ShipType::Player, emptyPlace, -zAxis);
    return world;
}

Ship& addCoasting(World& world, ShipType type, vec3 offset, vec3 velocity) {
    Ship& ship = world.addEnemy(type, emptyPlace + offset, velocity);
    ship.velocity = velocity;
    ship.mind.plan = Mind::Plan::Coast;
    return ship;
}

vec3 anyDirection() {
    return normalizeOr(anyVector(1), xAxis);
}

} // namespace

class SpaceTest : public QObject {
    Q_OBJECT

    Session open(const std::string& settings) {
        return withSettings(labs_.open("space"), settings);
    }

    Labs labs_;

private slots:
    void thePullFallsWithTheSquareOfTheDistance() {
        // 0.1 · 10 · 4,000,000 / 250²
        COMPARE_NEAR(pullOf(bodies[Haven], {250, 0, 0}, vec3(0), 10, 0.1F), vec3(64, 0, 0), 1e-4);
        COMPARE_NEAR(pullOf(bodies[Haven], {0, -500, 0}, vec3(0), 10, 0.1F), vec3(0, -16, 0), 1e-4);
        COMPARE_NEAR(pullOf(bodies[Haven], vec3(0), vec3(0), 10, 0.1F), vec3(0), 0);
    }

    void aPlayerWhoOnlyRunsIsShotDown() {
        for (int level = 2; level <= waveCount; ++level) {
            Session session = open(concat("level=", level));
            session.act("press thrust");
            session.advance(Tick{5} * 60 * ticksPerSecond);
            QCOMPARE(concat(level, ": ", exactText(session.value("state"))),
                     concat(level, ": lost"));
        }
    }

    void noiseInFourLanesIsTheSumOfItsLayers() {
        Random random(3);
        for (int trial = 0; trial < 200; ++trial) {
            vec3 point(0);
            for (int axis = 0; axis < 3; ++axis) {
                point[axis] = random.uniform(-4, 4);
            }
            vec3 layer = octaveTurn * point;
            double sum = 0;
            double weights = 0;
            for (int octave = 0; octave < mostOctaves; ++octave) {
                sum += std::pow(0.56, octave) * solidNoise(layer);
                weights += std::pow(0.56, octave);
                layer = 2.1F * (octaveTurn * layer);
                COMPARE_NEAR(solidFractal(point, octave + 1), sum / weights, 1e-4);
            }
            // It does not jump from one cell to the next.
            const vec3 corner = glm::round(point);
            COMPARE_NEAR(solidNoise(corner - 1e-3F), solidNoise(corner + 1e-3F), 1e-4);
        }
    }

    void planetsMoveAsTheirParentsPullThem() {
        for (const double time : {0.0, 77.0, 1234.0}) {
            const BodyMotions before = bodiesAt(time - 0.1);
            const BodyMotions now = bodiesAt(time);
            const BodyMotions after = bodiesAt(time + 0.1);
            for (size_t id = Sun + 1; id < bodyCount; ++id) {
                const BodyId parent = bodies[id].parent;
                COMPARE_NEAR((after[id].position - before[id].position) / 0.2F, now[id].velocity,
                             0.01);
                const vec3 change = after[id].velocity - after[parent].velocity -
                                    (before[id].velocity - before[parent].velocity);
                const vec3 inward = now[parent].position - now[id].position;
                COMPARE_NEAR(change / 0.2F,
                             0.1F * bodies[parent].mass * inward /
                                 std::pow(glm::length(inward), 3.0F),
                             1e-3);
            }
        }
    }

    void lightAndHeavyShipsFallAsAFineIntegrationDoes() {
        const vec3 start = bodiesAt(0)[Haven].position + vec3(-330, 40, 200);
        dvec3 position(start);
        dvec3 velocity(0, 0, -70);
        for (int step = 0; step < 40000; ++step) {
            const BodyMotions motions = bodiesAt(step * 1e-4);
            for (size_t id = 0; id < bodyCount; ++id) {
                const dvec3 r = dvec3(motions[id].position) - position;
                velocity += 1e-4 * 0.1 * bodies[id].mass * r / std::pow(glm::length(r), 3);
            }
            position += 1e-4 * velocity;
        }
        QVERIFY(glm::distance(vec3(position), start + vec3(0, 0, -280)) > 15);
        for (const ShipType type : {ShipType::Drone, ShipType::Gunship}) {
            World world = deepSpace();
            world.rules.gravity = usualGravity;
            addCoasting(world, type, start - emptyPlace, {0, 0, -70});
            runFrames(world, 240);
            COMPARE_NEAR(world.enemies().front().position, position, 0.3);
        }
    }

    void aShipKeepsTheSpeedThatItIsGiven() {
        World world = deepSpace();
        runFrames(world, 60, {.thrust = {.held = true}});
        COMPARE_NEAR(world.player().velocity, vec3(0, 0, -80 - 55), 1e-2);
        runFrames(world, 300);
        COMPARE_NEAR(world.player().velocity, vec3(0, 0, -80 - 55), 1e-2);
        runFrames(world, 120, {.thrust = {.held = true}});
        COMPARE_NEAR(world.player().speed(), 160, 1e-2);
        runFrames(world, 300, {.brake = {.held = true}});
        COMPARE_NEAR(world.player().velocity, vec3(0, 0, -40), 1e-2);
    }

    void sidewaysThrustFliesACircleOfRadiusVSquaredOverA() {
        for (const vec2 steer : {vec2(1, 0), vec2(0, 1), vec2(-0.6F, -0.8F)}) {
            Ship ship = makeShip(ShipType::Player, vec3(0), -zAxis);
            ship.orders.steer = steer;
            // Each step is a chord along the new velocity, which sets the circle half a step back.
            const vec3 center = 80.0F * 80 / 100 * vec3(steer, 0) + 80 * dt / 2 * zAxis;
            for (int i = 0; i < 600; ++i) {
                ship.thrust = thrustOf(ship, dt);
                fly(ship, dt);
                COMPARE_NEAR(glm::length(ship.thrust), 10 * 100, 0.5);
                COMPARE_NEAR(ship.speed(), 80, 0.01);
                COMPARE_NEAR(glm::distance(ship.position, center), 64, 0.05);
                COMPARE_NEAR(ship.forward, ship.velocity / 80.0F, 1e-3);
            }
        }
    }

    void theCameraLooksAlongTheVelocity() {
        for (const std::string viewpoint : {"cockpit", "chase"}) {
            Session session = open("practice=free viewpoint=" + viewpoint);
            act(session, "press up");
            act(session, "press roll_left");
            for (int i = 0; i < 12; ++i) {
                session.advance(25);
                const Space& game = gameOf(session);
                const Camera camera = pilotCamera(game, 1.5F, 1);
                COMPARE_NEAR(camera.forward(), glm::normalize(game.playerVelocity), 1e-4);
                QCOMPARE(glm::distance(camera.eye(), game.playerPosition) < 0.01F,
                         viewpoint == "cockpit");
            }
        }
    }

    void theMouseTurnsTheShipByItsDegreesAndNoFasterThanTheKeys() {
        Session session = open("practice=free gravity=0");
        session.apply(commandsFor(gameOf(session).turned({30, 0})));
        session.advance(6);
        COMPARE_NEAR(gameOf(session).turnRate, glm::degrees(100.0 / 80), 0.1);
        session.advance(120);
        COMPARE_NEAR(gameOf(session).playerVelocity, 80.0 * dvec3(0.5, 0, -std::sqrt(0.75)), 0.05);
        session.apply(commandsFor(gameOf(session).turned({0, 10})));
        session.advance(120);
        COMPARE_NEAR(gameOf(session).playerVelocity.y, -80 * sinDegrees(10), 0.05);
    }

    void aShotAlongTheLeadMeetsItsTarget() {
        QVERIFY(rc::check([] {
            const Motion shooter{anyVector(300), anyVector(100)};
            const Motion target{anyVector(300), anyVector(100)};
            RC_PRE(glm::distance(shooter.position, target.position) > 1);
            const std::optional<Lead> lead = leadOf(shooter, target, 500);
            RC_ASSERT(lead.has_value());
            const vec3 shot =
                shooter.position + (shooter.velocity + 500.0F * lead->direction) * lead->seconds;
            RC_ASSERT(lead->seconds > 0);
            RC_ASSERT(glm::distance(shot, target.position + target.velocity * lead->seconds) <
                      0.02F);
        }));
        QVERIFY(!leadOf({}, {{0, 0, -100}, {0, 0, -600}}, 500));
        COMPARE_NEAR(leadOf({}, {{0, 0, -110}, {0, 0, 600}}, 500)->seconds, 0.1, 1e-6);
    }

    void noShotTunnelsAndNoneThatPassesHits() {
        QVERIFY(rc::check([] {
            // As the drone sees it, the shot comes along `way`, and passes `miss` from its centre.
            const float radius = classOf(ShipType::Drone).radius;
            const vec3 way = anyDirection();
            const bool aimed = *rc::gen::arbitrary<bool>();
            const auto miss = static_cast<float>(aimed ? anyNumber(0, 0.97) : anyNumber(1.03, 2));
            const auto speed = static_cast<float>(anyNumber(200, 5000));
            const auto seconds = static_cast<float>(anyNumber(0.01, 0.25));
            World world = deepSpace();
            const Ship drone =
                addCoasting(world, ShipType::Drone, {400, 0, 0}, 90.0F * anyDirection());
            world.shots.push_back(
                {.position = drone.position - 80.0F * way + miss * radius * perpendicularTo(way),
                 .velocity = drone.velocity + speed * way,
                 .damage = 10});
            runFrames(world, static_cast<int>(0.5F / seconds) + 1, {}, seconds);
            RC_ASSERT(world.tally.kills == (aimed ? 1 : 0));
        }));
    }

    void aShotTestedAsAPointTunnels() {
        for (const auto& [settings, kills] :
             {std::pair("swept=true", 1), {"swept=false", 0}, {"swept=false step_time=0.08", 1}}) {
            Session session = open(concat("practice=target stepping=true phase=15 ", settings));
            act(session, "press fire");
            QCOMPARE(gameOf(session).kills, kills);
        }
    }

    void aShotStopsAtTheFirstThingInItsWay() {
        World world = deepSpace();
        const int far = addCoasting(world, ShipType::Drone, {0, 0, -160}, {0, 0, -80}).id;
        addCoasting(world, ShipType::Drone, {0, 0, -100}, {0, 0, -80});
        addCoasting(world, ShipType::Drone, {0, 0, -220}, {0, 0, -80});
        runFrames(world, 1, {.fire = {.held = true}}, 0.5F);
        QCOMPARE(world.tally.kills, 1);
        QCOMPARE(world.enemies().front().id, far);
        QCOMPARE(world.enemies().back().id, far + 2);
    }

    void shipsThatCollideKeepTheirMomentum() {
        World world = deepSpace();
        addCoasting(world, ShipType::Freighter, {10, 5, -37}, {0, 0, 46});
        const auto momentum = [&] {
            return 10.0F * world.player().velocity + 120.0F * world.enemies().front().velocity;
        };
        const vec3 before = momentum();
        interact(world, 0.1F);
        QVERIFY(world.player().velocity.z > 0);
        COMPARE_NEAR(momentum(), before, 0.01);
        QVERIFY(world.player().shield < 100 && world.enemies().front().hull < 260);
    }

    void noShipGetsInsideAPlanetAndTheSunKills() {
        for (const BodyId id : {Haven, Sun}) {
            World world;
            world.player() =
                makeShip(ShipType::Player, world.motions[id].position + vec3(0, 420, 0), -yAxis);
            for (int i = 0; i < 400 && world.player().alive(); ++i) {
                runFrames(world, 1, {.thrust = {.held = true}});
                QVERIFY(glm::distance(world.player().position, world.motions[id].position) >
                        bodies[id].radius);
            }
            QVERIFY(world.player().hull < 100);
            QVERIFY(id != Sun || !world.player().alive());
        }
    }

    void everyEnemyGoesRoundAPlanet() {
        for (size_t type = 1; type < shipTypeCount; ++type) {
            for (const bool avoidance : {true, false}) {
                World world(1, Rust);
                world.rules.avoidance = avoidance;
                const Motion planet = world.motions[Rust];
                const vec3 way = glm::normalize(planet.velocity);
                world.player() = makeShip(ShipType::Player, planet.position - 500.0F * way, -way);
                world.addEnemy(static_cast<ShipType>(type), planet.position + 520.0F * way, -way)
                    .mind.plan = Mind::Plan::Chase;
                runFrames(world, 600);
                QCOMPARE(world.tally.crashes > 0, !avoidance);
            }
        }
    }

    void enemiesKeepClearOfEachOther() {
        for (const bool avoidance : {true, false}) {
            World world = deepSpace();
            world.rules.avoidance = avoidance;
            for (const float side : {-1.0F, 1.0F}) {
                Ship& ship = world.addEnemy(ShipType::Fighter,
                                            emptyPlace + vec3(150 * side, 0, 900), -side * xAxis);
                ship.mind = {.plan = Mind::Plan::Withdraw, .escape = ship.forward};
            }
            runFrames(world, 180);
            QCOMPARE(world.tally.crashes > 0, !avoidance);
        }
    }

    void anEnemyFiresOnlyWithinItsAngleAndRange() {
        const Gun& gun = classOf(ShipType::Fighter).gun;
        const auto fires = [](float degrees, float distance) {
            World world = deepSpace();
            world.addEnemy(ShipType::Fighter, emptyPlace + distance * zAxis,
                           vec3(sinDegrees(degrees), 0, -cosDegrees(degrees)));
            control(world, dt);
            return !world.shots.empty();
        };
        QVERIFY(fires(gun.aimingAngle - 1, gun.range - 5));
        QVERIFY(!fires(gun.aimingAngle + 1, gun.range - 5));
        QVERIFY(!fires(0, gun.range + 5));
    }

    void anEnemyFleesFromThePlayersAim() {
        for (const bool aimedAt : {true, false}) {
            World world = deepSpace();
            world.addEnemy(ShipType::Fighter, emptyPlace + (aimedAt ? -480.0F : 480.0F) * zAxis,
                           aimedAt ? zAxis : -zAxis);
            runFrames(world, 60);
            QCOMPARE(doingOf(world.enemies().front().mind), aimedAt ? "flees" : "chases");
            runFrames(world, 60);
            QCOMPARE(glm::length(vec2(world.enemies().front().position - emptyPlace)) > 30,
                     aimedAt);
        }
    }

    void theGunOverheatsAndTheShieldGrowsBack() {
        World world = deepSpace();
        harm(world.player(), 130, zAxis, 0);
        QCOMPARE(world.player().hull, 70.0F);
        runFrames(world, 180, {.fire = {.held = true}});
        QCOMPARE(world.player().shield, 0.0F);
        QVERIFY(!world.arsenal.overheated);
        runFrames(world, 150, {.fire = {.held = true}});
        QVERIFY(world.arsenal.overheated);
        runFrames(world, 400);
        QVERIFY(!world.arsenal.overheated);
        QCOMPARE(world.player().shield, 100.0F);
        QCOMPARE(world.player().hull, 70.0F);
    }

    void aMissileFindsATargetBehindTheShip() {
        World world = deepSpace();
        addCoasting(world, ShipType::Drone, {100, 0, 300}, {0, 60, 0});
        world.chooseTarget();
        runFrames(world, 1, {.missile = {.held = true}});
        runFrames(world, 300);
        QCOMPARE(world.tally.kills, 1);
        QCOMPARE(world.arsenal.missiles, 2);
    }

    void steppedPhasesAreTheGamesOwn() {
        Session played = open("level=6 autoplay=true");
        Session stepped = open("level=6 autoplay=true");
        played.advance(330 + steppedFrames);
        stepped.advance(330);
        stepped.set("stepping", true);
        stepped.set("step_time", secondsPerTick);
        const Space& game = gameOf(stepped);
        for (int phase = 1; phase <= steppedFrames * phaseCount; ++phase) {
            const vec3 live = game.playerPosition;
            const vec3 drawn = game.drawnWorld().player().position;
            stepped.set("phase", toValue(phase));
            QCOMPARE(game.playerPosition != live, game.lastPhase() == Phase::Animation);
            QCOMPARE(game.drawnWorld().player().position != drawn,
                     game.lastPhase() == Phase::Drawing);
        }
        QCOMPARE(game.world().ships.size(), gameOf(played).world().ships.size());
        for (size_t i = 0; i < game.world().ships.size(); ++i) {
            COMPARE_NEAR(game.world().ships[i].position, gameOf(played).world().ships[i].position,
                         0);
        }
        stepped.set("phase", 0.0);
        COMPARE_NEAR(game.time, 330 * secondsPerTick, 1e-4);
    }

    void aPlayerWhoDoesNothingLoses() {
        for (int level = 2; level <= waveCount; level += 3) {
            Session session = open(concat("level=", level));
            session.advance(Tick{300} * ticksPerSecond);
            QCOMPARE(concat(level, exactText(session.value("state"))), concat(level, "lost"));
            QCOMPARE(gameOf(session).recentSounds().empty(), false);
        }
    }

    void theBotWinsWithOtherSeeds() {
        for (int level = 1; level <= waveCount; ++level) {
            Session session = open(concat("autoplay=true seed=", 100 + level, " level=", level));
            session.advance(Tick{600} * ticksPerSecond);
            QCOMPARE(concat(level, exactText(session.value("state"))), concat(level, "won"));
            QCOMPARE(gameOf(session).kills, waveNumbered(level).shipCount());
        }
    }

    void theArrowsAloneWinTheFirstWaves() {
        // Six decisions a second, with no mouse, brake or missile.
        for (int level = 1; level <= 3; ++level) {
            Session session = open(concat("level=", level));
            const Space& game = gameOf(session);
            while (!game.finished() && game.time < 600) {
                const vec2 turn = turnToward(game.world().player(), botMove(game.world()).course);
                for (const auto& [button, down] :
                     {std::pair("right", turn.x > 3),
                      {"left", turn.x < -3},
                      {"up", turn.y > 3},
                      {"down", turn.y < -3},
                      {"fire", glm::length(turn) < 8 && game.enemies > 0}}) {
                    act(session, concat(down ? "press " : "release ", button));
                }
                session.advance(10);
            }
            QCOMPARE(concat(level, exactText(session.value("state"))), concat(level, "won"));
        }
    }

    void aSoundComesFromItsSideAndFadesWithDistance() {
        const Ship listener = makeShip(ShipType::Player, vec3(0), xAxis);
        const Sound right = soundsOf({Event::Kind::Exploded, {0, 0, 50}}, listener).front();
        const Sound left = soundsOf({Event::Kind::Exploded, {0, 0, -900}}, listener).front();
        QVERIFY(right.pan > 0.5F && left.pan < -0.5F);
        QVERIFY(left.loudness < right.loudness / 2);

        Session session = open("practice=free");
        act(session, "press fire");
        session.advance(30);
        QCOMPARE(static_cast<int>(gameOf(session).soundCount()), gameOf(session).shots);
        QVERIFY(gameOf(session).shots > 1);
    }

    void aCrashStaysCountedWhenTheSceneRepeats() {
        Session session = open("practice=duel avoidance=false");
        session.advance(300);
        QCOMPARE(gameOf(session).crashes, 0);
        QCOMPARE(gameOf(session).crashesInAll, 1);
        act(session, "restart");
        session.advance(180);
        QCOMPARE(gameOf(session).crashes, 1);
        QCOMPARE(gameOf(session).crashesInAll, 2);
    }

    void aWreckBeginsAsTheWholeShipAndFliesApart() {
        for (const ShipDesign design :
             {ShipDesign::Fighter, ShipDesign::Scout, ShipDesign::Heavy}) {
            const Mesh whole = starship(0, design);
            size_t corners = 0;
            for (const Mesh& piece : piecesOf(whole)) {
                QVERIFY(!piece.indices.empty());
                corners += piece.indices.size();
            }
            QCOMPARE(corners, whole.indices.size());
        }
        World world = deepSpace();
        addCoasting(world, ShipType::Scout, {0, 0, -300}, {60, 0, 0}).hull = 0;
        runFrames(world, 1);
        QCOMPARE(world.effects.wrecks.size(), 1U);
        const Wreck start = world.effects.wrecks.front();
        runFrames(world, 60);
        const Wreck later = world.effects.wrecks.front();
        COMPARE_NEAR(later.position - start.position, vec3(60, 0, 0), 0.5);
        for (int piece = 0; piece < wreckPieces; ++piece) {
            // The nose of a scout, whose radius is 11, that flew along +x.
            COMPARE_NEAR(transformPoint(start.worldFromPiece(piece), -zAxis) - start.position,
                         vec3(11, 0, 0), 0.01);
            QVERIFY(glm::distance(later.placeOf(piece), later.position) > 22);
        }
        runFrames(world, 120);
        QVERIFY(world.effects.wrecks.empty());
    }

    void aSquadronIsNamedByItsShips() {
        using enum ShipType;
        QCOMPARE(rosterOf({Scout, Ace, Scout}), "2 scouts, 1 ace");
    }
};

PINHOLE_TEST(SpaceTest, Needs::Fonts)
#include "space_test.moc"
