// Which sounds reach the listener, with Cannon as the game.
#include "labs/games/cannon/sounds.h"
#include "tests/support/cannon.h"
#include "tests/support/test.h"
#include "ui/game/game_sound.h"

using namespace pinhole;
using namespace pinhole::cannon;
using namespace pinhole::test;

namespace {

/// Stands where the window does.
struct Ear {
    std::vector<Sound> heard;
    GameSound sound{[this](const Sound& next) { heard.push_back(next); }};

    /// How many sounds are new.
    size_t listen(const Session& session, float volume = 1) {
        const size_t before = heard.size();
        sound.follow(session, volume);
        return heard.size() - before;
    }

    void playOut(Session& session) {
        for (listen(session); !session.simulation().finished(); listen(session)) {
            session.advance(3);
        }
    }

    /// Goes by the first part, and not by its pitch or pan, which vary.
    [[nodiscard]] int count(std::span<const Sound> parts) const {
        const auto shape = [](const Sound& s) {
            return std::tuple(s.timbre, s.glide, s.seconds, s.loudness, s.delay);
        };
        return static_cast<int>(std::ranges::count(heard, shape(parts.front()), shape));
    }
};

} // namespace

class GameSoundTest : public QObject, CannonRange {
    Q_OBJECT

private slots:
    void aSoundIsPlayedOnceAtTheVolume() {
        Ear ear;
        Session session = with({});
        ear.listen(session);
        session.act("fire");
        QCOMPARE(ear.listen(session, 0.5F), sounds::fired.size());
        QCOMPARE(ear.heard.front().loudness, sounds::fired.front().loudness / 4);
        QCOMPARE(ear.listen(session), 0U);

        session.act("fire");
        QCOMPARE(ear.listen(session, 0), 0U);
        QCOMPARE(ear.listen(session), 0U);

        for (int i = 0; i < 50; ++i) {
            session.act("fire");
        }
        QCOMPARE(ear.listen(session), gameOf(session).recentSounds().size());
    }

    void travellingInTimeIsSilent() {
        Ear ear;
        Session session = with({});
        ear.listen(session);
        for (int i = 0; i < 3; ++i) {
            session.advance(50);
            session.act("fire");
            ear.listen(session);
        }
        QCOMPARE(ear.count(sounds::fired), 3);
        session.undo();
        QCOMPARE(ear.listen(session), 0U);
        session.redo();
        QCOMPARE(ear.listen(session), 0U);
        session.seek(10);
        QCOMPARE(ear.listen(session), 0U);
        session.seek(140);
        QCOMPARE(ear.listen(session), 0U);

        // Running on from there plays what happens as it happens.
        session.advance(20);
        ear.listen(session);
        QCOMPARE(ear.count(sounds::fired), 4);
        session.set("level", 2.0);
        QCOMPARE(ear.listen(session), 0U);
    }

    void anotherGameBringsNoOldSounds() {
        Ear ear;
        Session session = with({});
        ear.listen(session);
        Session other = with({});
        other.act("fire");
        session = std::move(other);
        QCOMPARE(ear.listen(session), 0U);
        QCOMPARE(ear.listen(labs_.open("vectors")), 0U);
        QCOMPARE(ear.listen(session), 0U);
    }

    void aWonRoundSoundsEachShotAndHit() {
        Ear ear;
        Session session = with({{"level", 4.0}, {"autoplay", true}});
        ear.playOut(session);
        const Cannon& game = gameOf(session);
        QCOMPARE(ear.heard.size(), game.soundCount());
        QCOMPARE(ear.count(sounds::fired), game.fired);
        QCOMPARE(ear.count(sounds::hit), game.hits);
        QCOMPARE(ear.count(sounds::landed), game.fired - std::ssize(game.shots));
        QVERIFY(ear.count(sounds::balloonPopped) > 0);
        QVERIFY(ear.count(sounds::burrowed) > 0);
        QCOMPARE(ear.count(sounds::won), 1);
        QCOMPARE(ear.count(sounds::lost), 0);
    }

    void aLostRoundCountsDown() {
        for (const std::string difficulty : {"easy", "frantic"}) {
            Ear ear;
            Session session = with({{"difficulty", difficulty}});
            ear.playOut(session);
            QCOMPARE(ear.count(sounds::countdown), 10);
            QCOMPARE(ear.count(sounds::won), 0);
            QCOMPARE(ear.count(sounds::lost), 1);
        }
    }

    void hayOnTheLeftRustlesOnTheLeft() {
        Ear ear;
        Session session = with({{"level", 3.0}, {"angle", 5.0}, {"speed", 25.0}});
        ear.listen(session);
        session.act("fire");
        session.advance(30);
        ear.listen(session);
        QCOMPARE(ear.count(sounds::blocked), 1);
        QCOMPARE(ear.count(sounds::landed), 0);
        const double x = gameOf(session).round().walls.front().x - wallHalfWidth - ballRadius;
        COMPARE_NEAR(ear.heard.back().pan, sounds::panAtEdge * x / fieldEdge, 1e-4);
    }

    void soundsStayOutOfTheHash() {
        const Session session = with({});
        const std::string before = session.hash();
        const_cast<Cannon&>(gameOf(session)).play({});
        QCOMPARE(session.hash(), before);
    }
};

PINHOLE_TEST(GameSoundTest, Needs::Nothing)
#include "game_sound_test.moc"
