#pragma once

#include "geometry/model.h"
#include "labs/matrices/cells.h"
#include "labs/matrices/solar_system.h"

namespace pinhole::matrices {

enum class Topic { Stack, Point, Inverse, Determinant, Normals, Hierarchy, Sum, Scaling, Product };

inline constexpr Ink inkOfInput = Ink::Orange;

/// The timeline's end, however many cards there are. The inverse plays each card twice.
inline constexpr double endOfStack = 2 * maxCards;

class Matrices final : public Simulation {
public:
    // Settings
    Topic topic = Topic::Stack;
    std::string stack = "scale 1.2 1.2 1.2; rotate_z 30; translate 2.5 0.8 0";
    double progress = endOfStack;
    dvec4 point{1, 2, 1, 1};
    dvec3 normal{1, 1, 0};
    std::string ghost;
    File<Model> model{"house"};
    bool rowVectors = false;
    OrbitCamera camera{.target = {2.6F, 1.1F, 0}, .yaw = 18, .pitch = 17, .distance = 7.6F};

    // The classic mistakes change the picture, and leave `matrix` and `result` right.
    bool reversed = false;
    bool clockwise = false;
    bool translateDirections = false;
    bool useNormalMatrix = true;

    dmat3 a = glm::transpose(dmat3(1, 2, 0, 3, -1, 2, 0, 4, 1));
    dmat3 b = glm::transpose(dmat3(2, 0, 1, 1, 3, -2, 4, 1, 0));
    double k = 2;
    double cell = cellCount;
    int hoveredCell = 0;

    SolarSystem solar;
    OrbitCamera solarCamera{.target = {1.9F, -0.7F, 0}, .yaw = 0, .pitch = 32, .distance = 10.5F};

    // Read-outs of the whole stack
    dmat4 matrix{1};
    dmat4 rowMatrix{1};
    dvec4 result{0};
    double determinant = 1;
    std::optional<dmat4> inverse;
    std::optional<double> ghostDistance;

    // Read-outs of the picture, which follow the timeline and the mistakes
    dmat4 shownMatrix{1};
    dvec4 shownResult{0};
    std::optional<dmat3> normalFromModel;
    std::optional<dvec3> shownNormal;
    std::optional<double> normalAngle;

    dmat3 sum{0};
    dmat3 scaled{0};
    dmat3 product{0};
    dvec3 planetPosition{0};
    dvec3 moonPosition{0};
    double elongation = 0;

    Steps steps;   ///< the cards
    Steps played;  ///< all that the timeline plays
    Steps applied; ///< those of them that the picture shows, the last perhaps in part
    std::optional<dmat4> ghostPose;
    std::optional<dmat4> rightPose; ///< where the model would be but for a mistake

    void declare(Schema& schema) override;
    void changed(std::string_view key) override;
    void validate() const override;
    void refresh() override;
    void tick() override;
    [[nodiscard]] bool moving() const override;
    void hashState(Hash& hash) const override;
    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Handle> handles(std::string_view view) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer) const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;

    /// What the flat view works out.
    [[nodiscard]] Calculation calculation() const;

    /// The cell whose working is shown: the one under the mouse, or else the timeline's.
    [[nodiscard]] std::optional<Cell> activeCell() const;

    /// The point as the picture multiplies it.
    [[nodiscard]] dvec4 shownPoint() const;

    /// Normals are drawn as a mistake only once they lean.
    [[nodiscard]] Ink inkOfNormals() const {
        return normalAngle.value_or(90) < 89.95 ? Ink::Bad : inkOfResult;
    }

private:
    /// The steps on the timeline, with or without the mistakes that are switched on.
    [[nodiscard]] Steps timeline(Steps cards, bool withMistakes) const;
    void refreshNormal();
    void keepInView();

    bool stackChanged_ = false;
};

} // namespace pinhole::matrices
