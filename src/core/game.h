#pragma once

#include "core/simulation.h"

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

    [[nodiscard]] virtual std::string levelName(int number) const = 0;

    /// One sentence for the menus: what wins this level or, once it is over, how it went.
    [[nodiscard]] virtual std::string briefing() const = 0;

protected:
    /// Declares the members above. Call it from declare().
    void declareGame(Schema& schema, int levelCount);

    /// Sets up `level` from `seed`, whenever either is assigned.
    virtual void startLevel() = 0;
};

} // namespace pinhole
