// The bot picks a bunny, runs a copy of it ahead, and solves for the shot that meets it there.
#include "labs/games/cannon/bot.h"

#include "labs/games/cannon/cannon.h"

namespace pinhole::cannon {
namespace {

constexpr double shortestFlight = 0.3;
constexpr double favoriteFlight = 1.6; ///< a lob scores well, and is good to watch
constexpr double flightStep = 0.1;
constexpr int flightsToTry = 36;
constexpr double favoriteDistance = 11;
constexpr double reactionTime = 0.4;

/// Whether the shot comes within `fraction` of touching the bunny, if the cannon stays put.
bool willHit(const Cannon& game, const Shot& shot, Bunny bunny, double fraction) {
    const double reach = fraction * (bunny.radius() + ballRadius);
    if (std::abs(shot.launch.origin.z - depthOfRow(bunny.row)) > reach) {
        return false;
    }
    const double end = std::min(shot.firedAt() + shot.duration, bunny.leavesAt);
    for (int step = 0; game.now() + step * secondsPerTick < end; ++step) {
        const double time = game.now() + step * secondsPerTick;
        bunny.advanceTo(time, game.position);
        if (glm::distance(shot.positionAt(time), bunny.centerAt(time, game.fit.legs)) < reach) {
            return true;
        }
    }
    return false;
}

const Bunny* chooseTarget(const Cannon& game, int lastTarget) {
    const Bunny* best = nullptr;
    double leastEffort = 1e9;
    for (const Bunny& bunny : game.bunnies) {
        const bool doomed = std::ranges::any_of(
            game.shots, [&](const Shot& shot) { return willHit(game, shot, bunny, 1); });
        if (doomed || bunny.leavesAt - game.now() < 2) {
            continue;
        }
        const double along = bunny.feetAt(game.now()).x - game.position.x;
        const double effort =
            std::abs(bunny.row - game.row) + ((along > 0) != (game.angle < 90) ? 0.7 : 0) +
            std::abs(std::abs(along) - favoriteDistance) / 10 -
            (bunny.breed == Breed::Golden ? 1.5 : 0) - (bunny.id == lastTarget ? 3 : 0);
        if (effort < leastEffort) {
            leastEffort = effort;
            best = &bunny;
        }
    }
    return best;
}

/// Of the shots that reach the bunny over any walls, one that needs little turning.
void chooseShot(const Cannon& game, Bunny bunny, Plan& plan) {
    const dvec3 origin(game.position.x, pivotHeight, depthOfRow(bunny.row));
    double leastEffort = 1e9;
    for (int i = 0; i < flightsToTry; ++i) {
        const double flight = shortestFlight + i * flightStep;
        const double arrival = game.now() + flight;
        bunny.advanceTo(arrival, game.position);
        const Launch launch =
            launchToReach(origin, bunny.centerAt(arrival, game.fit.legs), flight, gravity);
        const bool possible = launch.angle >= 0 && launch.speed >= minSpeed &&
                              launch.speed <= maxSpeed && arrival < bunny.leavesAt;
        // A fatter ball than the real one leaves room for an imperfect aim.
        if (!possible || game.flightTimeOf(launch, 0.3F) < flight - flightStep) {
            continue;
        }
        const double turn = std::abs(std::abs(launch.angle - 90) - std::abs(game.angle - 90));
        const double effort = turn / 60 + std::abs(launch.speed - game.speed) / 10 +
                              0.6 * std::abs(flight - favoriteFlight);
        if (effort < leastEffort) {
            leastEffort = effort;
            plan.launch = launch;
            plan.flightTime = flight;
        }
    }
}

/// As a person would, it sees how one shot went before it fires the next.
bool watching(const Cannon& game) {
    const double landed = game.latest ? game.latest->firedAt() + game.latest->duration : 1;
    return game.now() < landed + reactionTime;
}

int toward(double wanted, double present, double tolerance) {
    if (std::abs(wanted - present) <= tolerance) {
        return 0;
    }
    return wanted > present ? 1 : -1;
}

} // namespace

Plan planFor(const Cannon& game, int lastTarget) {
    const Bunny* bunny = chooseTarget(game, lastTarget);
    if (bunny == nullptr) {
        return {};
    }
    Plan plan{.target = bunny->id};
    Intent& intent = plan.intent;
    intent.row = toward(bunny->row, game.row, 0);

    const double along = bunny->feetAt(game.now()).x - game.position.x;
    const double spot = game.position.x + along - std::copysign(favoriteDistance, along);
    const Span yard = game.yard();
    constexpr double standOff = 2; ///< from a wall, which is hard to clear from close by
    const double middle = (yard.min + yard.max) / 2;
    intent.drive = toward(std::clamp(spot, std::min(yard.min + standOff, middle),
                                     std::max(yard.max - standOff, middle)),
                          game.position.x, 2.5);

    chooseShot(game, *bunny, plan);
    if (plan.launch) {
        const double wanted = plan.launch->angle;
        intent.turnAbout = std::abs(180 - game.angle - wanted) + 15 < std::abs(game.angle - wanted);
        intent.angle = intent.turnAbout ? 0 : toward(wanted, game.angle, 0.6);
        intent.speed = toward(plan.launch->speed, game.speed, 0.1);
    }
    if (game.loaded() && !watching(game) && willHit(game, game.nextShot(), *bunny, 0.7)) {
        intent = {.fire = true};
    }
    return plan;
}

} // namespace pinhole::cannon
