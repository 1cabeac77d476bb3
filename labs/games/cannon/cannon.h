#pragma once

#include "core/game.h"
#include "geometry/model.h"
#include "labs/games/cannon/bot.h"
#include "labs/games/cannon/bunny.h"
#include "labs/games/cannon/fit.h"

namespace pinhole::cannon {

enum class Difficulty { Easy, Normal, Hard, Frantic };
enum class Practice { Off, Sitting, Hopping };
enum class Focus { Field, Cannon, Strip, Bunny };

inline constexpr Ink inkOfAngle = Ink::Orange;
inline constexpr Ink inkOfSpeed = Ink::Purple;
inline constexpr Ink inkOfTime = Ink::Teal;

/// The velocity is drawn as an arrow to where it alone would take the ball in this time.
inline constexpr double arrowSeconds = 0.4;

/// A ball in the air. It flies on through bunnies, until the ground or a wall stops it.
struct Shot {
    Launch launch;
    double firedAtTick = 0; ///< on the game's clock
    double duration = 0;
    int hits = 0;
    vec3 testedAt{0}; ///< where it was at the last test for hits

    [[nodiscard]] double firedAt() const { return firedAtTick / ticksPerSecond; }
    [[nodiscard]] dvec3 positionAt(double time) const {
        return launch.positionAt(std::clamp(time - firedAt(), 0.0, duration));
    }
};

/// Something that has just happened. All the flashes and particles are drawn from these.
struct Event {
    enum class Kind { Fired, Hit, Landed, Blocked, Burrowed };

    Kind kind = Kind::Fired;
    double time = 0;
    vec3 position{0};
    vec3 velocity{0}; ///< of the ball

    // Of a hit
    int points = 0;
    int chain = 0; ///< 2 for the second bunny that one ball hits
    std::optional<Bunny> bunny;
};

/// A pair of buttons that moves a number: finely at a tap, and faster the longer one is held.
struct Dial {
    Button less;
    Button more;
    int heldTicks = 0; ///< negative for `less`

    [[nodiscard]] int direction() const { return (more.down() ? 1 : 0) - (less.down() ? 1 : 0); }

    [[nodiscard]] bool inUse() const { return direction() != 0 || heldTicks != 0; }

    /// How many fine steps it turns in this tick.
    int turn();
};

class Cannon final : public Game {
public:
    // Settings
    double angle = 45;
    double speed = 12;
    bool preview = true;
    Difficulty difficulty = Difficulty::Normal;
    File<Model> model{.path = "bunny"};
    double modelYaw = 0;

    // Settings for the lesson
    Practice practice = Practice::Off;
    Focus focus = Focus::Field;
    double explode = 0;
    bool strips = false;
    int stripLength = 12;
    bool swept = true;
    int testInterval = 1;
    bool showsFormulas = true;
    OrbitCamera bench{.target = {0, 1.65F, 0}, .yaw = 24, .pitch = 16, .distance = 7.5F};

    // State
    double clock = 0; ///< game time, in ticks of normal difficulty
    double deadline = 0;
    std::optional<double> decidedAt; ///< when the round was won or lost
    dvec3 position{0};               ///< of the cannon, on the ground
    int row = 0;
    double loadedAt = 0;
    int fired = 0;
    int hits = 0;
    int streak = 0; ///< hits since the last ball that hit nothing
    std::vector<Bunny> bunnies;
    std::vector<Shot> shots;
    std::optional<Shot> latest;
    std::vector<Event> events;
    Plan plan;
    Fit fit;

    /// The cannon one tick ago, for drawing between ticks.
    struct {
        dvec3 position{0};
        double angle = 0;
    } before;

    // Read-outs
    double timeLeft = 0;
    double shotTime = 0;
    dvec3 shotOffset{0};
    double hitTime = 0;
    double aimRange = 0;
    double aimLevelRange = 0;
    double aimRise = 0;
    vec3 muzzle{0};
    int stripTriangles = 0;

    void declare(Schema& schema) override;
    void start() override;
    void changed(std::string_view key) override;
    void refresh() override;
    void tick() override;
    [[nodiscard]] bool moving() const override;
    void hashState(Hash& hash) const override;
    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Handle> handles(std::string_view view) const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::string levelName(int number) const override {
        return std::string(rounds()[number - 1].name);
    }
    [[nodiscard]] std::string briefing() const override;

    [[nodiscard]] const Round& round() const { return rounds()[level - 1]; }
    [[nodiscard]] bool practicing() const { return practice != Practice::Off; }
    [[nodiscard]] double now() const { return clock / ticksPerSecond; }

    /// Seconds of game time to a real second.
    [[nodiscard]] double pace() const;

    [[nodiscard]] double lastTestAt() const {
        return now() - ticksSinceTest_ * pace() * secondsPerTick;
    }

    /// Where the cannon may drive.
    [[nodiscard]] Span yard() const { return round().penAround(round().start); }

    [[nodiscard]] int multiplier() const { return std::min(1 + streak / 2, maxMultiplier); }
    [[nodiscard]] bool goalMet() const { return hits >= round().goal; }
    [[nodiscard]] std::optional<int> ballsLeft() const;
    [[nodiscard]] bool loaded() const { return mayFire() && now() >= loadedAt; }

    /// What firing now would give. The preview, the bot and the real shot all come from here.
    [[nodiscard]] Shot nextShot() const;

    /// Until a ball meets the ground, or a wall that is `margin` thicker all round.
    [[nodiscard]] double flightTimeOf(const Launch& launch, float margin = 0) const;

private:
    void declareAiming(Schema& schema);
    void declareLesson(Schema& schema);
    void declareReadouts(Schema& schema);
    void declareButtons(Schema& schema);

    void startLevel() override;
    [[nodiscard]] bool mayFire() const;
    void fire();
    void pressButtons(const Intent& intent);
    void obeyButtons();
    void moveBunnies();
    void addBunny(double appearsAt);
    void testHits();
    void award(Shot& shot, const Bunny& bunny, vec3 place);
    void landShots();
    void judge();

    /// Keeps the event for the renderer, and plays its sound.
    void report(const Event& event);
    void playAt(std::span<const Sound> parts, double x = 0, float pitchFactor = 1);

    Dial drive_;
    Dial rows_;
    Dial elevation_;
    Dial powder_;
    Button turnAbout_;
    Button trigger_;

    Random random_;
    int bunniesSoFar_ = 0;
    double nextBunnyAt_ = 0;
    int ticksSinceTest_ = 0;
    uint64_t fittedModel_ = 0; ///< the fingerprint of the one that `fit` is for
};

} // namespace pinhole::cannon
