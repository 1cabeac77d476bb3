#include "labs/games/spheres/scene.h"
#include "labs/games/spheres/skins.h"
#include "labs/games/spheres/spheres.h"
#include "render/stage.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

#include <set>

using namespace pinhole;
using namespace pinhole::spheres;
using namespace pinhole::test;

namespace {

const Spheres& gameOf(const Session& session) {
    return dynamic_cast<const Spheres&>(session.simulation());
}

float anyFloat(double low, double high) {
    return static_cast<float>(anyNumber(low, high));
}

vec3 anyDirection() {
    return normalizeOr(anyVector(1), xAxis);
}

Arena anyLevel() {
    return arenaFor(levelNumbered(*rc::gen::inRange(1, levelCount + 1)),
                    *rc::gen::inRange(0, 1000));
}

Arena duel(float own, Kind kind, float other, vec3 place = {3, 0, 0}) {
    return {.spheres = {sphereAt({-3, 0, 0}, Kind::Player, own), sphereAt(place, kind, other)}};
}

/// Steps until something of this type has happened, or all is at rest.
std::optional<Event> first(Arena& arena, Event::Type type) {
    while (std::ranges::count(arena.events, type, &Event::type) == 0 && !arena.atRest()) {
        arena.step();
    }
    const auto found = std::ranges::find(arena.events, type, &Event::type);
    return found != arena.events.end() ? std::optional(*found) : std::nullopt;
}

void settle(Arena& arena) {
    while (!arena.atRest()) {
        arena.step();
    }
}

float deepestOverlap(const Arena& arena) {
    float deepest = -worldRadius;
    for (const Sphere& a : arena.spheres) {
        for (const Sphere& b : arena.spheres) {
            if (&a != &b && a.alive() && b.alive()) {
                deepest =
                    std::max({deepest, a.radius + b.radius - glm::distance(a.position, b.position),
                              glm::length(a.position) + a.radius - worldRadius});
            }
        }
    }
    return deepest;
}

/// Plays as a person does, by what the screen shows and with no look beyond the first contact:
/// square at the lightest enemy that the line reaches, letting go a little after the notch. If that
/// one is marked as too strong, it moves to a better place. A reckless one takes the heaviest.
/// Returns the pushes that it took to win.
std::optional<int> playPlainly(Arena arena, bool reckless = false) {
    Random random(1);
    for (int pushes = 0; pushes < 80 && arena.player().alive(); ++pushes) {
        if (arena.enemiesLeft() == 0) {
            return pushes;
        }
        const Sphere player = arena.player();
        float leastMass = std::numeric_limits<float>::max();
        vec3 way = glm::normalize(
            vec3{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)});
        int charge = forecastOf(arena, way, 35).contact ? leastCharge : 35;
        for (const Sphere& enemy : std::span(arena.spheres).subspan(1)) {
            const vec3 toward = glm::normalize(enemy.position - player.position);
            const Forecast forecast = forecastOf(arena, toward, fullCharge);
            if (!enemy.alive() || !forecast.contact) {
                continue;
            }
            const Sphere& struck = arena.spheres[forecast.contact->second.index];
            const float mass = reckless                    ? -struck.mass()
                               : struck.kind == Kind::Bomb ? 1
                                                           : struck.mass();
            if (mass < leastMass && (reckless || !isTooStrong(struck, player.strength))) {
                leastMass = mass;
                way = toward;
                charge = std::min(forecast.chargeToDestroy.value_or(fullCharge) + 5, fullCharge);
            }
        }
        arena.push(way, powerOf(charge));
        settle(arena);
    }
    return std::nullopt;
}

} // namespace

class SpheresTest : public QObject {
    Q_OBJECT

    Session with(const std::string& settings) {
        return withSettings(labs_.open("spheres"), settings);
    }

