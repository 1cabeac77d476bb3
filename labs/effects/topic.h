#pragma once

#include "core/lab_topic.h"
#include "core/tex.h"

namespace pinhole::effects {

class Topic : public LabTopic {
public:
    /// Only for its own settings.
    virtual void changed(std::string_view /*key*/) {}

    /// Called whether or not it is on show, so that its read-outs are always right.
    virtual void refresh() = 0;

    [[nodiscard]] virtual bool shows(std::string_view view) const = 0;
    [[nodiscard]] virtual std::vector<Handle> handles(std::string_view /*view*/) const {
        return {};
    }
    [[nodiscard]] virtual std::vector<Assignment> pointAt(const Pointer& pointer) const = 0;
};

using tex::inked;

} // namespace pinhole::effects
