// Outpost's paths, shots, enemies and missions, on its own land and on its users'.
#include "core/noise.h"
#include "labs/catalog.h"
#include "labs/games/outpost/outpost.h"
#include "labs/games/outpost/weather.h"
#include "render/stage.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

#include <QImage>

#include <set>

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::outpost;

namespace {

constexpr Tick tenMinutes = Tick{600} * ticksPerSecond;

const Outpost& gameOf(const Session& session) {
    return dynamic_cast<const Outpost&>(session.simulation());
}

double numberOf(const Session& session, const char* key) {
    return std::get<double>(session.value(key));
}

void run(World& world, int ticks, const Controls& controls = {}) {
    for (int i = 0; i < ticks; ++i) {
        world.time += secondsPerTick;
        movePlayer(world, controls);
        moveEnemies(world);
        moveShots(world);
        collectPickups(world);
    }
}

Controls holding(Button Controls::* button) {
    Controls controls;
    (controls.*button).press();
    return controls;
}

/// The cost of the cheapest way to each cell, by relaxing every step until none improves.
std::map<std::pair<int, int>, float> relaxed(const WalkMap& map) {
    std::map<std::pair<int, int>, float> costs{{{0, 0}, 0}};
    const auto open = [&](ivec2 cell) {
        return cell == glm::clamp(cell, ivec2(0), map.size() - 1) && std::isfinite(map.cost(cell));
    };
    for (bool improved = true; std::exchange(improved, false);) {
        for (const auto& [place, cost] : std::vector(costs.begin(), costs.end())) {
            const ivec2 from(place.first, place.second);
            for (int i = 0; i < 9; ++i) {
                const ivec2 to = from + ivec2(i % 3 - 1, i / 3 - 1);
                if (open(to) && open({to.x, from.y}) && open({from.x, to.y})) {
                    const float total = cost + glm::distance(map.centerOf(from), map.centerOf(to)) *
                                                   (map.cost(from) + map.cost(to)) / 2;
                    const auto [known, fresh] = costs.try_emplace({to.x, to.y}, total);
                    improved = improved || fresh || total < known->second - 1e-4F;
                    known->second = std::min(known->second, total);
                }
            }
        }
    }
    return costs;
}

/// The table as it is published, with its own numbers.
EnemyState byTheTable(EnemyState state, double d, double theta) {
    using enum EnemyState;
    if (state == Idle && d < 4) {
        return theta < 40 ? Escape : theta > 60 ? Chase : Idle;
    }
    if (state == Chase) {
        return theta < 20 ? Escape : d < 1 ? Attack : Chase;
    }
    return state == Escape && d > 6 ? Idle : state == Attack && d > 1 ? Chase : state;
}

/// Plays the bot's plan from outside, through the session's commands, with a slow and shaky hand.
/// Returns the health that it lost.
double playClumsily(Session& session) {
    constexpr std::array<std::pair<const char*, Button Controls::*>, 7> buttons{
        {{"forward", &Controls::forward},
         {"back", &Controls::back},
         {"left", &Controls::left},
         {"right", &Controls::right},
         {"run", &Controls::run},
         {"fire", &Controls::fire},
         {"jump", &Controls::jump}}};
    constexpr int reaction = 9; // ticks
    Bot bot;
    double lost = 0;
    while (!gameOf(session).finished() && session.tick() < tenMinutes) {
        const Outpost& game = gameOf(session);
        Bot::Move move = bot.play(game.world(), game.objective());
        const auto now = static_cast<float>(game.time);
        const vec2 shake =
            5.0F * vec2(valueNoise({2 * now, 0}, 1), valueNoise({2 * now, 9}, 1)) - 2.5F;
        const vec2 turn = 2.4F * move.turn + shake * vec2(1, 0.6F);
        move.controls.fire.held = !move.controls.run.down() && glm::length(move.turn) < 4;
        std::vector<Command> commands = commandsFor(game.turned(-turn));
        for (const auto& [name, button] : buttons) {
            commands.push_back(Command::action(
                concat((move.controls.*button).down() ? "press " : "release ", name)));
        }
        const double before = game.health;
        session.apply(commands, Session::Undo::None);
        session.advance(reaction);
        lost += std::max(before - gameOf(session).health, 0.0);
    }
    return lost;
}

} // namespace

