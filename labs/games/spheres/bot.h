#pragma once
// The bot tries pushes on copies of the arena, and then makes the best with a pointer and a button.

#include "labs/games/spheres/aim.h"

namespace pinhole {
class Hash;
}

namespace pinhole::spheres {

inline constexpr std::array triedCharges{30, 44, 58, 72, 86, fullCharge};

/// What a player has under the hands.
struct Controls {
    vec2 pointer{0};
    bool pushing = false;
    bool orbiting = false;
};

/// What a player sees.
struct Sight {
    const Arena& arena;
    Viewpoint viewpoint;
    bool cameraStill = true;
    vec2 pointer{0};
    int charge = 0;
};

struct Plan {
    vec2 pointer{0};
    int charge = 0;
    float outlook = 0;
};

/// Roughly the strength that would be left after fighting the enemies from the lightest up.
/// Below 0, it is minus the strength that they would still have.
float outlookOf(const Arena& arena);

class Bot {
public:
    enum class Phase { Waiting, Thinking, Aiming, Charging };

    /// Call it once a tick.
    Controls play(const Sight& sight);

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const std::optional<Plan>& plan() const { return plan_; }

    /// The best plan for each aim tried so far.
    [[nodiscard]] const std::vector<Plan>& tried() const { return tried_; }

    void addTo(Hash& hash) const;

private:
    void listAims(const Sight& sight);
    void tryNextAim(const Sight& sight);

    Phase phase_ = Phase::Waiting;
    int ticksWaited_ = 0;
    std::vector<vec2> untried_;
    std::vector<Plan> tried_;
    std::optional<Plan> plan_;
};

} // namespace pinhole::spheres
