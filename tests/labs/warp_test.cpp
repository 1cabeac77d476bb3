// Warp's rules, its levels, and that what is drawn is what is collided with.
#include "core/random.h"
#include "geometry/shapes.h"
#include "labs/games/warp/renderer.h"
#include "labs/games/warp/sounds.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

#include <set>

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::warp;

namespace {

const Warp& gameOf(const Session& session) {
    return dynamic_cast<const Warp&>(session.simulation());
}

void act(Session& session, const std::string& action) {
    session.apply({Command::action(action)}, Session::Undo::None);
}

void hold(Session& session, const std::string& button, Tick ticks) {
    act(session, "press " + button);
    session.advance(ticks);
    act(session, "release " + button);
    session.advance(1);
}

/// The level bent afresh, vertex by vertex, with none of the game's bookkeeping.
Mesh bentAfresh(const World& world) {
    Mesh all;
    for (const Level::Piece& piece : world.level().pieces) {
        vec3 offset(0);
        if (piece.lift) {
            const Level::Lift& track = world.level().lifts[*piece.lift];
            offset = world.lifts()[*piece.lift].progress * (track.to - track.from);
        }
        append(all, piece.mesh, glm::translate(mat4(1), offset));
    }
    for (vec3& position : all.positions) {
        position = world.bent(position);
    }
    return all;
}

/// Whether the body cuts a face, or sees mostly the backs of faces.
bool isInWall(const World& world, float radius) {
    const MeshTree tree(bentAfresh(world));
    const Capsule body = playerSize.capsuleAt(world.player.feet);
    for (const float t : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        if (tree.nearest(glm::mix(body.a, body.b, t))->distance < radius) {
            return true;
        }
    }
    int backs = 0;
    for (const vec3 way : {xAxis, -xAxis, yAxis, -yAxis, zAxis, -zAxis}) {
        const auto hit = tree.cast({body.b, way});
        backs += hit && !hit->front ? 1 : 0;
    }
    return backs >= 5;
}

/// A low, narrow room with walls of 2 cm, so that nearly every stroke closes a gap on the player.
std::string crampedLevel() {
    const Box room{{-0.5F, 0, -2}, {0.5F, 2, 2}};
    Mesh walls;
    for (int side = 0; side < 6; ++side) {
        vec3 half = (room.max - room.min) / 2.0F;
        vec3 middle = room.center();
        middle[side / 2] += (side % 2 == 0 ? 1.0F : -1.0F) * (half[side / 2] + 0.01F);
        half += 0.02F;
        half[side / 2] = 0.01F;
        append(walls, cube(), glm::scale(glm::translate(mat4(1), middle), half));
    }
    std::string text = "0 0 -5\n";
    for (const uint32_t corner : walls.indices) {
        const vec3 p = walls.positions[corner];
        text += concat("v ", p.x, " ", p.y, " ", p.z, "\n");
    }
    for (size_t first = 1; first < walls.indices.size(); first += 3) {
        text += concat("f ", first, " ", first + 1, " ", first + 2, "\n");
    }
    return text;
}

/// Runs and jumps at random from every half metre that it has stood on. Roamers are ignored, which
/// only helps it.
bool canBeWalked(World& world) {
    Random random(1);
    std::vector<Walker> stands{world.player};
    std::set<std::array<int, 3>> seen;
    for (size_t trial = 0; trial < 300 + 6 * stands.size(); ++trial) {
        world.player = stands[std::max(random.below(static_cast<int>(stands.size())),
                                       random.below(static_cast<int>(stands.size())))];
        const float angle = random.uniform(0, 2 * pi);
        const vec3 wish(std::cos(angle), 0, std::sin(angle));

        // At some moment, or at the very last one after an edge.
        const int jumpAt = random.chance(0.5F) ? random.below(30) : -1;
        int airTicks = 0;
        for (int tick = 0; tick < 40 || (!world.player.grounded && tick < 150); ++tick) {
            airTicks = world.player.grounded ? 0 : airTicks + 1;
            world.tick(wish, jumpAt < 0 ? airTicks == 5 : tick == jumpAt);
            if (world.touchesTrap() || world.player.feet.y < -6) {
                break;
            }
            if (world.goalIsOpen() && world.touchesGoal()) {
                return true;
            }
            const ivec3 cell(glm::floor(2.0F * world.player.feet + 0.25F));
            if (world.player.grounded && seen.insert({cell.x, cell.y, cell.z}).second) {
                stands.push_back(world.player);
            }
        }
    }
    return false;
}

} // namespace

