#pragma once

#include "labs/collision/topic.h"
#include "physics/separating_axis.h"

namespace pinhole::collision {

/// Where each axis stands in the chart, for both the renderer and the mouse. Logical pixels.
/// If one column would make the type small, the nine edge axes get a second.
struct AxisRows {
    static constexpr float roomyHeight = 20; ///< of a row in the chart's usual type

    explicit AxisRows(vec2 view);

    [[nodiscard]] vec2 cornerOf(int step) const; ///< the top left one
    [[nodiscard]] std::optional<int> stepAt(vec2 pixel) const;

    bool twoColumns;
    vec2 size; ///< of each row
};

class Boxes final : public Topic {
public:
    struct Pose {
        vec3 center;
        vec3 turn; ///< degrees: about x, then z, then y
        vec3 halfSizes{1.3F, 0.4F, 0.4F};

        [[nodiscard]] OrientedBox box() const;
    };

    static constexpr float axisLength = 1.9F; ///< of its arrow

    Pose poseA{{-0.66F, 1.7F, 0}, {45, 0, 70}};
    Pose poseB{{0.7F, 1.2F, 0}, {65, 90, 0}};
    vec3 ownAxis{0.7F, 0.7F, 0};
    int step = 0; ///< 0 for the user's own axis, and else a candidate
    bool triesEdges = true;
    bool showsAll = true; ///< and not only the axes up to the present step

    OrientedBox a;
    OrientedBox b;
    std::array<std::optional<vec3>, candidateAxisCount + 1> axes; ///< by step
    std::optional<float> gap;
    bool hit = false;
    bool touching = false;

    void declare(Schema& schema) override;
    void refresh() override;
    [[nodiscard]] std::vector<Handle> handles() const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;
    [[nodiscard]] std::vector<Assignment> pointAtChart(const Pointer& pointer) const override;

    [[nodiscard]] vec3 middle() const { return (a.center + b.center) / 2.0F; }
    [[nodiscard]] bool tries(int which) const { return triesEdges || which <= faceAxisCount; }
    static std::string nameOfStep(int which);
};

} // namespace pinhole::collision
