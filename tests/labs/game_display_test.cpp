// What the games' head-up displays have in common: they name the player's keys, and make way.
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
