// The loop and the formulas under the picture, with the present numbers in them.
#include "core/tex.h"
#include "core/text.h"
#include "labs/games/space/space.h"

namespace pinhole::space {
namespace {

Note loopNote(const Space& game) {
    const std::optional<Phase> phase = game.lastPhase();
    return {.kind = Note::Kind::Code,
            .key = "phase",
            .title = "Each frame",
            .text = "readInput(world, keys); // keys become orders\n"
                    "control(world, dt);     // forces; shots join\n"
                    "interact(world, dt);    // hits; mark the dead\n"
                    "animate(world, dt);     // move; the dead leave\n"
                    "draw(world);            // changes nothing",
            .markedLine = phase ? static_cast<int>(*phase) : -1};
}

Note accelerationNote(const Ship& ship) {
    return {.key = "player.thrust",
            .title = "Your ship: (thrust + gravity) / mass",
            .text = concat(
                R"(\frac{1}{)", tex::number(ship.build().mass), R"(}\left()",
                tex::colored(inkOfThrust, tex::column(toValue(ship.thrust), 0)), " + ",
                tex::colored(inkOfGravity, tex::column(toValue(ship.gravity), 1)), R"(\right) = )",
                tex::column(toValue((ship.thrust + ship.gravity) / ship.build().mass), 1))};
}

Note gravityNote(const Space& game) {
    const World& world = game.world();
    const Body& planet = bodies[world.home];
    const float r = std::max(glm::distance(game.playerPosition, world.motions[world.home].position),
                             planet.radius);
    return {.key = "player.pull",
            .title = concat("The pull of ", planet.name, " on your ship"),
            .text = concat(
                R"(F = \frac{f \, m \, M}{r^2} = \frac{)", tex::number(game.rules.gravity),
                R"( \cdot )", tex::number(world.player().build().mass), R"( \cdot ()",
                tex::number(planet.mass / 1e6), R"( \times 10^6)}{)", tex::number(r, 0),
                "^2} = ", tex::colored(inkOfGravity, tex::number(game.pull, 1)), R"(\text{ kN})")};
}

Note turnNote(const Ship& ship) {
    return {.key = "player.turn_rate",
            .title = "The fastest turn at this speed",
            .text = concat(R"(\omega = \frac{a}{v} = \frac{)",
                           tex::colored(inkOfThrust, tex::number(ship.build().steering)), "}{",
                           tex::colored(inkOfVelocity, tex::number(ship.speed(), 0)), "} = ",
                           tex::number(glm::radians(turnRateOf(ship))), R"(\text{ rad/s} = )",
                           tex::number(turnRateOf(ship), 0), R"(\text{°/s})")};
}

Note leadNote(const World& world) {
    Note note{.title = "When a shot can meet the target", .text = R"(|p + v\,t| = s\,t)"};
    if (const std::optional<Lead> lead = world.lead()) {
        const Ship& player = world.player();
        const vec3 p = world.target()->position - player.position;
        const vec3 v = world.target()->velocity - player.velocity;
        note.text =
            concat(R"(\left|)", tex::column(toValue(p), 0), " + ",
                   tex::colored(inkOfVelocity, tex::column(toValue(v), 0)), R"( t \right| = )",
                   tex::number(player.build().gun.speed), R"(\,t \quad \Rightarrow \quad t = )",
                   tex::number(lead->seconds), R"(\text{ s})");
    }
    return note;
}

} // namespace

std::vector<Note> Space::notes() const {
    switch (working) {
    case Working::Loop:
        return {loopNote(*this), accelerationNote(world_.player())};
    case Working::Phases:
        return {loopNote(*this)};
    case Working::Forces:
        return {accelerationNote(world_.player())};
    case Working::Gravity:
        return {gravityNote(*this)};
    case Working::Turn:
        return {turnNote(world_.player())};
    case Working::Lead:
        return {leadNote(world_)};
    case Working::Nothing:
        break;
    }
    return {};
}

} // namespace pinhole::space
