#include "session/journal.h"

#include <algorithm>

namespace pinhole {

Command Command::action(std::string_view text) {
    text = trim(text);
    const size_t keyEnd = std::min(text.find_first_of(" \t"), text.size());
    return {Verb::Do, std::string(text.substr(0, keyEnd)), std::string(trim(text.substr(keyEnd)))};
}

std::vector<Command> commandsFor(const std::vector<Assignment>& assignments) {
    std::vector<Command> commands;
    commands.reserve(assignments.size());
    for (const auto& [key, value] : assignments) {
        commands.push_back(Command::set(key, value));
    }
    return commands;
}

} // namespace pinhole
