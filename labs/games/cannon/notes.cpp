// The formulas under the picture, with the present numbers in them.
#include "core/tex.h"
#include "core/text.h"
#include "labs/games/cannon/cannon.h"
#include "labs/games/cannon/rig.h"

namespace pinhole::cannon {
namespace {

std::string degrees(double angle) {
    return tex::colored(inkOfAngle, concat(tex::number(angle, 1), R"(^\circ)"));
}

std::vector<Note> flightNotes(const Cannon& game) {
    const Launch launch = game.latest.value_or(game.nextShot()).launch;
    const std::string v = tex::colored(inkOfSpeed, tex::number(launch.speed, 1));
    const std::string alpha = degrees(launch.angle);

    // Until a ball flies, t stays a letter.
    const std::string t = tex::colored(inkOfTime, game.latest ? tex::number(game.shotTime) : "t");
    const std::string fall = concat(R"( - 5 \cdot {)", t, "}^2");
    const dvec3 start = launch.velocityAt(0);
    const std::string x = game.latest ? tex::number(game.shotOffset.x)
                                      : concat(tex::number(start.x), R"( \cdot )", t);
    const std::string y = game.latest ? tex::number(game.shotOffset.y)
                                      : concat(tex::number(start.y), R"( \cdot )", t, fall);
    std::vector<Note> notes{
        {.key = "shot.offset",
         .title =
             game.latest ? "The latest ball, from where it started" : "The ball, once you fire",
         .text = concat(R"(\begin{aligned} \color{x}{x} &= )", v, R"( \cdot )", t, R"( \cos )",
                        alpha, " = ", x, R"( \\ \color{y}{y} &= )", v, R"( \cdot )", t, R"( \sin )",
                        alpha, fall, " = ", y, R"( \end{aligned})")}};
    if (game.underTheHood) {
        const double gap = launch.speed * game.pace() * game.testInterval * secondsPerTick;
        notes.push_back({.key = "test_interval",
                         .title = "Between two tests",
                         .text = concat(R"(\begin{aligned} \text{step} &\approx )",
                                        tex::number(gap), R"( \\ r_1 + r_2 &= )",
                                        tex::number(ballRadius + traitsOf(Breed::Plain).radius),
                                        R"( \end{aligned})")});
    }
    return notes;
}

std::vector<Note> hierarchyNotes(const Cannon& game) {
    const vec3 carriage = game.position;
    const auto translation = [](vec3 offset) { return concat("T", tex::value(toValue(offset))); };
    return {{.key = "angle",
             .title = "The muzzle: through the barrel's transform, then the carriage's",
             .text = concat(translation(carriage), R"(\;)", translation({0, pivotHeight, 0}),
                            R"(\; R_z()", degrees(game.angle), ")",
                            tex::column(toValue(vec4(barrelLength, 0, 0, 1))), " = ",
                            tex::column(toValue(vec4(game.muzzle, 1))))}};
}

std::vector<Note> stripNotes(const Cannon& game) {
    const int triangles = game.stripTriangles;
    return {{.key = "strip.length",
             .title = "As a strip",
             .text = concat(game.stripLength, R"(\text{ indices} \to )", game.stripLength,
                            " - 2 = ", triangles, R"(\text{ triangles})")},
            {.key = "strip.triangles",
             .title = "As a list",
             .text = concat(R"(3 \cdot )", triangles, " = ", 3 * triangles, R"(\text{ indices})")}};
}

std::vector<Note> fitNotes(const Cannon& game) {
    return {{.key = "model.center",
             .title = "The mean of the vertices",
             .text = concat(R"(\color{orange}{c} = \frac{1}{n} \sum p_i = )",
                            tex::colored(Ink::Orange, tex::column(toValue(game.fit.center))))},
            {.key = "model.radius",
             .title = "The farthest from it",
             .text = concat(R"(\color{purple}{r} = \max |p_i - \color{orange}{c}| = )",
                            tex::colored(Ink::Purple, tex::number(game.fit.radius)))}};
}

} // namespace

std::vector<Note> Cannon::notes() const {
    if (!showsFormulas) {
        return {};
    }
    switch (focus) {
    case Focus::Cannon:
        return hierarchyNotes(*this);
    case Focus::Strip:
        return stripNotes(*this);
    case Focus::Bunny:
        return fitNotes(*this);
    case Focus::Field:
        break;
    }
    return flightNotes(*this);
}

} // namespace pinhole::cannon
