// Doing homework in the real window.
#include "core/files.h"
#include "core/shader_text.h"
#include "storage/whole_file.h"
#include "tests/support/window.h"
#include "ui/backlog.h"
#include "ui/data_folder.h"
#include "ui/homework/desk.h"
#include "ui/homework/painter.h"
#include "ui/look/theme.h"

#include <QClipboard>
#include <QLabel>

using namespace pinhole;
using namespace pinhole::test;

namespace {

constexpr int patience = 120'000;

std::string sample(const std::string& name) {
    return checkoutPath("tests/samples/assignments/" + name);
}

class Student : public Driver {
public:
    explicit Student(bool remembering = false) : Driver(remembering) {
        if (!remembering) {
            QDir(qt(dataPath("homework"))).removeRecursively();
        }
        window().commands().motion->setChecked(false);
    }

    void choose(const char* assignment) {
        window().findChild<QAction*>(assignment)->trigger();
        waitUntilIdle();
    }

    void paste(const std::string& text) {
        click("Fragment code");
        QGuiApplication::clipboard()->setText(qt(text));
        key(Qt::Key_A, Qt::ControlModifier);
        key(Qt::Key_V, Qt::ControlModifier);
    }

    std::string code() {
        return dynamic_cast<const ShaderText&>(*std::get<FileValue>(value("fragment")).content)
            .text;
    }

    /// Empty while it is not shown.
    std::string label(const QString& name) {
        return shows(name) ? qobject_cast<QLabel*>(find(name))->text().toStdString() : "";
    }

    double marksFor(const std::string& assignment, const std::string& path,
                    const std::string& name = "") {
        return Judge(readHomework(assignment, name), window().labs().opener(),
                     painterOn(lab().workspace.device()))
            .markFile(path)
            .score();
    }
};

} // namespace

class HomeworkWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aStudentIsToldTheirMistakeMendsItAndHandsIn() {
        Scratch scratch;
        const std::string right = readFile(sample("tint/solution.frag"), mebibyte);
        Student student;
        student.drop(sample("tint-packed/assignment.md"));
        student.key(Qt::Key_PageDown);
        QTRY_VERIFY_WITH_TIMEOUT(student.label("verdict").ends_with("differs from the target."),
                                 patience);
        QVERIFY(student.shows("Your picture, the target and the difference"));

        student.paste(replaceAll(right, "* 0.5 + 0.5", "* 1.0"));
        QTRY_COMPARE_WITH_TIMEOUT(student.label("mistake"), "The range is unchanged", patience);
        student.lab().workspace.set("model", std::string("cube")); // which the check ignores
        student.paste(right);
        QTRY_VERIFY_WITH_TIMEOUT(student.shows("passed"), patience);
        QVERIFY(!student.shows("mistake"));

