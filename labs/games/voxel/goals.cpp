#include "labs/games/voxel/goals.h"

#include <algorithm>
#include <array>

namespace pinhole::voxelgame {
namespace {

constexpr auto allGoals = std::to_array<Goal>({
    {"Dig", "Aim at a block within reach, and dig it.", tally::dug, 5},
    {"Build a shelter", "Any blocks will do. Be done by dusk.", tally::placed, 30},
    {"Light a lamp", "Prowlers keep out of its light.", tally::lamps, 1},
    {"Befriend sheep", "Hold a flower, and let them come.", tally::friends, 3},
    {"Dive", "Touch a lake's bed, 4 blocks down.", tally::dives, 1},
    {"Last a night", "From dusk to dawn, without fainting.", tally::nights, 1},
    {"Strike gold", "It lies in caves, below a height of 32.", tally::gold, 3},
    {"Drive off prowlers", "They come by night. Three blows each.", tally::prowlers, 5},
    {"Climb to the snow", "Stand on a white mountain top.", tally::summits, 1},
});

} // namespace

int countOf(const Tallies& tallies, const char* name) {
    const auto found = tallies.find(name);
    return found == tallies.end() ? 0 : found->second;
}

double Goal::progress(const Tallies& tallies) const {
    const double share = std::string_view(tally) == tally::nights
                             ? countOf(tallies, tally::darkSeconds) / nightSeconds
                             : 1.0 * countOf(tallies, tally) / target;
    return reached(tallies) ? 1 : std::clamp(share, 0.0, 1.0);
}

std::span<const Goal> goals() {
    return allGoals;
}

const Goal* nextGoal(const Tallies& tallies) {
    const auto* found =
        std::ranges::find_if(allGoals, [&](const Goal& goal) { return !goal.reached(tallies); });
    return found == allGoals.end() ? nullptr : found;
}

} // namespace pinhole::voxelgame
