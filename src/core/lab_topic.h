#pragma once
// A large lab is a row of small experiments. Each is a topic, and one is on show at a time.

#include "core/simulation.h"

namespace pinhole {

/// Its members mean what those of a Simulation do. A lab adds what its own views need.
class LabTopic {
public:
    LabTopic() = default;
    LabTopic(const LabTopic&) = delete;
    LabTopic& operator=(const LabTopic&) = delete;
    virtual ~LabTopic() = default;

    virtual void declare(Schema& schema) = 0;
    [[nodiscard]] virtual std::vector<Note> notes() const = 0;
    [[nodiscard]] virtual std::vector<std::string> front() const = 0;
    [[nodiscard]] virtual std::vector<std::string> marks(std::string_view /*key*/) const {
        return {};
    }
};

/// Whether the button is down.
inline bool isHeld(const Pointer& pointer) {
    return pointer.event == Pointer::Event::Press || pointer.event == Pointer::Event::Drag;
}

} // namespace pinhole
