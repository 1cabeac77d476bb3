#include "labs/animation/topic.h"

#include <cmath>

namespace pinhole::animation {

void loopOn(float& position, float step, float end) {
    position = end > 0 ? std::fmod(position + step, end) : 0;
}

Field timeField(std::string key, int last) {
    return {.key = std::move(key),
            .label = "Time",
            .help = "The moment that is shown.",
            .unit = "s",
            .range = {0, static_cast<double>(last)},
            .step = 0.01,
            .timeline = true};
}

std::vector<std::string> secondMarks(int last) {
    std::vector<std::string> marks;
    for (int second = 0; second <= last; ++second) {
        marks.push_back(concat(second, " s"));
    }
    return marks;
}

GraphAxes stackedGraph(vec2 view, int index, int count, vec2 low, vec2 high, float top) {
    constexpr float numbers = 28; // the room under each graph
    const float height = std::max((view.y - top) / static_cast<float>(count), numbers + 1);
    const vec2 corner(48, top + static_cast<float>(index) * height);
    return {corner, {std::max(view.x - 20, corner.x + 1), corner.y + height - numbers}, low, high};
}

std::optional<size_t> vertexAt(const Mesh& mesh, const mat4& worldFromModel, const Pointer& pointer,
                               const Camera& camera) {
    constexpr float reach = 22;       // pixels
    constexpr float depthCounts = 25; // pixels, for each unit farther from the eye
    const vec3 eye = camera.eye();
    std::optional<size_t> best;
    float least = 0;
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const vec3 place = transformPoint(worldFromModel, mesh.positions[i]);
        const std::optional<vec2> pixel = camera.project(place, pointer.size);
        const float miss = pixel ? glm::distance(*pixel, pointer.position) : reach;
        const float cost = miss + depthCounts * glm::distance(place, eye);
        if (miss < reach && (!best || cost < least)) {
            best = i;
            least = cost;
        }
    }
    return best;
}

std::string inkedColumn(Ink ink, vec3 vector) {
    return tex::colored(ink, tex::column(toValue(vector)));
}

} // namespace pinhole::animation
