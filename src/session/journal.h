#pragma once
// A session's state is its journal and a tick: replaying the one up to the other rebuilds it.

#include "core/simulation.h"

#include <cstdint>

namespace pinhole {

using Tick = int64_t;

/// A day of play. It bounds how long a file can keep the program replaying.
inline constexpr Tick maxTicks = Tick{24} * 60 * 60 * ticksPerSecond;

struct Command {
    enum class Verb { Set, Do };

    Verb verb = Verb::Set;
    std::string key;
    Value value; ///< a setting's value or its text; an action's arguments as text

    static Command set(std::string key, Value value) {
        return {Verb::Set, std::move(key), std::move(value)};
    }

    /// From "ACTION [ARGUMENTS]".
    static Command action(std::string_view text);

    bool operator==(const Command&) const = default;
};

std::vector<Command> commandsFor(const std::vector<Assignment>& assignments);

/// Commands that take effect together, or not at all.
struct Edit {
    Tick tick = 0;
    std::vector<Command> commands;
};

struct History {
    std::vector<Edit> journal; ///< in order of time; after a rewind, some lie ahead of `tick`
    Tick tick = 0;
};

} // namespace pinhole
