// The frame inspector in the real window.
#include "tests/support/window.h"
#include "ui/inspector/image_view.h"
#include "ui/inspector/inspector.h"
#include "ui/inspector/pass_diagram.h"

#include <QAction>
#include <QClipboard>
#include <QLabel>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace pinhole;
using namespace pinhole::test;

namespace {

constexpr int patience = 60'000;

class Detective : public Driver {
public:
    Inspection& inspection() { return lab().page.inspector()->inspection(); }
    QTextBrowser& story() { return *qobject_cast<QTextBrowser*>(find("Story")); }
    std::string label(const char* name) {
        return qobject_cast<QLabel*>(find(name))->text().toStdString();
    }

    void tab(int index) {
        auto* tabs = qobject_cast<QTabBar*>(find("Inspector"));
        click(tabs, tabs->tabRect(index).center());
    }

    /// At fractions of the picture, from its bottom left.
    void clickPixel(vec2 place) {
        auto* image = qobject_cast<ImageView*>(find("Captured picture"));
        const ivec2 pixel(place * vec2(inspection().capture().picture().size));
        click(image, image->placeOf(pixel).toPoint());
    }

    /// Scrolls to the last link whose address begins so, and clicks it.
    void clickLink(const QString& address) {
        QTextCursor cursor;
        for (QTextBlock block = story().document()->begin(); block.isValid();
             block = block.next()) {
            for (auto part = block.begin(); !part.atEnd(); ++part) {
                if (part.fragment().charFormat().anchorHref().startsWith(address)) {
                    cursor = QTextCursor(story().document());
                    cursor.setPosition(part.fragment().position() + 2);
                }
            }
        }
        if (cursor.isNull()) {
            throw std::runtime_error("the story has no link " + address.toStdString());
        }
        story().setTextCursor(cursor);
        story().ensureCursorVisible();
        click(story().viewport(), story().cursorRect().center());
    }
};

} // namespace

class InspectorWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDrawThatLeftNothingIsOneRowUntilItIsChosen() {
        Detective user;
        user.open("debugging");
        user.key(Qt::Key_F12);
        user.clickPixel({0.5F, 0.5F}); // the statue, before the layers of the wall
        const auto rowsOf = [&](const char* start) {
            return user.story().toPlainText().count(start);
        };
        QTRY_VERIFY_WITH_TIMEOUT(rowsOf("▸ statue, triangle") == 1, patience);
        QCOMPARE(rowsOf("wall, "), 1);
        const QRegularExpressionMatch folded =
            QRegularExpression(R"(wall, (\d+) fragments)").match(user.story().toPlainText());
        QVERIFY(folded.hasMatch());

