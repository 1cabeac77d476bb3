// A kill, a full disk or a folder that cannot be written must leave what was there, and be told.
#include "assets/export.h"
#include "assets/images.h"
#include "core/files.h"
#include "course/hand_in.h"
#include "course/pack.h"
#include "course/record_book.h"
#include "storage/staged_folder.h"
#include "storage/whole_file.h"
#include "tests/support/test.h"
#include "ui/authoring/capture.h"
#include "ui/authoring/frame_sink.h"
#include "ui/authoring/lesson_file.h"
#include "ui/handout/handout.h"
#include "ui/homework/painter.h"
#include "ui/labs.h"

#include <csignal>
#include <filesystem>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace pinhole;
using namespace pinhole::test;
namespace fs = std::filesystem;

/// Stands in for the C library's. With QUOTA_AT_SYNC it acts as a network folder that is full.
extern "C" int fsync(int fd) {
    if (qEnvironmentVariableIsSet("QUOTA_AT_SYNC")) {
        errno = EDQUOT;
        return -1;
    }
    return static_cast<int>(syscall(SYS_fsync, fd));
}

namespace {

/// While it lasts, no file can grow past this size.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

/// Runs `work` in a process of its own. Returns the exit status, or less than 0 for a signal.
int inChild(const std::function<int()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        int status = 100;
        errorFrom([&] { status = work(); });
        _exit(status);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

int killedAt(rlim_t bytes, const std::function<void()>& work) {
    return inChild([&] {
        const FullDisk disk(bytes);
        std::ignore = std::signal(SIGXFSZ, [](int) { std::ignore = raise(SIGKILL); });
        work();
        return 0;
    });
}

enum class Hidden { Count, Ignore };

/// The name of all that is below the folder, and a digest of each file.
std::string listing(const std::string& folder, Hidden hidden = Hidden::Count) {
    std::vector<std::string> lines;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder).string();
        const std::string bytes = entry.is_directory() ? "" : readFile(entry.path(), mebibyte);
        if (hidden == Hidden::Count || name.find(StagedFolder::prefix) == std::string::npos) {
            lines.push_back(concat(name, " ", bytes.size(), " ", std::hash<std::string>()(bytes)));
        }
    }
    std::ranges::sort(lines);
    return join(lines, "\n");
}

void quietly(double /*fraction*/) {}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

    /// Each writes into `folder`. A later turn replaces the first, or makes a new folder beside it.
    void write(const QString& what, const std::string& folder, int turn) {
        const std::string fresh = concat(folder, "/new-", turn);
        const std::string tint = checkoutPath("tests/samples/assignments/tint");
        Session lab = labs_.open("vectors");
        lab.set("u", Numbers{1, 2, static_cast<double>(turn)});
        const Image picture(ivec2(8 * turn));
        const std::string text = "---\nformat: 1\nlab: vectors\n---\n## One\n";
        if (what == "state") {
            prepareSave(lab, folder + "/a.pinhole")();
        } else if (what == "hand-in") {
            const Homework homework = readHomework("camera");
            const Session pipeline = labs_.open(homework.lesson.lab);
            writeHandIn(homework, (turn == 1 ? starterOf : solutionOf)(homework, pipeline),
                        pipeline, folder + "/a.pinhole");
        } else if (what == "picture") {
            writePng(picture, folder + "/a.png");
        } else if (what == "export") { // of which the first file fits
            const auto make = [turn](const std::string& stem) {
                return std::vector<ExportedFile>{{"", concat(turn)},
                                                 {stem + ".mtl", std::string(100 * turn, 'x')}};
            };
            prepareExport({.make = make}, folder + "/a.obj")();
        } else if (what == "captured step") {
            if (turn == 1) {
                writeFile(folder + "/a.md", text);
            }
            captureStep(folder + "/a.md", PosedScene(lab), {concat("Step ", turn)}, labs_.opener());
        } else if (what == "lesson's copy") {
            copyLesson(Labs::lessonOf(entryNamed("vectors")), lab.schema(), labs_.assets(), fresh);
        } else if (what == "assignment's copy") {
            copyHomework(tint, fresh);
        } else if (what == "frames") {
            const auto sink = openFrameSink(fresh, picture.size, 1);
            sink->add(picture);
            sink->add(picture);
            sink->finish();
        } else if (what == "pack") {
            packHomework(tint, folder + "/copy", labs_.opener(), painterFor(labs_));
        } else if (what == "handout") {
            writeHandout(parseLesson(text, "a.md"), lab, labs_.device(), folder + "/a.pdf", {},
                         quietly);
        }
    }

    /// A process that has forked cannot draw.
    static void addWriters(bool thoseThatDraw) {
        QTest::addColumn<QString>("what");
        QStringList all{"state",         "hand-in",       "picture",           "export",
                        "captured step", "lesson's copy", "assignment's copy", "frames"};
        if (thoseThatDraw) {
            all += {"pack", "handout"};
        }
        for (const QString& what : all) {
            QTest::newRow(qPrintable(what)) << what;
        }
    }

    Labs labs_{Labs::Measuring::Never};