class WarpTest : public QObject {
    Q_OBJECT

    Session open(const std::string& settings) { return withSettings(labs_.open("warp"), settings); }

    Labs labs_;

private slots:
    void theBotWinsWithTheDepthColliderAndNeverWithoutTheBrush() {
        for (int level = 1; level <= levelCount; ++level) {
            Session byDepth = open(concat("level=", level, " autoplay=true collider=depth"));
            byDepth.advance(Tick{120} * ticksPerSecond);
            QCOMPARE(concat(level, exactText(byDepth.value("state"))), concat(level, "won"));

            Session helpless = open(concat("level=", level, " autoplay=true brush_enabled=false"));
            helpless.advance(Tick{180} * ticksPerSecond);
            QVERIFY2(gameOf(helpless).state != Game::State::Won, concat(level).c_str());
            QVERIFY(gameOf(helpless).atRest);
        }
    }

    void eachEventHasItsSound() {
        Session session = open("level=1");
        const auto heardIn = [&](const std::string& button, Tick ticks) {
            const uint64_t before = gameOf(session).soundCount();
            hold(session, button, ticks);
            const std::deque<Sound>& recent = gameOf(session).recentSounds();
            return std::vector(recent.end() -
                                   static_cast<int>(gameOf(session).soundCount() - before),
                               recent.end());
        };
        session.advance(30);
        QVERIFY(heardIn("undo", 1).empty()); // with nothing to undo

        const std::vector<Sound> jump = heardIn("jump", 90);
        QCOMPARE(jump.size(), 2);
        QVERIFY(jump[0].pitch == sounds::jumped.pitch && jump[1].pitch == sounds::landed.pitch);

        const std::vector<Sound> squeeze = heardIn("squeeze_along", 20);
        QVERIFY(squeeze.size() >= 3 && squeeze.back().glide > 1);
        QVERIFY(heardIn("stretch_along", 20).back().glide < 1);
        QCOMPARE(heardIn("undo", 1).at(0).pitch, sounds::unbending.pitch);
        QCOMPARE(heardIn("relax", 200).at(0).pitch, sounds::unbending.pitch);
        QVERIFY(std::ranges::count(heardIn("forward", 300), sounds::fell.pitch, &Sound::pitch) > 0);

        Session won = open("level=1 autoplay=true");
        won.advance(Tick{120} * ticksPerSecond);
        QCOMPARE(gameOf(won).recentSounds().back().pitch, sounds::ending(true).back().pitch);
    }

    void noLevelCanBeWalkedUntilItIsBent() {
        const auto levels = gameOf(open("")).levels;
        QCOMPARE(levels->levels.size(), levelCount);
        for (const Level& level : levels->levels) {
            World world(level, true); // flat faces need no cutting
            QVERIFY2(!canBeWalked(world), level.title.c_str());
        }
        // The search does find a way where there only just is one: a gap of about 3.5 m.
        World bent(levels->levels[0].subdivided(), true);
        while (bent.bent({0, 0, -5}).z - bent.bent({0, 0, -12}).z > 3.5F) {
            bent.bend({.center = {0, 0, -8.5F}, .direction = zAxis, .radius = 6, .amount = 0.02F});
        }
        QVERIFY(canBeWalked(bent));
    }

    void randomPlayNeverPutsThePlayerInAWall() {
        int hindered = 0;
        int bentTicks = 0;
        Scratch scratch;
        const std::string cell = scratch.write("cell.obj", crampedLevel());
        for (int round = 0; round < 2 * levelCount; ++round) {
            Random random(round);
            const bool byDepth = round % 6 == 5;
            Session session =
                open(concat("level=", 1 + round % levelCount, byDepth ? " collider=depth" : ""));
            if (round >= levelCount) {
                session.set("level_file", cell);
            }
            const std::vector<std::string> buttons = keysOf(session.schema().buttons());
            for (int move = 0; move < 40 && gameOf(session).ending == Warp::Ending::None; ++move) {
                session.set("player.yaw", double{random.uniform(-180, 180)});
                session.set("player.pitch", double{random.uniform(-90, 90)});
                session.set("cursor.distance", double{random.uniform(1, 3)});
                session.set("cursor.radius", double{random.uniform(1.5F, 4.5F)});
                for (const std::string& button : buttons) {
                    act(session, concat(random.chance(0.17F) ? "press " : "release ", button));
                }
                session.advance(5 + random.below(35));
                const Warp& game = gameOf(session);

                // The depth pictures see a plus, which is half as wide between its arms.
                QVERIFY2(!isInWall(game.world(), byDepth ? 0.1F : playerSize.radius - 0.003F),
                         concat("round ", round, " move ", move).c_str());
                QVERIFY(round < levelCount || byDepth || game.falls == 0); // there is no way out
                hindered += game.hand.hindrance == Hand::Hindrance::Player ? 1 : 0;
                bentTicks += game.atRest ? 0 : 1;
            }
        }
        QVERIFY2(hindered > 50 && bentTicks > 300, concat(hindered, " ", bentTicks).c_str());
    }

