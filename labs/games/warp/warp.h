#pragma once

#include "core/game.h"
#include "labs/games/warp/bot.h"

namespace pinhole::warp {

inline constexpr int levelCount = 12;
inline constexpr int curtainTicks = 70; ///< from the goal, or a trap, to the end of the level

inline constexpr Ink inkOfCursor = Ink::Z;
inline constexpr Ink inkOfProbe = Ink::Orange;

class Warp final : public Game {
public:
    enum class Ending { None, Cleared, Trapped, Caught };
    enum class Stereo { Off, SideBySide, Anaglyph };
    enum class Inside { Nothing, Lattice, Triangles, Boxes, Normals };

    void declare(Schema& schema) override;
    void changed(std::string_view key) override;
    void refresh() override;
    void tick() override;
    void hashState(Hash& hash) const override;

    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;

    [[nodiscard]] std::string levelName(int number) const override;
    [[nodiscard]] std::string briefing() const override;
    [[nodiscard]] bool hasMouseLook() const override { return true; }
    [[nodiscard]] std::vector<Assignment> turned(vec2 degrees) const override;
    [[nodiscard]] std::string_view draggedButton() const override { return "bend"; }
    [[nodiscard]] bool playsLevelFile() const override { return !levels->shipped; }
    [[nodiscard]] bool restartsFor(std::string_view key) const override {
        return key == "level_file" || key == "subdivide" || key == "refit";
    }

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] bool mouseBends() const { return controls_.bend.down(); }
    [[nodiscard]] const Bot& bot() const { return bot_; }

    /// As many strokes as the level's own route takes; 0 if it has none.
    [[nodiscard]] int par() const;

    /// Between the tick before and this one.
    [[nodiscard]] vec3 eyeAt(float blend) const;
    [[nodiscard]] Gaze gazeAt(float blend) const;
    [[nodiscard]] Camera camera(float aspect, float blend = 1) const;

    File<LevelSet> levels{"twelve"};
    Collider collider = Collider::Capsule;
    bool subdivide = true;
    bool refit = true;
    Gaze gaze;
    Hand hand;
    vec3 probe{0, 0, -12};

    Stereo stereo = Stereo::Off;
    float eyeSeparation = 0.12F;
    float fieldOfView = 68;
    Inside inside = Inside::Nothing;
    bool showsOutside = false;
    bool showsProbe = false;
    bool showsBrushFormula = true;
    bool screenNormals = true;
    OrbitCamera outside{.target = {0, 0, -8}, .yaw = 68, .pitch = 22, .distance = 34};

    // Read-outs.
    vec3 playerPosition{0};
    bool grounded = true;
    vec3 cursorPosition{0};
    vec3 goalPosition{0};
    vec3 probePosition{0};
    float probeJacobian = 1;
    int strokes = 0;
    int falls = 0;
    int stonesHome = 0;
    bool atRest = true;
    int triangles = 0;
    int refitted = 0;
    double time = 0;

    Ending ending = Ending::None;
    int endingTicks = 0;    ///< since it began
    int landedTick = -1000; ///< of the world, after a fall or a jump

private:
    void startLevel() override;
    void restart();
    void moveHand();
    void finish();
    void declareButtons(Schema& schema);
    void declareSettings(Schema& schema);
    void declareReadouts(Schema& schema);

    std::shared_ptr<const LevelSet> shipped_; ///< which the menus name, even while a file is played
    std::optional<World> world_;
    Controls controls_;
    Bot bot_;
    bool botHasControls_ = false;
    int ticks_ = 0; ///< through falls
    vec3 previousFeet_{0};
    dvec2 botTurn_{0}; ///< of yaw and pitch, in the last tick
};

} // namespace pinhole::warp
