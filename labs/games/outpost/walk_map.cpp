#include "labs/games/outpost/walk_map.h"

#include "labs/games/outpost/controls.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <queue>

namespace pinhole::outpost {
namespace {

constexpr float diagonal = std::numbers::sqrt2_v<float>;
constexpr std::array<ivec2, 8> steps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

constexpr float easyCost = 1.35F;  // a straight line that costs no more a metre needs no search
constexpr float pullSlack = 1.03F; // a leg may cost this much more than the steps that it replaces

constexpr double routeLife = 3;       // seconds
constexpr float goalDrift = 0.2F;     // of its distance, before the route is out of date
constexpr float cornerReached = 0.7F; // metres

/// The steps to a cell on open, level ground. No path costs less, which is all that A* asks.
float leastSteps(ivec2 from, ivec2 to) {
    const vec2 apart(glm::abs(to - from));
    return std::max(apart.x, apart.y) + (diagonal - 1) * std::min(apart.x, apart.y);
}

} // namespace

WalkMap::WalkMap(vec2 reach)
    : size_(glm::ceil(2.0F * reach / cellSize)), costs_(static_cast<size_t>(size_.x) * size_.y, 1) {
}

vec2 WalkMap::centerOf(ivec2 cell) const {
    return (vec2(cell) + 0.5F - vec2(size_) / 2.0F) * cellSize;
}

ivec2 WalkMap::cellOf(vec2 place) const {
    return {glm::clamp(place / cellSize + vec2(size_) / 2.0F, vec2(0), vec2(size_ - 1))};
}

bool WalkMap::isOpen(ivec2 cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y &&
           cost(cell) != blocked;
}

float WalkMap::costOfLine(vec2 from, vec2 to) const {
    const float length = glm::distance(from, to);
    const int samples = static_cast<int>(4 * length / cellSize) + 1;
    float sum = 0;
    for (int i = 0; i < samples && sum != blocked; ++i) {
        sum += cost(cellOf(glm::mix(from, to, (static_cast<float>(i) + 0.5F) / samples)));
    }
    return sum == blocked ? blocked : sum * length / samples;
}

vec2 WalkMap::openNear(vec2 place) const {
    const ivec2 own = cellOf(place);
    for (int radius = 0; radius < std::max(size_.x, size_.y); ++radius) {
        std::optional<vec2> best;
        for (int y = -radius; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x) {
                const vec2 center = centerOf(own + ivec2(x, y));
                if (isOpen(own + ivec2(x, y)) &&
                    (!best || glm::distance(center, place) < glm::distance(*best, place))) {
                    best = center;
                }
            }
        }
        if (best) {
            return *best;
        }
    }
    return centerOf(own);
}

/// A* takes next the cell whose cost so far, plus the least that can be left, is smallest. With no
/// goal that estimate is 0, which makes it Dijkstra's search.
WalkMap::Search WalkMap::search(ivec2 start, std::optional<ivec2> goal) const {
    const auto estimate = [&](ivec2 cell) { return goal ? leastSteps(cell, *goal) : 0.0F; };
    Search found{.cameFrom = std::vector<int>(costs_.size(), -1), .nearest = indexOf(start)};
    std::vector<float> spent(costs_.size(), blocked);
    std::vector<bool> done(costs_.size());
    using Candidate = std::pair<float, int>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier;
    spent[indexOf(start)] = 0;
    frontier.emplace(0, indexOf(start));

    while (!frontier.empty() && cellAt(found.nearest) != goal) {
        const int index = frontier.top().second;
        frontier.pop();
        if (done[index]) {
            continue;
        }
        done[index] = true;
        const ivec2 cell = cellAt(index);
        if (estimate(cell) < estimate(cellAt(found.nearest))) {
            found.nearest = index;
        }
        for (const ivec2 step : steps) {
            // A diagonal step may not cut the corner of a blocked cell.
            const ivec2 next = cell + step;
            if (!isOpen(next) || !isOpen({next.x, cell.y}) || !isOpen({cell.x, next.y})) {
                continue;
            }
            const float length = step.x != 0 && step.y != 0 ? diagonal : 1;
            const float total = spent[index] + length * (cost(cell) + cost(next)) / 2;
            if (total < spent[indexOf(next)] && !done[indexOf(next)]) {
                spent[indexOf(next)] = total;
                found.cameFrom[indexOf(next)] = index;
                frontier.emplace(total + estimate(next), indexOf(next));
            }
        }
    }
    return found;
}

Path WalkMap::traced(const Search& found, int end) const {
    Path path;
    for (int index = end; index >= 0; index = found.cameFrom[index]) {
        path.push_back(centerOf(cellAt(index)));
    }
    std::ranges::reverse(path);
    return path;
}

Path WalkMap::cellPath(vec2 from, vec2 to) const {
    const Search found = search(cellOf(openNear(from)), cellOf(openNear(to)));
    return traced(found, found.nearest);
}

std::vector<vec2> WalkMap::cellsTried(vec2 from, vec2 to) const {
    const Search found = search(cellOf(openNear(from)), cellOf(openNear(to)));
    std::vector<vec2> tried;
    for (int index = 0; index < std::ssize(found.cameFrom); ++index) {
        if (found.cameFrom[index] >= 0) {
            tried.push_back(centerOf(cellAt(index)));
        }
    }
    return tried;
}

std::vector<Path> WalkMap::cellPaths(vec2 from, std::span<const vec2> ends) const {
    const Search found = search(cellOf(openNear(from)), std::nullopt);
    std::vector<Path> paths;
    for (const vec2 end : ends) {
        paths.push_back(traced(found, indexOf(cellOf(openNear(end)))));
    }
    return paths;
}

Path WalkMap::findPath(vec2 from, vec2 to) const {
    if (costOfLine(from, to) <= easyCost * glm::distance(from, to)) {
        return {to};
    }
    // Each leg runs on for as long as a straight line is no dearer than the cells' way round.
    const Path cells = cellPath(from, to);
    Path corners;
    vec2 anchor = from;
    float roundabout = costOfLine(from, cells.front());
    for (size_t i = 1; i < cells.size(); ++i) {
        const float step = costOfLine(cells[i - 1], cells[i]);
        const float straight = costOfLine(anchor, cells[i]);
        if (straight == blocked || straight > pullSlack * (roundabout + step)) {
            anchor = cells[i - 1];
            corners.push_back(anchor);
            roundabout = 0;
        }
        roundabout += step;
    }
    if (costOfLine(anchor, to) == blocked) {
        corners.push_back(cells.back());
    }
    corners.push_back(to);
    return corners;
}

vec2 Route::steer(const WalkMap& map, vec2 position, vec2 goal, double now) {
    const float drift = std::max(goalDrift * glm::distance(position, goal), WalkMap::cellSize);
    if (corners.empty() || now - plannedAt > routeLife || glm::distance(goal, plannedFor) > drift) {
        corners = map.findPath(position, goal);
        plannedFor = goal;
        plannedAt = now;
        if (corners.size() > 1) {
            searched = {position, goal};
        }
    }
    corners.back() = goal;
    while (corners.size() > 1 && (glm::distance(position, corners[0]) < cornerReached ||
                                  (glm::distance(position, corners[0]) < 2 * WalkMap::cellSize &&
                                   map.costOfLine(position, corners[1]) != WalkMap::blocked))) {
        corners.erase(corners.begin());
    }
    return wayFrom(position, corners[0]);
}

} // namespace pinhole::outpost