    void aClosingGapStopsTheStrokeAndRelaxWaits() {
        Session session = open("level=2 cursor.distance=8.5 player.pitch=0 cursor.radius=5");
        hold(session, "stretch_across", 90);
        hold(session, "forward", 114);
        session.advance(20);
        COMPARE_NEAR(gameOf(session).playerPosition.z, -8.5F, 0.3);

        session.set("cursor.distance", 1.0);
        hold(session, "squeeze_across", 120);
        QVERIFY(gameOf(session).hand.hindrance == Hand::Hindrance::Player);
        QVERIFY(!isInWall(gameOf(session).world(), playerSize.radius - 0.003F));

        hold(session, "relax", 1);
        session.advance(300);
        QVERIFY(!gameOf(session).atRest);
        hold(session, "back", 60);
        session.advance(300);
        QVERIFY(gameOf(session).atRest);
    }

    void risingGroundCarriesThePlayer() {
        Session session = open("level=4 player.pitch=90 cursor.distance=2 cursor.radius=7");
        hold(session, "squeeze_up", 100);

        // The floor's distance d under the cursor shrinks by d (1 − d / R) A each tick.
        double below = 2 + eyeHeight;
        for (int tick = 0; tick < 100; ++tick) {
            below -= below * (1 - below / 7) * squeezePerSecond / ticksPerSecond;
        }
        COMPARE_NEAR(gameOf(session).playerPosition, vec3(0, 2 + eyeHeight - below, 0), 0.02);
        QVERIFY(gameOf(session).grounded);
    }

    void theCursorStopsAtTheFirstWall() {
        Session session = open("level=3 player.pitch=0 cursor.distance=3");
        COMPARE_NEAR(session.value("cursor.position"), vec3(0, eyeHeight, -3), 2e-3);
        hold(session, "farther", 200);
        COMPARE_NEAR(session.value("cursor.position"), vec3(0, eyeHeight, -8), 2e-3);
        hold(session, "nearer", 6);
        COMPARE_NEAR(session.value("cursor.position"), vec3(0, eyeHeight, -7.3F), 2e-3);
    }

    void theMouseAndTheWheelBendOnlyWithTheButtonHeld() {
        const auto movedBy = [&](bool bending, vec2 degrees, const std::string& wheel) {
            Session session = open("player.pitch=0 probe=1,2.55,-9");
            if (bending) {
                act(session, "press bend");
            }
            session.apply(commandsFor(gameOf(session).turned(degrees)));
            if (!wheel.empty()) {
                act(session, "press " + wheel);
                act(session, "release " + wheel);
            }
            session.advance(30);
            const vec3 moved = gameOf(session).probePosition - gameOf(session).probe;
            return glm::sign(glm::round(100.0F * moved));
        };
        COMPARE_NEAR(movedBy(true, {10, 1}, ""), xAxis, 0);
        COMPARE_NEAR(movedBy(true, {-10, 0}, ""), -xAxis, 0);
        COMPARE_NEAR(movedBy(true, {0, -10}, ""), -zAxis, 0);
        COMPARE_NEAR(movedBy(true, {0, 10}, ""), zAxis, 0);
        COMPARE_NEAR(movedBy(true, {0, 0}, "bigger"), yAxis, 0);
        COMPARE_NEAR(movedBy(true, {0, 0}, "smaller"), -yAxis, 0);
        COMPARE_NEAR(movedBy(false, {10, 10}, "bigger"), vec3(0), 0);
    }

    void undoTakesBackOneStroke() {
        Session session = open("probe=1,0,-5");
        hold(session, "squeeze_along", 40);
        const Value once = session.value("probe.position");
        hold(session, "twist_left", 40);
        QCOMPARE(gameOf(session).strokes, 2);
        QVERIFY(!near(session.value("probe.position"), once, 0.1));
        hold(session, "undo", 120);
        COMPARE_NEAR(session.value("probe.position"), once, 0);
    }

