// What Space's picture promises: its cameras, its sky, its marks and its labels.
#include "labs/games/space/cameras.h"
#include "labs/games/space/scene.h"
#include "labs/games/space/textures.h"
#include "render/stage.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::space;

namespace {

const Space& gameOf(const Session& session) {
    return dynamic_cast<const Space&>(session.simulation());
}

void act(Session& session, const std::string& action) {
    session.apply({Command::action(action)}, Session::Undo::None);
}

bool overlap(Rect a, Rect b) {
    return glm::all(glm::lessThan(glm::max(a.min, b.min), glm::min(a.max, b.max)));
}

} // namespace

class SpacePictureTest : public QObject {
    Q_OBJECT

    Session open(const std::string& settings) {
        return withSettings(labs_.open("space"), settings);
    }

    Image pictureOf(const Session& session) {
        return stage_.picture(session.simulation(), session.schema().viewNamed("scene"), {320, 180},
                              Theme::Dark);
    }

    Labs labs_;
    Stage stage_{labs_.device(), entryNamed("space").renderer};

private slots:
    void anOwnShipStartsInTheChaseView() {
        Session session = open("practice=free");
        const auto drawsPlayer = [&] {
            pictureOf(session);
            return std::ranges::count(stage_.record().front().draws, "You",
                                      &gpu::DrawRecord::label) > 0;
        };
        QVERIFY(!drawsPlayer());
        session.set("ship_model", std::string("torus"));
        QVERIFY(drawsPlayer());
        QCOMPARE(std::ranges::count(stage_.record().front().draws.front().textures, "hull"), 1);
        session.act("restart");
        QVERIFY(drawsPlayer());
        act(session, "press view");
        session.advance(3);
        QVERIFY(!drawsPlayer());
    }

    void anOwnShipOfAnyShapeFitsUnderTheCross() {
        const Session session = open("practice=free ship_model=sphere");
        const Space& game = gameOf(session);
        const Ship& ship = game.world().player();
        const vec3 seen(pilotCamera(game, 16.0F / 9, 1).viewFromWorld * vec4(ship.position, 1));
        const float below = glm::degrees(std::atan2(-seen.y, -seen.z));
        const float half = glm::degrees(std::asin(ship.build().radius / glm::length(seen)));
        QVERIFY(below - half > 2);
        QVERIFY(below + half < game.fieldOfView / 2);
    }

    void eachParticleSystemIsOneAdditiveDraw() {
        Session session = open("practice=target");
        act(session, "press fire");
        session.advance(25);
        QCOMPARE(gameOf(session).kills, 1);
        pictureOf(session);
        const std::vector<gpu::DrawRecord>& draws = stage_.record().front().draws;
        for (const char* label : {"explosions", "sparks", "shots, flames and dust"}) {
            QCOMPARE(std::ranges::count(draws, label, &gpu::DrawRecord::label), 1);
            const gpu::DrawRecord& draw = *std::ranges::find(draws, label, &gpu::DrawRecord::label);
            QVERIFY(draw.state.blend == gpu::Blend::Additive && !draw.state.depthWrite);
        }
    }

    void labelsKeepOffTheMarksAndThePanels() {
        Session session = open("level=3 autoplay=true");
        Toolbox toolbox(labs_.device());
        size_t labels = 0;
        int overlaps = 0;
        for (int i = 0; i < 150; ++i) {
            session.advance(11);
            paintedView(labs_.device(), toolbox, {934, 426}, {}, [&](View& view) {
                const Scene scene(gameOf(session), view);
                Hud hud(view);
                Overlay overlay(view);
                drawDashboard(scene, hud);
                const SightAreas sights = drawSights(scene, overlay, hud.zoom(), hud.covered());
                std::vector<Rect> taken = hud.covered();
                taken.insert(taken.end(), sights.marks.begin(), sights.marks.end());
                for (const Rect& label : sights.labels) {
                    overlaps += std::ranges::any_of(
                                    taken, [&](Rect other) { return overlap(label, other); })
                                    ? 1
                                    : 0;
                    taken.push_back(label);
                }
                labels += sights.labels.size();
            });
        }
        QCOMPARE(overlaps, 0);
        QVERIFY(labels > 100);
    }

