// The user's own files, on their way into the window and out of it.
#include "assets/images.h"
#include "tests/support/window.h"

#include <QLabel>

using namespace pinhole;
using namespace pinhole::test;

namespace {

std::string sample(const std::string& name) {
    return checkoutPath("tests/samples/" + name);
}

} // namespace

class FilesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedModelGoesThroughEveryLessonAndIntoTheGame() {
        Driver user;
        const std::string path = sample("models/windows-paths.obj");
        user.drop(path);
        QCOMPARE(user.lab().workspace.entry().id, "pipeline");
        for (const Entry& entry : catalog()) {
            user.open(entry.id);
            const Property* setting = modelSetting(user.lab().workspace.schema());
            const bool takesModel = setting != nullptr;
            const std::string key = takesModel ? setting->field.key : "";
            size_t kept = 0;
            size_t presses = 0;
            for (; !user.lab().player.atEnd() && presses < 40; ++presses) {
                user.key(Qt::Key_PageDown);
                kept += takesModel && user.text(key) == path ? 1 : 0;
                QVERIFY(user.window().size() == QSize(1280, 720));
                for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
                    const bool control =
                        widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0;
                    QVERIFY2(!control || !widget->accessibleName().isEmpty(),
                             widget->metaObject()->className());
                }
            }
            QVERIFY(user.lab().player.atEnd());
            QVERIFY2(!takesModel || kept > presses / 2, entry.id.c_str());
        }
    }

    void aBadFileLeavesTheSceneAsItWas() {
        Driver user;
        user.open("pipeline");
        const std::string hash = user.lab().workspace.session().hash();
        user.drop(sample("models/index-out-of-range.obj"));
        VERIFY_CONTAINS(user.window().banner().text().toStdString(),
                        "index-out-of-range.obj:15: a face uses vertex 99 of 8");
        QCOMPARE(user.lab().workspace.session().hash(), hash);
    }

    void aFileSaysWhereItWentAndAStepSaysWhenItSetsOneAside() {
        const Scratch scratch;
        writePng(Image({8, 8}, Pixel(90, 90, 90, 255)), scratch.path("hills.png"));
        Driver user;
        user.open("terrain");
        user.drop(scratch.path("hills.png"));
        QCOMPARE(user.window().banner().text(), "hills.png is now this lab's height map.");
        user.lab().player.goTo(0);
        QVERIFY(!user.shows("setAside"));
        user.lab().player.goTo(5);
        VERIFY_CONTAINS(qobject_cast<QLabel*>(user.find("setAside"))->text().toStdString(),
                        "its own height map");
    }

    void anErrorGoesWhenTheNextFileOpens() {
        const Scratch scratch;
        Driver user;
        user.open("vectors");
        user.window().saveStateTo(scratch.path("a.pinhole"));
        user.waitUntilIdle();
        user.drop(sample("models/index-out-of-range.obj"));
        QVERIFY(!user.window().banner().text().isEmpty());
        user.drop(scratch.path("a.pinhole"));
        QCOMPARE(user.window().banner().text(), "");
    }

    void statesAndPicturesAreSaved() {
        const Scratch scratch;
        Driver user;
        user.open("vectors");
        user.key(Qt::Key_PageDown);
        user.click("u x");
        user.key(Qt::Key_Down);
        const std::string hash = user.lab().workspace.session().hash();
        user.window().saveStateTo(scratch.path("my.pinhole"));
        user.window().exportPictureTo(scratch.path("my.png"), "scene", {3001, 211});
        user.waitUntilIdle();
        QVERIFY(readImage(scratch.path("my.png")).size == ivec2(3001, 211));
        user.open("cannon");
        user.drop(scratch.path("my.pinhole"));
        QCOMPARE(user.lab().workspace.session().hash(), hash);
        QCOMPARE(user.lab().player.index(), 0);
    }
};

PINHOLE_TEST(FilesWindowTest, Needs::DisplayWithoutVsync)
#include "files_window_test.moc"
