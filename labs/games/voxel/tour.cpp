#include "labs/games/voxel/tour.h"

#include "labs/games/voxel/player.h"

#include <algorithm>

namespace pinhole::voxelgame {
namespace {

constexpr double altitude = 25;
constexpr double pitch = -15;
constexpr double standBack = 56;
constexpr double lakeShare = 0.2;
constexpr double driftRadius = 14;
constexpr double driftPeriod = 80; ///< seconds
constexpr double driftSwing = 20;  ///< degrees each way
constexpr double knotSpacing = 32;

double levelAt(const voxel::Terrain& terrain, dvec3 place) {
    return std::max(terrain.groundAt(columnAt(place)).height, voxel::seaLevel);
}

/// How far the view is from the one that is wanted.
double faultOf(const voxel::Terrain& terrain, const Rails& rails) {
    double samples = 0;
    double lake = 0;
    double hidden = 0;
    for (const double distance : {30, 45, 65, 90, 130, 190}) {
        for (int turn = -50; turn <= 50; turn += 10) {
            const double level =
                levelAt(terrain, rails.start + distance * headingOf(rails.yaw + turn));
            samples += 1;
            lake += level == voxel::seaLevel ? 1 : 0;
            hidden += level > rails.start.y + altitude ? 1 : 0;
        }
    }
    const bool afloat = rails.start.y == voxel::seaLevel;
    return std::abs(lake / samples - lakeShare) + 2 * hidden / samples + (afloat ? 0.3 : 0);
}

/// A cubic B-spline over the highest ground near each knot, which has no kinks to jolt the camera.
double smoothLevel(const voxel::Terrain& terrain, const Rails& rails, double distance) {
    const double knot = std::floor(distance / knotSpacing);
    const double t = distance / knotSpacing - knot;
    const double s = 1 - t;
    const std::array weights{s * s * s, 4 - 3 * t * t * (1 + s), 4 - 3 * s * s * (1 + t),
                             t * t * t};
    double sum = 0;
    for (int i = 0; i < 4; ++i) {
        double highest = 0;
        for (const double near : {-0.4, 0.0, 0.4}) {
            const double along = (knot + i - 1 + near) * knotSpacing;
            highest =
                std::max(highest, levelAt(terrain, rails.start + along * headingOf(rails.yaw)));
        }
        sum += weights.at(i) * highest;
    }
    return sum / 6;
}

} // namespace

Viewpoint Rails::at(const voxel::Terrain& terrain, Tour tour, double seconds) const {
    if (tour == Tour::Fly) {
        const double distance = fullFlySpeed * seconds;
        dvec3 eye = start + distance * headingOf(yaw);
        eye.y = smoothLevel(terrain, *this, distance) + altitude;
        return {eye, yaw, pitch};
    }
    const double phase = 360 * seconds / driftPeriod;
    const dvec3 round = headingOf(yaw + phase) - headingOf(yaw);
    return {start + driftRadius * round + dvec3(0, altitude, 0),
            yaw + driftSwing * sinDegrees(phase), pitch};
}

Rails railsNear(const voxel::Terrain& terrain, dvec3 home) {
    std::vector<Rails> choices;
    for (int yaw = -180; yaw < 180; yaw += 15) {
        dvec3 start = home - standBack * headingOf(yaw);
        start.y = levelAt(terrain, start);
        choices.push_back({start, static_cast<double>(yaw)});
    }
    return std::ranges::min(choices, {},
                            [&](const Rails& rails) { return faultOf(terrain, rails); });
}

} // namespace pinhole::voxelgame
