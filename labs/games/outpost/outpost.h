#pragma once

#include "core/game.h"
#include "geometry/culling.h"
#include "labs/games/outpost/bot.h"
#include "labs/games/outpost/practice.h"

namespace pinhole::outpost {

inline constexpr Ink inkOfDistance = Ink::Teal;
inline constexpr Ink inkOfAngle = Ink::Orange;
inline constexpr Ink inkOfShot = Ink::Purple;

/// How the scene is drawn. No tick reads it.
struct Display {
    enum class Views { Scene, Above, Both };
    enum class Working { Nothing, Ground, Shot, States };
    enum class Culling { Nothing, Frustum, Coherent };

    float fieldOfView = 62;
    bool shadows = true;
    bool bakedLight = true;
    bool sway = true;
    bool blendFrames = true;
    bool tintPatches = false;
    float terrainError = 1; ///< times the quality's own tolerance
    Culling culling = Culling::Coherent;
    Views views = Views::Scene;
    Working working = Working::Nothing;
    OrbitCamera above{.target = {0, 0, -5}, .yaw = 0, .pitch = 55, .distance = 60};
};

class Outpost final : public Game {
public:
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
    [[nodiscard]] bool restartsFor(std::string_view key) const override {
        return key == "heightmap" || key.starts_with("practice");
    }
    [[nodiscard]] std::vector<Assignment> turned(vec2 degrees) const override;

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const Bot& bot() const { return bot_; }
    [[nodiscard]] const Objective& objective() const { return objective_; }

    /// Nothing in a practice scene.
    [[nodiscard]] const std::optional<Director>& director() const { return director_; }
    [[nodiscard]] Director::Outcome outcome() const { return outcome_; }
    [[nodiscard]] double decidedAt() const { return decidedAt_; }

    /// The one that the read-outs describe: the nearest that lives.
    [[nodiscard]] const Enemy* nearestEnemy() const;

    /// Between the tick before and this one.
    [[nodiscard]] Camera camera(float aspect, float blend = 1) const;
    [[nodiscard]] Camera cameraAbove(float aspect, float blend = 1) const;

    File<Model> statue{"bunny"};
    File<Model> enemyModel{"sentry"};
    File<HeightMap> heightmap{"hills"};
    Rules rules;
    Drill drill;
    Gaze gaze;
    Display display;

    // Read-outs.
    vec3 playerPosition{0};
    float eyeLevel = 0;
    float groundLevel = 0;
    float health = 0;
    int balls = 0;
    int bombs = 0;
    int enemies = 0;
    int kills = 0;
    int objectivesDone = 0;
    double time = 0;
    std::string enemyState;
    std::optional<float> enemyDistance;
    std::optional<float> enemyAngle;
    std::optional<int> enemyCorners;
    std::optional<float> shotMiss;

private:
    void startLevel() override;
    void castEnemies();
    void judge();
    void declareButtons(Schema& schema);
    void declareSettings(Schema& schema);
    void declareDisplay(Schema& schema);
    void declareReadouts(Schema& schema);

    std::shared_ptr<const Land> land_;
    std::optional<World> world_;
    std::optional<Director> director_;
    Objective objective_;
    Acting acting_;
    Controls controls_;
    Bot bot_;
    vec2 tickTurn_{0}; ///< of yaw and pitch in the last tick, by the keys or the bot
    Director::Outcome outcome_ = Director::Outcome::Open;
    double decidedAt_ = 0;
};

} // namespace pinhole::outpost
