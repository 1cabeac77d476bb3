#pragma once

#include "session/journal.h"

#include <deque>

namespace pinhole {

/// Draws a simulation for the sake of its measured read-outs.
using Meter = std::function<Measurements(const Simulation&, const Schema&)>;

/// The one way to change a simulation. It validates each change and journals it; undo, rewind and
/// saved states are all replays of that journal.
class Session {
public:
    enum class Undo {
        Step,  ///< can be undone by itself
        Merge, ///< continues the last step, as each motion of a drag does
        None,  ///< a game's input, which is rewound but not undone
    };

    Session(std::string id, SimulationFactory makeSimulation, AssetSource& assets,
            Meter meter = {});

    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] AssetSource& assets() const { return *assets_; }

    // Undo, rewind and a refused change each replace these two. Do not keep the references.
    [[nodiscard]] const Simulation& simulation() const { return *world_.simulation; }
    [[nodiscard]] const Schema& schema() const { return *world_.schema; }

    /// Of a setting or read-out. Throws UnknownName.
    [[nodiscard]] Value value(std::string_view key) const {
        return schema().propertyNamed(key).get();
    }

    /// Without a meter, measured read-outs are undefined.
    [[nodiscard]] bool hasMeter() const { return static_cast<bool>(meter_); }
    void setMeter(Meter meter);

    /// Of the tick, the settings other than `viewing` ones, and whatever the simulation adds.
    [[nodiscard]] std::string hash() const;

    /// Throws Error and changes nothing if a command, or the state that they lead to, is refused.
    void apply(std::vector<Command> commands, Undo undo = Undo::Step);
    void set(std::string key, Value value) {
        apply({Command::set(std::move(key), std::move(value))});
    }
    void act(std::string_view action) { apply({Command::action(action)}); }

    /// Runs up to `count` ticks, stopping if the simulation finishes. After a rewind it replays
    /// what was done then.
    void advance(Tick count);

    [[nodiscard]] Tick tick() const { return history_.tick; }

    /// How far seek() can go. A change made after a rewind drops what lay ahead.
    [[nodiscard]] Tick latestTick() const { return latestTick_; }
    void seek(Tick tick);

    [[nodiscard]] bool canUndo() const { return !undone_.before.empty(); }
    [[nodiscard]] bool canRedo() const { return !undone_.after.empty(); }
    void undo();
    void redo();

    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] std::vector<Assignment> viewing() const;

    /// A new session of the same lab, at its defaults.
    [[nodiscard]] Session fresh() const { return {id_, makeSimulation_, *assets_, meter_}; }

    /// Takes on the state of `other`, as one step that can be undone.
    void become(Session other);

    /// Makes this the state that the next undo leads to. It must be of the same lab.
    void undoLeadsTo(History history) { undone_.before.push_back(std::move(history)); }

    /// Replays a history on the default state. Throws Error and changes nothing if it is refused.
    void restore(History history);

    /// Fills in the command's value in its proper form, with a file's content. Throws Error.
    [[nodiscard]] Command checked(Command command) const;

private:
    struct World {
        std::unique_ptr<Simulation> simulation;
        std::unique_ptr<Schema> schema;
        size_t editsDone = 0;
    };

    struct Undone {
        std::deque<History> before;
        std::deque<History> after;
    };

    [[nodiscard]] World createWorld() const;
    void attachMeter(World& world) const;
    [[nodiscard]] std::vector<Command> expanded(std::vector<Command> commands) const;
    void record(std::vector<Command> commands, Undo undo);
    static void execute(World& world, const std::vector<Command>& commands);
    static void run(World& world, History& history, Tick until);
    void remember();
    void travel(std::deque<History>& from, std::deque<History>& to);

    std::string id_;
    SimulationFactory makeSimulation_;
    AssetSource* assets_;
    Meter meter_;
    World world_;
    History history_;
    Tick latestTick_ = 0;
    Undone undone_;
};

} // namespace pinhole
