#include "labs/terrain/wood.h"

#include "core/random.h"
#include "labs/terrain/walker.h"

#include <algorithm>
#include <array>

namespace pinhole::terrain {
namespace {

constexpr int treeCount = 240;

// The ride runs off to the right, so that a drag along it can be seen.
constexpr float rideStart = -5.5F;
constexpr float rideBearing = 0.28F; // x over the distance ahead
constexpr float rideEnd = 205;

int trianglesOf(const TreeModel& model, const TreeDetail& detail) {
    return (detail.billboard < 1 ? static_cast<int>(model.countAt(detail.share) / 3) : 0) +
           (detail.billboard > 0 ? 2 : 0);
}

float areaOfLeaves(const TreeModel& model, float share, float growth) {
    float area = 0;
    for (size_t first = 0; first < model.countAt(share); first += 3) {
        const auto corner = [&](size_t i) {
            return thinnedPosition(model.vertices[model.indices[first + i]], share, growth);
        };
        area += model.vertices[model.indices[first]].leaf *
                glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return area;
}

} // namespace

const TreeModel& Wood::modelOf(Species species) {
    static const std::array models{growTree(Species::Broadleaf), growTree(Species::Conifer)};
    return models.at(static_cast<size_t>(species));
}

float Wood::distanceAfter(vec3 foot, vec3 dragged) {
    // On the screen, the ride is a line that rises by the eye's height over its own offset.
    const vec3 move = dragged - foot;
    const float aboveRide = move.y - move.x * eye.y / -rideStart;
    const float bearing = (dragged.x + aboveRide) / -foot.z;
    return rideStart / std::min(bearing - rideBearing, rideStart / rideEnd);
}

float Wood::focalLength() {
    return camera(1).clipFromView[1][1] * pictureHeight / 2;
}

Camera Wood::camera(float aspect) {
    return {.viewFromWorld = glm::lookAt(eye, eye + vec3(0, 0.1F, -1), yAxis),
            .clipFromView = glm::perspective(glm::radians(fieldOfView), aspect, 0.5F, 3000.0F)};
}

std::vector<PlantedTree> Wood::trees() const {
    std::vector<PlantedTree> trees{tree};
    Random random(4);
    while (trees.size() < treeCount) {
        const float depth = 26 + 230 * std::pow(random.uniform(), 1.25F);
        const vec3 foot(0.8F * depth * random.uniform(-1, 1), 0, -depth);
        const float height = random.uniform(7, 11);
        const float yaw = random.uniform(0, 360);
        const Species kind = random.chance(0.5F) ? Species::Conifer : Species::Broadleaf;
        const float bearing = foot.x / depth;
        // None may stand between the eye and the ride.
        if (depth > rideEnd || bearing > rideBearing + 4 / depth ||
            bearing < rideBearing - 0.05F - 11 / depth) {
            trees.push_back({.foot = foot, .height = height, .yaw = yaw, .species = kind});
        }
    }
    return trees;
}

void Wood::refresh() {
    tree = {.foot = {rideStart + rideBearing * distance, 0, -distance},
            .height = 9,
            .species = species};
    pixels = tree.pixelsFrom(eye, focalLength());
    range = tree.height * focalLength() / pixels;
    detail = treeDetail(pixels, lod);

    const TreeModel& model = modelOf(species);
    triangles = trianglesOf(model, detail);
    leaves = static_cast<int>(std::lround(detail.share * static_cast<float>(model.leafCount)));
    leafArea = 100 * areaOfLeaves(model, detail.share, detail.growth) / areaOfLeaves(model, 1, 1);

    allTriangles = fullTriangles = billboards = 0;
    for (const PlantedTree& each : trees()) {
        const TreeDetail own = treeDetail(each.pixelsFrom(eye, focalLength()), lod);
        allTriangles += trianglesOf(modelOf(each.species), own);
        fullTriangles += trianglesOf(modelOf(each.species), {});
        billboards += own.billboard == 1 ? 1 : 0;
    }
}

} // namespace pinhole::terrain
