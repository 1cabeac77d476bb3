// Where the images and the graph of the post-processing stand, and what the mouse does on them.
#include "labs/effects/post_processing.h"

#include <cmath>

namespace pinhole::effects {
namespace {

constexpr float margin = 12;
constexpr float captionHeight = 58;
constexpr float nameHeight = 24;     // over each small image
constexpr float imagesShare = 0.64F; // of the height of the view `passes`, at the most
constexpr float leastForGraph = 150; // with its title and its scale
constexpr int columns = 3;
constexpr float brightestLight = 8; // that the graphs show

/// The scene's shape, as large as fits.
vec2 fittedInto(vec2 room) {
    const vec2 scales = glm::max(room, 2.0F) / vec2(sceneSize);
    return vec2(sceneSize) * std::min(scales.x, scales.y);
}

/// The small images, with their names.
struct Tiles {
    int rows;
    vec2 size;

    [[nodiscard]] float height() const { return static_cast<float>(rows) * (size.y + nameHeight); }
};

/// A low view has room for only the chosen stage and its neighbours.
Tiles tilesIn(vec2 viewSize) {
    const auto inRows = [&](int rows) {
        return Tiles{
            rows, fittedInto({(viewSize.x - margin) / columns - margin,
                              imagesShare * viewSize.y / static_cast<float>(rows) - nameHeight})};
    };
    return viewSize.y - inRows(2).height() >= leastForGraph ? inRows(2) : inRows(1);
}

/// The exposure at which the curve takes `point.x` to `point.y`.
double exposureThrough(vec2 point, ToneCurve curve) {
    const float shown = std::min(point.y, 0.99F);
    const float exposed = curve == ToneCurve::Clip       ? shown
                          : curve == ToneCurve::Reinhard ? shown / (1 - shown)
                                                         : -std::log(1 - shown);
    return snap(exposed / std::max(point.x, 0.01F), 0.05);
}

} // namespace

GraphAxes PostProcessing::largeImage(vec2 viewSize) {
    const vec2 room = viewSize - vec2(2 * margin, captionHeight + margin);
    const vec2 size = fittedInto(room);
    const vec2 corner = vec2(margin, captionHeight) + (room - size) / 2.0F;
    return {corner, corner + size, vec2(0), sceneSize};
}

std::optional<GraphAxes> PostProcessing::smallImage(vec2 viewSize, int index) const {
    const Tiles tiles = tilesIn(viewSize);
    const int shown = tiles.rows * columns;
    const int place = index - std::clamp(stageIndex - 1, 0, postStageCount - shown);
    if (place < 0 || place >= shown) {
        return std::nullopt;
    }
    const vec2 pitch = tiles.size + vec2(margin, nameHeight);
    const vec2 corner = vec2((viewSize.x - columns * pitch.x + margin) / 2, nameHeight + 4) +
                        vec2(ivec2(place % columns, place / columns)) * pitch;
    return GraphAxes{corner, corner + tiles.size, vec2(0), sceneSize};
}

GraphAxes PostProcessing::graph(vec2 viewSize) const {
    GraphAxes axes;
    axes.topLeft = {46, tilesIn(viewSize).height() + nameHeight + 10};
    axes.bottomRight = glm::max(viewSize - vec2(18, 24), axes.topLeft + 1.0F);
    switch (stage()) {
    case PostStage::Scene:
    case PostStage::Bright:
        axes.high = {sceneSize.x, 2};
        break;
    case PostStage::Across:
    case PostStage::Down:
        axes.low = {-widestRadius - 1, 0};
        axes.high = {widestRadius + 1,
                     std::max(0.2F, 1.1F * recipe.kernel()[recipe.radius].weight)};
        break;
    case PostStage::Sum:
        axes.high = {sceneSize.x, brightestLight};
        break;
    case PostStage::Toned:
        axes.high = {brightestLight, 1.1F};
        break;
    }
    return axes;
}

std::vector<Assignment> PostProcessing::pointAt(const Pointer& pointer) const {
    if (!isHeld(pointer)) {
        return {};
    }
    if (pointer.view == "image") {
        const vec2 pixel = glm::floor(largeImage(pointer.size).valueAt(pointer.position));
        return {{"probe.x", toValue(pixel.x)}, {"probe.y", toValue(pixel.y)}};
    }
    for (int index = 0; pointer.event == Pointer::Event::Press && index < postStageCount; ++index) {
        if (const std::optional<GraphAxes> image = smallImage(pointer.size, index);
            image && image->covers(pointer.position)) {
            return {{"glow.stage", toValue(index)}};
        }
    }
    const GraphAxes axes = graph(pointer.size);
    if (!axes.covers(pointer.position, margin)) {
        return {};
    }
    const vec2 value = axes.valueAt(pointer.position);
    switch (stage()) {
    case PostStage::Scene:
    case PostStage::Bright:
        return {{"glow.threshold", snap(value.y, 0.01)}};
    case PostStage::Across:
    case PostStage::Down:
        return {{"blur.sigma", snap(std::abs(value.x), 0.1)}};
    case PostStage::Sum:
        return {{"probe.x", toValue(std::floor(value.x))}};
    case PostStage::Toned:
        break;
    }
    return {{"tone.exposure", exposureThrough(value, recipe.curve)}};
}

} // namespace pinhole::effects
