// A monkey goes once over the whole catalogue or, with PINHOLE_MONKEY_MINUTES, round and round for
// that long. PINHOLE_MONKEY_SEED picks other moves, and PINHOLE_MONKEY_LOG prints each.
#include "core/files.h"
#include "tests/ui/monkey.h"
#include "ui/presenter/presenter.h"

#include <QDesktopServices>

#include <iostream>

#include <malloc.h>

using namespace pinhole;
using namespace pinhole::test;

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/allocator_interface.h>
#include <sanitizer/lsan_interface.h>

extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1.so\n"      // Qt's accessibility bridge opens the bus
           "leak:libfontconfig.so\n"; // it holds offsets, which do not look like pointers
}
#endif

namespace {

const std::chrono::minutes duration(qEnvironmentVariableIntValue("PINHOLE_MONKEY_MINUTES"));
const int movesInALab = duration.count() > 0 ? 40 : 12;
constexpr QSize smallWindow(900, 560); // fewer pixels, for more moves

// With threads, llvmpipe queues frames, and each slot of the queue keeps its last frame's textures.
// That moves the heap by up to 100 MiB, which would hide a leak. It reads this as Qt starts.
[[maybe_unused]] const bool unqueued = duration.count() > 0 && qputenv("LP_NUM_THREADS", "0");

double heapMebibytes() {
#ifdef __SANITIZE_ADDRESS__
    return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / mebibyte;
#else
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / mebibyte;
#endif
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

public:
    /// Qt Test would stop it after five minutes.
    MonkeyTest() {
        const std::chrono::milliseconds limit = duration + std::chrono::minutes(30);
        qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number(qint64{limit.count()}));
    }

public slots:
    void ignoreLink(const QUrl& /*link*/) {}

private slots:
    void initTestCase() {
        for (const char* scheme : {"http", "https", "file"}) {
            QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
        }
    }

    void cleanupTestCase() {
        for (const char* scheme : {"http", "https", "file"}) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
#ifdef __SANITIZE_ADDRESS__
        __lsan_do_leak_check(); // by the exit the driver is unloaded, and what it holds looks lost
#endif
    }

    void nothingBreaks() {
        const bool logging = qEnvironmentVariableIsSet("PINHOLE_MONKEY_LOG");
        const QDeadlineTimer end(duration);
        Driver driver;
        driver.window().resize(smallWindow);
        Monkey monkey(driver, qEnvironmentVariableIntValue("PINHOLE_MONKEY_SEED"));
        std::vector<double> heaps;
        do {
            for (const Entry& entry : catalog()) {
                driver.open(entry.id);
                std::string moves = "open " + entry.id;
                for (int i = 0; i < movesInALab; ++i) {
                    const std::string move = monkey.move();
                    moves += "; " + move;
                    if (logging) {
                        std::cerr << entry.id << ": " << move << '\n';
                    }
                }
                driver.waitUntilIdle();
                if (driver.window().lab() != nullptr) {
                    // Whatever was done went through the journal.
                    const Workspace& workspace = driver.lab().workspace;
                    Session replay = workspace.session().fresh();
                    replay.restore(workspace.session().history());
                    QVERIFY2(replay.hash() == workspace.session().hash(), moves.c_str());
                    const std::string errors = join(workspace.device().takeErrors(), ", ");
                    QVERIFY2(errors.empty(), concat(errors, " after ", moves).c_str());
                }
            }
            // Each round is weighed with the same pixels on the screen.
            driver.window().presenter().stop();
            driver.window().showHome();
            driver.window().showNormal();
            driver.window().resize(smallWindow);
            driver.waitUntilIdle();
            const gpu::Device& device = driver.window().device();
            heaps.push_back(heapMebibytes());
            qInfo("round %zu: %.0f MiB on the heap, %d GL objects, %d programs", heaps.size(),
                  heaps.back(), device.countObjects(), device.countPrograms());
#ifdef __SANITIZE_ADDRESS__
            if (logging) {
                __sanitizer_print_memory_profile(99, 400); // who holds it
            }
#endif
        } while (!end.hasExpired());

        // Each lab keeps the place where it was left, so memory wanders. It must not climb.
        if (const auto half = std::ssize(heaps) / 2; half >= 2) {
            QVERIFY(*std::max_element(heaps.begin() + half, heaps.end()) <
                    1.1 * *std::max_element(heaps.begin(), heaps.begin() + half));
        }
    }
};

PINHOLE_TEST(MonkeyTest, Needs::Display)
#include "monkey_test.moc"