        user.clickLink(user.story().document()->find("wall, ").charFormat().anchorHref());
        QTRY_VERIFY_WITH_TIMEOUT(rowsOf("▸ wall, triangle") == 1, patience);
        QCOMPARE(rowsOf("wall, triangle"), folded.captured(1).toInt());
    }

    void aPixelOfTheLakeLeadsIntoItsReflectionAndBack() {
        Detective user;
        user.open("water");
        user.key(Qt::Key_F12);
        QVERIFY(user.lab().workspace.clock().paused);
        const inspect::Capture& capture = user.inspection().capture();
        user.clickPixel({0.6F, 0.2F});
        const auto told = [&] { return user.story().toPlainText().toStdString(); };
        VERIFY_CONTAINS(told(), "“water”, triangle");
        VERIFY_CONTAINS(told(), "from the pass “reflection”");
        QVERIFY(told().find("DISAGREE") == std::string::npos);

        const ivec2 pixel = user.inspection().explanation()->story.pixel;
        user.clickLink("follow:");
        QTRY_VERIFY_WITH_TIMEOUT(user.inspection().canGoBack(), patience);
        VERIFY_CONTAINS(capture.passes()[user.inspection().moment().pass].name, "ction");
        user.clickLink("back:");
        QTRY_VERIFY_WITH_TIMEOUT(user.inspection().moment() == capture.end(), patience);
        user.find("Captured picture")->setFocus();
        user.key(Qt::Key_Right);
        QCOMPARE(user.inspection().explanation()->story.pixel, pixel + ivec2(1, 0));

        for (int tab = 1; tab < 6; ++tab) {
            user.tab(tab);
        }
        VERIFY_CONTAINS(
            qobject_cast<QTextBrowser*>(user.find("Diagnosis"))->toPlainText().toStdString(),
            "“water” can be seen");
        auto* passes = qobject_cast<PassDiagram*>(user.find("Passes"));
        user.click(passes, passes->cardOf(0).center());
        VERIFY_CONTAINS(user.label("moment"), "“reflection”, after draw");
        user.find("Draws so far")->setFocus();
        user.key(Qt::Key_Home);
        QTRY_COMPARE_WITH_TIMEOUT(user.label("moment"), "“reflection”, before its first draw",
                                  patience);

        user.key(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(user.lab().page.inspector() == nullptr, patience);
        QVERIFY(!user.lab().workspace.clock().paused);
    }

    void aGameWaitsWhileItsTriangleIsInTheLab() {
        Detective user;
        user.open("cannon");
        user.key(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(user.lab().workspace.session().tick() > 5, patience);
        user.key(Qt::Key_Escape);
        user.click("Explain a pixel");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("Story"), patience);
        user.clickPixel({0.3F, 0.3F});
        const OpenLab* game = &user.lab();
        const std::string hash = game->workspace.session().hash();
        const Inspection::Explanation& told = *user.inspection().explanation();
        const dvec3 point(dvec2(told.story.pixel) + 0.5, told.anatomy->depth->cpu.at(0));

        user.clickLink("stage:vertices");
        QTRY_COMPARE_WITH_TIMEOUT(user.lab().workspace.entry().id, "pipeline", patience);
        COMPARE_NEAR(user.value("point.window"), point, 0.05);
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Period, Qt::Key_Z}) {
            user.key(key, Qt::ControlModifier); // none of which may reach the game
        }
        user.key(Qt::Key_PageDown);
        user.click("wayBack");
        QTRY_COMPARE_WITH_TIMEOUT(&user.lab(), game, patience);
        QCOMPARE(game->workspace.session().hash(), hash);
        QVERIFY(user.inspection().explanation());
        QVERIFY(!user.window().commands().forgetModel->isEnabled());

        user.key(Qt::Key_F12);
        QVERIFY(game->workspace.clock().paused);
        QVERIFY(user.shows("Resume"));
    }

    void onlyTabChoosesAViewThatIsNotUnderTheMouse() {
        Detective user;
        user.open("debugging");
        ViewWidget* outside = user.lab().page.views().views().at(1);
        for (const Qt::FocusReason reason : {Qt::MouseFocusReason, Qt::TabFocusReason}) {
            for (ViewWidget* view : user.lab().page.views().views()) {
                view->setAttribute(Qt::WA_UnderMouse, false);
                view->clearFocus();
            }
            const std::string first = user.view()->key();
            (reason == Qt::TabFocusReason ? user.view() : outside)->setFocus(Qt::MouseFocusReason);
            if (reason == Qt::TabFocusReason) {
                user.key(Qt::Key_Tab);
            }
            QVERIFY(outside->hasFocus());
            user.key(Qt::Key_F12);
            QCOMPARE(user.inspection().view(),
                     reason == Qt::TabFocusReason ? outside->key() : first);
            user.key(Qt::Key_F12);
            QTRY_VERIFY(user.lab().page.inspector() == nullptr);
        }
    }

    void anEditedShaderRunsUntilOneClickRestoresIt() {
        Detective user;
        user.open("water");
        const auto shown = [&] {
            const QImage picture = user.view()->grabFramebuffer();
            return picture.pixelColor(picture.width() * 6 / 10, picture.height() * 8 / 10)
                .name()
                .toStdString();
        };
        user.key(Qt::Key_F12);
        user.clickPixel({0.6F, 0.2F});
        user.tab(4);
        const auto write = [&](const QString& body) {
            user.click("Fragment code");
            QGuiApplication::clipboard()->setText(
                "#version 330 core\nuniform float zero;\nout vec4 c;\nvoid main() {\n" + body +
                "\n}\n");
            user.key(Qt::Key_A, Qt::ControlModifier);
            user.key(Qt::Key_V, Qt::ControlModifier);
        };
        write("c = vec4(1, 0, 1, 1);");
        QTRY_VERIFY_WITH_TIMEOUT(user.label("shaderStatus").starts_with("In use"), patience);
        COMPARE_NEAR(user.inspection().explanation()->story.color, vec4(1, 0, 1, 1), 0);
        write("while (zero < 1.) c += 1.;");
        QTRY_VERIFY_WITH_TIMEOUT(
            user.label("shaderStatus").starts_with("Line 5: this loop was stopped"), patience);

        user.key(Qt::Key_F12);
        QTRY_COMPARE_WITH_TIMEOUT(shown(), "#ff00ff", patience);
        user.click("Restore the shaders");
        QTRY_VERIFY_WITH_TIMEOUT(shown() != "#ff00ff", patience);
        QVERIFY(!user.shows("Restore the shaders"));
    }

    void closingFreesTheCapture() {
        Detective user;
        user.open("lighting");
        const auto objectsAfter = [&](const std::function<void()>& inspect) {
            user.key(Qt::Key_F12);
            inspect();
            user.key(Qt::Key_F12);
            // A view that comes to rest is drawn once more, into a target with more samples.
            QSignalSpy drew(&user.lab().workspace, &Workspace::drew);
            while (drew.wait(1000)) {
            }
            user.lab().workspace.device().makeCurrent();
            return user.window().device().countObjects();
        };
        objectsAfter([] {}); // by now the view has a target for each number of samples
        const int before = objectsAfter([] {});
        QCOMPARE(objectsAfter([&] {
                     user.clickPixel({0.5F, 0.5F});
                     user.click("Overdraw");
                 }),
                 before);
    }
};

PINHOLE_TEST(InspectorWindowTest, Needs::Display)
#include "inspector_window_test.moc"
