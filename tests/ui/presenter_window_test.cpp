// Giving a lecture in the real window. The screens are made up, and lie on the one display.
#include "labs/catalog.h"
#include "tests/support/window.h"
#include "ui/code/code_editor.h"
#include "ui/game/game_keys.h"
#include "ui/look/theme.h"
#include "ui/panels/numbers_panel.h"
#include "ui/presenter/caption.h"
#include "ui/presenter/desk.h"
#include "ui/presenter/mirror.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/projector.h"
#include "ui/text/prose_view.h"

#include <QApplication>
#include <QLabel>
#include <QWindow>

using namespace pinhole;
using namespace pinhole::test;

namespace {

constexpr int patience = 30'000;

const Screen laptop{"laptop", {0, 0, 1300, 740}};
const Screen beamer{"beamer", {0, 750, 1280, 720}};
const Screen wall{"wall", {1310, 0, 1024, 768}};

constexpr std::string_view lesson = R"(---
format: 1
lab: vectors
title: A lecture
---

## First

The length is {{u.length}}.

```set
u = 2, 1, 2
```

```notes
Mention Pythagoras.
```

## Second

```set
u = 1, 0, 0
```

```predict
How long is twice that?

- [ ] Four :: No.
- [x] Two :: Yes.
```

Lengths scale.

```set
u = 2, 0, 0
```
)";

QString proseIn(const QWidget& widget) {
    QStringList texts;
    for (const ProseView* view : widget.findChildren<ProseView*>()) {
        if (view->isVisible()) {
            texts.append(view->spoken());
        }
    }
    return texts.join('\n');
}

class Lecturer : public Driver {
public:
    explicit Lecturer(const std::vector<Screen>& screens = {laptop, beamer}) {
        window().commands().motion->setChecked(false);
        window().move(0, 0);
        presenter().setScreens(screens);
    }

    Presenter& presenter() { return window().presenter(); }
    Projector& projector() { return *presenter().projector(); }
    Mirror& mirror() { return *qobject_cast<Mirror*>(find("mirror")); }
    Caption& caption() { return *projector().findChild<Caption*>(); }
    std::string audienceReads() { return proseIn(caption()).toStdString(); }
    std::string label(const QString& name) {
        return qobject_cast<QLabel*>(find(name))->text().toStdString();
    }

    /// With what the hash leaves out, such as the camera.
    std::string state() {
        std::string all = lab().workspace.session().hash();
        for (const auto& [name, held] : settingsOf(lab().workspace.session())) {
            all += concat(" ", name, "=", exactText(held));
        }
        return all;
    }

    void presentOwnLesson() {
        drop(scratch_.write("lecture.md", lesson));
        present();
    }

    void present() {
        key(Qt::Key_F5);
        awaitScene();
    }

    void awaitScene() {
        await([this] {
            return presenter().projector() != nullptr && view()->window() == &projector() &&
                   projector().windowHandle() != nullptr && projector().windowHandle()->isExposed();
        });
    }

    void turnTo(QWidget& top) {
        await([&] {
            top.activateWindow();
            return top.isActiveWindow() && QGuiApplication::focusWindow() == top.windowHandle();
        });
    }

    /// As a clicker does, to whichever window has the keys.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        await([] { return QGuiApplication::focusWindow() != nullptr; });
        QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
        waitUntilIdle();
    }

    /// In the projector's pixels.
    QPoint gripOf(const std::string& name) {
        for (const Grip& grip : view()->grips()) {
            if (grip.handle.key == name && !grip.isAxis) {
                const vec2 at = grip.position * view()->enlargement();
                return view()->mapTo(&projector(), QPoint(qRound(at.x), qRound(at.y)));
            }
        }
        throw Error("no grip for " + name);
    }

    QImage screen() { return projector().grab().toImage(); }

private:
    static void await(const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, patience)) {
            throw Error("the windows did not get into the state that was waited for");
        }
    }

    Scratch scratch_;
};

