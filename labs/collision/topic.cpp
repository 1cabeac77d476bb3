#include "labs/collision/topic.h"

#include <cmath>

namespace pinhole::collision {

Field placeField(std::string key, std::string label, std::string help, Ink ink) {
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .range = onStage,
            .step = 0.02,
            .ink = ink};
}

Field answerField(std::string key) {
    return {.key = std::move(key),
            .label = "The test says",
            .help = "Its answer as a word, right or wrong.",
            .choices = {"miss", "hit"}};
}

Handle arrowHandle(std::string key, vec3 tail, vec3 value, float scale, Ink ink,
                   std::optional<vec3> plane) {
    Handle handle{.key = key,
                  .position = tail + scale * value,
                  .ink = ink,
                  .motion = plane ? Handle::Motion::InPlane : Handle::Motion::Free,
                  .axis = plane.value_or(yAxis)};
    handle.moveTo = [key = std::move(key), tail, scale](vec3 position) {
        return std::vector<Assignment>{{key, toValue(snap((position - tail) / scale, 0.05))}};
    };
    return handle;
}

Handle radiusHandle(std::string key, vec3 center, float radius, vec3 side, Ink ink) {
    Handle handle{.key = key,
                  .position = center + radius * side,
                  .ink = ink,
                  .motion = Handle::Motion::AlongLine,
                  .axis = side};
    handle.moveTo = [key = std::move(key), center, side](vec3 position) {
        return std::vector<Assignment>{{key, snap(glm::dot(position - center, side), 0.02)}};
    };
    return handle;
}

std::string therefore(Ink ink, std::string_view words) {
    return concat(R"( \;\Rightarrow\; )", tex::colored(ink, tex::text(words)));
}

std::optional<int> ChartRows::clicked(const Pointer& pointer, int rows) {
    const float row = std::floor((pointer.position.y - top) / ChartRows(pointer.size, rows).height);
    if (pointer.event != Pointer::Event::Click || row < 0 || row >= static_cast<float>(rows)) {
        return std::nullopt;
    }
    return static_cast<int>(row);
}

} // namespace pinhole::collision
