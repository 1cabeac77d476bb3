#pragma once

#include "geometry/light_frustum.h"
#include "labs/collision/topic.h"

namespace pinhole::collision {

class Spheres final : public Topic {
public:
    Sphere a{{-0.95F, 1.35F, 0}, 1.3F};
    Sphere b{{0.95F, 1.35F, 0}, 0.9F};
    bool squaresEach = false; ///< the mistake of comparing with r² + r²

    float distance = 0;
    float depth = 0;
    vec3 normal = xAxis;
    bool hit = false;
    Answer answer = Answer::Miss;

    void declare(Schema& schema) override;
    void refresh() override;
    [[nodiscard]] std::vector<Handle> handles() const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] bool hasChart() const override { return false; }
};

} // namespace pinhole::collision
