// Writing shaders in the real window.
#include "core/files.h"
#include "core/shader_text.h"
#include "storage/whole_file.h"
#include "tests/support/window.h"
#include "ui/code/code_editor.h"
#include "ui/data_folder.h"
#include "ui/look/theme.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QCompleter>
#include <QLabel>
#include <QProcess>

using namespace pinhole;
using namespace pinhole::test;

namespace {

constexpr int patience = 20'000;

std::string flat(const std::string& color) {
    return concat("void mainImage(out vec4 c, vec2 p) {\n    c = vec4(", color, ", 1);\n}\n");
}

std::string recoveryText() {
    const QFileInfoList files = QDir(qt(dataPath("recovery"))).entryInfoList({"*.pinhole"});
    return files.size() == 1 ? readFile(files[0].filePath().toStdString(), mebibyte) : "";
}

class Student : public Driver {
public:
    explicit Student(bool remembering = false) : Driver(remembering) {
        if (!remembering) {
            QDir(qt(dataPath("drafts"))).removeRecursively();
        }
        window().commands().motion->setChecked(false);
        open("shaders");
    }

    CodeEditor& editor() { return *qobject_cast<CodeEditor*>(find("Fragment code")); }
    std::string code() {
        return dynamic_cast<const ShaderText&>(*std::get<FileValue>(value("fragment")).content)
            .text;
    }
    std::string problem() {
        return shows("problem") ? find("problem")->findChild<QLabel*>()->text().toStdString() : "";
    }

    void paste(const std::string& text, const QString& into = "Fragment code") {
        click(into);
        QGuiApplication::clipboard()->setText(qt(text));
        key(Qt::Key_A, Qt::ControlModifier);
        key(Qt::Key_V, Qt::ControlModifier);
    }

    std::string middle() {
        const QImage picture = view()->grabFramebuffer();
        return picture.pixelColor(picture.rect().center()).name().toStdString();
    }
};

} // namespace

class CodeWindowTest : public QObject {
    Q_OBJECT

private slots:
    void eachEditShowsAndAMistakeKeepsThePicture() {
        Student user;
        user.paste(flat("0, 1, 0"));
        QTRY_COMPARE_WITH_TIMEOUT(user.middle(), "#00ff00", patience);
        user.key(Qt::Key_Up);
        user.type("c.r = nope;");
        QTRY_VERIFY_WITH_TIMEOUT(user.problem().starts_with("Line 3: 'nope'"), patience);
        QCOMPARE(user.middle(), "#00ff00");
        for (int i = 0; i < 5; ++i) {
            user.key(Qt::Key_Backspace);
        }
        user.type("1.;");
        QTRY_COMPARE_WITH_TIMEOUT(user.middle(), "#ffff00", patience);
        QTRY_COMPARE_WITH_TIMEOUT(user.problem(), "", patience);
        user.type("while (iTime >= 0.) c += 1.;");
        QTRY_VERIFY_WITH_TIMEOUT(user.problem().starts_with("Line 3: this loop was stopped"),
                                 patience);
        VERIFY_CONTAINS(user.code(), "while (iTime");
    }