        student.click("Finish");
        QTRY_COMPARE_WITH_TIMEOUT(student.label("total"), "So far: 4 of 4 points.", patience);
        student.window().saveStateTo(scratch.path("mine.pinhole"));
        QCOMPARE(student.marksFor(sample("tint"), scratch.path("mine.pinhole")), 4.0);
    }

    void workSurvivesStepsResetAndClosing() {
        std::string typed;
        {
            Student student;
            student.choose("blinn-phong");
            student.key(Qt::Key_PageDown);
            typed = student.code() + "// half typed (";
            student.paste(typed);
            student.click("Next");
            QCOMPARE(student.code(), typed);
            student.window().commands().reset->trigger();
            QCOMPARE(student.code(), typed);
            typed += "more";
            student.paste(typed);
            student.window().close();
        }
        Student student(true);
        student.window().openLastPlace();
        student.waitUntilIdle();
        QCOMPARE(student.lab().player.index(), 1);
        QCOMPARE(student.code(), typed);

        student.open("shaders");
        QVERIFY(student.lab().player.desk() == nullptr);
        student.choose("blinn-phong");
        QCOMPARE(student.code(), typed);
        student.click("Start again");
        QVERIFY(student.code() != typed);
        student.window().commands().undo->trigger();
        QCOMPARE(student.code(), typed);
    }

    void workFromAnotherWindowIsKept() {
        Student student;
        student.choose("blinn-phong");
        student.key(Qt::Key_PageDown);
        const QDir folder(qt(dataPath("homework")));
        const auto typeAndSave = [&](const std::string& text) {
            student.paste(text);
            student.lab().page.flush();
            Backlog::shared().settle();
            return folder.entryInfoList(QDir::Files, QDir::Name);
        };
        const auto bytesOf = [](const QFileInfo& file) {
            return readFile(file.filePath().toStdString(), maxHandInBytes);
        };
        const QFileInfo saved = typeAndSave("// theirs").at(0);
        const std::string theirs = bytesOf(saved);
        QCOMPARE(typeAndSave("// mine").size(), 1);

        writeFile(saved.filePath().toStdString(), theirs);
        const QFileInfoList files = typeAndSave("// mine, and more");
        QCOMPARE(files.size(), 2);
        QVERIFY(bytesOf(files[files[0] == saved ? 1 : 0]) == theirs);
        QVERIFY(bytesOf(saved) != theirs);
        QCOMPARE(typeAndSave("// and yet more").size(), 2);
    }

    void answersToAllTasksTravelInOneFile() {
        Scratch scratch;
        {
            Student student;
            student.choose("camera");
            student.key(Qt::Key_PageDown);
            student.lab().workspace.set("eye", Numbers{3, 1, 4});
            student.key(Qt::Key_PageDown);
            QCOMPARE(student.text("eye"), "0,1,5"); // this task's own
            student.lab().workspace.set("fov", 33.4);
            student.lab().workspace.set("eye", Numbers{1, 1, 1});
            student.window().saveStateTo(scratch.path("mine.pinhole"));
            QCOMPARE(student.marksFor("camera", scratch.path("mine.pinhole")), 5.0);
        }
        Student elsewhere;
        elsewhere.drop(scratch.path("mine.pinhole"));
        QTRY_COMPARE_WITH_TIMEOUT(elsewhere.label("total"), "So far: 5 of 10 points.", patience);
        elsewhere.key(Qt::Key_PageDown);
        QCOMPARE(elsewhere.text("eye"), "3,1,4");
    }

    void numbersWaitForAName() {
        Scratch scratch;
        const std::string path = scratch.write(
            "assignment.md",
            "---\nformat: 1\nlab: pipeline\nassignment: own\n---\n"
            "```numbers\nangle = 40 to 139\n```\n## Widen\n```set\nturn = <<angle>>\n```\n"
            "```task\npoints = 1\nanswer = fov\n```\n```check\nfov = <<angle>>\n```\n"
            "```solution\nfov = <<angle>>\n```\n");
        Student student;
        student.drop(path);
        student.key(Qt::Key_PageDown);
        QVERIFY(student.lab().player.step() == nullptr);
        student.click("Your name");
        student.type("Ada Byron");
        student.key(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(student.shows("total"), patience);
        student.click("Start");
        student.lab().workspace.set("fov", student.value("turn"));
        QTRY_VERIFY_WITH_TIMEOUT(student.shows("passed"), patience);
        student.window().saveStateTo(scratch.path("ada.pinhole"));
        QCOMPARE(student.marksFor(path, scratch.path("ada.pinhole"), "byronada"), 1.0);
        QCOMPARE(student.marksFor(path, scratch.path("ada.pinhole"), "Someone Else"), 0.0);
    }

    void aCopyWithoutItsTargetsIsRefused() {
        Scratch scratch;
        scratch.write("starter.frag", readFile(sample("tint-packed/starter.frag"), mebibyte));
        Student student;
        student.drop(scratch.write("assignment.md",
                                   readFile(sample("tint-packed/assignment.md"), mebibyte)));
        QVERIFY(student.window().lab() == nullptr);
        VERIFY_CONTAINS(student.window().banner().text().toStdString(), "targets/1.json");
    }
};

PINHOLE_TEST(HomeworkWindowTest, Needs::Display)
#include "homework_window_test.moc"
