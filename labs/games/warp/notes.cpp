// The formulas under the picture, with the present numbers in them.
#include "core/tex.h"
#include "core/text.h"
#include "labs/games/warp/warp.h"

namespace pinhole::warp {
namespace {

/// What one tick of squeezing along the view would do to the probe, from where the cursor is now.
Note brushNote(const Warp& game) {
    const Brush brush{.center = game.cursorPosition,
                      .direction = game.gaze.along(),
                      .radius = game.hand.radius,
                      .amount = squeezePerSecond / ticksPerSecond};
    const vec3 offset = game.probePosition - brush.center;
    const std::string radius = tex::colored(inkOfCursor, tex::number(brush.radius, 1));
    const std::string length = tex::colored(inkOfProbe, tex::number(glm::length(offset)));
    const std::string working =
        glm::length(offset) >= brush.radius
            ? concat(R"(0, \text{ as } )", length, R"( \ge )", radius)
            : concat(tex::number(-glm::dot(offset, brush.direction)), R"( \left(1 - \frac{)",
                     length, "}{", radius, R"(}\right) \cdot )", tex::number(brush.amount), " = ",
                     tex::number(glm::dot(brush.push(game.probePosition), brush.direction), 3));
    return {.key = "cursor.position",
            .title = "One tick of squeezing along the view moves the probe by",
            .text = concat(R"(-(P \cdot D)\left(1 - \frac{|P|}{R}\right) A = )", working)};
}

Note latticeNote(const Warp& game) {
    return {.key = "probe.position",
            .title = "Rest + displacement",
            .text = concat(tex::column(toValue(game.probe)), " + ",
                           tex::column(toValue(game.probePosition - game.probe)), " = ",
                           tex::colored(inkOfProbe, tex::column(toValue(game.probePosition))))};
}

} // namespace

std::vector<Note> Warp::notes() const {
    if (!showsProbe) {
        return {};
    }
    if (!showsBrushFormula) {
        return {latticeNote(*this)};
    }
    return {latticeNote(*this), brushNote(*this)};
}

} // namespace pinhole::warp
