// What the games' head-up displays have in common: they name the player's keys, and make way.
#include "labs/games/warp/scene.h"
#include "render/hud.h"
#include "render/stage.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

/// As the window asks for it.
ViewOptions windowView(const Session& session, bool behindMenu) {
    ViewOptions options{
        .pixels = {450, 240}, .samples = 1, .interactive = true, .behindMenu = behindMenu};
    for (const ButtonSlot& slot : session.schema().buttons()) {
        options.keyNames[slot.field.key] = "K";
    }
    return options;
}

} // namespace

class GameDisplayTest : public QObject {
    Q_OBJECT

    Labs labs_;

private slots:
    void aTextNamesThePlayersKeys() {
        const std::map<std::string, std::string> names{{"bend", "M"}, {"bigger", "Wheel ↑"}};
        QCOMPARE(withKeys("Hold {bend}, then {bigger}.", names), "Hold [M], then [Wheel\u00A0↑].");
        QCOMPARE(withKeys("} {x} {} {{bend}} {bend", names), "} {x} {} {[M]} {bend");
        QCOMPARE(withKeys("Hold {bend}.", {}), "Hold [bend].");
    }

    void nothingOfItShowsBehindAMenu() {
        for (const char* id : {"cannon", "spheres", "space", "warp", "outpost", "voxel"}) {
            Session session = withSettings(labs_.open(id), "quality=low under_the_hood=true");
            if (std::string_view(id) == "voxel") {
                session = withSettings(std::move(session), "radius=4");
            }
            session.advance(30);
            Stage stage(labs_.device(), entryNamed(id).renderer);
            const auto displays = [&](bool behindMenu) {
                stage.draw(session.simulation(), session.schema().views().front(),
                           windowView(session, behindMenu));
                return std::ranges::any_of(stage.record(), [](const gpu::PassRecord& pass) {
                    return std::ranges::count(pass.draws, "head-up display",
                                              &gpu::DrawRecord::label) > 0;
                });
            };
            QVERIFY2(displays(false), id);
            QVERIFY2(!displays(true), id);
        }
    }

    void aPredictionsAnswerWaitsForTheReveal() {
        const auto shown = [&](const char* id, size_t number, bool revealed) {
            const Lesson lesson = Labs::lessonOf(entryNamed(id));
            return stepState(lesson, lesson.steps.at(number - 1), revealed, labs_.open(id));
        };
        for (const auto& [id, number, answer] : {std::tuple("cannon", 5, " - 2 = "),
                                                 {"cannon", 10, "r_1 + r_2"},
                                                 {"spheres", 3, "^2"},
                                                 {"warp", 3, "A = "}}) {
            for (const bool revealed : {false, true}) {
                const Session session = shown(id, number, revealed);
                std::string text;
                for (const Note& note : session.simulation().notes()) {
                    text += note.text;
                }
                QVERIFY2((text.find(answer) != std::string::npos) == revealed, id);
            }
        }
        const auto meets = [](Session session, const char* comparison) {
            session.advance(60);
            return isDone({.comparisons = {Comparison::parse(comparison, 1)}}, session.schema());
        };
        QVERIFY(meets(shown("outpost", 6, false), "enemy.d > 4"));
        for (const char* comparison :
             {"enemy.d = 3 within 0.1", "enemy.theta = 50 within 1", "enemy.state = idle"}) {
            QVERIFY2(meets(shown("outpost", 6, true), comparison), comparison);
        }
        QVERIFY(meets(shown("space", 3, false), "player.thrust = 0"));
    }

    void warpsDisplayCanBeReadBesideTheViewFromOutside() {
        Session session = withSettings(labs_.open("warp"), "show.outside=true");
        session.advance(30);
        Toolbox toolbox(labs_.device());
        paintedView(labs_.device(), toolbox, {466, 426}, {}, [&](View& view) {
            view.keyNames = windowView(session, false).keyNames;
            const warp::Scene scene(dynamic_cast<const warp::Warp&>(session.simulation()), view);
            Hud hud(view);
            Overlay overlay(view);
            drawDashboard(scene, hud, overlay);
            QVERIFY(!hud.covered().empty());
            for (const Rect& area : hud.covered()) {
                QVERIFY(area.size().y >= overlay.measure("K", {.size = 13}).y);
                QVERIFY(area.min.x >= 0 && area.max.x <= view.size().x);
            }
        });
    }

    void theVoxelGamesGoalsCanBeHidden() {
        Session session = withSettings(labs_.open("voxel"), "quality=low radius=4 wildlife=none");
        session.advance(30);
        Stage stage(labs_.device(), entryNamed("voxel").renderer);
        const auto corner = [&] {
            const Image picture = stage.picture(
                session.simulation(), session.schema().views().front(), {450, 240}, Theme::Light);
            return picture.at(90, 240 - 14);
        };
        const Pixel panel = corner();
        session.set("hud", false);
        const Pixel sky = corner();
        QVERIFY(panel != sky);
        session.set("hud", true);
        session.set("show.goals", false);
        QVERIFY(corner() == sky);
    }
};

PINHOLE_TEST(GameDisplayTest, Needs::Fonts)
#include "game_display_test.moc"
