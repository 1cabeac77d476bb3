#pragma once

#include "core/simulation.h"
#include "core/sound.h"

#include <deque>

namespace pinhole {

/// What every game has. The window builds its menus, options and best scores on these keys.
class Game : public Simulation {
public:
    enum class State { Playing, Won, Lost };

    /// Auto is Low on a software renderer and High on a GPU.
    enum class Quality { Auto, Low, High };

    int level = 1;
    int seed = 1;
    bool autoplay = false;
    bool underTheHood = false;
    Quality quality = Quality::Auto;

    State state = State::Playing;
    int score = 0;

    void start() override;
    void changed(std::string_view key) override;
    [[nodiscard]] bool moving() const override { return !finished(); }
    [[nodiscard]] bool finished() const override { return state != State::Playing; }

    [[nodiscard]] virtual std::string levelName(int /*number*/) const { return ""; }

    /// One sentence for the menus: what wins this level or, once it is over, how it went.
    [[nodiscard]] virtual std::string briefing() const = 0;

    /// Whether the mouse turns the player's head.
    [[nodiscard]] virtual bool hasMouseLook() const { return false; }

    /// The settings that turn it this many degrees to the right, and down.
    [[nodiscard]] virtual std::vector<Assignment> turned(vec2 /*degrees*/) const { return {}; }

    /// Where the player drags to look, a drag that begins with this button holds it down as well.
    [[nodiscard]] virtual std::string_view draggedButton() const { return {}; }

    /// Whether the level comes from the setting `level_file`. No score is kept for such a one.
    [[nodiscard]] virtual bool playsLevelFile() const { return false; }

    /// Whether a change of this setting in the options starts the level again.
    [[nodiscard]] virtual bool restartsFor(std::string_view /*key*/) const { return false; }

    /// How many sounds it has made, and the last few of them, oldest first.
    [[nodiscard]] uint64_t soundCount() const { return soundCount_; }
    [[nodiscard]] const std::deque<Sound>& recentSounds() const { return recentSounds_; }

    /// Sounds are no part of the state.
    void play(const Sound& sound);

protected:
    /// Declares the members above. Call it from declare(). A game of no levels is open-ended, and
    /// has no `level`, `state` or `score`.
    void declareGame(Schema& schema, int levelCount);

    /// Sets up `level` from `seed`, whenever either is assigned.
    virtual void startLevel() = 0;

private:
    uint64_t soundCount_ = 0;
    std::deque<Sound> recentSounds_;
};

} // namespace pinhole