    Labs labs_;

private slots:
    void aPushCostsByItsPowerAndCarriesAsFarAsTheFormulaSays() {
        QVERIFY(rc::check([] {
            const float strength = anyFloat(20, 900);
            const float power = anyFloat(0.1, 1);
            Arena arena{.spheres = {sphereAt(anyVector(3), Kind::Player, strength)}};
            arena.push(anyDirection(), power);
            const std::vector<vec3> path =
                forecastOf({.spheres = {sphereAt(arena.player().position, Kind::Player, strength)}},
                           glm::normalize(arena.player().velocity), fullCharge)
                    .path;
            double length = 0;
            for (size_t i = 1; i < path.size(); ++i) {
                length += glm::distance(path[i - 1], path[i]);
            }
            RC_ASSERT(std::abs(length - 24.0 * 24 / 14) < 0.02);

            // However often it bounces, the wall takes neither speed nor strength.
            int ticks = 0;
            for (; arena.player().moving(); ++ticks) {
                arena.step();
            }
            RC_ASSERT(std::abs(ticks - 60 * 24.0 * power / 7) < 1.01);
            RC_ASSERT(std::abs(arena.player().strength - (strength - 10 * power)) < 1e-3F);
        }));
    }

    void aHeadOnHitMatchesAWorkedExample() {
        // Masses 1 and 1/8, at 12 m/s: J = 1.9 · 12 / 9.
        Arena arena = duel(100, Kind::Rock, 25, {-1.5F, 0, 0});
        arena.player().velocity = (12 + 7.0F / 120) * xAxis;
        const Event hit = first(arena, Event::Type::Collided).value();
        COMPARE_NEAR(hit.impulse, 2.5333, 1e-3);
        COMPARE_NEAR(hit.first.damage, 7.6, 1e-3);
        COMPARE_NEAR(hit.second.damage, 60.8, 1e-3);
        COMPARE_NEAR(hit.first.after.velocity, vec3(12 - 2.5333, 0, 0), 1e-3);
        COMPARE_NEAR(arena.player().strength, 100 - 7.6 + 25, 1e-3);
        settle(arena);
        COMPARE_NEAR(arena.player().radius, std::sqrt(1.174), 1e-4);
    }

    void aCollisionKeepsMomentumAndSharesDamageByMass() {
        QVERIFY(rc::check([] {
            const Kind kind = *rc::gen::element(Kind::Rock, Kind::Ice, Kind::Iron);
            Arena arena =
                duel(anyFloat(30, 400), kind, anyFloat(30, 400), vec3(3, 0, 0) + anyVector(0.5F));
            arena.player().velocity = 20.0F * xAxis;
            const Event hit = first(arena, Event::Type::Collided).value();
            const Sphere& a = hit.first.after;
            const Sphere& b = hit.second.after;
            RC_ASSERT(std::abs(glm::distance(a.position, b.position) - a.radius - b.radius) <
                      1e-4F);
            RC_ASSERT(glm::distance(a.mass() * a.velocity + b.mass() * b.velocity,
                                    a.mass() * hit.speed * xAxis) < 1e-3F);
            const float parting =
                glm::dot(b.velocity - a.velocity, glm::normalize(b.position - a.position));
            RC_ASSERT(std::abs(parting - 0.9F * hit.approach) < 1e-3F);
            RC_ASSERT(std::abs(hit.first.damage -
                               5.7F * hit.approach * b.mass() / (a.mass() + b.mass())) < 1e-2F);
            RC_ASSERT(std::abs(hit.first.damage + hit.second.damage - 5.7F * hit.approach) < 1e-2F);
        }));
    }

    void enemiesDamageEachOtherAndThePlayerAbsorbsThem() {
        Arena arena = duel(100, Kind::Rock, 200, {0, 5, 0});
        arena.spheres.push_back(sphereAt({3, 5, 0}, Kind::Gold, 20));
        arena.spheres[1].velocity = 10.0F * xAxis;
        QCOMPARE(first(arena, Event::Type::Exploded).value().first.index, 2U);
        QVERIFY(arena.spheres[1].strength < 200);
        COMPARE_NEAR(arena.player().strength, 160.0, 1e-4);
    }

