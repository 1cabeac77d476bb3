#pragma once

#include "core/lab_topic.h"
#include "core/notes.h"
#include "core/tex.h"
#include "core/text.h"

namespace pinhole::collision {

inline constexpr Ink inkOfA = Ink::Orange;
inline constexpr Ink inkOfB = Ink::Purple;
inline constexpr Ink inkOfAnswer = Ink::Teal; ///< a distance, an axis, a normal
inline constexpr Range onStage{-6, 6};

/// What a test answers, rightly or not.
enum class Answer { Miss, Hit };

class Topic : public LabTopic {
public:
    virtual void changed(std::string_view /*key*/) {}

    /// Called whether or not it is on show, so that its read-outs are always right.
    virtual void refresh() = 0;

    [[nodiscard]] virtual std::vector<Handle> handles() const = 0;
    [[nodiscard]] virtual std::vector<Assignment> pointAtChart(const Pointer& /*pointer*/) const {
        return {};
    }
    [[nodiscard]] virtual bool hasChart() const { return true; }
    [[nodiscard]] virtual bool plays() const { return false; }
};

/// The row for a point that can be dragged about the stage.
Field placeField(std::string key, std::string label, std::string help, Ink ink);

/// The row for an Answer.
Field answerField(std::string key);

/// For a setting that is drawn as an arrow of `scale` times its value. With a `plane`, the handle
/// keeps to the one with that normal.
Handle arrowHandle(std::string key, vec3 tail, vec3 value, float scale, Ink ink,
                   std::optional<vec3> plane = {});

/// On the rim of a sphere, in the unit direction `side`.
Handle radiusHandle(std::string key, vec3 center, float radius, vec3 side, Ink ink);

// TeX.
using tex::inked;
std::string therefore(Ink ink, std::string_view words);

/// Equal rows down a chart, for both the renderer and the mouse. Logical pixels.
struct ChartRows {
    static constexpr float top = 64;
    static constexpr float bottom = 30;
    static constexpr float tallest = 78;

    ChartRows(vec2 view, int rows)
        : count(rows),
          height(std::clamp((view.y - top - bottom) / static_cast<float>(rows), 1.0F, tallest)) {}

    [[nodiscard]] float middleOf(int row) const {
        return top + (static_cast<float>(row) + 0.5F) * height;
    }

    /// The row that is clicked, if that is what the pointer does.
    static std::optional<int> clicked(const Pointer& pointer, int rows);

    int count;
    float height;
};

} // namespace pinhole::collision
