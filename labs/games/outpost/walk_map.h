#pragma once
// Path finding: A* over a grid of costs, and the pulling of its staircase into a few straight legs.

#include "core/math.h"

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace pinhole::outpost {

using Path = std::vector<vec2>;

class WalkMap {
public:
    static constexpr float cellSize = 2;
    static constexpr float blocked = std::numeric_limits<float>::infinity();

    /// It covers the places from −`reach` to `reach`, and each cell costs 1.
    explicit WalkMap(vec2 reach = vec2(cellSize));

    [[nodiscard]] ivec2 size() const { return size_; }
    [[nodiscard]] vec2 centerOf(ivec2 cell) const;

    /// The nearest one, for a place outside the map.
    [[nodiscard]] ivec2 cellOf(vec2 place) const;

    /// Of each metre walked in a cell: 1 or more, or `blocked`.
    float& cost(ivec2 cell) { return costs_[indexOf(cell)]; }
    [[nodiscard]] float cost(ivec2 cell) const { return costs_[indexOf(cell)]; }

    [[nodiscard]] float costOfLine(vec2 from, vec2 to) const;

    /// The middle of the nearest cell that is not blocked.
    [[nodiscard]] vec2 openNear(vec2 place) const;

    /// The cheapest chain of cells, each a neighbour of the last by a side or a corner. If there
    /// is no way, it ends as near as it can get.
    [[nodiscard]] Path cellPath(vec2 from, vec2 to) const;

    /// The middles of the cells that the search for that chain looks at.
    [[nodiscard]] std::vector<vec2> cellsTried(vec2 from, vec2 to) const;

    /// The cheapest chain to each of `ends`, from one search of the whole map.
    [[nodiscard]] std::vector<Path> cellPaths(vec2 from, std::span<const vec2> ends) const;

    /// The corners to walk through, without `from`. The last is `to`.
    [[nodiscard]] Path findPath(vec2 from, vec2 to) const;

private:
    struct Search {
        std::vector<int> cameFrom; ///< for each cell; −1 at the start, and where it never came
        int nearest = 0;           ///< to the goal
    };

    [[nodiscard]] int indexOf(ivec2 cell) const { return cell.y * size_.x + cell.x; }
    [[nodiscard]] ivec2 cellAt(int index) const { return {index % size_.x, index / size_.x}; }
    [[nodiscard]] bool isOpen(ivec2 cell) const;
    [[nodiscard]] Search search(ivec2 start, std::optional<ivec2> goal) const;
    [[nodiscard]] Path traced(const Search& found, int end) const;

    ivec2 size_;
    std::vector<float> costs_;
};

/// A path that is being walked. It is planned afresh when it grows old or its goal moves.
struct Route {
    /// The unit vector to walk along now.
    vec2 steer(const WalkMap& map, vec2 position, vec2 goal, double now);

    Path corners; ///< that are still to come
    vec2 plannedFor{0};
    double plannedAt = 0;

    /// The ends of the last search that found a way round something. Only for drawing it.
    std::optional<std::pair<vec2, vec2>> searched;
};

} // namespace pinhole::outpost