    void aBombHurtsWhatIsNearAndNothingElse() {
        Arena arena = duel(100, Kind::Bomb, 20, {6, 0, 0});
        arena.spheres[1].strength = 0;
        arena.fuses.push_back({1, 1});
        arena.spheres.push_back(sphereAt({6, 3.5F, 0}, Kind::Rock, 100));
        arena.step();
        COMPARE_NEAR(arena.spheres[2].velocity, vec3(0, 9, 0), 1e-4); // half of the way out
        COMPARE_NEAR(arena.spheres[2].strength, 73.0, 1e-3);
        QCOMPARE(arena.player().strength, 100.0F);
    }

    void nothingPassesThroughAnythingOrLeavesTheWorld() {
        QVERIFY(rc::check([] {
            Arena arena = anyLevel();

            arena.player().strength = 400;
            settle(arena);
            arena.push(anyDirection(), 1);
            for (int tick = 0; tick < 600 && !arena.atRest(); ++tick) {
                arena.step();
                for (const Sphere& sphere : arena.spheres) {
                    RC_ASSERT(!sphere.alive() ||
                              glm::length(sphere.position) + sphere.radius < worldRadius + 1e-3F);
                }
                Arena enemies = arena; // the player may be wedged while it grows
                enemies.player().strength = 0;
                RC_ASSERT(deepestOverlap(enemies) < 1e-2F);
            }
            RC_ASSERT(arena.atRest());
        }));
    }

    void everyLayoutLeavesRoom() {
        for (int level = 1; level <= levelCount; ++level) {
            for (uint64_t seed = 0; seed < 200; ++seed) {
                QVERIFY2(deepestOverlap(arenaFor(levelNumbered(level), seed)) < 0,
                         concat("level ", level).c_str());
            }
        }
    }

    void thePointerNamesThePixelThatTheCameraShows() {
        QVERIFY(rc::check([] {
            const Viewpoint viewpoint{anyFloat(-180, 180), anyFloat(-85, 85)};
            const vec2 size{anyFloat(300, 2000), anyFloat(300, 2000)};
            const vec3 point = anyVector(5);
            const vec2 pointer = viewpoint.pointerAt(point);
            const vec2 pixel =
                (size + std::min(size.x, size.y) * vec2(pointer.x, -pointer.y)) / 2.0F;
            RC_ASSERT(glm::distance(viewpoint.camera(size.x / size.y).project(point, size).value(),
                                    pixel) < 0.02F);
            const Ray ray = viewpoint.rayThrough(pointer);
            RC_ASSERT(glm::distance(ray.at(glm::distance(ray.origin, point)), point) < 1e-3F);
        }));
    }

    void pointingAtAnEnemyAimsAtItsCentreEvenIfHidden() {
        QVERIFY(rc::check([] {
            const Arena arena = anyLevel();
            const Viewpoint viewpoint{anyFloat(-180, 180), anyFloat(-85, 85)};
            for (size_t i = 1; i < arena.spheres.size(); ++i) {
                const vec3 center = arena.spheres[i].position;
                const Aim aim = aimAlong(viewpoint.rayThrough(viewpoint.pointerAt(center)), arena);
                RC_ASSERT(aim.target == i && glm::distance(aim.point, center) < 1e-3F);
            }
            const Aim wide = aimAlong(viewpoint.rayThrough({1.7F, 0.3F}), arena);
            RC_ASSERT(!wide.target && std::abs(glm::length(wide.point) - worldRadius) < 1e-4F);
        }));
    }

    void theLineComesTrueEvenAmongMovingSpheres() {
        int contacts = 0;
        for (int level = 1; level <= levelCount; ++level) {
            Session session = with(concat("level=", level));
            session.act("aim_at 2");
            session.act("push 0.4");
            session.act("press push");
            session.advance(50);
            session.act("aim_at 1");
            const std::optional<Event> promised = gameOf(session).forecast.contact;
            const float before = gameOf(session).hitImpulse;
            session.act("release push");
            for (int tick = 0; tick < 220 && gameOf(session).hitImpulse == before; ++tick) {
                session.advance(1);
            }
            QCOMPARE(gameOf(session).hitImpulse != before, promised.has_value());
            if (promised) {
                ++contacts;
                const std::vector<Moment>& moments = gameOf(session).moments;
                QVERIFY(std::ranges::any_of(moments, [&](const Moment& moment) {
                    return moment.event.position == promised->position &&
                           moment.event.impulse == promised->impulse;
                }));
            }
        }
        QVERIFY(contacts >= 5);
    }