    void theFirstSquadronIsNotAnnouncedOverItsOwnMarks() {
        Toolbox toolbox(labs_.device());
        for (int seed = 1; seed <= 8; ++seed) {
            Session session = open(concat("seed=", seed));
            session.advance(150);
            paintedView(labs_.device(), toolbox, {1280, 636}, {}, [&](View& view) {
                const Scene scene(gameOf(session), view);
                Hud hud(view);
                Overlay overlay(view);
                drawDashboard(scene, hud);
                const SightAreas sights = drawSights(scene, overlay, hud.zoom(), hud.covered());
                QVERIFY(sights.marks.size() >= 3); // the target, its diamond and the cross
                for (const Rect& mark : sights.marks) {
                    QVERIFY(std::ranges::none_of(hud.covered(),
                                                 [&](Rect area) { return overlap(mark, area); }));
                }
            });
        }
    }

    void fromOutsideShipsCanBeSeenAndOnlyThrustLightsAnEngine() {
        Toolbox toolbox(labs_.device());
        const auto look = [&](const Session& session, const std::function<void(const Scene&)>& at) {
            paintedView(labs_.device(), toolbox, {934, 426}, {}, [&](View& view) {
                view.key = "outside";
                at(Scene(gameOf(session), view));
            });
        };
        Session duel = open("practice=duel camera.distance=1000");
        duel.advance(60);
        look(duel, [](const Scene& scene) {
            const Ship& player = scene.world.player();
            QVERIFY(scene.pixelsOf(player.position, scene.drawnRadius(player)) > 15);
            QVERIFY(scene.burns(player));
            QCOMPARE(activityOf(player), "hold speed");
        });
        look(open("practice=target stepping=true phase=5"), [](const Scene& scene) {
            QCOMPARE(scene.world.ships.size(), 2U);
            for (const Ship& ship : scene.world.ships) {
                QCOMPARE(scene.drawnRadius(ship), ship.build().radius);
                QVERIFY(!scene.burns(ship));
            }
            QCOMPARE(activityOf(scene.world.player()), "coast");
            QCOMPARE(scene.world.effects.trails.size(), 0U);
        });
    }

    void theViewWidensWithSpeed() {
        Session session = open("practice=free gravity=0 fov=60");
        const auto degrees = [&] {
            return 2 * glm::degrees(
                           std::atan(1 / pilotCamera(gameOf(session), 2, 1).clipFromView[1][1]));
        };
        COMPARE_NEAR(degrees(), 60.0, 0.01);
        act(session, "press thrust");
        session.advance(180);
        COMPARE_NEAR(degrees(), 70.0, 0.1);
        act(session, "release thrust");
        act(session, "press brake");
        session.advance(240);
        COMPARE_NEAR(degrees(), 55.0, 0.1);
    }

    void eachLevelHasItsOwnSkyWhateverCameBefore() {
        std::vector<vec3> means;
        for (int level = 1; level <= waveCount; ++level) {
            vec3 mean(0);
            for (int i = 0; i < 400; ++i) {
                const float height = (static_cast<float>(i) + 0.5F) / 200 - 1;
                const vec2 around = std::sqrt(1 - height * height) *
                                    vec2(cosDegrees(137.5 * i), sinDegrees(137.5 * i));
                mean += nebulaToward({around.x, height, around.y}, level) / 400.0F;
            }
            QVERIFY(glm::length(mean) < 0.4F);
            for (const vec3 other : means) {
                QVERIFY(glm::distance(mean, other) > 0.02F);
            }
            means.push_back(mean);
        }
        const Image first = pictureOf(open("practice=free level=1"));
        QVERIFY(pictureOf(open("practice=free level=4")) != first);
        QVERIFY(pictureOf(open("practice=free level=1")) == first);
    }

    void theSkyStaysStillAsTheShipFlies() {
        // The strip above the cross shows nothing but sky, and a speck or two of dust.
        Session session = open("practice=free gravity=0 glow=false");
        const Image before = pictureOf(session);
        session.advance(120);
        const Image flown = pictureOf(session);
        session.set("stick", std::string("8,0"));
        session.advance(60);
        const auto changed = [&](const Image& after) {
            int count = 0;
            for (int i = 0; i < 60 * 30; ++i) {
                const ivec2 at(150 + i % 60, 145 + i / 60);
                const vec4 change = vec4(after.at(at.x, at.y)) - vec4(before.at(at.x, at.y));
                count += glm::length(change) > 2 ? 1 : 0;
            }
            return count;
        };
        QVERIFY(changed(flown) < 90);
        QVERIFY(changed(pictureOf(session)) > 900);
    }
};

PINHOLE_TEST(SpacePictureTest, Needs::Fonts)
#include "space_picture_test.moc"
