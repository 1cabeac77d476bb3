// The window for someone who has no mouse.
#include "labs/catalog.h"
#include "tests/support/window.h"
#include "ui/code/code_editor.h"

#include <QApplication>
#include <QLineEdit>

#include <set>

using namespace pinhole;
using namespace pinhole::test;

namespace {

std::string focusedName() {
    const QWidget* focused = QApplication::focusWidget();
    if (focused == nullptr) {
        return "nothing";
    }
    return (focused->objectName().isEmpty() ? focused->accessibleName() : focused->objectName())
        .toStdString();
}

void tabTo(Driver& user, const std::string& name) {
    for (int presses = 0; focusedName() != name; ++presses) {
        if (presses == 100) {
            throw std::runtime_error("Tab never reaches " + name);
        }
        user.key(Qt::Key_Tab);
    }
}

} // namespace

class KeyboardWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aSearchForALabsNameOpensThatLab() {
        Driver user;
        for (const std::string id : {"terrain", "lighting", "shadows", "cannon"}) {
            user.type(QString::fromStdString(id));
            user.key(Qt::Key_Return);
            QCOMPARE(user.lab().workspace.entry().id, id);
            user.key(Qt::Key_H, Qt::ControlModifier);
            QCOMPARE(focusedName(), id);
            QVERIFY(user.shows("vectors"));
        }
    }

    void arrowsGoRoundTheCardsAsTheyStand() {
        Driver user;
        const auto place = [&] {
            return QApplication::focusWidget()->mapTo(user.find("search")->parentWidget(),
                                                      QPoint());
        };
        user.key(Qt::Key_Right);
        QCOMPARE(focusedName(), catalog()[1].id);
        const QPoint second = place();
        user.key(Qt::Key_Down);
        QVERIFY(place().x() == second.x() && place().y() > second.y());
        user.key(Qt::Key_Up);
        QCOMPARE(place(), second);
        user.key(Qt::Key_Up);
        QCOMPARE(focusedName(), "search");
        for (int row = 0; row < 4; ++row) {
            user.key(Qt::Key_Down);
        }
        QVERIFY(user.find("search")->visibleRegion().isEmpty());
        user.type("a");
        QVERIFY(!user.find("search")->visibleRegion().isEmpty());
        user.key(Qt::Key_Backspace);
        user.key(Qt::Key_Down);
        user.key(Qt::Key_Return);
        QCOMPARE(user.lab().workspace.entry().id, catalog()[0].id);
    }

    void enterTakesHintsAndAnswersAndLeavesTheFocusOnNext() {
        Driver user;
        user.open("vectors");
        LessonPlayer& player = user.lab().player;
        player.goTo(1);
        tabTo(user, "help");
        for (size_t i = 0; i <= player.step()->task->hints.size(); ++i) {
            user.key(Qt::Key_Return);
        }
        QTRY_VERIFY(player.taskDone());
        QCOMPARE(focusedName(), "next");

        while (!player.asking()) {
            user.key(Qt::Key_Return);
        }
        user.key(Qt::Key_Backtab, Qt::ShiftModifier);
        user.key(Qt::Key_Return);
        QCOMPARE(player.chosenAnswer(), player.step()->prediction->answers.size() - 1);
        QCOMPARE(focusedName(), "next");
    }

    void aViewHasARingOnlyWhenTheKeyboardBroughtTheFocus() {
        Driver user;
        user.open("vectors");
        QVERIFY(!user.shows("focusRing"));
        user.key(Qt::Key_Tab);
        tabTo(user, user.view()->key());
        QCOMPARE(user.find("focusRing")->parentWidget(), user.view());
        user.click(user.view(), {5, 5});
        QVERIFY(!user.shows("focusRing"));

        user.open("cannon");
        user.key(Qt::Key_Return);
        user.key(Qt::Key_Return);
        QVERIFY(user.view()->hasFocus() && !user.shows("focusRing"));
    }

    void arrowsMoveTheRingThatEnterTook() {
        Driver user;
        user.open("vectors");
        user.lab().player.goTo(1);
        const Numbers before = numbersIn(user.value("u"));
        const Value pitch = user.value("camera.pitch");
        user.key(Qt::Key_Return);
        QVERIFY(user.shows("focusRing"));
        user.key(Qt::Key_Up);
        const Numbers after = numbersIn(user.value("u"));
        QVERIFY(after[1] > before[1] && after[1] < before[1] + 0.25);
        QVERIFY(user.value("camera.pitch") == pitch);
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_Up);
        QVERIFY(numbersIn(user.value("u")) == after && user.value("camera.pitch") != pitch);
    }

    void pressesInARowPullOutOneExtrusion() {
        Driver user;
        user.open("modelling");
        user.lab().player.goTo(6);
        user.key(Qt::Key_Return);
        user.key(Qt::Key_Left, Qt::ShiftModifier);
        const std::string faces = user.text("cage.faces");
        const double width = numbersIn(user.value("cage.size"))[0];
        QVERIFY(faces != "6");
        user.key(Qt::Key_Left, Qt::ShiftModifier);
        user.key(Qt::Key_Left);
        QCOMPARE(user.text("cage.faces"), faces);
        QVERIFY(numbersIn(user.value("cage.size"))[0] > width);
    }

    void aRingCannotBePushedOutOfSight() {
        Driver user;
        user.open("lighting");
        user.lab().player.goTo(2);
        user.key(Qt::Key_Return);
        for (int presses = 0; presses < 30; ++presses) {
            user.key(Qt::Key_Left, Qt::ShiftModifier);
        }
        const float x = user.view()->grips().at(0).center.x;
        QVERIFY(x > 0 && x < 60);
    }

    void theCrosshairPaintsAnIsland() {
        Driver user;
        user.open("terrain");
        user.lab().player.goTo(0);
        tabTo(user, "map");
        user.key(Qt::Key_Space);
        QVERIFY(user.shows("crosshair"));
        for (const auto& [arrow, axis] : {std::pair(Qt::Key_Right, 0), {Qt::Key_Down, 1}}) {
            for (int presses = 0; numbersIn(user.value("probe.sample"))[axis] < 28; ++presses) {
                QVERIFY(presses < 200);
                user.key(arrow);
            }
        }
        QCOMPARE(user.text("paint"), "");
        user.key(Qt::Key_Space);
        for (int presses = 0; presses < 24; ++presses) {
            user.key(presses % 4 == 0 || presses % 4 == 3 ? Qt::Key_Left : Qt::Key_Right,
                     Qt::ShiftModifier);
        }
        user.key(Qt::Key_Escape);
        QVERIFY(!user.shows("crosshair"));
        QTRY_VERIFY(user.lab().player.taskDone());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.text("paint"), "");
    }

    void theCrosshairClicksAsTheMouseDoes() {
        Driver user;
        user.open("pipeline");
        user.lab().player.goTo(13);
        tabTo(user, "pixels");
        auto* view = qobject_cast<ViewWidget*>(QApplication::focusWidget());
        const std::string before = user.text("pixel");
        user.key(Qt::Key_Space);
        user.key(Qt::Key_Left, Qt::ShiftModifier);
        user.key(Qt::Key_Return);
        const std::string byKeys = user.text("pixel");
        QVERIFY(byKeys != before);
        const auto crosshair = [&] {
            return user.find("crosshair")->geometry().center() + QPoint(1, 1);
        };
        const QPoint place = crosshair();
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(crosshair(), place);
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_Space);
        QCOMPARE(crosshair(), place);
        user.click(view, place + QPoint(40, 0));
        QVERIFY(!user.shows("crosshair") && user.text("pixel") != byKeys);
        user.click(view, place);
        QCOMPARE(user.text("pixel"), byKeys);
    }

    void escapeLetsGoOfARingWhilePresenting() {
        Driver user;
        user.open("collision");
        user.key(Qt::Key_F5);
        QTRY_VERIFY(user.view()->hasFocus());
        QTest::keyClick(user.view(), Qt::Key_Return);
        QVERIFY(user.view()->holdsSomething());
        QTest::keyClick(user.view(), Qt::Key_Escape);
        QVERIFY(!user.view()->holdsSomething());
    }

    void tabGoesRoundEveryLabAndChangesNothing() {
        Driver user;
        for (const Entry& entry : catalog()) {
            if (entry.kind == Entry::Kind::Game) {
                continue;
            }
            user.open(entry.id);
            user.lab().player.goTo(0);
            user.view()->setFocus();
            std::set<std::string> visited;
            int presses = 0;
            do {
                user.key(Qt::Key_Tab);
                visited.insert(focusedName());
            } while (!user.view()->hasFocus() && ++presses < 150);
            QVERIFY2(user.view()->hasFocus() && visited.contains("next") &&
                         visited.contains("All settings") &&
                         !user.lab().workspace.session().canUndo(),
                     entry.id.c_str());
        }
    }

    void tabIndentsOnceTheEditorIsInUse() {
        Driver user;
        user.open("shaders");
        CodeEditor* editor = nullptr;
        for (int presses = 0; editor == nullptr && presses < 100; ++presses) {
            user.key(Qt::Key_Tab);
            editor = qobject_cast<CodeEditor*>(QApplication::focusWidget());
        }
        QVERIFY(editor != nullptr);
        const std::string before = editor->text();
        user.key(Qt::Key_End);
        user.key(Qt::Key_Tab);
        QVERIFY(editor->hasFocus() && editor->text().size() > before.size());
    }

    void aGamesMenuStopsAtTheChoiceThatIsMade() {
        Driver user;
        user.open("outpost");
        user.click("Options");
        for (int presses = 0; presses < 40 && !focusedName().starts_with("Difficulty"); ++presses) {
            user.key(Qt::Key_Down);
        }
        QCOMPARE(focusedName(), "Difficulty: Normal");
        user.key(Qt::Key_Right);
        QCOMPARE(user.text("difficulty"), "hard");
    }

    void aMenusNumberKeepsTheFocusAndItsListOpens() {
        Driver user;
        user.open("outpost");
        user.click("Options");
        for (int presses = 0;
             presses < 40 && qobject_cast<QLineEdit*>(QApplication::focusWidget()) == nullptr;
             ++presses) {
            user.key(Qt::Key_Down);
        }
        const auto* box = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        QVERIFY(box != nullptr);
        const double before = box->text().toDouble();
        user.key(Qt::Key_Right);
        QVERIFY(box->text().toDouble() > before && box->selectedText() == box->text());
        user.key(Qt::Key_Return);
        QVERIFY(box->hasFocus());
        user.key(Qt::Key_Escape);
        QCOMPARE(focusedName(), "Play level 1");

        user.open("cannon");
        user.click("Options");
        tabTo(user, "Trajectory preview");
        user.key(Qt::Key_Right);
        QCOMPARE(focusedName(), "Trajectory preview");
        QVERIFY(!qobject_cast<QAbstractButton*>(QApplication::focusWidget())->isChecked());
        tabTo(user, "Difficulty");
        user.key(Qt::Key_Return);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void sidewaysArrowsCrossTheColumnsOfLevels() {
        Driver user;
        user.open("spheres");
        user.click("Levels");
        user.key(Qt::Key_Down);
        user.key(Qt::Key_Right);
        QVERIFY(focusedName().starts_with("7 "));
        user.key(Qt::Key_Left);
        QVERIFY(focusedName().starts_with("2 "));
    }

    void escapeClosesTheInspectorAfterAVisit() {
        Driver user;
        user.open("cannon");
        user.key(Qt::Key_Return);
        user.key(Qt::Key_F12);
        emit user.lab().workspace.visitRequested("pipeline", {}, "A remark");
        QTRY_COMPARE(user.lab().workspace.entry().id, "pipeline");
        user.key(Qt::Key_Left, Qt::AltModifier);
        QTRY_COMPARE(user.lab().workspace.entry().id, "cannon");
        QVERIFY(user.lab().page.inspector() != nullptr && user.window().banner().text().isEmpty());
        user.key(Qt::Key_Escape);
        QTRY_VERIFY(user.lab().page.inspector() == nullptr);
    }
};

PINHOLE_TEST(KeyboardWindowTest, Needs::DisplayWithoutVsync)
#include "keyboard_window_test.moc"