    void theEditorIndentsCompletesFindsAndUndoes() {
        Student user;
        user.paste("");
        user.key(Qt::Key_Delete);
        user.type("void f() {\rx = smoo");
        QAbstractItemView* popup = user.editor().findChild<QCompleter*>()->popup();
        QVERIFY(popup->isVisible());
        QTest::keyClick(popup, Qt::Key_Tab);
        user.type("(");
        VERIFY_CONTAINS(qobject_cast<QLabel*>(user.find("codeHelp"))->text().toStdString(),
                        "smoothstep(low, high, x)");
        user.type("x);\r}");
        QCOMPARE(user.editor().text(), "void f() {\n    x = smoothstep(x);\n}");
        user.key(Qt::Key_Slash, Qt::ControlModifier);
        VERIFY_CONTAINS(user.editor().text(), "\n// }");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(user.editor().text(), ";\n}");

        user.key(Qt::Key_F, Qt::ControlModifier);
        user.type("x");
        QCOMPARE(user.editor().textCursor().selectionStart(), 15);
        user.key(Qt::Key_Return);
        QCOMPARE(user.editor().textCursor().selectionStart(), 30);
        user.key(Qt::Key_Escape);
        QVERIFY(user.editor().hasFocus());
        user.key(Qt::Key_PageDown);
        QCOMPARE(user.lab().player.index(), LessonPlayer::overview);
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_PageDown);
        QCOMPARE(user.lab().player.index(), 0);
    }

    void uniformsGetControlsAndAWatchFollowsItsLine() {
        Student user;
        user.paste("uniform bool red;\nvoid mainImage(out vec4 c, vec2 p) {\nc = vec4(red, 0, 1, "
                   "1);\nfloat along = p.x / iResolution.x;\n}");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("red"), patience);
        user.click(user.find("red"), {8, user.find("red")->height() / 2});
        QTRY_COMPARE_WITH_TIMEOUT(user.middle(), "#ff00ff", patience);

        user.click("Fragment code");
        user.editor().goToLine(4);
        user.key(Qt::Key_Right, Qt::ControlModifier);
        user.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(user.text("watch"), "along");
        QTest::mouseMove(user.window().windowHandle(),
                         user.view()->mapTo(&user.window(), QPoint(user.view()->width() / 4, 150)));
        QTRY_VERIFY_WITH_TIMEOUT(near(user.value("watch.value"), Numbers{0.25, 0, 0, 0}, 0.01),
                                 patience);
        user.key(Qt::Key_Home, Qt::ControlModifier);
        user.key(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(user.text("watch.line"), "5", patience);
    }

    void oldGlslIsUpdatedByOneClick() {
        Student user;
        user.paste("void main() { gl_FragColor = vec4(gl_FragCoord.z > 0., 0, 0, 1); }");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("Update it"), patience);
        VERIFY_CONTAINS(user.problem(), "macOS");
        user.click("Update it");
        VERIFY_CONTAINS(user.editor().text(), "#version 330 core\nout vec4 fragColor;");
        QTRY_COMPARE_WITH_TIMEOUT(user.problem(), "", patience);
        QCOMPARE(user.middle(), "#ff0000");
    }

    void aFileReloadsWhenAnotherEditorSavesIt() {
        Scratch scratch;
        Driver home;
        home.drop(scratch.write("toy.frag", flat("1, 0, 0")));
        QCOMPARE(home.lab().workspace.entry().id, "shaders");
        const auto shown = [&] {
            return qobject_cast<CodeEditor*>(home.find("Fragment code"))->text();
        };
        QCOMPARE(shown(), flat("1, 0, 0"));
        for (const char* color : {"0, 0, 1", "0, 1, 1"}) {
            writeFile(scratch.path("toy.frag"), flat(color)); // by renaming a new file over it
            QTRY_COMPARE_WITH_TIMEOUT(shown(), flat(color), patience);
        }
        scratch.write("toy.frag", flat("1, 1, 1"));
        QTRY_COMPARE_WITH_TIMEOUT(shown(), flat("1, 1, 1"), patience);

        home.click("Fragment code");
        home.key(Qt::Key_End, Qt::ControlModifier);
        home.type("//");
        home.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(scratch.path("toy.frag"), mebibyte), flat("1, 1, 1") + "//");
    }

    void whatWasTypedInAStepIsKept() {
        {
            Student user;
            user.key(Qt::Key_PageDown);
            for (const char* color : {"1, 1, 0", "0, 1, 1"}) {
                user.paste(flat(color));
                user.key(Qt::Key_Escape);
                user.key(Qt::Key_PageDown);
                QVERIFY(!user.shows("Bring it back"));
                user.lab().player.goTo(0);
            }
        }
        Student user(true);
        user.key(Qt::Key_PageDown);
        user.click("Bring it back");
        QCOMPARE(user.code(), flat("0, 1, 1"));
        user.click("Bring it back");
        QCOMPARE(user.code(), flat("1, 1, 0"));
        user.paste(flat("0, 0, 0"));
        user.lab().page.flush();
        user.lab().workspace.apply({Command::action("example toon")});
        user.click("Bring it back");
        QCOMPARE(user.code(), flat("0, 0, 0"));
    }

    void aTaskIsJudgedByItsPicture() {
        Student user;
        const std::vector<Step>& steps = user.lab().player.lesson().steps;
        user.lab().player.goTo(static_cast<int>(
            std::ranges::find_if(steps, [](const Step& step) { return step.task.has_value(); }) -
            steps.begin()));
        QTRY_VERIFY_WITH_TIMEOUT(user.value("goal.difference") != Value(), patience);
        QVERIFY(!user.lab().player.taskDone());
        user.paste(replaceAll(user.code(), "vec3(0.6)", "(n + 1.0) / 2.0"));
        QTRY_VERIFY_WITH_TIMEOUT(user.lab().player.taskDone(), patience);
    }

    void everyTaskCanBeSolvedInASmallWindow() {
        struct Answer {
            const char* step;
            const char* editor;
            const char* old;
            const char* typed;
        };
        constexpr auto answers = std::to_array<Answer>({
            {"Colour is the only output", "Fragment code", "vec3(0.6)", "(n + 1.0) / 2.0"},
            {"Mend the highlight", "Fragment code", "n = worldNormal",
             "n = worldNormal / length(worldNormal)"},
            {"A vec3 does not know its space", "Vertex code", "= normal;",
             "= normalFromModel * normal;"},
            {"Not a number", "Fragment code", "dot(p, p)", "min(dot(p, p), 1.0)"},
            {"Move the vertices", "Vertex code", "p = position", "p = position + normal / 10.0"},
        });
        Student user;
        user.window().resize(1024, 600);
        QTRY_COMPARE_WITH_TIMEOUT(user.window().size(), QSize(1024, 600), patience);
        LessonPlayer& player = user.lab().player;
        const std::vector<Step>& steps = player.lesson().steps;
        QCOMPARE(
            std::ranges::count_if(steps, [](const Step& step) { return step.task.has_value(); }),
            answers.size());
        for (const Answer& answer : answers) {
            player.goTo(static_cast<int>(std::ranges::find(steps, answer.step, &Step::title) -
                                         steps.begin()));
            QTRY_VERIFY_WITH_TIMEOUT(user.value("goal.difference") != Value(), patience);
            QVERIFY2(!player.taskDone(), answer.step);
            const std::string code = qobject_cast<CodeEditor*>(user.find(answer.editor))->text();
            VERIFY_CONTAINS(code, answer.old);
            user.paste(replaceAll(code, answer.old, answer.typed), answer.editor);
            QTRY_VERIFY2_WITH_TIMEOUT(player.taskDone(), answer.step, patience);
        }
    }

    void afterACrashTheTextComesBackPaused() {
        Scratch scratch;
        const std::string path = scratch.write("toy.frag", flat("1, 0, 1"));
        QProcess victim;
        victim.start(QCoreApplication::applicationDirPath() + "/../pinhole", {qt(path)});
        // The recovery file is there from the moment that the lab opens, before the text is in it.
        QTRY_VERIFY_WITH_TIMEOUT(recoveryText().find("toy.frag") != std::string::npos, patience);
        {
            Student other; // leaves alone what belongs to a Pinhole that is running
            QCOMPARE(other.text("compile"), "true");
        }
        victim.kill();
        victim.waitForFinished();

        Student user;
        QCOMPARE(user.code(), flat("1, 0, 1"));
        QCOMPARE(user.text("compile"), "false");
        QVERIFY(user.middle() != "#ff00ff");
        user.click("Run it");
        QTRY_COMPARE_WITH_TIMEOUT(user.middle(), "#ff00ff", patience);
    }

    void typedTextIsOnDiskBeforeItIsCompiled() {
        Student user;
        user.paste(flat("0, 0, 0"));
        user.lab().page.flush(); // no event has run since, so nothing has been drawn
        const QFileInfoList files = QDir(qt(dataPath("recovery"))).entryInfoList({"*.pinhole"});
        QCOMPARE(files.size(), 1);
        QCOMPARE(loadState(files[0].filePath().toStdString(), user.window().labs().opener())
                     .session.hash(),
                 user.lab().workspace.session().hash());
    }
};

PINHOLE_TEST(CodeWindowTest, Needs::Display)
#include "code_window_test.moc"
