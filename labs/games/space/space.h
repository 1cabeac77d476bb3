#pragma once

#include "core/game.h"
#include "geometry/model.h"
#include "labs/games/space/waves.h"

namespace pinhole::space {

enum class Phase { Input, Control, Interaction, Animation, Drawing };
inline constexpr int phaseCount = 5;
inline constexpr std::array<std::string_view, phaseCount> phaseNames{
    "Input", "Control", "Interaction", "Animation", "Drawing"};
inline constexpr int steppedFrames = 3;

inline constexpr Ink inkOfThrust = Ink::Orange;
inline constexpr Ink inkOfGravity = Ink::Purple;
inline constexpr Ink inkOfVelocity = Ink::Teal;

class Space final : public Game {
public:
    enum class Viewpoint { Auto, Cockpit, Chase };
    enum class Views { Scene, Outside, Both };
    enum class Working { Nothing, Loop, Gravity, Turn, Lead, Phases, Forces };

    void declare(Schema& schema) override;
    void changed(std::string_view key) override;
    void refresh() override;
    void tick() override;
    void hashState(Hash& hash) const override;
    [[nodiscard]] bool moving() const override { return !stepping && Game::moving(); }

    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;

    [[nodiscard]] std::string levelName(int number) const override;
    [[nodiscard]] std::string briefing() const override;
    [[nodiscard]] bool hasMouseLook() const override { return true; }
    [[nodiscard]] std::vector<Assignment> turned(vec2 degrees) const override;

    [[nodiscard]] const World& world() const { return world_; }

    /// While stepping, the world as the latest drawing phase saw it.
    [[nodiscard]] const World& drawnWorld() const { return stepping ? drawn_ : world_; }

    /// While stepping, the world before the first phase.
    [[nodiscard]] const World& heldWorld() const { return stepping ? held_ : world_; }

    /// While stepping, the phase that ran last, and how much of it is to be shown.
    [[nodiscard]] std::optional<Phase> lastPhase() const;
    [[nodiscard]] float phaseBlend() const;
    [[nodiscard]] int phasesRun() const;

    [[nodiscard]] bool fliesOwnShip() const { return shipModel->fingerprint != stockShip_; }
    [[nodiscard]] bool seenFromBehind() const;
    [[nodiscard]] vec2 stick() const { return controls_.stick; }

    /// How many of the wave's squadrons have arrived.
    [[nodiscard]] size_t squadronsIn() const { return squadronsIn_; }

    /// When the last enemy, or the player, was destroyed.
    [[nodiscard]] std::optional<double> decidedAt() const { return decidedAt_; }

    File<Model> shipModel{"fighter"};
    Rules rules;
    Practice practice = Practice::Off;
    float practiceDistance = 85;
    bool stepping = false;
    float phase = 0;
    float stepTime = 0.1F;

    Viewpoint viewpoint = Viewpoint::Auto;
    float fieldOfView = 60;
    bool glow = true;
    bool additive = true;
    Views views = Views::Scene;
    Working working = Working::Nothing;
    OrbitCamera outside{.target = {-16, 0, -66}, .yaw = 90, .pitch = 52, .distance = 125};

    // Read-outs.
    vec3 playerPosition{0};
    vec3 playerVelocity{0};
    float speed = 0;
    float turnRate = 0;
    float thrust = 0;
    float pull = 0;
    float shield = 0;
    float hull = 0;
    int missiles = 0;
    int enemies = 0;
    int enemiesLeft = 0;
    int shots = 0;
    int kills = 0;
    int crashes = 0;
    int crashesInAll = 0;
    double time = 0;

private:
    void startLevel() override;
    void runPhase(Phase which, Controls& controls, float seconds);
    void replayPhases();
    void directWave();
    void repeatPractice();
    void declareButtons(Schema& schema);
    void declareSettings(Schema& schema);
    void declareLessonSettings(Schema& schema);
    void declareReadouts(Schema& schema);

    World world_;
    World held_;
    World drawn_;
    Controls controls_;
    Button viewButton_;
    std::optional<uint64_t> stockShip_; ///< the fingerprint of the default model
    size_t squadronsIn_ = 0;
    float lull_ = 0; ///< seconds for which the next squadron has been due
    int bonus_ = 0;
    int earlierCrashes_ = 0; ///< in the worlds before this one
    std::optional<double> decidedAt_;
    bool wasStepping_ = false;
};

} // namespace pinhole::space
