#pragma once

#include "animation/clip_player.h"
#include "labs/animation/topic.h"

namespace pinhole::animation {

/// One clip plays for a second, and then gives way to another.
class CrossFade final : public Topic {
public:
    using Topic::Topic;

    static constexpr int changeSecond = 1;
    static constexpr int lastSecond = 3;

    std::string fromName = "stand";
    std::string toName = "run";
    float fadeSeconds = 0.6F;
    float time = 1.3F;

    FoundClip from;
    FoundClip to;
    std::vector<std::string> names; ///< that can be chosen in the chart
    std::vector<float> moves;       ///< in each tick, the farthest that a vertex goes, in cm
    float jump = 0;
    float weight = 0; ///< of the second clip
    std::string fromRole;
    std::string toRole;
    std::string warning;

    void declare(Schema& schema) override;
    void refresh() override;
    void tick() override { loopOn(time, tickSeconds, lastSecond); }
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override {
        return {"clips.from", "clips.to", "clips.fade", "play", "model"};
    }
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;
    [[nodiscard]] std::vector<Assignment> pointAtChart(const Pointer& pointer) const override;

    [[nodiscard]] ClipPlayer playerAt(float seconds) const;
    [[nodiscard]] float weightAt(float seconds) const;

    /// The top left and bottom right of a name's button.
    [[nodiscard]] std::array<vec2, 2> buttonOf(size_t name, vec2 view) const;

    /// The weights for 0, and the moves for 1.
    [[nodiscard]] GraphAxes graph(vec2 view, int index) const;

private:
    void measureMoves();

    Inputs inputs_;
};

} // namespace pinhole::animation