bool isBlack(const QImage& picture) {
    QImage black(picture.size(), picture.format());
    black.fill(Qt::black);
    return picture == black;
}

} // namespace

class PresenterWindowTest : public QObject {
    Q_OBJECT

private slots:
    void screensKeepTheirParts() {
        Seating seating;
        const auto parts = [&] {
            return (seating.desk().name + " " + seating.audience().name).toStdString();
        };
        seating.setScreens({laptop});
        seating.suggestDesk({5, 5});
        QCOMPARE(parts(), "laptop laptop");
        seating.setScreens({beamer, laptop}); // the system makes it the primary one
        QCOMPARE(parts(), "laptop beamer");
        seating.setScreens({});
        QCOMPARE(parts(), "laptop beamer");
        seating.swap();
        seating.suggestDesk({5, 5});
        QCOMPARE(parts(), "beamer laptop");
        seating.setScreens({laptop});
        QCOMPARE(parts(), "laptop laptop");
        seating.setScreens({laptop, beamer, wall});
        QCOMPARE(parts(), "beamer laptop");
        seating.swap();
        QCOMPARE(parts(), "laptop beamer");
        seating.swap();
        QCOMPARE(parts(), "laptop wall");
        seating.setScreens({laptop, {"mirrored", {0, 0, 1024, 600}}});
        QVERIFY(seating.shared());
    }

    void paragraphsKeepTheirFormulas() {
        Prose prose;
        prose.append("One $a$ and $b$:\n$$c$$\n```\nx\n\ny\n```\n\nTwo $d$.", {});
        std::string found;
        for (const Prose& paragraph : paragraphsOf(prose)) {
            for (const Prose::Inset& formula : paragraph.formulas) {
                found += formula.tex;
            }
            found += "|";
        }
        QCOMPARE(found, "ab|c||d|");
        QCOMPARE(elapsedText(247), "4:07");
        QCOMPARE(elapsedText(3847), "1:04:07");
    }