    void theNotchIsEnoughAndLittleMore() {
        QVERIFY(rc::check([] {
            const Arena arena =
                duel(anyFloat(40, 600), Kind::Rock, anyFloat(10, 60), vec3(4, 0, 0) + anyVector(2));
            const vec3 way = glm::normalize(arena.spheres[1].position + anyVector(0.3F) -
                                            arena.player().position);
            const std::optional<int> notch = forecastOf(arena, way, fullCharge).chargeToDestroy;
            const auto destroys = [&](int charge) {
                const std::optional<Event> contact = forecastOf(arena, way, charge).contact;
                return contact && !contact->second.after.alive();
            };
            RC_ASSERT(destroys(notch.value_or(fullCharge)) == notch.has_value());
            RC_ASSERT(!notch || !destroys(*notch - 12));
        }));
    }

    void holdingChargesAndCancellingIsFree() {
        Session session = with("practice=duel");
        session.act("press push");
        session.advance(41);
        COMPARE_NEAR(session.value("power"), 0.5, 1e-6);
        session.act("press cancel");
        session.act("release cancel");
        session.advance(20);
        session.act("release push");
        session.advance(5);
        COMPARE_NEAR(session.value("strength"), 100.0, 0);

        session.act("press push");
        session.advance(200);
        session.act("release push");
        session.advance(1);
        COMPARE_NEAR(session.value("strength"), 90.0, 0);
        COMPARE_NEAR(session.value("player.speed"), 24 - 7.0 / 60, 1e-4);
    }

    void keysOrbitAndAim() {
        Session session = with("level=1");
        session.act("press right");
        session.act("press up");
        session.advance(60);
        COMPARE_NEAR(session.value("camera.yaw"), 1.5 * 57.5, 1e-3);
        COMPARE_NEAR(session.value("camera.pitch"), 85.0, 0);
        session.act("release right");
        session.advance(10);
        std::set<size_t> targets;
        for (int i = 0; i < 6; ++i) {
            session.act("press next_enemy");
            session.act("release next_enemy");
            session.advance(1);
            targets.insert(gameOf(session).aim.target.value());
        }
        QCOMPARE(targets.size(), 6U);
    }

    void theKeyAimsAtTheWeakestEnemyFirst() {
        Session session = with("level=2");
        session.act("press next_enemy");
        session.advance(1);
        const Spheres& game = gameOf(session);
        const float chosen = game.arena.spheres[game.aim.target.value()].strength;
        QVERIFY(std::ranges::all_of(game.arena.spheres,
                                    [&](const Sphere& each) { return each.strength >= chosen; }));
    }

    void theDifficultyIsFixedByTheFirstPush() {
        std::vector<std::string> scores;
        for (const char* later : {"easy", "hard"}) {
            Session session = with("difficulty=easy autoplay=true level=1");
            session.advance(400);
            session.set("difficulty", toValue(later));
            session.advance(Tick{10} * 60 * ticksPerSecond);
            QCOMPARE(exactText(session.value("state")), "won");
            scores.push_back(exactText(session.value("score")));
        }
        QCOMPARE(scores[0], scores[1]);
    }

    void spendingAllStrengthLoses() {
        Session session = with("level=1 aim.pointer=0,2");
        for (int i = 0; i < 11; ++i) {
            session.act("push 1");
        }
        session.advance(600);
        QCOMPARE(exactText(session.value("state")), "lost");
        COMPARE_NEAR(session.value("pushes"), 10, 0);
        COMPARE_NEAR(session.value("score"), 0, 0);
    }

    void badArgumentsAreRefused() {
        Session session = with("level=1");
        for (const char* enemy : {"", "0", "7", "1.5", "nan", "rock"}) {
            VERIFY_CONTAINS(errorFrom([&] { session.act(concat("aim_at ", enemy)); }),
                            "from 1 to 6");
        }
        for (const char* power : {"", "0", "50", "nan", "0,5"}) {
            VERIFY_CONTAINS(errorFrom([&] { session.act(concat("push ", power)); }),
                            "from 0.1 to 1");
        }
    }

