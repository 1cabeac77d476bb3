#pragma once

#include "core/schema.h"

namespace pinhole {

/// For a simulation whose subject is an algorithm. `pinhole bench` times this in place of frames.
class Workload {
public:
    virtual ~Workload() = default;

    /// Does all of the work afresh each time that it is called, and returns the numbers to report
    /// beside its time. It must not outlive the simulation.
    using Run = std::function<Measurements()>;

    [[nodiscard]] virtual Run workload() const = 0;
};

} // namespace pinhole