class OutpostTest : public QObject {
    Q_OBJECT

    Labs labs_;

    Session open(const std::string& settings) {
        return withSettings(labs_.open("outpost"), settings);
    }

    /// The player on level ground, facing −z, with nobody else.
    World range() {
        World world = gameOf(open("practice=single difficulty=hard")).world();
        world.enemies.clear();
        world.rules.harmless = false;
        return world;
    }

    static Enemy& ahead(World& world, Breed breed, float distance) {
        return world.addEnemy(breed, flat(world.player.feet) - vec2(0, distance),
                              Enemy::Orders::Guard);
    }

    static void shootAt(World& world, vec3 mark) {
        world.player.gaze = Gaze::along(lobToward(world.player.eye(), mark, ballSpeed).value());
        run(world, 1, holding(&Controls::fire));
        run(world, 60);
    }

private slots:
    void aStarFindsTheCheapestWay() {
        QVERIFY(rc::check([](uint64_t seed) {
            Random random(seed);
            WalkMap map(vec2(12, 9));
            for (int i = 1; i < map.size().x * map.size().y; ++i) {
                map.cost({i % map.size().x, i / map.size().x}) =
                    random.chance(0.22F) ? WalkMap::blocked : random.uniform(1, 4);
            }
            const auto costs = relaxed(map);
            const auto [cell, cheapest] = *costs.rbegin();
            const vec2 from = map.centerOf({0, 0});
            const vec2 to = map.centerOf({cell.first, cell.second});
            const Path cells = map.cellPath(from, to);
            RC_ASSERT(cells.front() == from && cells.back() == to);
            float sum = 0;
            for (size_t i = 1; i < cells.size(); ++i) {
                sum += glm::distance(cells[i - 1], cells[i]) *
                       (map.cost(map.cellOf(cells[i - 1])) + map.cost(map.cellOf(cells[i]))) / 2;
            }
            RC_ASSERT(std::abs(sum - cheapest) < 0.01F);

            vec2 here = from;
            for (const vec2 corner : map.findPath(from, to)) {
                RC_ASSERT(std::isfinite(map.costOfLine(here, corner)));
                here = corner;
            }
            RC_ASSERT(here == to);
        }));
    }

    void theSearchOfOpenGroundTriesOnlyTheCellsBesideItsLine() {
        const WalkMap map(vec2(40));
        const std::vector<vec2> tried = map.cellsTried({1, -19}, {1, 21});
        // Three cells wide, from one behind the start to one beyond the goal, less the start.
        QCOMPARE(tried.size(), 3 * 23 - 1);
        QVERIFY(std::ranges::all_of(tried, [](vec2 cell) { return std::abs(cell.x - 1) <= 2; }));
    }

    void aPathRoundAWallIsNearlyTaut() {
        WalkMap map(vec2(40));
        for (int x = 10; x < 30; ++x) {
            map.cost({x, 20}) = WalkMap::blocked; // from x = −20 to 20, and z = 0 to 2
        }
        const Path path = map.findPath({0, -15}, {0, 17});
        float length = 0;
        vec2 here(0, -15);
        for (const vec2 corner : path) {
            length += glm::distance(std::exchange(here, corner), corner);
        }
        QVERIFY(path.size() <= 4);
        QVERIFY(length >= 25 + 2 + 25 && length < 56);
    }

    void aLobMeetsItsTarget() {
        QVERIFY(rc::check([] {
            const vec3 target = anyVector(20) + vec3(45, 0, 0);
            const vec3 velocity = anyVector(5) * vec3(1, 0, 1);
            const vec3 way = ballSpeed * lobAhead(vec3(0), target, velocity, ballSpeed).value();
            const float t = target.x / (way.x - velocity.x);
            RC_ASSERT(glm::distance(way * t - 4.9F * t * t * yAxis, target + velocity * t) < 0.1F);
        }));
        // The range on the level is v² / g, at 45°.
        COMPARE_NEAR(lobToward(vec3(0), {9.999F, 0, 0}, std::sqrt(98.0F)).value(),
                     vec3(0.7071F, 0.7071F, 0), 0.01);
        QVERIFY(!lobToward(vec3(0), {10.01F, 0, 0}, std::sqrt(98.0F)));
    }

