#include "tests/support/window.h"
#include "ui/game/game_keys.h"
#include "ui/game/play_options.h"

#include <QWindow>

using namespace pinhole;
using namespace pinhole::test;

namespace {

QPoint inWindow(Driver& user, QWidget* widget, QPoint at) {
    return widget->mapTo(&user.window(), at);
}

double number(Driver& user, std::string_view key) {
    return std::get<double>(user.value(key));
}

} // namespace

class SpheresWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theMouseAimsChargesAndPushes() {
        Driver user;
        user.open("spheres");
        user.click("Start level 1");
        QWindow* window = user.window().windowHandle();
        const QPoint at =
            inWindow(user, user.view(), user.view()->rect().center() + QPoint(90, -60));
        QTest::mouseMove(window, at);
        QTest::mousePress(window, Qt::LeftButton, {}, at);
        QTRY_VERIFY_WITH_TIMEOUT(number(user, "power") > 0.2, 60'000);
        const float half =
            static_cast<float>(std::min(user.view()->width(), user.view()->height())) / 2;
        COMPARE_NEAR(user.value("aim.pointer"), vec2(90, 60) / half, 1.5 / half);
        QTest::mouseRelease(window, Qt::LeftButton, {}, at);
        QTRY_COMPARE_WITH_TIMEOUT(user.text("pushes"), "1", 60'000);
    }

    void pausingDropsTheCharge() {
        Driver user;
        user.open("spheres");
        user.key(Qt::Key_Return);
        QTest::keyPress(user.window().windowHandle(), Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(number(user, "power") > 0, 60'000);
        user.key(Qt::Key_Escape);
        user.click("Resume");
        QTRY_COMPARE_WITH_TIMEOUT(user.text("power"), "0", 60'000);
        QCOMPARE(user.text("pushes"), "0");
    }

    void aLessonsDemonstrationStartsAgainUnlessPaused() {
        Driver user;
        user.open("spheres");
        user.lab().player.goTo(10);
        Workspace& workspace = user.lab().workspace;
        workspace.set("level", 1.0);
        workspace.seek(Tick{600} * ticksPerSecond);
        QTest::qWait(2500);
        QCOMPARE(user.text("state"), "won");
        workspace.setPaused(false);
        QTRY_COMPARE_WITH_TIMEOUT(user.text("state"), "playing", 30'000);
        QCOMPARE(user.text("autoplay"), "true");
    }

    void theTestSceneOpensFromTheMenuAndLeadsBack() {
        Driver user;
        user.open("spheres");
        user.click("Test the effects");
        QCOMPARE(user.text("test_scene"), "true");
        QVERIFY(!user.shows("menuTitle"));
        user.key(Qt::Key_Escape);
        user.click("Start level 1");
        QCOMPARE(user.text("test_scene"), "false");
        QTRY_VERIFY_WITH_TIMEOUT(user.lab().workspace.session().tick() > 0, 30'000);
        user.key(Qt::Key_Escape);
        QVERIFY(user.shows("Resume") && !user.shows("Test the effects"));

        user.open("cannon");
        QVERIFY(user.shows("Options") && !user.shows("Test the effects"));
    }

    void theFireKeyDoesNotDismissTheResult() {
        Driver user;
        user.open("spheres");
        user.click("Start level 1");
        Workspace& workspace = user.lab().workspace;
        workspace.apply(std::vector(11, Command::action("push 1")));
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("Try again"), 60'000);
        user.key(Qt::Key_Space);
        QCOMPARE(user.text("state"), "lost");
        user.key(Qt::Key_Return);
        QCOMPARE(user.text("state"), "playing");
    }

    void enterWaitsTooIfItFiresAndPressesOnceItHasRested() {
        Driver user;
        user.open("spheres");
        user.lab().page.findChild<GameKeys*>()->bind("push", Key::Enter);
        user.click("Start level 1");
        user.lab().workspace.apply(std::vector(11, Command::action("push 1")));
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("Try again"), 60'000);
        user.key(Qt::Key_Return);
        QCOMPARE(user.text("state"), "lost");
        QTest::qWait(1500);
        user.key(Qt::Key_Return);
        QCOMPARE(user.text("state"), "playing");
    }

    void aButtonLightsUpUnderTheMouse() {
        Driver user;
        user.open("spheres");
        QWidget* exit = user.find("Exit");
        const auto color = [&] { return exit->grab().toImage().pixelColor(8, exit->height() / 2); };
        const QColor unlit = color();
        QTest::mouseMove(user.window().windowHandle(), inWindow(user, exit, exit->rect().center()));
        QTRY_VERIFY_WITH_TIMEOUT(color() != unlit, 60'000);
        QVERIFY(color().red() > color().blue() + 100);
    }

    void muteIsRememberedAndKeepsTheVolume() {
        {
            Driver user;
            user.open("spheres");
            user.click("Options");
            QVERIFY(user.shows("Volume") && PlayOptions::stored().loudness() > 0);
            user.click(user.find("Mute"), {8, user.find("Mute")->height() / 2});
        }
        QCOMPARE(PlayOptions::stored().loudness(), 0.0F);
        QCOMPARE(PlayOptions::stored().volume, PlayOptions().volume);

        Driver user(true);
        user.open("cannon");
        user.click("Options");
        QVERIFY(qobject_cast<QAbstractButton*>(user.find("Mute"))->isChecked());
        user.open("warp");
        user.click("Options");
        QVERIFY(qobject_cast<QAbstractButton*>(user.find("Mute"))->isChecked());
    }
};

PINHOLE_TEST(SpheresWindowTest, Needs::DisplayWithoutVsync)
#include "spheres_window_test.moc"
