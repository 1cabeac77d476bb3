// The formulas and the table under the picture, with the present numbers in them.
#include "core/tex.h"
#include "core/text.h"
#include "labs/games/outpost/outpost.h"

namespace pinhole::outpost {
namespace {

Note groundNote(const World& world) {
    const HeightField& field = world.land->field;
    const CellPlace place = field.locate(flat(world.player.feet));
    const vec4 weights = triangleWeights(place.within);
    const vec4 heights = field.cornerHeights(place.cell);
    std::vector<std::string> terms;
    for (int corner = 0; corner < 4; ++corner) {
        if (weights[corner] > 0) {
            terms.push_back(
                concat(tex::number(weights[corner]), R"( \cdot )", tex::number(heights[corner])));
        }
    }
    return {.key = "player.ground",
            .title = "The ground: the corners of the triangle underfoot, by their weights",
            .text = concat("h = ", join(terms, " + "), " = ",
                           tex::number(glm::dot(weights, heights)), R"(\text{ m})")};
}

Note shotNote(const Outpost& game, const Enemy& enemy) {
    const vec3 way = enemy.chest() - game.world().player.eye();
    const std::string x = tex::number(glm::length(flat(way)), 1);
    const std::string angle =
        tex::colored(inkOfShot, tex::factor(game.gaze.pitch, 1) + R"(\text{°})");
    return {.key = "shot.miss",
            .title = concat("The ball's height above the eye, where the chest's is ",
                            roundedText(way.y), " m"),
            .text = concat("y = ", x, R"( \tan )", angle, R"( - \frac{)", tex::number(gravity),
                           R"( \cdot )", x, R"(^2}{2 \cdot )", tex::number(ballSpeed),
                           R"(^2 \cos^2 )", angle,
                           "} = ", tex::number(way.y + game.shotMiss.value_or(0)), R"(\text{ m})")};
}

Note statesNote(const Enemy& enemy) {
    const EnemyThresholds& its = enemy.build().thresholds;
    const auto number = [](float value) { return roundedText(value, 1); };
    const std::string near = "d < " + number(its.notice);
    const std::string never = "never";
    // The rules of each state that can be left, in the order of the enum.
    const std::array<std::string, 5> rules{
        concat("idle:   escape ",
               its.threat > 0 ? concat("if ", near, ", θ < ", number(its.threat), "°") : never,
               "\n        chase if ", near,
               its.opening >= 0 ? concat(", θ > ", number(its.opening), "°") : ""),
        concat("escape: idle if d > ", number(its.forget)),
        concat("chase:  escape ", its.panic > 0 ? concat("if θ < ", number(its.panic), "°") : never,
               "\n        attack if d < ", number(its.strike)),
        concat("attack: chase if d > ", number(its.strike)), "dying:  from any, if shot dead"};
    constexpr std::array firstLines{0, 2, 3, 5, 6};
    return {.kind = Note::Kind::Code,
            .key = "enemy.state",
            .title = concat(enemy.build().name, " of reach ", number(enemy.build().reach),
                            " m: its present state is marked"),
            .text = join(rules, "\n"),
            .markedLine = firstLines.at(static_cast<size_t>(enemy.state))};
}

} // namespace

std::vector<Note> Outpost::notes() const {
    const Enemy* enemy = nearestEnemy();
    if (display.working == Display::Working::Ground) {
        return {groundNote(world())};
    }
    if (enemy == nullptr || display.working == Display::Working::Nothing) {
        return {};
    }
    return {display.working == Display::Working::Shot ? shotNote(*this, *enemy)
                                                      : statesNote(*enemy)};
}

} // namespace pinhole::outpost
