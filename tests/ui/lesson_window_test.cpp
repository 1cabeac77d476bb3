// A lesson as a student takes it: predictions, tasks, hints and what they say.
#include "tests/support/window.h"
#include "ui/panels/controls_panel.h"
#include "ui/text/prose_view.h"

#include <QLabel>
#include <QScrollBar>
#include <QSlider>

using namespace pinhole;
using namespace pinhole::test;

class LessonWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDragStraightUpStaysOnItsAxisAndTheTaskSaysWhatIsLeft() {
        Driver user;
        user.open("matrices");
        user.key(Qt::Key_PageDown);
        const QPoint tip = gripOf(user.view(), "stack.1.y");
        user.drag(user.view(), tip, tip + QPoint(0, -30));
        const Rows matrix = std::get<Rows>(user.value("matrix"));
        QVERIFY(matrix[0][1] == 0 && matrix[1][1] > 1.1 && matrix[2][1] == 0);
        VERIFY_CONTAINS(qobject_cast<QLabel*>(user.find("unmet"))->text().toStdString(),
                        "not yet sent to a height of 2");
    }

    void aTaskExplainsAConditionThatItDoesNotSpellOut() {
        Driver user;
        user.open("text");
        user.lab().player.goTo(4);
        user.lab().workspace.set("letter", "1");
        const auto* unmet = qobject_cast<QLabel*>(user.find("unmet"));
        QCOMPARE(unmet->text(), "Not yet. Click the 2 to select it.");
        QCOMPARE(unmet->textFormat(), Qt::PlainText);
    }

    void aLimitSaysWhichWayToGo() {
        Driver user;
        user.open("terrain");
        user.lab().player.goTo(3);
        const auto unmetWith = [&](const std::string& strength) {
            user.lab().workspace.set("detail.strength", strength);
            return qobject_cast<QLabel*>(user.find("unmet"))->text().toStdString();
        };
        QCOMPARE(unmetWith("0.25"), "Not yet. Detail: 0.25, which is too low");
        QCOMPARE(unmetWith("1"), "Not yet. Detail texel: 0.234\u00A0m, which is too high");
    }

    void aSolvedTaskComesBackSolvedButEarnsNothingMore() {
        Driver user;
        user.open("vectors");
        user.lab().player.goTo(1);
        user.lab().player.showSolution();
        user.open("matrices");
        user.key(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(user.lab().player.taskDone());
        QVERIFY(!user.lab().player.isFinished(*user.lab().player.step()));
    }

    void aStepBringsItsOwnControlsIntoSight() {
        Driver user;
        user.open("pipeline");
        user.lab().player.goTo(10);
        user.click("All settings");
        QScrollBar* bar = user.window().findChild<ControlsPanel*>()->verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 0);
        bar->setValue(bar->maximum());
        user.lab().player.next();
        QCOMPARE(bar->value(), 0);
    }

    void aLessonAsksRevealsHintsAndChecks() {
        Driver user;
        user.drop(checkoutPath("tests/samples/lessons/format-1.md"));
        const LessonPlayer& player = user.lab().player;
        const auto prose = [&] {
            QString all;
            for (const ProseView* view : user.window().findChildren<ProseView*>()) {
                all += view->isVisible() ? view->spoken() : "";
            }
            return all.toStdString();
        };
        QVERIFY(player.asking());
        QVERIFY(prose().find("So it did") == std::string::npos);
        user.click("Nothing");
        VERIFY_CONTAINS(prose(), "Each term changes its sign");
        QTRY_VERIFY_WITH_TIMEOUT(prose().find("u·v=−1,") != std::string::npos, 60'000);
        user.key(Qt::Key_PageUp);
        QVERIFY(player.asking());
        COMPARE_NEAR(user.value("dot"), 1, 0);

        user.key(Qt::Key_PageDown);
        user.key(Qt::Key_PageDown);
        user.click("help");
        VERIFY_CONTAINS(prose(), "Watch the projection");
        user.click("help");
        QVERIFY(player.taskDone() &&
                !player.isFinished(*player.step())); // a shown solution earns nothing
        user.key(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(!player.taskDone());
        user.click("v x");
        user.type("-0.6");
        user.key(Qt::Key_Return);
        QVERIFY(player.taskDone() && player.isFinished(*player.step()));
    }

    void aLessonContinuesAfterItsFurthestStep() {
        Driver user;
        Scratch scratch;
        user.drop(scratch.write("four.md", R"(---
format: 1
lab: debugging
---
## One
## Two
## Three
## Four
)"));
        LessonPlayer& player = user.lab().player;
        const auto offered = [&] {
            player.goTo(LessonPlayer::overview);
            return user.find("next")->accessibleName();
        };
        player.goTo(0);
        QCOMPARE(offered(), "Continue at step 2");
        player.goTo(2);
        QCOMPARE(offered(), "Continue at step 4");
        user.click("next");
        QCOMPARE(player.index(), 3);
        QCOMPARE(offered(), "Continue at step 2"); // which was skipped
        user.key(Qt::Key_PageDown);
        QCOMPARE(player.index(), 0);
        player.goTo(1);
        QCOMPARE(offered(), "Start the lesson");
    }

    void aDragIsJudgedWhereItEnds() {
        Driver user;
        user.window().commands().motion->setChecked(false);
        Scratch scratch;
        user.drop(scratch.write("sweep.md", R"(---
format: 1
lab: debugging
---
## Sweep
```set
opacity = 0
```
```show
opacity
```
```check
Make it half see-through.
---
opacity = 0.5 within 0.2
```
```solution
opacity = 0.5
```
)"));
        const LessonPlayer& player = user.lab().player;
        const QList<QSlider*> sliders = user.window().findChildren<QSlider*>();
        const auto found = std::ranges::find_if(sliders, [](const QSlider* slider) {
            return slider->isVisible() && slider->accessibleName() == "Opacity α";
        });
        QVERIFY(found != sliders.end());
        const QPoint middle = (*found)->rect().center();
        const QPoint end(2 * middle.x() - 6, middle.y());
        user.drag(*found, {6, middle.y()}, end);
        COMPARE_NEAR(user.value("opacity"), 1, 0.05);
        QVERIFY(!player.taskDone() && !player.isFinished(*player.step()));
        user.drag(*found, end, middle);
        QVERIFY(player.taskDone() && player.isFinished(*player.step()));
    }

    void undoBringsBackATaskThatWasLeftHalfDone() {
        Driver user;
        user.open("vectors");
        user.lab().player.goTo(1);
        const std::string opening = user.text("u");
        user.lab().workspace.set("u", toValue(vec3(-2, 2, 0)));
        const std::string halfDone = user.text("u");
        for (int visit = 0; visit < 2; ++visit) { // the second leaves it untouched
            user.key(Qt::Key_PageDown);
            QVERIFY(!user.lab().workspace.session().canUndo());
            user.key(Qt::Key_PageUp);
            QCOMPARE(user.text("u"), opening);
        }
        const auto line = [&] {
            return qobject_cast<QLabel*>(user.find("unmet"))->text().toStdString();
        };
        VERIFY_CONTAINS(line(), "Undo brings back");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.text("u"), halfDone);
        VERIFY_CONTAINS(line(), "Not yet. Compare");

        // It is the latest attempt that comes back, even after the step was reset or solved.
        float z = 3;
        for (const auto interrupt : {&LessonPlayer::reset, &LessonPlayer::showSolution}) {
            user.lab().workspace.set("u", toValue(vec3(-2, 2, ++z)));
            (user.lab().player.*interrupt)();
            user.key(Qt::Key_PageDown);
            user.key(Qt::Key_PageUp);
            user.key(Qt::Key_Z, Qt::ControlModifier);
            COMPARE_NEAR(user.value("u"), vec3(-2, 2, z), 0);
        }
    }

    void aMeasuredNumberStaysOnShowThroughAGlide() {
        Driver driver;
        driver.open("shaders");
        Workspace& workspace = driver.lab().workspace;
        const std::string key =
            std::ranges::find_if(workspace.schema().readouts(), &Property::measured)->field.key;
        QTRY_VERIFY_WITH_TIMEOUT(driver.text(key) != "undefined", 60'000);
        const std::string before = driver.text(key);
        workspace.glide([](Session& session) { session.set("camera.distance", 9.0); });
        QVERIFY(&workspace.shown() != &workspace.session());
        QCOMPARE(exactText(workspace.shown().value(key)), before);
        QCOMPARE(driver.text(key), "undefined"); // a task waits for the new picture
    }
};

PINHOLE_TEST(LessonWindowTest, Needs::DisplayWithoutVsync)
#include "lesson_window_test.moc"