    void aClickerGivesTheLecture() {
        Lecturer user;
        user.presentOwnLesson();
        QCOMPARE(user.projector().geometry(), beamer.area);
        QVERIFY(user.view()->enlargement() > 1.3F);
        VERIFY_CONTAINS(user.audienceReads(), "The length is 3");
        VERIFY_CONTAINS(proseIn(*user.find("notes")).toStdString(), "Mention Pythagoras.");
        QVERIFY(!proseIn(user.projector()).contains("Pythagoras"));
        QCOMPARE(user.label("upNext"), "2 of 2: Second (a question)");
        QVERIFY(user.shows("timer"));

        user.turnTo(user.projector());
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.audienceReads(), "How long is twice that?\nFour\nTwo");
        QCOMPARE(user.label("upNext"), "The answer: B");
        COMPARE_NEAR(user.value("u"), vec3(1, 0, 0), 0);
        user.turnTo(user.window());
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.audienceReads(), "How long is twice that?\nB. Two\nYes.\nLengths scale.");
        COMPARE_NEAR(user.value("u"), vec3(2, 0, 0), 0);
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.label("upNext"), "The lesson ends here");
        user.press(Qt::Key_PageUp);
        QVERIFY(user.lab().player.asking());

        for (const Qt::Key blank : {Qt::Key_B, Qt::Key_Period}) {
            for (const Qt::Key back : {blank, Qt::Key_PageDown, Qt::Key_Escape, Qt::Key_F5}) {
                user.press(blank);
                QVERIFY(isBlack(user.screen()));
                user.press(back);
                QVERIFY(!isBlack(user.screen()));
                QVERIFY(user.lab().player.asking());
            }
        }

        // The button that sends these by turns never ends the lecture.
        for (int round = 0; round < 2; ++round) {
            user.press(Qt::Key_Escape);
            user.press(Qt::Key_F5, Qt::ShiftModifier);
        }
        user.press(Qt::Key_Escape);
        QVERIFY(user.presenter().projector() != nullptr);
        user.press(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(user.presenter().projector() == nullptr, patience);
        QCOMPARE(user.view()->window(), &user.window());
        QVERIFY(user.view()->isVisible());
        QCOMPARE(user.view()->enlargement(), 1.0F);
        QVERIFY(user.lab().player.asking());
    }

    void improvisingIsTakenBack() {
        Lecturer user;
        user.presentOwnLesson();
        const std::string scripted = user.state();
        const std::string caption = user.audienceReads();

        // The handle follows the mouse, on the projector and in the laptop's copy of it.
        const QPoint target = user.gripOf("u") + QPoint(-90, 50);
        user.drag(&user.projector(), user.gripOf("u"), target);
        QVERIFY((user.gripOf("u") - target).manhattanLength() < 16);
        QVERIFY(user.audienceReads() != caption);
        const auto small = [&](QPoint at) { return user.mirror().fromProjector(at).toPoint(); };
        const QPoint further = target + QPoint(-70, -30);
        user.drag(&user.mirror(), small(user.gripOf("u")), small(further));
        QVERIFY((user.gripOf("u") - further).manhattanLength() < 16);

        user.drag(&user.projector(), {40, 40}, {140, 90}); // turns the camera
        user.lab().workspace.setSpeed(0.25);
        user.press(Qt::Key_F5);
        QCOMPARE(user.state(), scripted);
        QCOMPARE(user.lab().workspace.clock().speed, 1.0);

        user.drag(&user.projector(), {40, 40}, {140, 90});
        QVERIFY(user.state() != scripted);
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageUp);
        QCOMPARE(user.state(), scripted);
    }

    void aModelStaysOnlyIfChosenBeforeTheFirstStep() {
        Lecturer user;
        user.open("shadows");
        user.present();
        const std::string key = modelSetting(user.lab().workspace.schema())->field.key;
        Scratch scratch;
        const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        user.drop(scratch.write("planned.obj", triangle));
        user.press(Qt::Key_PageDown);
        VERIFY_CONTAINS(user.text(key), "planned.obj");
        user.drop(scratch.write("aside.obj", triangle));
        VERIFY_CONTAINS(user.text(key), "aside.obj");
        user.press(Qt::Key_F5);
        VERIFY_CONTAINS(user.text(key), "planned.obj");
    }

    void theEditorTypesAndSteps() {
        Lecturer user;
        user.open("shaders");
        user.present();
        user.turnTo(user.window());
        user.press(Qt::Key_PageDown);
        user.click("Fragment code");
        user.press(Qt::Key_End, Qt::ControlModifier);
        user.type("// b.");
        const auto* editor = qobject_cast<CodeEditor*>(user.find("Fragment code"));
        QVERIFY(editor->text().ends_with("// b."));
        QVERIFY(!user.projector().blank());
        QTRY_COMPARE_WITH_TIMEOUT(user.projector().findChild<CodeEditor*>()->text(), editor->text(),
                                  patience);
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.lab().player.index(), 1);
        user.press(Qt::Key_B);
        QVERIFY(user.projector().blank());
    }

    void aGameKeepsItsKeys() {
        Lecturer user;
        user.open("cannon");
        user.lab().page.findChild<GameKeys*>()->bind("fire", Key::B);
        user.present();
        user.turnTo(user.projector());
        user.turnTo(user.window());
        user.press(Qt::Key_Return); // through the mirror, to the title menu
        QVERIFY(!user.lab().workspace.clock().paused);
        user.press(Qt::Key_B);
        QVERIFY(!user.projector().blank());
        QTRY_COMPARE_WITH_TIMEOUT(user.text("shots"), "1", patience);

        user.press(Qt::Key_Period);
        QVERIFY(user.projector().blank() && user.lab().workspace.clock().paused);
        user.press(Qt::Key_Period);
        QVERIFY(!user.lab().workspace.clock().paused);
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Escape);
        QVERIFY(user.projector().findChild<QWidget*>("menu")->isVisible());
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.text("shots"), "1");
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.lab().player.index(), 0);
    }

    void keysMeanWhatTheyDidOutsidePresenting() {
        Lecturer user;
        user.open("pipeline");
        const auto& settings = user.lab().workspace.schema().settings();
        const std::string key = std::ranges::find_if(settings, [](const Property& setting) {
                                    return setting.field.timeline;
                                })->field.key;
        user.lab().workspace.set(key, 0.0);
        user.present();
        user.press(Qt::Key_Period);
        QCOMPARE(user.text(key), "0");
        user.press(Qt::Key_BracketRight);
        QCOMPARE(user.text(key), "1");
        user.press(Qt::Key_F5, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(user.presenter().projector() == nullptr, patience);
        user.turnTo(user.window());
        user.press(Qt::Key_Period);
        QCOMPARE(user.text(key), "2");
    }

    void toolsPointThingsOut() {
        Lecturer user;
        user.presentOwnLesson();
        const QPoint tip = user.gripOf("u");
        const QPoint corner(20, 20);
        QVERIFY(user.projector().rect().adjusted(62, 62, -122, -62).contains(tip));
        const QImage plain = user.screen();
        const std::string scripted = user.state();

        user.press(Qt::Key_F6);
        user.projector().annotations().pointAt({900, 200});
        QVERIFY(user.screen().pixelColor(corner).value() < plain.pixelColor(corner).value() / 2);
        user.projector().annotations().pointAt(corner);
        QCOMPARE(user.screen().pixelColor(corner), plain.pixelColor(corner));

        // Under the lens, what was 5 pixels from its middle is 15 from it.
        user.press(Qt::Key_F8);
        user.projector().annotations().pointAt(tip);
        const auto magnifies = [&] {
            const QImage seen = user.screen();
            const QImage under = user.projector().backdrop().grab().toImage();
            for (int x = -20; x <= 20; x += 5) {
                for (int y = -20; y <= 20; y += 5) {
                    const QPoint offset(x, y);
                    if (seen.pixel(tip + 3 * offset + QPoint(1, 1)) != under.pixel(tip + offset)) {
                        return false;
                    }
                }
            }
            return true;
        };
        QTRY_VERIFY_WITH_TIMEOUT(magnifies(), patience);

        user.press(Qt::Key_F7);
        user.drag(&user.projector(), tip, tip + QPoint(120, 0));
        QCOMPARE(user.state(), scripted);
        QCOMPARE(user.screen().pixelColor(tip + QPoint(60, 0)), QColor(235, 30, 110));
        user.press(Qt::Key_F7);
        QVERIFY(user.projector().annotations().hasInk());
        user.press(Qt::Key_PageDown);
        QVERIFY(!user.projector().annotations().hasInk());
    }

    void screensComeAndGoAndNothingIsLost() {
        Lecturer user({laptop});
        user.presentOwnLesson();
        QCOMPARE(user.projector().geometry(), laptop.area);
        user.lab().workspace.set("u", toValue(vec3(0, 2, 0)));
        user.press(Qt::Key_F7);
        user.drag(&user.projector(), {100, 100}, {200, 100});
        user.press(Qt::Key_B);
        const std::string improvised = user.state();

        for (const std::vector<Screen>& screens :
             {std::vector{laptop, wall}, {laptop}, {laptop, beamer}}) {
            user.presenter().setScreens(screens);
            user.awaitScene();
            QTRY_COMPARE_WITH_TIMEOUT(user.projector().geometry(), screens.back().area, patience);
            QCOMPARE(user.state(), improvised);
            QVERIFY(user.projector().blank() && user.projector().annotations().hasInk());
            QVERIFY(user.lab().workspace.session().canUndo());
        }
        user.turnTo(user.window());
        user.press(Qt::Key_F4);
        QTRY_COMPARE_WITH_TIMEOUT(user.projector().geometry(), laptop.area, patience);
        QTRY_VERIFY_WITH_TIMEOUT(beamer.area.contains(user.window().geometry()), patience);
        QCOMPARE(user.state(), improvised);
    }

    void theLectureFollowsFromLabToLab() {
        Lecturer user;
        user.open("vectors");
        user.present();
        user.window().visit("matrices", {});
        user.awaitScene();
        user.window().commands().back->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(user.lab().workspace.entry().id, "vectors", patience);
        user.awaitScene();
        user.press(Qt::Key_F12);
        QVERIFY(user.projector().findChild<QWidget*>("inspector") != nullptr);
        user.window().showHome();
        user.waitUntilIdle();
        QVERIFY(user.projector().isVisible());
        user.open("lighting");
        user.awaitScene();
        user.window().close();
        QVERIFY(user.presenter().projector() == nullptr);
    }

    void whatHasNoRoomInTheCaptionGoesToTheLecturer() {
        Lecturer user;
        std::string paragraphs;
        for (int i = 1; i <= 14; ++i) {
            paragraphs += concat("Paragraph ", i, ".\n\n");
        }
        Scratch scratch;
        user.drop(scratch.write("long.md", concat("---\nformat: 1\nlab: vectors\n---\n## Long\n\n",
                                                  paragraphs, "## Short\n\nAll of it.\n")));
        user.present();
        const auto lecturerReads = [&] { return proseIn(*user.find("notes")).toStdString(); };
        QTRY_VERIFY_WITH_TIMEOUT(!lecturerReads().empty(), patience);
        VERIFY_CONTAINS(user.audienceReads(), "Paragraph 6.");
        QCOMPARE(qt(user.audienceReads() + " " + lecturerReads()).simplified(),
                 qt(paragraphs).simplified());
        user.press(Qt::Key_PageDown);
        QTRY_COMPARE_WITH_TIMEOUT(lecturerReads(), "", patience);
    }

    void everyStepFitsInLargeType() {
        Lecturer user;
        QStringList faults;
        for (const Entry& entry : catalog()) {
            // No event is handled, so this draws nothing.
            user.window().openLab(entry.id);
            user.presenter().start();
            LessonPlayer& player = user.lab().player;
            while (!player.atEnd()) {
                player.next();
                const Caption& caption = user.caption();
                const bool fits =
                    std::ranges::all_of(caption.findChildren<ProseView*>(), [&](ProseView* text) {
                        return text->isHidden() || caption.rect().contains(text->geometry());
                    });
                if (!fits || caption.typeSize() < 18) {
                    faults.append(qt(concat(entry.id, ": ", player.step()->title, " at ",
                                            caption.typeSize(), fits ? "" : ", cut")));
                }
                const auto* numbers = caption.parent()->findChild<NumbersPanel*>();
                if (const auto [type, leftOut] = numbers->legibility();
                    numbers->isVisible() && (type < 17 || leftOut > 0)) {
                    faults.append(qt(concat(entry.id, ": ", player.step()->title, ": numbers at ",
                                            type, ", and ", leftOut, " left out")));
                }
                for (const Prose& lost : caption.fit().leftOut) {
                    faults.append(
                        qt(concat(entry.id, ": ", player.step()->title, " loses ", lost.markdown)));
                }
                for (const ProseView* text : caption.findChildren<ProseView*>()) {
                    if (!text->isHidden() && text->smallestFormula() < 20) {
                        faults.append(qt(concat(entry.id, ": ", player.step()->title,
                                                ": a formula at ", text->smallestFormula())));
                    }
                }
            }
            user.presenter().stop();
        }
        QCOMPARE(faults.join('\n').toStdString(), "");
    }
};

PINHOLE_TEST(PresenterWindowTest, Needs::Display)
#include "presenter_window_test.moc"
