#include "labs/visibility/visibility.h"

#include "core/hash.h"
#include "labs/visibility/rehearsal.h"

#include <algorithm>
#include <utility>

namespace pinhole::visibility {
namespace {

using culling::Method;

/// A few milliseconds of work.
constexpr int raysPerTick = 16'000;

/// Enough for the light map at its usual density, so that shadows follow a sun that is dragged.
constexpr int raysAtOnce = 120'000;

/// A smaller margin gives tighter sets, but takes more eyes. Small cells can afford them.
float marginOf(float cellSize) {
    return std::clamp(cellSize / 24, 0.4F, 1.2F);
}

} // namespace

std::string titleOf(Method method) {
    constexpr std::array titles{"No culling", "Frustum culling", "Visible sets", "Stop and wait",
                                "Coherent culling"};
    return titles.at(static_cast<size_t>(method));
}

void VisibilityLab::refresh() {
    refreshCulling();
    refreshBaking();
}

void VisibilityLab::refreshCulling() {
    if (const ivec2 recipe(buildings, seed); std::exchange(cityRecipe_, recipe) != recipe) {
        cells.reset();
        city = std::make_shared<City>(buildings, seed);
    }
    const std::pair recipe(cellSize, mistake == Mistake::CenterOnly);
    if (std::exchange(cellRecipe_, recipe) != recipe || !cells) {
        cells =
            std::make_shared<culling::ViewCells>(city->town.tree(), city->town.occluders(),
                                                 culling::CellOptions{.region = city->ground,
                                                                      .cellSize = cellSize,
                                                                      .margin = marginOf(cellSize),
                                                                      .centerOnly = recipe.second});
    }
    viewer = viewerBefore(0);
    cellCount = static_cast<int>(cells->cells().size());
    cell = method == Method::VisibleSets ? cells->cellAt(viewer.eye()) : std::nullopt;
    setSize = cell ? std::optional(static_cast<int>(cells->setOf(*cell).size())) : std::nullopt;
}

void VisibilityLab::refreshBaking() {
    if (!yard || yard->settings != bake || yard->moverFingerprint != model->fingerprint) {
        yard = std::make_shared<Yard>(bake, *model);
        raysDue = raysAtOnce;
    }
    const town::LightBaker& baker = yard->baker;
    totalRays = static_cast<int>(baker.totalRays());
    raysDue = std::min(raysDue, totalRays);
    progress = 100 * static_cast<float>(raysDue) / static_cast<float>(totalRays);
    atlasSize = baker.atlas().size;

    spot = yard->nearest(hovering ? hovered : probe);
    const bool facing = glm::dot(spot.normal, bake.towardSun()) > 0;
    probed = {.position = spot.point,
              .texel = spot.texel,
              .sun = facing ? baker.sunShare(spot.point + bake.lift * spot.normal) : 0,
              .light = baker.lightAt(spot.point, spot.normal),
              .obscurance = baker.obscuranceAt(spot.point, spot.normal)};

    moverSun = yard->sunOnMover({mover.x, moverMiddle, mover.y});
    moverGiven = moverAsks ? moverSun : 1;
    moverMoved = glm::distance(mover, moverHome);
}

void VisibilityLab::bakeAgain() {
    ++bakeRound;
    raysDue = 0;
}

void VisibilityLab::tick() {
    if (topic == Topic::Baking) {
        raysDue += raysPerTick;
    } else {
        walked_ += speed * secondsPerTick;
    }
}

bool VisibilityLab::moving() const {
    return topic == Topic::Baking ? raysDue < totalRays : walking && !stepping;
}

void VisibilityLab::hashState(Hash& hash) const {
    hash.add(walked_, raysDue);
}

Viewer VisibilityLab::viewerBefore(double ticks) const {
    if (walking) {
        return onTour(player, walked_ - ticks * speed * secondsPerTick);
    }
    Viewer standing = player;
    standing.position = city->standingPlace(player.position);
    return standing;
}

std::vector<Viewer> VisibilityLab::earlierFrames() const {
    switch (lastFrame) {
    case LastFrame::Kept:
        return {viewerBefore(3), viewerBefore(2), viewerBefore(1)};
    case LastFrame::Jump:
        return {viewer.turnedRound(), viewer.turnedRound()};
    case LastFrame::Forgotten:
        break;
    }
    return {};
}

culling::Job VisibilityLab::job(Method which, const Camera& through) const {
    return {.method = which,
            .tree = city->town.tree(),
            .camera = through,
            .cells = cells.get(),
            .mistake = mistake == Mistake::CenterOnly ? culling::Mistake::None
                                                      : static_cast<culling::Mistake>(mistake)};
}

uint64_t VisibilityLab::circumstances() const {
    Hash hash;
    hash.add(cityRecipe_, viewer.position, viewer.yaw, viewer.height, viewer.fov, walking, speed,
             cellSize, lastFrame, mistake, audit);
    return hash.value();
}

const culling::Report& VisibilityLab::rehearsal(Method which) const {
    if (std::exchange(rehearsed_, circumstances()) != circumstances()) {
        rehearsals_.clear();
    }
    const auto [entry, isNew] = rehearsals_.try_emplace(which);
    if (isNew) {
        std::vector<Viewer> frames =
            which == Method::Coherent ? earlierFrames() : std::vector<Viewer>();
        frames.push_back(viewer);
        RayCanvas canvas(city->town);
        culling::NoCanvas noCanvas;
        culling::Memory memory;
        for (const Viewer& frame : frames) {
            const Camera through = frame.camera(RayCanvas::aspect);
            canvas.beginFrame(through);
            entry->second = which >= Method::StopAndWait
                                ? culling::cull(job(which, through), canvas, memory)
                                : culling::cull(job(which, through), noCanvas, memory);
        }
    }
    return entry->second;
}

std::span<const culling::Step> VisibilityLab::stepsTaken() const {
    const std::span all(rehearsal(method).steps);
    return step < maxSteps ? all.first(std::min<size_t>(step, all.size())) : all;
}

std::optional<uint32_t> VisibilityLab::chosenBuilding() const {
    for (const int building : {hoveredBuilding, pinnedBuilding}) {
        if (building >= 0 && building < buildings) {
            return building;
        }
    }
    return std::nullopt;
}

Box VisibilityLab::boxInFocus() const {
    if (!chosenBuilding() && stepping && !stepsTaken().empty()) {
        return city->town.tree()[stepsTaken().back().node].box;
    }
    return city->boxOf(chosenBuilding().value_or(0));
}

std::optional<PlaneTest> VisibilityLab::planeTest() const {
    if (method != Method::Frustum || mistake == Mistake::Corners || showBoxes) {
        return std::nullopt;
    }
    const Box box = boxInFocus();
    const culling::Frustum frustum(viewer.camera(RayCanvas::aspect).clipFromWorld());
    const auto against = [&](bool left) {
        const vec4 plane = frustum.planes().at(left ? 0 : 1);
        const vec3 corner = culling::Frustum::innermost(box, plane);
        return PlaneTest{box, left, plane, corner, glm::dot(plane, vec4(corner, 1))};
    };
    return std::ranges::min({against(true), against(false)}, {}, &PlaneTest::distance);
}

bool VisibilityLab::shows(std::string_view view) const {
    if (topic == Topic::Baking) {
        return view == "yard" || (view == "atlas" && showAtlas);
    }
    constexpr std::array<std::string_view, 4> besides{"above", "methods", "timeline", ""};
    return view == "player" || view == besides.at(static_cast<size_t>(beside));
}

std::vector<std::string> VisibilityLab::front() const {
    if (topic == Topic::Baking) {
        return {"topic", "show", "bake.density", "bake.rays", "bake", "probe.obscurance"};
    }
    std::vector<std::string> keys{"topic", "method", "beside", "buildings", "walk", "stepping"};
    if (beside == Beside::Timeline) {
        keys.emplace_back("latency");
    } else if (method == Method::VisibleSets) {
        keys.emplace_back("cell.size");
    } else if (method == Method::Coherent) {
        keys.emplace_back("last_frame");
    }
    return keys;
}

std::vector<std::string> VisibilityLab::marks(std::string_view /*key*/) const {
    if (topic != Topic::Culling || !stepping) {
        return {};
    }
    constexpr std::array names{"Outside", "Open", "Draw", "Draw", "Query", "Hidden", "Visible"};
    std::vector<std::string> marks{"Start"};
    for (const culling::Step& each : rehearsal(method).steps) {
        if (marks.size() > maxSteps) {
            marks.back() = "All the rest";
            break;
        }
        marks.emplace_back(names.at(static_cast<size_t>(each.kind)));
    }
    return marks;
}

} // namespace pinhole::visibility