    void aBallFliesOnItsParabolaAndBouncesOffTheGround() {
        World world = range();
        const vec3 eye = world.player.eye();
        run(world, 1, holding(&Controls::fire));
        run(world, 29);
        COMPARE_NEAR(world.shots.at(0).position - eye, vec3(0, -4.9 * 0.25, -24), 1e-3);
        while (!world.shots.at(0).bounced) {
            run(world, 1);
        }
        COMPARE_NEAR(eye.z - world.shots[0].position.z, 48 * std::sqrt((1.7 - 0.13) / 4.9), 0.1);
        QVERIFY(world.shots[0].velocity.y > 0);
        QCOMPARE(world.player.balls, mostBalls - 1);
    }

    void theWorkingAgreesWithTheBall() {
        Session session = open("practice=single practice.distance=40");
        COMPARE_NEAR(session.value("shot.miss"), 1.7 - 0.6 * 2.1 - 4.9 * 40 * 40 / (48 * 48), 0.01);
        session.set("player.pitch", 4.3);
        session.act("press fire");
        session.advance(80);
        COMPARE_NEAR(session.value("kills"), 1, 0);
    }

    void aSentryTakesTwoBallsOrOneInTheHead() {
        World world = range();
        shootAt(world, ahead(world, Breed::Sentry, 30).at(0.4F));
        QCOMPARE(world.enemies[0].health, 1.0F);
        shootAt(world, world.enemies[0].at(0.4F));
        QCOMPARE(world.enemies[0].state, EnemyState::Dying);
        run(world, 200);
        QVERIFY(world.enemies.empty());

        shootAt(world, ahead(world, Breed::Sentry, 30).at(0.9F));
        QCOMPARE(world.enemies[0].state, EnemyState::Dying);
    }

    void aNearMissStartlesAGuardAndNoMore() {
        World world = range();
        const Enemy& guard = ahead(world, Breed::Sentry, 30);
        const Enemy before = guard;
        shootAt(world, guard.chest() + 6.0F * xAxis);
        QCOMPARE(guard.startledAt, longAgo);

        shootAt(world, guard.chest() + 1.5F * xAxis);
        COMPARE_NEAR(guard.startledAt - world.player.firedAt, 30 / ballSpeed, 0.1);
        QCOMPARE(guard.state, EnemyState::Idle);
        QCOMPARE(guard.health, before.health);
        COMPARE_NEAR(guard.feet, before.feet, 1e-4);
    }

    void aHouseStopsABall() {
        World world = gameOf(open("practice=detour")).world();
        world.enemies[0].orders = Enemy::Orders::Guard;
        const float wall = world.land->village.cast({world.player.eye(), -zAxis}).value().distance;
        run(world, 1, holding(&Controls::fire));
        for (int i = 0; i < 40; ++i) {
            QVERIFY(world.player.feet.z - world.shots.at(0).position.z < wall);
            run(world, 1);
        }
        QVERIFY(world.shots[0].velocity.z > 0);
        QCOMPARE(world.tally.hits, 0);
    }

    void aPillarIsHitOnItsSideAndItsTop() {
        const Pillar pillar{{0, 0, -10}, 1, 2};
        COMPARE_NEAR(pillar.entry({{0.6F, 1, 0}, -zAxis}, 0).value(), 9.2, 1e-4);
        COMPARE_NEAR(pillar.entry({{0.5F, 7, -10}, -yAxis}, 0.5F).value(), 4.5, 1e-4);
        QVERIFY(!pillar.entry({{0, 2.1F, 0}, -zAxis}, 0) && !pillar.entry({{0, 1, 0}, zAxis}, 0));
    }

    void aKegSetsOffTheNextAndKillsWhatStandsByIt() {
        World world = range();
        const vec3 feet = ahead(world, Breed::Sentry, 34).feet;
        for (const float x : {9.0F, 3.0F}) {
            world.props.push_back({Prop::Kind::Keg, {feet + x * xAxis, 0.5F, 1.25F}});
        }
        shootAt(world, world.props[0].middle());
        run(world, 30);
        QVERIFY(world.props.empty());
        QCOMPARE(world.tally.kills, 1);
    }

