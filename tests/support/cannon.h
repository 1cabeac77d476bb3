#pragma once

#include "labs/games/cannon/cannon.h"
#include "ui/labs.h"

namespace pinhole::test {

inline const cannon::Cannon& gameOf(const Session& session) {
    return dynamic_cast<const cannon::Cannon&>(session.simulation());
}

/// A base for tests that play Cannon.
class CannonRange {
protected:
    Session with(const std::vector<Assignment>& settings) {
        Session session = labs_.open("cannon");
        session.apply(commandsFor(settings));
        return session;
    }

    Labs labs_;
};

} // namespace pinhole::test