    void amberDoesNotBend() {
        Session session = open("level=9 cursor.distance=5 cursor.radius=7 probe=0,0,-4.1");
        hold(session, "squeeze_along", 60);
        COMPARE_NEAR(session.value("probe.position"), session.value("probe"), 0);
        session.set("probe", "0,0,-1");
        QVERIFY(!near(session.value("probe.position"), session.value("probe"), 0.2));
    }

    void aFallRestartsTheLevelAndThornsEndIt() {
        Session session = open("");
        hold(session, "squeeze_across", 30);
        act(session, "press back");
        while (gameOf(session).falls == 0 && session.tick() < 1000) {
            session.advance(1);
        }
        QVERIFY(gameOf(session).atRest && gameOf(session).state == Game::State::Playing);
        COMPARE_NEAR(session.value("player.position"), vec3(0), 2e-3);
        QCOMPARE(gameOf(session).falls, 1);

        Session thorns = open("level=8");
        hold(thorns, "forward", 300);
        QCOMPARE(exactText(thorns.value("state")), "lost");
        QVERIFY(gameOf(thorns).ending == Warp::Ending::Trapped);
    }

    void theGoalIsShutUntilTheStoneIsHome() {
        Session session = open("level=6");
        session.advance(120);
        COMPARE_NEAR(gameOf(session).world().stones()[0].center, vec3(-3.5F, 0.7F, -7), 1e-3);
        hold(session, "forward", 205);
        QVERIFY(gameOf(session).world().touchesGoal());
        QVERIFY(gameOf(session).ending == Warp::Ending::None);
    }

    void aLevelFromAFileCanBeWon() {
        Session session = open("autoplay=true");
        session.set("level_file", checkoutPath("tests/samples/levels/format-1.obj"));
        session.advance(2000);
        QCOMPARE(exactText(session.value("state")), "won");
    }

    void whatIsDrawnIsWhatIsCollidedWith() {
        Session session = open("level=5 autoplay=true");
        gpu::Device& device = labs_.device();
        Toolbox toolbox(device);
        LevelPainter painter;
        constexpr ivec2 size{160, 120};
        int compared = 0;
        int wrong = 0;
        for (int picture = 0; picture < 14; ++picture) {
            session.advance(30); // few enough strokes for the GPU to redo them
            const Warp& game = gameOf(session);
            const Camera camera = game.camera(4.0F / 3);
            const std::vector<float> depths =
                paintedView(device, toolbox, size, camera, [&](View& view) {
                    painter.prepare(game, view);
                    gpu::Pass pass = view.clearedPass("level");
                    painter.draw(Scene(game, view), pass);
                }).readDepths();
            for (int pixel = 0; pixel < size.x * size.y; pixel += 7) {
                const Ray ray = camera.rayThrough(
                    vec2(pixel % size.x, size.y - 1 - pixel / size.x) + 0.5F, size);
                if (const auto hit = game.world().bvh().cast(ray)) {
                    const vec4 clip = camera.clipFromWorld() * vec4(ray.at(hit->distance), 1);
                    ++compared;
                    wrong += std::abs(depths[pixel] - (clip.z / clip.w + 1) / 2) > 5e-5F ? 1 : 0;
                }
            }
        }
        // A pixel on an outline may go either way.
        QVERIFY2(compared > 5000 && wrong < compared / 200,
                 concat(wrong, " of ", compared).c_str());
        QCOMPARE(gameOf(session).strokes, 2);
    }

    void theEyesAgreeAtTheScreenAndNeverInHeight() {
        const Camera middle = gameOf(open("player.pitch=0")).camera(1.5F);
        const auto disparity = [&](float distance) {
            const vec3 point(1, 2, -distance);
            return *eyeCamera(middle, -0.1F, 5).project(point, {900, 600}) -
                   *eyeCamera(middle, 0.1F, 5).project(point, {900, 600});
        };
        const float focalPixels = 300 / std::tan(glm::radians(34.0F));
        COMPARE_NEAR(disparity(5), vec2(0), 1e-2);
        COMPARE_NEAR(disparity(2), vec2(0.2F * focalPixels * (1.0F / 2 - 1.0F / 5), 0), 1e-2);
    }
};

PINHOLE_TEST(WarpTest, Needs::Fonts)
#include "warp_test.moc"
