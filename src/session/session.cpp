#include "session/session.h"

#include "core/error.h"
#include "core/hash.h"

#include <algorithm>

namespace pinhole {
namespace {

constexpr size_t maxUndoSteps = 500;

bool setsSameKeys(const std::vector<Command>& a, const std::vector<Command>& b) {
    return std::ranges::equal(a, b, [](const Command& x, const Command& y) {
        return x.verb == Command::Verb::Set && y.verb == Command::Verb::Set && x.key == y.key;
    });
}

bool steersCamera(const Schema& schema, const Command& command) {
    return std::ranges::any_of(schema.views(), [&](const ViewSlot& view) {
        return view.orbit != nullptr && command.key.starts_with(view.orbitKey + ".");
    });
}

} // namespace

Session::Session(std::string id, SimulationFactory makeSimulation, AssetSource& assets, Meter meter)
    : id_(std::move(id)), makeSimulation_(std::move(makeSimulation)), assets_(&assets),
      meter_(std::move(meter)), world_(createWorld()) {}

Session::World Session::createWorld() const {
    World world{.simulation = makeSimulation_(), .schema = std::make_unique<Schema>()};
    world.simulation->declare(*world.schema);
    for (const Property& setting : world.schema->settings()) {
        if (setting.shape.type == Type::File) {
            FileValue file = std::get<FileValue>(setting.get());
            file.content = assets_->load({setting.shape.fileKind, file.path});
            setting.set(file);
        }
    }
    world.simulation->start();
    world.simulation->refresh();
    attachMeter(world);
    return world;
}

void Session::attachMeter(World& world) const {
    world.schema->setMeter(
        [meter = meter_, &simulation = *world.simulation, &schema = *world.schema] {
            return meter ? meter(simulation, schema) : Measurements();
        });
}

void Session::setMeter(Meter meter) {
    meter_ = std::move(meter);
    attachMeter(world_);
}

Command Session::checked(Command command) const {
    if (command.verb == Command::Verb::Do) {
        command.key = schema().actionNamed(command.key).field.key;
        return command;
    }
    const Property& setting = schema().settingNamed(command.key);
    command.value = setting.accept(command.value);
    if (auto* file = std::get_if<FileValue>(&command.value); file != nullptr && !file->content) {
        file->content = assets_->load({setting.shape.fileKind, file->path});
    }
    return command;
}

void Session::execute(World& world, const std::vector<Command>& commands) {
    world.schema->forgetMeasurements();
    bool stale = false;
    const auto settle = [&] {
        if (std::exchange(stale, false)) {
            world.simulation->validate();
            world.simulation->refresh();
        }
    };
    for (const Command& command : commands) {
        if (command.verb == Command::Verb::Set) {
            world.schema->settingNamed(command.key).set(command.value);
            world.simulation->changed(command.key);
            stale = stale || !steersCamera(*world.schema, command);
        } else {
            settle();
            const Action& action = world.schema->actionNamed(command.key);
            if (!action.run) {
                throw Error(concat(quote(command.key), " cannot stand in a journal"));
            }
            action.run(std::get<std::string>(command.value));
            stale = true;
        }
    }
    settle();
}

void Session::run(World& world, History& history, Tick until) {
    while (true) {
        while (world.editsDone < history.journal.size() &&
               history.journal[world.editsDone].tick <= history.tick) {
            execute(world, history.journal[world.editsDone++].commands);
        }
        if (history.tick >= std::min(until, maxTicks) || world.simulation->finished()) {
            return;
        }
        if (world.simulation->moving()) {
            world.schema->forgetMeasurements();
            world.simulation->tick();
            world.simulation->refresh();
        }
        for (const ButtonSlot& slot : world.schema->buttons()) {
            slot.button->pressed = false;
        }
        ++history.tick;
    }
}

std::vector<Command> Session::expanded(std::vector<Command> commands) const {
    std::vector<Command> plain;
    for (Command& command : commands) {
        const Action* action =
            command.verb == Command::Verb::Do ? &schema().actionNamed(command.key) : nullptr;
        if (action != nullptr && action->expand) {
            std::ranges::move(commandsFor(action->expand(exactText(command.value))),
                              std::back_inserter(plain));
        } else {
            plain.push_back(std::move(command));
        }
    }
    return plain;
}

void Session::record(std::vector<Command> commands, Undo undo) {
    std::vector<Edit>& journal = history_.journal;
    if (simulation().timeless()) {
        // One edit at the very start holds the latest value of each setting.
        for (const Edit& edit : journal) {
            commands.insert(commands.begin(), edit.commands.begin(), edit.commands.end());
        }
        Edit latest;
        for (Command& command : commands) {
            std::erase_if(latest.commands,
                          [&](const Command& old) { return old.key == command.key; });
            latest.commands.push_back(std::move(command));
        }
        journal = {std::move(latest)};
    } else {
        journal.resize(world_.editsDone);
        if (undo == Undo::Merge && !journal.empty() && journal.back().tick == tick() &&
            setsSameKeys(journal.back().commands, commands)) {
            journal.pop_back();
        }
        journal.push_back({.tick = tick(), .commands = std::move(commands)});
        latestTick_ = tick();
    }
    world_.editsDone = journal.size();
}

void Session::apply(std::vector<Command> commands, Undo undo) {
    std::vector<Command> lasting;
    std::vector<Command> passing;
    for (Command& command : expanded(std::move(commands))) {
        command = checked(std::move(command));
        const bool viewing =
            command.verb == Command::Verb::Set && schema().settingNamed(command.key).field.viewing;
        (viewing ? passing : lasting).push_back(std::move(command));
    }
    if (!lasting.empty()) {
        try {
            execute(world_, lasting);
        } catch (const Error&) {
            restore(history_);
            throw;
        }
        if (undo == Undo::Step) {
            remember();
        }
        undone_.after.clear();
        record(std::move(lasting), undo);
    }
    execute(world_, passing);
}

void Session::advance(Tick count) {
    run(world_, history_, tick() + std::min(count, maxTicks));
    latestTick_ = std::max(latestTick_, tick());
}

void Session::seek(Tick tick) {
    tick = std::clamp<Tick>(tick, 0, latestTick_);
    if (tick >= history_.tick) {
        advance(tick - history_.tick);
    } else {
        restore({.journal = history_.journal, .tick = tick});
    }
}

void Session::restore(History history) {
    World world = createWorld();
    run(world, history, std::exchange(history.tick, 0));
    execute(world, commandsFor(viewing()));
    world_ = std::move(world);
    history_ = std::move(history);
    latestTick_ = std::max(
        {latestTick_, tick(), history_.journal.empty() ? 0 : history_.journal.back().tick});
}

void Session::become(Session other) {
    remember();
    undone_.after.clear();
    other.undone_ = std::move(undone_);
    *this = std::move(other);
}

void Session::remember() {
    undone_.before.push_back(history_);
    if (undone_.before.size() > maxUndoSteps) {
        undone_.before.pop_front();
    }
}

void Session::travel(std::deque<History>& from, std::deque<History>& to) {
    if (from.empty()) {
        return;
    }
    to.push_back(history_);
    latestTick_ = 0;
    restore(from.back());
    from.pop_back();
}

void Session::undo() {
    travel(undone_.before, undone_.after);
}

void Session::redo() {
    travel(undone_.after, undone_.before);
}

std::vector<Assignment> Session::viewing() const {
    std::vector<Assignment> assignments;
    for (const Property& setting : schema().settings()) {
        if (setting.field.viewing) {
            assignments.push_back({setting.field.key, setting.get()});
        }
    }
    return assignments;
}

std::string Session::hash() const {
    Hash hash;
    hash.addText(id_);
    hash.add(tick());
    for (const Property& setting : schema().settings()) {
        if (setting.field.viewing) {
            continue;
        }
        const Value value = setting.get();
        if (const auto* file = std::get_if<FileValue>(&value)) {
            hash.add(file->content->fingerprint); // wherever the file is kept
        } else {
            hash.addText(exactText(value));
        }
    }
    for (const ButtonSlot& slot : schema().buttons()) {
        hash.add(slot.button->held, slot.button->pressed);
    }
    simulation().hashState(hash);
    return hash.text();
}

} // namespace pinhole
