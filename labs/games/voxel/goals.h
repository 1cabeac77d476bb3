#pragma once

#include <map>
#include <span>
#include <string>

namespace pinhole::voxelgame {

inline constexpr double secondsPerHour = 30;
inline constexpr double dawn = 5.5;
inline constexpr double morning = 9; ///< when a new world begins
inline constexpr double dusk = 19;
inline constexpr double nightSeconds = (24 - dusk + dawn) * secondsPerHour;

/// Worlds store these by name, so a name never changes.
using Tallies = std::map<std::string, int>;

namespace tally {
inline constexpr const char* dug = "dug";
inline constexpr const char* placed = "placed";
inline constexpr const char* dives = "dives";
inline constexpr const char* friends = "friends";
inline constexpr const char* lamps = "lamps";
inline constexpr const char* prowlers = "prowlers";
inline constexpr const char* nights = "nights";
inline constexpr const char* gold = "gold";
inline constexpr const char* summits = "summits";
inline constexpr const char* faints = "faints";
inline constexpr const char* darkSeconds = "dark_seconds"; ///< of this night, without fainting
} // namespace tally

int countOf(const Tallies& tallies, const char* name);

struct Goal {
    std::string_view title;
    std::string_view advice;
    const char* tally;
    int target;

    [[nodiscard]] bool reached(const Tallies& tallies) const {
        return countOf(tallies, tally) >= target;
    }

    /// From 0 to 1.
    [[nodiscard]] double progress(const Tallies& tallies) const;
};

/// In the order that they are suggested. They can be reached in any.
std::span<const Goal> goals();

/// Null once all are reached.
const Goal* nextGoal(const Tallies& tallies);

} // namespace pinhole::voxelgame
