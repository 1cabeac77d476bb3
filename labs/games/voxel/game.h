#pragma once

#include "core/game.h"
#include "labs/games/voxel/aim.h"
#include "labs/games/voxel/bot.h"
#include "labs/games/voxel/display.h"
#include "labs/games/voxel/events.h"
#include "labs/games/voxel/flood.h"
#include "labs/games/voxel/tour.h"
#include "voxel/saved_world.h"

namespace pinhole::voxelgame {

enum class Wildlife { All, Animals, None };

/// game.cpp has the course of a tick, building.cpp what the hands do, wildlife.cpp the creatures'
/// comings and goings, and interface.cpp the keys.
class VoxelGame final : public Game, public voxel::Inhabited {
public:
    // Settings
    File<voxel::SavedWorld> file{std::string(voxel::SavedWorld::scratch)};
    Display display;
    bool showsHud = true;
    bool showsGoals = true;
    Tour tour = Tour::Off;
    double time = morning; ///< of day, in hours
    bool timeRuns = true;
    Wildlife wildlife = Wildlife::All;
    ivec3 probe{0};

    // State
    Player player;
    int day = 1;
    Tallies tallies;
    std::vector<Creature> creatures;
    std::vector<Event> events; ///< of the last few seconds, oldest first
    Aim aim;
    Bot bot;
    std::optional<dvec3> summit; ///< the nearest snow, while that is the goal

    [[nodiscard]] const voxel::World& world() const { return world_; }
    [[nodiscard]] bool isNight() const { return time < dawn || time >= dusk; }

    // `blend` is that of the View.
    [[nodiscard]] Viewpoint viewpoint(float blend) const;
    [[nodiscard]] double secondsAt(float blend) const;

    void declare(Schema& schema) override;
    void changed(std::string_view key) override;
    void validate() const override;
    void refresh() override;
    void tick() override;
    void hashState(Hash& hash) const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::string briefing() const override;
    [[nodiscard]] bool hasMouseLook() const override { return !autoplay && tour == Tour::Off; }
    [[nodiscard]] std::vector<Assignment> turned(vec2 degrees) const override;
    [[nodiscard]] voxel::SavedWorld snapshot() const override;

private:
    struct Readouts {
        std::string probeBlock;
        ivec2 probeChunk{0};
        ivec3 probeCell{0};
        int probeGround = 0;
        std::optional<ivec3> aimCell;
        std::optional<ivec3> aimNormal;
        std::optional<double> aimDistance;
        int aimSteps = 0;
        std::string held;
        ivec2 playerChunk{0};
        double floatStep = 0;
        int editedChunks = 0;
        int dug = 0;
        int placed = 0;
        int goals = 0;
        int animals = 0;
        int monsters = 0;
    };

    void declareWorld(Schema& schema);
    void declarePlayer(Schema& schema);
    void declareReadouts(Schema& schema);
    void declareButtons(Schema& schema);
    void fillReadouts();

    void startLevel() override;
    void restore(const voxel::SavedPlayer& saved);
    [[nodiscard]] bool seedIsFixed() const;
    void goHome();
    void passTime();
    void movePlayer(const Controls& controls);
    void explore();
    void report(Event event);
    void count(const char* name);

    void useHands(const Controls& controls);
    void dig(ivec3 cell);
    void place(ivec3 cell);
    void setBlock(std::string_view arguments);
    void change(ivec3 cell, Block block);

    void populate();
    bool addCreature(Species species, double yaw, double distance);
    void moveCreatures();
    void meet(Creature& creature);
    void replenish();
    void strike(Creature& creature);
    void hurtFrom(dvec3 point);

    voxel::World world_;
    Viewpoint home_; ///< with `eye` at the feet
    Flood flood_;
    Random random_;
    Controls buttons_;
    std::optional<Aim> clicked_; ///< as it was when a button went down, until the next tick
    Rails rails_;
    int64_t ticks_ = 0;
    int64_t tourBegan_ = 0;
    int64_t handsFreeAt_ = 0;
    int64_t healsAt_ = 0;
    bool justTicked_ = false;
    bool sunReturns_ = false;
    Readouts readouts_;
};

} // namespace pinhole::voxelgame
