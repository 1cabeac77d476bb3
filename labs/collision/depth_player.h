#pragma once

#include "labs/collision/topic.h"
#include "physics/depth_collider.h"

namespace pinhole::collision {

inline constexpr std::array namesOfDepthViews{"+x", "−x", "+y", "−y", "+z", "−z"};

/// Where the six pictures stand in the chart: an axis to a column. Logical pixels.
struct DepthTiles {
    static constexpr float gap = 14;
    static constexpr float title = 26;

    explicit DepthTiles(vec2 view);

    [[nodiscard]] vec2 cornerOf(int picture) const; ///< the top left
    [[nodiscard]] int pictureAt(vec2 pixel) const;  ///< −1 for none

    float side;
    vec2 origin;
};

/// An upright part of the yard.
struct Block {
    vec3 center;
    vec3 halfSizes;

    [[nodiscard]] Box box() const { return {center - halfSizes, center + halfSizes}; }
};

/// A player in a yard with a ledge, a slanting wall and a thin pole.
class DepthPlayer final : public Topic {
public:
    static constexpr vec3 halfSizes{0.5F, 0.8F, 0.5F};
    static constexpr float arrowSeconds = 0.8F;
    static constexpr float liftHeight = 1.45F; ///< of the handle that lifts it, above its centre
    static constexpr Block floor{{0, -0.1F, 0}, {2.5F, 0.1F, 2}};
    static constexpr Block ledge{{1.6F, 0.4F, 0}, {0.8F, 0.4F, 1.9F}};
    static constexpr Block pole{{-1.9F, 1, 1}, {0.03F, 1, 0.03F}};

    DepthPlayer();

    vec3 start{0.66F, 1.46F, 0.8F};
    vec3 walk{-1.2F, 0, -1.4F};
    int ticks = 0;
    DepthColliderOptions options;
    int hovered = -1;

    Mesh yard;
    std::vector<vec3> trail; ///< where each tick but the last left it
    vec3 position{0};        ///< at the last tick, before it is pushed
    DepthCollision collision;
    vec3 end{0};
    float sideways = 0;
    float missed = 0;

    void declare(Schema& schema) override;
    void refresh() override;
    [[nodiscard]] std::vector<Handle> handles() const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    void changed(std::string_view key) override;
    [[nodiscard]] std::vector<Assignment> pointAtChart(const Pointer& pointer) const override;

    /// The player's body: one box, or the three of a plus.
    [[nodiscard]] std::vector<Box> arms() const;

    /// The parts of the pole that are inside those, whether or not a view sees them.
    [[nodiscard]] std::vector<Box> poleInside() const;

    /// Where the body's shadow falls on the floor and the ledge, under light from straight above.
    [[nodiscard]] std::vector<Box> footprint() const;

private:
    Bvh tree_;
    bool stale_ = true;
};

} // namespace pinhole::collision
