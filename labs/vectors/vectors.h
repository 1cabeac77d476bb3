#pragma once

#include "core/simulation.h"

namespace pinhole::vectors {

enum class Topic { Equality, Basis, Length, Sum, Difference, Scaling, Dot, Cross, Reflection };
enum class Handedness { Right, Left };

inline constexpr Ink inkOfU = Ink::Orange;
inline constexpr Ink inkOfV = Ink::Purple;
inline constexpr Ink inkOfResult = Ink::Teal;

class Vectors final : public Simulation {
public:
    // Settings
    Topic topic = Topic::Sum;
    dvec3 u{2.5, 1, 0};
    dvec3 v{-1, 1.5, 0.5};
    dvec3 tail{-2, 1, 1}; ///< where the copy of u starts
    double k = 1.5;
    Handedness handedness = Handedness::Right;
    bool normalize = true;
    bool swapped = false;
    OrbitCamera camera{.target = {0.6F, 1.1F, 0}, .yaw = 24, .pitch = 20, .distance = 9.5F};

    // Read-outs
    dvec3 head{0};
    double lengthOfU = 0;
    double lengthOfV = 0;
    std::optional<dvec3> unit;
    dvec3 sum{0};
    dvec3 difference{0};
    double distance = 0;
    dvec3 scaled{0};
    double dot = 0;
    std::optional<double> angle;
    std::optional<dvec3> projection;
    dvec3 cross{0};
    double area = 0;
    std::optional<dvec3> normal;
    std::optional<dvec3> reflection;

    void declare(Schema& schema) override;
    void refresh() override;
    [[nodiscard]] std::vector<Handle> handles(std::string_view view) const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<Note> notes() const override;

    [[nodiscard]] bool usesV() const;
};

} // namespace pinhole::vectors