    void theOrderMattersAndAPersonCanMakePar() {
        constexpr int seeds = 20;
        for (int level = 1; level <= levelCount; ++level) {
            int wins = 0;
            int pars = 0;
            int recklessWins = 0;
            for (uint64_t seed = 0; seed < seeds; ++seed) {
                const Arena arena = arenaFor(levelNumbered(level), seed);
                const std::optional<int> pushes = playPlainly(arena);
                wins += pushes ? 1 : 0;
                pars += pushes && *pushes <= levelNumbered(level).par ? 1 : 0;
                recklessWins += playPlainly(arena, true) ? 1 : 0;
            }
            const std::string tally = concat("level ", level, ": ", wins, " wins, ", pars,
                                             " at par, ", recklessWins, " reckless");
            QVERIFY2(wins >= seeds / 2 && pars > 0 && (level == 1 || recklessWins == 0),
                     tally.c_str());
        }
    }

    /// The catalogue's test has it win with the usual seed and difficulty.
    void theBotWinsOtherSeedsOnHard() {
        for (int level = 1; level <= levelCount; ++level) {
            Session session =
                with(concat("autoplay=true difficulty=hard level=", level, " seed=", 1000 + level));
            session.advance(Tick{10} * 60 * ticksPerSecond);
            QCOMPARE(concat(level, " ", exactText(session.value("state"))), concat(level, " won"));
        }
    }

    void eachEventSoundsFromItsSide() {
        Session session = with("practice=duel");
        session.act("aim_at 1");
        session.act("push 0.7");
        QVERIFY(gameOf(session).recentSounds().back().pan < -0.3F);
        const uint64_t pushed = gameOf(session).soundCount();
        while (gameOf(session).destroyed == 0) {
            session.advance(1);
        }
        const std::deque<Sound>& sounds = gameOf(session).recentSounds();
        QVERIFY(sounds.size() > pushed + 3 && sounds.at(pushed).pan > 0.2F);
    }

    void cracksWidenAsStrengthFalls() {
        const Skins skins;
        Sphere rock = sphereAt(vec3(0), Kind::Rock, 90);
        ptrdiff_t before = -1;
        for (const float strength : {90.0F, 70.0F, 40.0F, 5.0F}) {
            rock.strength = strength;
            const ptrdiff_t burning =
                std::ranges::count(skins.paint(rock.kind, crackStageOf(rock)).pixels, 255,
                                   [](Pixel pixel) { return pixel.a; });
            QVERIFY(burning > before);
            before = burning;
        }
    }

    void oneMeshDrawsEverySphereAndGlowOnlyAddsLight() {
        Session session = with("level=10");
        Stage stage(labs_.device(), entryNamed("spheres").renderer);
        const auto picture = [&] {
            return stage.picture(session.simulation(), session.schema().views()[0], {320, 200},
                                 Theme::Dark);
        };
        const Image glowing = picture();
        std::set<std::string> skins;
        size_t draws = 0;
        for (const gpu::PassRecord& pass : stage.record()) {
            for (const gpu::DrawRecord& draw : pass.draws) {
                if (draw.mesh == "sphere") {
                    ++draws;
                    skins.insert(draw.textures.at(0));
                }
            }
        }
        QCOMPARE(draws, gameOf(session).arena.spheres.size());
        QCOMPARE(skins.size(), 6U);

        session.set("glow", false);
        const Image plain = picture();
        QVERIFY(plain != glowing);
        QVERIFY(std::ranges::equal(plain.pixels, glowing.pixels, [](Pixel without, Pixel lit) {
            return lit.g + 1 >= without.g;
        }));
    }