    void thePlayerWalksRunsAndJumps() {
        World world = range();
        Controls controls = holding(&Controls::forward);
        for (const float speed : {5.6F, 9.0F}) {
            run(world, 20, controls);
            const vec3 from = world.player.feet;
            run(world, 60, controls);
            COMPARE_NEAR(world.player.feet - from, vec3(0, 0, -speed), 0.01);
            controls.run.press();
        }
        const float ground = world.player.feet.y;
        run(world, 23, holding(&Controls::jump));
        COMPARE_NEAR(world.player.feet.y - ground, 6.2 * 6.2 / (2 * 16), 0.01);
        run(world, 30);
        QVERIFY(world.player.grounded);
    }

    void aShockWaveCanBeJumped() {
        for (const bool jumps : {false, true}) {
            World world = range();
            world.shocks.push_back({world.player.feet - 5.0F * zAxis, 12, Breed::Brute});
            run(world, 1, jumps ? holding(&Controls::jump) : Controls());
            run(world, 60);
            QCOMPARE(world.player.health == fullHealth, jumps);
        }
    }

    void aGunnerShootsBackFromAfar() {
        World world = range();
        ahead(world, Breed::Gunner, 25);
        run(world, 150);
        QVERIFY(world.player.health < fullHealth);
        QVERIFY(glm::distance(world.enemies[0].feet, world.player.feet) > 20);
    }

    void theSentryFollowsThePublishedTable() {
        World world = range();
        world.rules.harmless = true;
        Random random(3);
        std::set<std::pair<EnemyState, EnemyState>> seen;
        Controls controls;
        for (int tick = 0; tick < 20000; ++tick) {
            if (tick % 400 == 0) {
                world.enemies.clear();
                ahead(world, Breed::Sentry, random.uniform(5, 20)).orders = Enemy::Orders::Hunt;
            }
            if (tick % 50 == 0) {
                world.player.gaze.yaw = random.uniform(-180, 180);
                controls.forward.held = controls.run.held = random.chance(0.4F);
            }
            world.time += secondsPerTick;
            movePlayer(world, controls);
            const Enemy& enemy = world.enemies[0];
            const dvec3 way(enemy.chest() - world.player.eye());
            const double theta = glm::degrees(std::acos(std::clamp(
                glm::dot(glm::normalize(way), dvec3(world.player.gaze.aim())), -1.0, 1.0)));
            const EnemyState before = enemy.state;
            moveEnemies(world);
            QCOMPARE(enemy.state, byTheTable(before, glm::length(way) / 4, theta));
            seen.emplace(before, enemy.state);
        }
        QCOMPARE(seen.size(), 6 + 4); // every transition, and staying in each state
    }

    void enemiesGoRoundAHouse() {
        for (const bool finds : {true, false}) {
            Session session =
                open(concat("practice=detour path_finding=", finds ? "true" : "false"));
            session.advance(Tick{7} * ticksPerSecond);
            QCOMPARE(gameOf(session).world().player.hurtAt > 0 ||
                         exactText(session.value("enemy.state")) == "attack",
                     finds);
        }
    }

    void everyoneStaysOnTheGroundAndOutOfTheHouses() {
        Session session = open("level=3 autoplay=true");
        while (session.tick() < Tick{60} * ticksPerSecond) {
            session.advance(7);
            const World& world = gameOf(session).world();
            const Land& land = *world.land;
            QVERIFY(land.village.clear(flat(world.player.feet), 0.45F));
            for (const Enemy& enemy : world.enemies) {
                const float ground = land.field.height(flat(enemy.feet));
                COMPARE_NEAR(enemy.feet.y, std::max(ground, land.waterLevel - 1), 1e-4);
                QVERIFY(land.village.clear(flat(enemy.feet), 0.3F));
            }
        }
    }

    void theColossusIsSafeWhileACrystalStands() {
        World world = gameOf(open("level=5")).world();
        Enemy& colossus = *std::ranges::find(world.enemies, Breed::Colossus, &Enemy::breed);
        world.hurtEnemy(colossus, 5, vec3(0));
        QCOMPARE(colossus.health, colossus.build().health);
        world.props.clear();
        world.hurtEnemy(colossus, 5, vec3(0));
        QCOMPARE(colossus.health, colossus.build().health - 5);
    }

