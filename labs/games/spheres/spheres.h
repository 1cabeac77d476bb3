#pragma once

#include "core/game.h"
#include "labs/games/spheres/bot.h"
#include "labs/games/spheres/effects.h"
#include "labs/games/spheres/levels.h"
#include "labs/games/spheres/showcase.h"

namespace pinhole::spheres {

enum class Difficulty { Easy, Normal, Hard };

inline constexpr Ink inkOfPower = Ink::Orange;
inline constexpr Ink inkOfPlayer = Ink::Teal;
inline constexpr Ink inkOfEnemy = Ink::Purple;

/// From the last explosion to the menu.
inline constexpr int curtainTicks = 130;

/// An event that is still on show.
struct Moment {
    Event event;
    int tick = 0;
    int chain = 0; ///< 2 for the second enemy that one push destroys
};

/// Two pairs of buttons, which give a direction on the screen.
struct Pad {
    Button left;
    Button right;
    Button up;
    Button down;

    [[nodiscard]] vec2 direction() const;
};

class Spheres final : public Game {
public:
    enum class Working {
        Auto,
        Cost,
        Ray,
        Slowing,
        Path,
        Bounce,
        Impulse,
        Shares,
        Growth,
        Cracks,
        Bot
    };

    // Settings
    vec2 pointer{0};
    Viewpoint viewpoint;
    Difficulty difficulty = Difficulty::Normal;
    bool glow = true;
    bool depthCues = true;
    bool testScene = false;
    Practice practice = Practice::Off;
    float practiceStrength = 30;
    Working working = Working::Auto;

    // State
    int ticks = 0;
    Arena arena;
    int charge = 0; ///< per cent; 0 while the button is up
    int pushes = 0;
    int destroyed = 0;
    int longestChain = 0;
    float peakStrength = 0;
    std::optional<int> decidedAt; ///< the tick in which the level was won or lost
    std::optional<Event> latestHit;
    std::vector<Moment> moments;
    Effects effects;
    std::optional<Showcase> showcase;
    Bot bot;
    Viewpoint viewpointBefore; ///< one tick ago, for drawing between ticks

    // What letting go now would do or, while the button is up, what a full push would.
    Aim aim;
    Forecast forecast;
    std::optional<int> chargeToDestroy;

    // Read-outs
    float strength = 0;
    float radius = 0;
    vec3 position{0};
    float speed = 0;
    float power = 0;
    int enemies = 0;
    int aimedEnemy = 0;
    std::optional<vec3> aimedContact;
    float pushPower = 0;
    float pushReach = 0;
    float hitSpeed = 0;
    float hitImpulse = 0;
    float hitDealt = 0;
    float hitTaken = 0;
    int hitBounces = 0;

    void declare(Schema& schema) override;
    void changed(std::string_view key) override;
    void refresh() override;
    void tick() override;
    void hashState(Hash& hash) const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::string levelName(int number) const override {
        return std::string(levelNumbered(number).name);
    }
    [[nodiscard]] std::string briefing() const override;

    [[nodiscard]] const Level& design() const { return levelNumbered(level); }
    [[nodiscard]] bool practicing() const { return practice != Practice::Off && !testScene; }
    [[nodiscard]] bool mayPush() const { return !decidedAt && !testScene; }

    /// For the strength that is left and the pushes under par, once the level is won.
    [[nodiscard]] int bonus() const;

private:
    void declareSettings(Schema& schema);
    void declareActions(Schema& schema);
    void declareReadouts(Schema& schema);
    void declareButtons(Schema& schema);

    void startLevel() override;
    void setUpArena();
    void adoptDifficulty();
    void letBotPlay();
    void movePointer();
    void pointAtNextEnemy();
    void chargeOrPush();
    void push(float withPower);
    void orbit();
    void runShowcase();
    void reportEvents();
    void tally(const Event& event);
    void judge();
    [[nodiscard]] int scored(float points) const;

    Pad orbit_;
    Pad aim_;
    Button push_;
    Button cancel_;
    Button nextEnemy_;

    vec2 orbitSpeed_{0}; ///< degrees in a tick
    int aimingTicks_ = 0;
    bool cancelled_ = false;                  ///< until the push button comes up
    size_t chosenEnemy_ = Arena::playerIndex; ///< by the key, since the last push
    float scoreFactor_ = 1;
    int chain_ = 0;
    int bounces_ = 0; ///< the player's, since the last push
};

} // namespace pinhole::spheres
