#pragma once

#include "labs/collision/topic.h"
#include "physics/sweep.h"

namespace pinhole::collision {

enum class BulletTest { Positions, OwnVelocity, RelativeVelocity };

class Tunnelling final : public Topic {
public:
    static constexpr float seconds = 0.27F;      ///< that the flight is followed for, at least
    static constexpr float arrowSeconds = 0.06F; ///< of travel, that a velocity's arrow stands for

    struct Mover {
        vec3 start;
        vec3 velocity;
        float radius;

        [[nodiscard]] vec3 at(float time) const { return start + time * velocity; }
        [[nodiscard]] SweptSphere during(float from, float to) const {
            return {at(from), at(to), radius};
        }
    };

    Mover bullet{{-2.5F, 1.1F, 0}, {18, 0, 0}, 0.1F};
    Mover target{{0.9F, 2.7F, 0}, {0, -8.5F, 0}, 0.32F};
    int rate = 30;
    BulletTest test = BulletTest::Positions;

    int lastTick = 0;             ///< at which the test fires, or the flight ends
    std::optional<float> hitTime; ///< by the test
    std::optional<float> trueTime;
    bool hit = false;
    Answer answer = Answer::Miss;
    bool tunnels = false;
    float stride = 0;

    void declare(Schema& schema) override;
    void refresh() override;
    [[nodiscard]] std::vector<Handle> handles() const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] bool plays() const override { return true; }

    [[nodiscard]] float timeOf(int tick) const {
        return static_cast<float>(tick) / static_cast<float>(rate);
    }

private:
    /// In ticks, with a fraction if the test gives one.
    [[nodiscard]] std::optional<float> detect(BulletTest how) const;
    [[nodiscard]] int tickCount() const;
};

} // namespace pinhole::collision