    void anEmptyLauncherFillsAgain() {
        World world = range();
        world.player.balls = 0;
        run(world, 600);
        QCOMPARE(world.player.balls, 6);
    }

    void standingStillOrRunningAwayLoses() {
        for (int level = 1; level <= missionCount; ++level) {
            for (const std::string way : {"still", "firing", "running"}) {
                Session session = open(concat("level=", level));
                if (way != "still") {
                    session.act(way == "firing" ? "press fire" : "press run");
                }
                while (way == "running" && !gameOf(session).finished() &&
                       session.tick() < tenMinutes) {
                    // Round and round the valley.
                    const float yaw = yawOf(flat(gameOf(session).playerPosition));
                    const bool wide = glm::length(flat(gameOf(session).playerPosition)) > 150;
                    session.set("player.yaw", toValue(wrapped(yaw + (wide ? 110 : 60))));
                    session.act("press forward");
                    session.advance(60);
                }
                session.advance(tenMinutes - session.tick());
                QCOMPARE(concat(level, way, exactText(session.value("state"))),
                         concat(level, way, "lost"));
            }
        }
    }

    void aClumsyPlayerWinsTheFirstMissionAndSuffersMoreInTheLast() {
        std::array<double, missionCount> lost{};
        for (int level = 1; level <= missionCount; ++level) {
            for (int seed = 1; seed <= 3; ++seed) {
                Session session = open(concat("level=", level, " seed=", seed));
                lost.at(level - 1) += playClumsily(session);
                QVERIFY(level > 1 || gameOf(session).state == Game::State::Won);
            }
        }
        QVERIFY(lost[0] < lost[2] && lost[2] < lost[4]);
    }

    void theBotWinsOnAnyHeightMap_data() {
        QTest::addColumn<QImage>("image");
        const auto row = [](const char* name, ivec2 size,
                            const std::function<float(ivec2)>& brightness) {
            QImage image(size.x, size.y, QImage::Format_Grayscale8);
            for (int i = 0; i < size.x * size.y; ++i) {
                image.scanLine(i / size.x)[i % size.x] =
                    static_cast<uchar>(255 * brightness({i % size.x, i / size.x}));
            }
            QTest::newRow(name) << image;
        };
        row("flat", {64, 64}, [](ivec2) { return 0.5F; });
        row("tiny", {2, 2}, [](ivec2 at) { return at.x == at.y ? 1.0F : 0.0F; });
        row("cliffs", {256, 256},
            [](ivec2 at) { return (at.x / 50 + at.y / 50) % 2 == 0 ? 1.0F : 0.0F; });
        row("static", {300, 300}, [](ivec2 at) { return cellNoise(at, 1); });
        row("strip", {20, 700}, [](ivec2 at) { return valueNoise(vec2(at) / vec2(6, 90), 1); });
    }

    void theBotWinsOnAnyHeightMap() {
        QFETCH(QImage, image);
        const Scratch scratch;
        QVERIFY(image.save(QString::fromStdString(scratch.path("map.png"))));
        Session session = open("autoplay=true");
        session.set("heightmap", scratch.path("map.png"));
        const Land& land = *gameOf(session).world().land;
        QCOMPARE(land.reach, vec2(image.width() < image.height() ? 120 : 180, 180));
        for (const Sites::Clearing& site : land.sites.clearings()) {
            QVERIFY(!land.wet(site.center));
        }
        for (int level = 1; level <= missionCount; ++level) {
            Session mission = session.fresh();
            mission.apply({Command::set("heightmap", session.value("heightmap")),
                           Command::set("level", toValue(level)), Command::set("autoplay", true)});
            mission.advance(tenMinutes);
            QCOMPARE(concat(level, exactText(mission.value("state"))), concat(level, "won"));
        }
    }

    void theValleyIsTheUsersMap() {
        const Land land(tabulatedHeightMap({9, 9}, [](vec2 place) { return place.x; }));
        const auto heightAt = [&](float x) { return land.field.height({x, 178}); };
        COMPARE_NEAR(heightAt(170) - heightAt(-170), 40.0 * 340 / 360, 1);
    }