    void eachWorkingShowsItsOwnNumbers() {
        const auto working = [&](const std::string& settings, const std::string& action = "") {
            Session session = withSettings(labs_.open("spheres"), "practice=duel " + settings);
            if (!action.empty()) {
                session.apply({Command::action(action)}, Session::Undo::None);
            }
            std::string text;
            for (const Note& note : gameOf(session).notes()) {
                text += note.text + "\n";
            }
            std::erase_if(text, [](char letter) { return letter == '{' || letter == '}'; });
            return text;
        };
        // A full push leaves a strength of 90, and so a mass of 0.9^1.5 = 0.854. The rock's is
        // 0.25^1.5 = 0.125, and they meet at 21.7 m/s.
        VERIFY_CONTAINS(working("show.working=impulse practice.strength=25", "aim_at 1"),
                        " = 4.5\n"); // 1.9 · 21.7 · 0.854 · 0.125 / 0.979
        VERIFY_CONTAINS(working("show.working=shares practice.strength=25", "aim_at 1"),
                        "/ 0.979 = 15.8"); // 5.7 · 21.7 · 0.125 / 0.979
        VERIFY_CONTAINS(working("show.working=impulse practice.strength=25", "aim_at 1"),
                        "(90 / 100)^1.5");
        VERIFY_CONTAINS(working("show.working=cost"), "= 10\\text strength");
        VERIFY_CONTAINS(working("show.working=cost"), "0.854");
        VERIFY_CONTAINS(working("show.working=growth practice.strength=25", "aim_at 1"), "0.5^3");
        VERIFY_CONTAINS(working("show.working=slowing", "push 0.5"), "/ 14 = 10.3"); // 12² / 14

        std::set<std::string> all;
        const Session session = labs_.open("spheres");
        const auto& choices = session.schema().settingNamed("show.working").field.choices;
        for (const auto& choice : choices) {
            all.insert(working(concat("aim.pointer=0.3,0.7 show.working=", choice)));
        }
        QCOMPARE(all.size(), choices.size());
    }

    void theLessonTheCardAndTheHitAgreeOnTheMasses() {
        const Lesson lesson = Labs::lessonOf(entryNamed("spheres"));
        const Step& step = lesson.steps.at(5);
        const Session before = stepState(lesson, step, false, labs_.open("spheres"));
        const Event foretold = gameOf(before).forecast.contact.value_or(Event{});
        QCOMPARE(massComparison(foretold), "0.15× your mass at impact"); // (25 / 90)^1.5
        VERIFY_CONTAINS(step.prediction.value_or(Prediction{}).question.markdown, "seven times");

        // The reveal makes that very hit, which is still there once the scene is set up again.
        Session after = stepState(lesson, step, true, labs_.open("spheres"));
        for (const Tick wait : {0, 600}) {
            after.advance(wait);
            const Event hit = gameOf(after).latestHit.value_or(Event{});
            QVERIFY(std::abs(hit.first.after.mass() - std::pow(0.9F, 1.5F)) < 1e-4F);
            QCOMPARE(hit.impulse, foretold.impulse);
        }
    }

    void theLessonLeavesTheBankShotToTheStudent() {
        const Lesson lesson = Labs::lessonOf(entryNamed("spheres"));
        const Session session = stepState(lesson, lesson.steps.at(4), false, labs_.open("spheres"));
        QVERIFY(gameOf(session).forecast.bounce);
        QVERIFY(!gameOf(session).forecast.contact);
    }

    void theForecastsBounceIsAMirrorImage() {
        // From (0, 0, 0) along x, 9 m less the push's shrinking: v² = 24² − 2 · 7 · 9.05.
        const Arena arena{
            .spheres = {sphereAt(vec3(0), Kind::Player, 100), sphereAt({0, 6, 0}, Kind::Rock, 30)}};
        const Forecast forecast = forecastOf(arena, xAxis, fullCharge);
        QVERIFY(forecast.bounce.has_value());
        const Event bounce = forecast.bounce.value_or(Event{});
        COMPARE_NEAR(bounce.position, vec3(10, 0, 0), 1e-3);
        COMPARE_NEAR(bounce.first.after.velocity, vec3(-21.2F, 0, 0), 0.1);
    }
};

PINHOLE_TEST(SpheresTest, Needs::Fonts)
#include "spheres_test.moc"
