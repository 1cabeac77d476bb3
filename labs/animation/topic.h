#pragma once

#include "core/hash.h"
#include "core/lab_topic.h"
#include "core/notes.h"
#include "core/tex.h"
#include "geometry/graph_axes.h"
#include "labs/animation/subject.h"

#include <utility>

namespace pinhole::animation {

inline constexpr Ink inkOfFrom = Ink::Orange;
inline constexpr Ink inkOfTo = Ink::Purple;
inline constexpr Ink inkOfBlend = Ink::Teal;

class Topic : public LabTopic {
public:
    explicit Topic(const Subject& shown) : subject(shown) {}

    const Subject& subject;

    /// Called whether or not it is on show, so that its read-outs are always right.
    virtual void refresh() = 0;

    /// Moves its own timeline on, while it is played.
    virtual void tick() = 0;

    virtual void hashState(Hash& /*hash*/) const {}
    [[nodiscard]] virtual std::vector<Handle> handles() const { return {}; }
    [[nodiscard]] virtual std::vector<Assignment> pointAtChart(const Pointer& /*pointer*/) const {
        return {};
    }
    [[nodiscard]] virtual std::vector<Assignment> clickInScene(const Pointer& /*pointer*/,
                                                               const Camera& /*camera*/) const {
        return {};
    }

    /// The preset that shows it best, and whether the present model needs a stand-in for it.
    [[nodiscard]] virtual std::string example() const { return "sentry"; }
    [[nodiscard]] virtual bool improvises() const { return false; }
};

/// Spares a topic its slow work while the inputs of that work stay the same.
class Inputs {
public:
    template <class... Plain>
    bool changed(std::string_view text, const Plain&... numbers) {
        Hash hash;
        hash.addText(text);
        hash.add(numbers...);
        return std::exchange(last_, hash.value()) != hash.value();
    }

private:
    std::optional<uint64_t> last_;
};

/// Moves a timeline on, and starts it again at its `end`.
void loopOn(float& position, float step, float end);

/// A timeline of so many seconds.
Field timeField(std::string key, int last);
/// "0 s", "1 s" and so on.
std::vector<std::string> secondMarks(int last);

/// One of `count` graphs, one above the other, that fill a chart below `top`.
GraphAxes stackedGraph(vec2 view, int index, int count, vec2 low, vec2 high, float top = 62);

/// Of those under the pointer, the nearest to the eye.
std::optional<size_t> vertexAt(const Mesh& mesh, const mat4& worldFromModel, const Pointer& pointer,
                               const Camera& camera);

// TeX.
using tex::inked;

/// A vector standing upright, in a colour.
std::string inkedColumn(Ink ink, vec3 vector);

} // namespace pinhole::animation