    void eachMissingClipIsWarnedOfAndPlayStaysTheSame() {
        const auto warningsOf = [](const Session& session) {
            return std::get<FileValue>(session.value("enemy_model")).content->warnings;
        };
        Session own = open("autoplay=true");
        QCOMPARE(join(warningsOf(own), "\n"), "");
        Session still = open("autoplay=true enemy_model=cube");
        still.set("enemy_model", still.value("enemy_model"));
        QCOMPARE(warningsOf(still).size(), clipRoleNames.size());
        for (const std::string_view clip : clipRoleNames) {
            VERIFY_CONTAINS(join(warningsOf(still), "\n"),
                            concat("cube: the model has no clip '", clip, "'"));
        }
        own.advance(900);
        still.advance(900);
        QVERIFY(numberOf(own, "kills") > 0);
        COMPARE_NEAR(still.value("score"), own.value("score"), 0);
        COMPARE_NEAR(still.value("player.position"), own.value("player.position"), 0);
    }

    void theBenchmarkKeepsThirtyEnemiesInSight() {
        Session session = open("autoplay=true");
        session.apply(commandsFor(entryNamed("outpost").benchmark));
        session.advance(300);
        for (int i = 0; i < 3; ++i) {
            const Outpost& game = gameOf(session);
            const culling::Frustum frustum(game.camera(16.0F / 9).clipFromWorld());
            const World& world = game.world();
            QCOMPARE(game.enemies, 30);
            QCOMPARE(std::ranges::count_if(world.enemies,
                                           [&](const Enemy& enemy) {
                                               return enemy.alive() &&
                                                      frustum.contains(enemy.chest());
                                           }),
                     30);
            QVERIFY(std::ranges::count_if(world.enemies, [&](const Enemy& enemy) {
                        return enemy.alive() &&
                               world.land->clearBetween(world.player.eye(), enemy.chest());
                    }) >= 28);
            session.advance(22);
        }
        QVERIFY(gameOf(session).display.shadows);
    }

    void cullingSparesHousesAndKeepsThePicture() {
        Stage stage(labs_.device(), entryNamed("outpost").renderer);
        std::vector<Image> pictures;
        std::vector<double> houses;
        for (const char* method : {"nothing", "frustum", "coherent"}) {
            const Session session = open(concat("practice=detour culling=", method));
            pictures.push_back(stage.picture(session.simulation(),
                                             session.schema().viewNamed("scene"), {320, 180},
                                             Theme::Light));
            houses.push_back(std::get<double>(stage.findings().values.at("drawn.houses")));
        }
        QVERIFY(pictures[1] == pictures[0] && pictures[2] == pictures[0]);
        QVERIFY(houses[0] == 17 && houses[1] < houses[0] && houses[2] < houses[1]);
    }

    void anEnemyCastsItsShadowAwayFromTheSun() {
        Stage stage(labs_.device(), entryNamed("outpost").renderer);
        constexpr ivec2 size(640, 360);
        Session session = open(
            "level=2 practice=single practice.enemy=brute practice.distance=9 player.pitch=-12");
        const auto brightnessAt = [&](vec3 point) {
            const Image picture = stage.picture(
                session.simulation(), session.schema().viewNamed("scene"), size, Theme::Light);
            const vec2 pixel = gameOf(session).camera(16.0F / 9).project(point, size).value();
            return static_cast<float>(
                picture.at(static_cast<int>(pixel.x), size.y - 1 - static_cast<int>(pixel.y)).g);
        };
        const Enemy enemy = gameOf(session).world().enemies.at(0);
        const vec3 sun = weatherOf(2).lighting.towardSun;
        const vec3 shift = raised(flat(sun) * 0.8F * enemy.build().height / sun.y, 0);
        const std::array with{brightnessAt(enemy.feet - shift), brightnessAt(enemy.feet + shift)};
        session.set("shadows", false);
        QVERIFY(with[0] < 0.8F * brightnessAt(enemy.feet - shift));
        COMPARE_NEAR(with[1], brightnessAt(enemy.feet + shift), 2);
    }
};

PINHOLE_TEST(OutpostTest, Needs::Fonts)
#include "outpost_test.moc"
