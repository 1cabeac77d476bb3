#include "audio/mixer.h"
#include "audio/player.h"
#include "tests/support/test.h"

#include <QLoggingCategory>
#include <QRegularExpression>
#include <QSemaphore>
#include <atomic>

using namespace pinhole;
using namespace pinhole::audio;
using namespace pinhole::test;

namespace {

constexpr int patience = 30'000; ///< milliseconds

/// What a Recorder took. Read `samples` only once it has been closed.
struct Tape {
    size_t length = 0;
    std::vector<Sample> samples;
    std::atomic<int> closings = 0;
};

/// Takes samples until the tape is full, and then no more, as a device that is unplugged does.
class Recorder final : public Output {
public:
    explicit Recorder(Tape& tape) : tape_(tape) {}
    ~Recorder() override { ++tape_.closings; }

    [[nodiscard]] size_t room() const override { return tape_.length - tape_.samples.size(); }
    void write(std::span<const Sample> samples) override {
        tape_.samples.insert(tape_.samples.end(), samples.begin(), samples.end());
    }

private:
    Tape& tape_;
};

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void theOutputIsOpenOnlyWhileNeeded() {
        Tape tape{.length = sampleRate / 10};
        std::atomic opened = 0;
        const auto open = [&] {
            ++opened;
            return std::make_unique<Recorder>(tape);
        };
        std::make_unique<Player>(open).reset();
        QCOMPARE(opened.load(), 0);

        const Sound sound{.seconds = 0.2F, .pan = 0.3F};
        auto player = std::make_unique<Player>(open);
        player->play(sound);
        QTRY_COMPARE_WITH_TIMEOUT(tape.closings.load(), 1, patience);
        Mixer mixer;
        mixer.add(sound);
        std::vector<Sample> expected(tape.length);
        mixer.fill(expected);
        QVERIFY(tape.samples == expected);

        player->play(sound);
        player.reset();
        QCOMPARE(opened.load(), 2);
        QCOMPARE(tape.closings.load(), 2);
    }

    void aSlowDeviceHoldsNobodyUp() {
        QSemaphore played;
        bool playedFirst = false;
        {
            Player player([&] {
                playedFirst = played.tryAcquire(1, patience);
                return nullptr;
            });
            player.play({});
            played.release();
        }
        QVERIFY(playedFirst);
    }

    void aMissingDeviceIsSoughtOnceAndQuietly() {
        QLoggingCategory::setFilterRules("default.warning=true");
        QTest::failOnWarning(QRegularExpression(".*"));
        int sought = 0;
        {
            Player player([&] {
                ++sought;
                qWarning("no sound server");
                return nullptr;
            });
            for (int i = 0; i < 10; ++i) {
                player.play({});
            }
        }
        QCOMPARE(sought, 1);
    }

    void aMissingPlugInGivesNoOutput() { QVERIFY(!openSpeaker(Scratch().path())); }
};

PINHOLE_TEST(PlayerTest, Needs::Nothing)
#include "player_test.moc"