private slots:
    void aKillInMidWriteLeavesWhatWasThere_data() { addWriters(false); }
    void aKillInMidWriteLeavesWhatWasThere() {
        QFETCH(QString, what);
        const Scratch scratch;
        write(what, scratch.path(), 1);
        const std::string before = listing(scratch.path());
        QCOMPARE(killedAt(40, [&] { write(what, scratch.path(), 2); }), -SIGKILL);
        QCOMPARE(listing(scratch.path(), Hidden::Ignore), before);
        write(what, scratch.path(), 2);
        QVERIFY(listing(scratch.path(), Hidden::Ignore) != before);
    }

    void aReadOnlyFolderIsTold_data() { addWriters(false); }
    void aReadOnlyFolderIsTold() {
        QFETCH(QString, what);
        const Scratch scratch;
        write(what, scratch.path(), 1);
        const std::string before = listing(scratch.path());
        fs::permissions(scratch.path(), static_cast<fs::perms>(0555));
        const int status = inChild([&] {
            constexpr uid_t nobody = 65534;
            if (geteuid() == 0 && seteuid(nobody) != 0) { // root may write anywhere
                return 2;
            }
            const std::string said = errorFrom([&] { write(what, scratch.path(), 2); });
            return said.ends_with("cannot be written: permission denied") ? 0 : 1;
        });
        fs::permissions(scratch.path(), fs::perms::owner_all);
        if (status == 2) {
            QSKIP("there is no ordinary user to become");
        }
        QCOMPARE(status, 0);
        QCOMPARE(listing(scratch.path()), before);
    }

    void aFullDiskIsToldAndChangesNothing_data() { addWriters(true); }
    void aFullDiskIsToldAndChangesNothing() {
        QFETCH(QString, what);
        const Scratch scratch;
        write(what, scratch.path(), 1);
        const std::string before = listing(scratch.path());
        const std::string said = errorFrom([&] {
            const FullDisk disk(40);
            write(what, scratch.path(), 2);
        });
        VERIFY_CONTAINS(said, "cannot be written: file too large");
        QVERIFY2(said.find(StagedFolder::prefix) == std::string::npos, said.c_str());
        QCOMPARE(listing(scratch.path()), before);
    }

    /// Qt holds back up to 16 KB, and sends more than that at once.
    void aFileOfAnySizeIsWholeOrNotThere() {
        Scratch scratch;
        for (const size_t size : {1, 4096, 16'384, 16'385, 100'000}) {
            const std::string path = scratch.write("a", "before");
            const std::string bytes(size, 'x');
            const auto attempt = [&](size_t room) {
                const FullDisk disk(room);
                return errorFrom([&] { writeFile(path, bytes); });
            };
            VERIFY_CONTAINS(attempt(size - 1), "cannot be written");
            QCOMPARE(readFile(path, mebibyte), "before");
            QCOMPARE(attempt(size), "no error");
            QVERIFY(readFile(path, mebibyte) == bytes);
        }
    }

    void aQuotaThatShowsOnlyAtTheSyncIsTold() {
        Scratch scratch;
        const std::string path = scratch.write("a", "before");
        qputenv("QUOTA_AT_SYNC", "1");
        const std::string message = errorFrom([&] { writeFile(path, "after"); });
        qunsetenv("QUOTA_AT_SYNC");
        VERIFY_CONTAINS(message, "cannot be written: disk quota exceeded");
        QCOMPARE(readFile(path, mebibyte), "before");
    }

    void stagedFilesArriveTogetherOrNotAtAll() {
        Scratch scratch;
        scratch.write("other", "stays");
        scratch.write("b", "SQLite format 3");
        const std::string before = listing(scratch.path());
        const auto stage = [&](const std::string& folder) {
            StagedFolder staged(folder);
            for (const char* name : {"a", "b", "c"}) {
                staged.add(name, name);
            }
            staged.commit();
        };
        VERIFY_CONTAINS(errorFrom([&] { stage(scratch.path()); }), "is not written over");
        QCOMPARE(listing(scratch.path()), before);
        stage(scratch.path("deep/er/"));
        QCOMPARE(readFile(scratch.path("deep/er/c"), mebibyte), "c");
        QVERIFY(fs::status(scratch.path("deep/er")).permissions() ==
                fs::status(scratch.path("deep")).permissions());
    }

    void progressThatMetAFullDiskIsStoredLater() {
        const Scratch scratch;
        const std::string path = scratch.path("progress.sqlite");
        {
            RecordBook book(path);
            book.finishStep("lab", "one");
            {
                const FullDisk disk(0);
                book.finishStep("lab", "two");
                book.finishLevel("game", 1, 70, true);
            }
            VERIFY_CONTAINS(book.problem(), "progress is not being saved");
            QVERIFY(RecordBook(path).isFinished("lab", "one"));
            book.finishStep("lab", "three");
            QCOMPARE(book.problem(), "");
            QVERIFY(RecordBook(path).isFinished("lab", "two"));
            QCOMPARE(RecordBook(path).level("game", 1).bestScore, 70);
            const FullDisk disk(0);
            book.finishStep("lab", "four"); // which only its end can store
        }
        QVERIFY(RecordBook(path).isFinished("lab", "four"));
    }

    void aKillInMidWriteLeavesProgressWhole() {
        const Scratch scratch;
        const std::string path = scratch.path("progress.sqlite");
        RecordBook(path).finishStep("lab", "one");
        // In its journal, and then in the file itself as that grows.
        for (const rlim_t bytes : {600, 40'000}) {
            QCOMPARE(
                killedAt(bytes,
                         [&] { RecordBook(path).finishStep("lab", std::string(50'000, 'x')); }),
                -SIGKILL);
            const RecordBook again(path);
            QCOMPARE(again.problem(), "");
            QVERIFY(again.isFinished("lab", "one"));
        }
    }

    void progressThatIsDamagedWithinIsLeftAlone() {
        Scratch scratch;
        RecordBook(scratch.path("good")).finishLevel("game", 1, 70, true);
        const std::string good = readFile(scratch.path("good"), mebibyte);
        constexpr size_t page = 4096;
        for (size_t at = page; at < good.size(); at += page) {
            for (const std::string& bytes :
                 {good.substr(0, at), std::string(good).replace(at, page, page, 'x')}) {
                {
                    RecordBook book(scratch.write("bad", bytes));
                    book.finishStep("lab", "one");
                    VERIFY_CONTAINS(book.problem(), "the file is damaged");
                }
                QVERIFY(readFile(scratch.path("bad"), mebibyte) == bytes);
            }
        }
    }
};

PINHOLE_TEST(StorageTest, Needs::Fonts)
#include "storage_test.moc"
