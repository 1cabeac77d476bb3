#include "labs/games/space/waves.h"

#include "core/text.h"

#include <algorithm>

namespace pinhole::space {
namespace {

using enum ShipType;

constexpr float startSwerve = 27; // degrees beside the planet, at which the player's nose points
constexpr float arrivalDistance = 620;
constexpr float peacefulArrivalDistance = 300;
constexpr float arrivalSpread = 110;
constexpr float arrivalClearance = 200; // above any body

vec3 clearOfBodies(const World& world, vec3 place) {
    for (size_t id = 0; id < bodyCount; ++id) {
        const vec3 offset = place - world.motions[id].position;
        const float least = bodies[id].radius + arrivalClearance;
        if (glm::length(offset) < least) {
            place = world.motions[id].position + least * normalizeOr(offset, yAxis);
        }
    }
    return place;
}

} // namespace

std::string rosterOf(const Squadron& squadron) {
    std::vector<std::string> groups;
    for (auto ship = squadron.begin(); ship != squadron.end(); ++ship) {
        if (std::find(squadron.begin(), ship, *ship) == ship) {
            const auto count = std::ranges::count(squadron, *ship);
            groups.push_back(concat(count, " ", lower(classOf(*ship).name), count > 1 ? "s" : ""));
        }
    }
    return join(groups, ", ");
}

int Wave::shipCount() const {
    size_t count = 0;
    for (const Squadron& squadron : squadrons) {
        count += squadron.size();
    }
    return static_cast<int>(count);
}

const Wave& waveNumbered(int number) {
    static const std::array<Wave, waveCount> waves{{
        {"First flight",
         "Put your cross on the diamond ahead of each drone, and fire. Scouts will follow.",
         Haven,
         48,
         14,
         5.6F,
         {{Drone, Drone, Drone}, {Drone, Drone, Scout}, {Scout, Scout}, {Scout, Scout, Scout}}},
        {"Red dust",
         "Scouts hunt in packs. Brake to turn tighter, and fly through what they drop.",
         Rust,
         -55,
         18,
         3.8F,
         {{Scout, Scout, Scout},
          {Scout, Scout, Scout, Scout},
          {Fighter, Scout, Scout},
          {Freighter, Scout, Scout},
          {Fighter, Scout, Scout, Scout}}},
        {"Cold steel",
         "Fighters have shields that grow back. Stay on one until it breaks, or send a missile.",
         Frost,
         62,
         -16,
         3.6F,
         {{Fighter, Fighter},
          {Fighter, Fighter, Scout, Scout},
          {Fighter, Fighter, Fighter},
          {Scout, Scout, Scout, Scout},
          {Fighter, Fighter, Fighter, Scout, Scout}}},
        {"The convoy",
         "Freighters are unarmed and full of supplies. Their escorts are neither.",
         Goliath,
         -42,
         9,
         4.2F,
         {{Freighter, Freighter, Scout, Scout},
          {Freighter, Fighter, Fighter, Fighter},
          {Freighter, Freighter, Fighter, Fighter, Scout, Scout},
          {Gunship, Fighter, Fighter}}},
        {"Into the fire",
         "Gunships fire far to each side, so come at them from behind. Do not touch the sun.",
         Cinder,
         105,
         10,
         4.6F,
         {{Gunship, Scout, Scout},
          {Gunship, Gunship, Fighter},
          {Scout, Scout, Scout, Scout, Scout, Scout},
          {Freighter, Fighter, Fighter},
          {Gunship, Gunship, Fighter, Fighter}}},
        {"The swarm",
         "Too many to face at once. Keep turning: a straight line is easy to hit.",
         Rust,
         100,
         -12,
         3.2F,
         {{Scout, Scout, Scout, Scout, Scout, Scout},
          {Fighter, Fighter, Scout, Scout, Scout, Scout, Scout},
          {Freighter, Gunship, Fighter, Fighter, Fighter},
          {Ace, Scout, Scout, Scout, Scout, Scout, Scout}}},
        {"Aces high",
         "Aces slip out of your sights at once. Catch them as they turn back, or use missiles.",
         Goliath,
         70,
         -14,
         3.6F,
         {{Ace, Fighter, Fighter},
          {Ace, Ace, Scout, Scout},
          {Freighter, Gunship, Gunship, Ace},
          {Ace, Fighter, Fighter, Scout, Scout},
          {Ace, Ace, Ace, Fighter}}},
        {"The flagship",
         "It has come for Haven, and fires every way. Strike, then leave to recharge your shield.",
         Haven,
         -75,
         12,
         3.6F,
         {{Fighter, Fighter, Fighter, Scout, Scout},
          {Gunship, Gunship, Ace, Freighter},
          {Ace, Ace, Fighter, Freighter},
          {Flagship, Fighter, Fighter, Scout, Scout},
          {Ace, Ace}}},
    }};
    return waves.at(static_cast<size_t>(number - 1));
}

World worldFor(const Wave& wave, uint64_t seed) {
    World world(seed, wave.home);
    const vec3 planet = world.motions[wave.home].position;
    const vec3 noon = asideFrom(yAxis, -planet);
    const vec3 level = static_cast<float>(cosDegrees(wave.phase)) * noon +
                       static_cast<float>(sinDegrees(wave.phase)) * glm::cross(yAxis, noon);
    const vec3 outward = static_cast<float>(cosDegrees(wave.height)) * level +
                         static_cast<float>(sinDegrees(wave.height)) * yAxis;
    world.player() = makeShip(Player, planet + wave.range * bodies[wave.home].radius * outward,
                              turnedToward(-outward, noon, startSwerve));
    return world;
}

void flashIn(World& world, Ship& ship) {
    ship.arrivedAt = world.time;
    world.effects.flashes.push_back({.kind = Flash::Kind::Star,
                                     .position = ship.position,
                                     .size = 90 + 4 * ship.build().radius,
                                     .color = rgb(0xC8DCFF),
                                     .lifetime = 0.8F});
}

void bringIn(World& world, const Squadron& squadron) {
    const Ship player = world.player();
    const vec3 toHome = world.motions[world.home].position - player.position;
    const vec3 way = turnedToward(player.forward, toHome, world.time < 5 ? 0 : 70);
    const vec3 side = asideFrom(way, player.right());
    const vec3 up = glm::cross(side, way);
    const float first = world.random.uniform(0, 360);
    for (size_t i = 0; i < squadron.size(); ++i) {
        const ShipClass& build = classOf(squadron[i]);
        const bool armed = build.gun.damage > 0;
        const double degrees = first + 360.0 * static_cast<double>(i) / std::ssize(squadron);
        const vec3 aside = static_cast<float>(cosDegrees(degrees)) * side +
                           0.6F * static_cast<float>(sinDegrees(degrees)) * up;
        const float distance =
            (armed ? arrivalDistance : peacefulArrivalDistance) + world.random.uniform(0, 120);
        const vec3 place =
            clearOfBodies(world, player.position + distance * way + arrivalSpread * aside);

        // None arrives heading into the planet.
        const vec3 wanted = armed ? player.position - place : way + aside / 2.0F;
        const vec3 outward = normalizeOr(place - world.motions[world.home].position, yAxis);
        Ship& ship =
            world.addEnemy(squadron[i], place,
                           glm::dot(wanted, outward) < 0 ? asideFrom(outward, wanted) : wanted);
        ship.joined = world.frame;
        flashIn(world, ship);
    }
    world.events.push_back({Event::Kind::Arrived, player.position});
    world.chooseTarget();
}

World worldFor(Practice practice, float distance, uint64_t seed) {
    World world(seed, Haven);
    const vec3 planet = world.motions[Haven].position;
    const vec3 start = planet + vec3(-520, 90, 1000);
    world.player() = makeShip(Player, start, -zAxis);
    if (practice == Practice::Target || practice == Practice::Crossing) {
        const bool crossing = practice == Practice::Crossing;
        Ship& drone =
            world.addEnemy(Drone, start - distance * (crossing ? vec3(0.6F, 0, 0.8F) : zAxis),
                           crossing ? vec3(0.6F, 0, -0.8F) : -zAxis);
        drone.velocity = world.player().velocity + (crossing ? 60.0F : 0.0F) * xAxis;
        drone.mind.plan = Mind::Plan::Coast;
    } else if (practice == Practice::Planet) {
        world.player() = makeShip(Player, planet - distance * zAxis, yAxis);
    } else if (practice == Practice::Duel) {
        // The planet lies between the two.
        world.player() = makeShip(Player, planet + vec3(-420, 0, 0), vec3(-0.3F, 0, -1));
        world.player().velocity /= 2;
        world.addEnemy(Scout, planet + vec3(380, 0, -20), -xAxis);
    }
    world.chooseTarget();
    return world;
}

} // namespace pinhole::space
