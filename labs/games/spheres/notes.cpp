// The formulas under the picture, with the present numbers in them.
#include "core/tex.h"
#include "labs/games/spheres/skins.h"
#include "labs/games/spheres/spheres.h"

#include <set>

namespace pinhole::spheres {
namespace {

Note pushNote(const std::string& title, float power) {
    const std::string p = tex::colored(inkOfPower, tex::number(power));
    const std::string v = tex::number(topSpeed * power, 1);
    return {.key = "push.power",
            .title = title,
            .text = concat(R"(\begin{aligned} v &= )", topSpeed, R"( \cdot )", p, " = ", v,
                           R"( \\ s &= {)", v, R"(}^2 / (2 \cdot )", slowing,
                           ") = ", tex::number(reachAt(topSpeed * power), 1), R"( \end{aligned})")};
}

Note damageNote(const Event& hit) {
    const auto row = [&](const std::string& who, const Party& party, Ink ink) {
        return concat(tex::colored(ink, tex::text(who)), " &= ", damagePerJolt, R"( \cdot )",
                      tex::number(hit.impulse), " / ",
                      tex::colored(ink, tex::number(party.after.mass(), 3)), " = ",
                      tex::number(party.damage, 1));
    };
    return {.key = "hit.impulse",
            .title = "The latest hit: damage = 3 × impulse / mass",
            .text = concat(R"(\begin{aligned} )", row("you", hit.first, inkOfPlayer), R"( \\ )",
                           row("enemy", hit.second, inkOfEnemy), R"( \end{aligned})")};
}

std::vector<Note> particleNotes(const Showcase& showcase) {
    std::vector<Note> notes;
    notes.reserve(showcase.exhibits().size());
    for (const Showcase::Exhibit& exhibit : showcase.exhibits()) {
        notes.push_back({.title = std::string(exhibit.name),
                         .text = concat(exhibit.particles.size(), R"(\text{ particles})")});
    }
    return notes;
}

/// The power that the aiming line is drawn for.
float forecastPower(const Spheres& game) {
    return game.charge > 0 ? game.power : 1;
}

std::string forecastTitle(const Spheres& game) {
    return game.charge > 0 ? "Letting go now" : "A full push";
}

Note remark(const std::string& title, const std::string& words) {
    return {.title = title, .text = tex::text(words)};
}

std::string massText(const Party& party, Ink ink) {
    return tex::colored(ink, tex::number(party.after.mass(), 3));
}

std::vector<Note> costNotes(const Spheres& game) {
    const float power = forecastPower(game);
    const float cost = fullPushCost * power;
    const float left = std::max(game.strength - cost, 0.0F);
    std::vector<Note> notes{
        {.title = concat(forecastTitle(game), " costs ", fullPushCost, " × its power"),
         .text = concat(fullPushCost, R"( \cdot )", tex::inked(inkOfPower, power), " = ",
                        tex::number(cost, 1), R"(\text{ strength})")},
        {.title = "That leaves you",
         .text =
             concat(R"(\text{strength })", tex::inked(inkOfPlayer, left, 1), R"(\text{, mass })",
                    tex::inked(inkOfPlayer, massOf(Kind::Player, radiusFor(left)), 3))}};
    if (const std::optional<Event>& hit = game.forecast.contact) {
        notes.push_back(
            {.title = "It would deal",
             .text = concat(tex::inked(inkOfEnemy, hit->second.damage, 1),
                            R"(\text{ to a strength of })",
                            tex::number(game.arena.spheres[hit->second.index].strength, 1))});
    } else {
        notes.push_back(remark("It would deal", "nothing"));
    }
    return notes;
}

Note rayNote(const Spheres& game) {
    const Ray ray = game.viewpoint.rayThrough(game.pointer);
    const float depth = glm::dot(game.aim.point - ray.origin, ray.direction);
    const std::string point = tex::column(toValue(game.aim.point), 1);
    if (glm::distance(ray.at(depth), game.aim.point) > 0.01F) {
        return {.title = "The ray misses the world: the wall's nearest point",
                .text = "p = " + point};
    }
    return {.key = "aim.pointer",
            .title = game.aim.target
                         ? concat("The ray's point nearest to enemy #", *game.aim.target)
                         : "Where the ray meets the far wall",
            .text = concat("p = ", tex::column(toValue(ray.origin), 1), " + ",
                           tex::inked(inkOfEnemy, depth, 1), tex::column(toValue(ray.direction), 2),
                           " = ", point)};
}

Note chosenPushNote(const Spheres& game) {
    return game.charge == 0 && game.pushPower > 0
               ? pushNote("The latest push", game.pushPower)
               : pushNote(forecastTitle(game), forecastPower(game));
}

Note restNote(const Spheres& game) {
    return {.key = "player.speed",
            .title = "Still to go, at your present speed",
            .text = concat("{", tex::inked(inkOfPlayer, game.speed, 1), "}^2 / ", 2 * slowing,
                           " = ", tex::number(reachAt(game.speed), 1))};
}

/// The aiming line's length from wall to wall, to hold beside the formula's.
std::vector<Note> pathNotes(const Spheres& game) {
    const std::vector<vec3>& path = game.forecast.path;
    std::vector<std::string> legs;
    float length = 0;
    for (size_t i = 1; i < path.size(); ++i) {
        if (const float leg = glm::distance(path[i - 1], path[i]); leg > 0) {
            legs.push_back(tex::number(leg, 1));
            length += leg;
        }
    }
    std::vector<Note> notes{pushNote(forecastTitle(game), forecastPower(game))};
    if (!legs.empty()) {
        notes.push_back(
            {.title = game.forecast.contact ? "The line, which an enemy cuts short"
                                            : "The line, stepped to rest",
             .text = (legs.size() > 1 ? join(legs, " + ") + " = " : "") + tex::number(length, 1)});
    }
    return notes;
}

Note bounceNote(const Spheres& game) {
    const std::string title = "The line's first bounce";
    if (!game.forecast.bounce) {
        return remark(title, "It does not reach the wall.");
    }
    // The event holds the velocity after the bounce, and a mirror is its own inverse.
    const vec3 normal = -game.forecast.bounce->position / worldRadius;
    const vec3 after = game.forecast.bounce->first.after.velocity;
    const vec3 before = glm::reflect(after, normal);
    return {.title = title,
            .text =
                concat(R"(\vec{v}\,' = )",
                       tex::colored(inkOfPlayer, tex::column(toValue(before), 1)), R"( - 2 \cdot )",
                       tex::factor(glm::dot(before, normal), 1), tex::column(toValue(normal), 2),
                       " = ", tex::colored(inkOfPlayer, tex::column(toValue(after), 1)))};
}

Note impulseNote(const std::string& title, const Event& hit) {
    const std::string own = massText(hit.first, inkOfPlayer);
    const std::string other = massText(hit.second, inkOfEnemy);
    return {.key = "hit.impulse",
            .title = title,
            .text = concat("J = ", tex::number(1 + restitution), R"( \cdot )",
                           tex::number(hit.approach, 1), R"( \cdot \frac{)", own, R"( \cdot )",
                           other, "}{", own, " + ", other, "} = ", tex::number(hit.impulse))};
}

Note sharesNote(const std::string& title, const Event& hit) {
    const float sum = hit.first.damage + hit.second.damage;
    const std::string masses = tex::number(hit.first.after.mass() + hit.second.after.mass(), 3);
    const auto row = [&](const std::string& who, Ink ink, const std::string& mass, float damage) {
        return concat(tex::colored(ink, tex::text(who)), " &= ", tex::number(sum, 1), R"( \cdot )",
                      mass, " / ", masses, " = ", tex::number(damage, 1));
    };
    return {
        .key = "hit.taken",
        .title = concat(title, ": ", roundedText(damagePerJolt * (1 + restitution)), " × ",
                        roundedText(hit.approach, 1), " m/s = ", roundedText(sum, 1), " to share"),
        .text = concat(
            R"(\begin{aligned} )",
            row("yours", inkOfPlayer, massText(hit.second, inkOfEnemy), hit.first.damage),
            R"( \\ )", row("its", inkOfEnemy, massText(hit.first, inkOfPlayer), hit.second.damage),
            R"( \end{aligned})")};
}

/// Where the player's mass in the other formulas comes from.
Note massNote(const Event& hit) {
    const float radius = hit.first.after.radius;
    return {.title = "Your mass, after the push",
            .text = concat("{(", tex::number(100 * radius * radius, 1),
                           " / 100)}^{1.5} = ", massText(hit.first, inkOfPlayer))};
}

/// Of the latest hit or, before there is one, of the hit that the line foretells.
Note hitNote(const Spheres& game, Note (*noteOf)(const std::string&, const Event&)) {
    if (game.latestHit) {
        return noteOf("The latest hit", *game.latestHit);
    }
    return game.forecast.contact ? noteOf(forecastTitle(game), *game.forecast.contact)
                                 : remark("No hit yet", "Point at an enemy.");
}

std::vector<Note> growthNotes(const Spheres& game) {
    const float radius = radiusFor(game.strength);
    const auto cubed = [](Kind kind, float size, Ink ink) {
        return concat(tex::number(traitsOf(kind).density), R"( \cdot {)", tex::number(size),
                      "}^3 = ", tex::inked(ink, massOf(kind, size)));
    };
    std::vector<Note> notes{
        {.key = "player.radius",
         .title = "You",
         .text = concat(R"(\begin{aligned} r &= \sqrt{)", tex::inked(inkOfPlayer, game.strength, 0),
                        "} / 10 ", radius > leastRadius ? "= " : R"(\to )", tex::number(radius),
                        R"( \\ m &= )", cubed(Kind::Player, radius, inkOfPlayer),
                        R"( \end{aligned})")}};
    if (game.aim.target) {
        const Sphere& enemy = game.arena.spheres[*game.aim.target];
        notes.push_back({.title = concat(traitsOf(enemy.kind).name, ", which gives ",
                                         roundedText(game.arena.absorption * enemy.energy(), 0)),
                         .text = "m = " + cubed(enemy.kind, enemy.radius, inkOfEnemy)});
    }
    return notes;
}

std::vector<Note> crackNotes(const Spheres& game) {
    int count = 0;
    std::set<std::pair<Kind, int>> skins;
    for (const Sphere& sphere : game.arena.spheres) {
        if (sphere.alive()) {
            ++count;
            skins.emplace(sphere.kind, crackStageOf(sphere));
        }
    }
    std::vector<Note> notes{
        remark("One mesh", concat(count, " matrices, ", skins.size(), " textures"))};
    if (const auto index = game.showcase ? Showcase::explodingSphere : game.aim.target) {
        const Sphere& sphere = game.arena.spheres[*index];
        notes.push_back(
            remark(game.showcase ? "The rock marked Explosion" : "The enemy that you point at",
                   concat("strength ", roundedText(sphere.strength, 0), " of ",
                          roundedText(sphere.fullStrength, 0), ": cracks ", crackStageOf(sphere),
                          " of ", crackStages - 1)));
    }
    return notes;
}

std::vector<Note> botNotes(const Bot& bot) {
    const size_t aims = bot.tried().size();
    std::vector<Note> notes{{.title = "Futures played: aims × powers",
                             .text = aims == 0 ? tex::text("none, until all is at rest")
                                               : concat(aims, R"( \cdot )", triedCharges.size(),
                                                        " = ", aims * triedCharges.size())}};
    if (const std::optional<Plan>& plan = bot.plan()) {
        notes.push_back(
            {.title = "The best of them",
             .text = concat(R"(\text{power })", tex::inked(inkOfPower, powerOf(plan->charge)),
                            R"(\text{, rated })", tex::number(plan->outlook, 0))});
    }
    return notes;
}

} // namespace

std::vector<Note> Spheres::notes() const {
    std::vector<Note> notes;
    switch (working) {
    case Working::Cost:
        return costNotes(*this);
    case Working::Ray:
        return {rayNote(*this)};
    case Working::Slowing:
        return {chosenPushNote(*this), restNote(*this)};
    case Working::Path:
        return pathNotes(*this);
    case Working::Bounce:
        return {bounceNote(*this)};
    case Working::Shares:
        return {hitNote(*this, sharesNote)};
    case Working::Growth:
        return growthNotes(*this);
    case Working::Cracks:
        return crackNotes(*this);
    case Working::Bot:
        return botNotes(bot);
    case Working::Impulse:
        notes = {hitNote(*this, impulseNote)};
        if (!latestHit && forecast.contact) {
            notes.push_back(massNote(*forecast.contact));
        }
        break;
    case Working::Auto:
        if (showcase) {
            return particleNotes(*showcase);
        }
        notes = {chosenPushNote(*this)};
        break;
    }
    if (latestHit) {
        notes.push_back(damageNote(*latestHit));
    }
    return notes;
}

} // namespace pinhole::spheres
