#include "labs/games/voxel/game.h"

#include "core/hash.h"
#include <utility>

namespace pinhole::voxelgame {
namespace {

constexpr double eventSeconds = 5;
constexpr int ticksToAWave = 8;
constexpr int ticksToHeal = 3 * ticksPerSecond;
constexpr double strideLength = 1.7;
constexpr double hardLanding = 10; ///< metres a second
constexpr int diveDepth = 4;
constexpr double latestDay = 1e6;

/// On a tour the sun swings between these hours, so that a long one stays in daylight.
constexpr Range tourHours{8, 16};

std::optional<dvec3> snowNear(const voxel::Terrain& terrain, dvec3 point) {
    constexpr int step = 40;
    for (int ring = 1; ring < 80; ++ring) {
        for (int i = 0; i < 6 * ring; ++i) {
            dvec3 place = point + 1.0 * step * ring * headingOf(60.0 * i / ring);
            place.y = terrain.groundAt(columnAt(place)).height;
            if (place.y > voxel::snowLine + 4) {
                return place;
            }
        }
    }
    return std::nullopt;
}

} // namespace

void VoxelGame::startLevel() {
    seed = file->seed.value_or(seed);
    world_ = voxel::World(seed, file->chunks);
    const auto [cell, way] = world_.terrain().start();
    home_ = {.eye = floorOf(cell), .yaw = yawOf({way.x, 0, way.y})};
    random_ = Random(seed);
    player = {};
    day = 1;
    tallies.clear();
    events.clear();
    bot = {};
    summit.reset();
    flood_ = {};
    clicked_.reset();
    ticks_ = tourBegan_ = handsFreeAt_ = healsAt_ = 0;
    if (const std::optional<voxel::SavedPlayer>& saved = file->player) {
        restore(*saved);
    } else {
        goHome();
    }
    if (tour != Tour::Off) {
        rails_ = railsNear(world_.terrain(), home_.eye);
    }
    populate();
}

void VoxelGame::restore(const voxel::SavedPlayer& saved) {
    constexpr double reach = voxel::worldReach;
    player.body.putAt(glm::clamp(saved.position, {-reach, 0, -reach}, {reach, ceiling, reach}));
    player.yaw = wrapped(saved.yaw);
    player.pitch = std::clamp(saved.pitch, -90.0, 90.0);
    player.flying = saved.flying;
    player.health = saved.health > 0 ? std::min(saved.health, fullHealth) : fullHealth;
    player.slot = std::clamp(saved.slot, 1, slotCount);
    tallies = saved.tallies;
    const double hours = std::clamp(file->hours, 0.0, 24 * latestDay);
    day = 1 + static_cast<int>(hours / 24);
    time = std::fmod(hours, 24);
}

voxel::SavedWorld VoxelGame::snapshot() const {
    voxel::SavedWorld saved;
    saved.seed = world_.terrain().seed();
    saved.player = {.position = player.body.feet,
                    .yaw = player.yaw,
                    .pitch = player.pitch,
                    .flying = player.flying,
                    .health = player.health,
                    .slot = player.slot,
                    .tallies = tallies};
    saved.hours = 24.0 * (day - 1) + time;
    saved.chunks = world_.edited();
    return saved;
}

/// What is built in a world fits only the land of its own seed.
bool VoxelGame::seedIsFixed() const {
    return file->seed || (file.path != voxel::SavedWorld::scratch && !world_.edited().empty());
}

void VoxelGame::changed(std::string_view key) {
    if (key == "seed" && seedIsFixed()) {
        seed = world_.terrain().seed();
    } else if (key == "seed" || key == "world") {
        time = key == "world" ? morning : time;
        start();
    } else if (key == "player.position") {
        player.body.putAt(player.body.feet);
    } else if (key == "tour") {
        rails_ = railsNear(world_.terrain(), home_.eye);
        tourBegan_ = ticks_;
    } else if (key == "autoplay") {
        bot = {};
    } else if (key == "wildlife") {
        populate();
    }
}

void VoxelGame::goHome() {
    const ivec2 column = columnAt(home_.eye);
    player.body.putAt({home_.eye.x, world_.surfaceAt(column), home_.eye.z});
    player.yaw = home_.yaw;
    player.pitch = -5;
    player.health = fullHealth;
}

Viewpoint VoxelGame::viewpoint(float blend) const {
    if (tour == Tour::Off) {
        return player.head(blend);
    }
    const double seconds = secondsAt(blend) - static_cast<double>(tourBegan_) * secondsPerTick;
    return rails_.at(world_.terrain(), tour, std::max(seconds, 0.0));
}

double VoxelGame::secondsAt(float blend) const {
    return std::max(static_cast<double>(ticks_ - 1) + blend, 0.0) * secondsPerTick;
}

void VoxelGame::refresh() {
    aim = tour == Tour::Off ? aimFrom(player.head(), world_, creatures) : Aim();
    // Just after a tick, the presses are those that it has dealt with.
    const bool fresh = !std::exchange(justTicked_, false);
    if (fresh && !clicked_ &&
        (buttons_.dig.pressed || buttons_.place.pressed || buttons_.pick.pressed)) {
        clicked_ = aim;
    }
    fillReadouts();
}

void VoxelGame::tick() {
    ++ticks_;
    std::erase_if(events,
                  [&](const Event& event) { return secondsAt(1) - event.seconds > eventSeconds; });
    if (tour == Tour::Off) {
        const Controls controls = autoplay ? bot.play(*this) : buttons_;
        useHands(controls); // before the player moves on from what the picture showed
        movePlayer(controls);
        explore();
    }
    clicked_.reset();
    justTicked_ = true;
    if (timeRuns) {
        passTime();
    }
    moveCreatures();
    if (ticks_ % ticksToAWave == 0) {
        flood_.spread(world_);
    }
    if (player.health < fullHealth && ticks_ >= healsAt_) {
        ++player.health;
        healsAt_ = ticks_ + ticksToHeal;
    }
}

void VoxelGame::passTime() {
    constexpr double step = secondsPerTick / secondsPerHour;
    if (tour != Tour::Off && time >= tourHours.min && time <= tourHours.max) {
        sunReturns_ = sunReturns_ ? time - step >= tourHours.min : time + step > tourHours.max;
        time += sunReturns_ ? -step : step;
        return;
    }
    const bool wasNight = isNight();
    time += step;
    if (time >= 24) {
        time -= 24;
        ++day;
    }
    if (isNight() && ticks_ % ticksPerSecond == 0) {
        count(tally::darkSeconds);
    }
    if (isNight() != wasNight) {
        report({.kind = wasNight ? Event::Kind::Dawn : Event::Kind::Dusk,
                .position = player.head().eye});
        // Nearly all of it, since each sitting may lose a part of a second.
        if (wasNight && countOf(tallies, tally::darkSeconds) > 0.9 * nightSeconds) {
            count(tally::nights);
        }
        tallies.erase(tally::darkSeconds);
    }
}

void VoxelGame::movePlayer(const Controls& controls) {
    const Body& body = player.body;
    const Body was = body;
    if (controls.fly.pressed) {
        player.flying = !player.flying;
        report({.kind = Event::Kind::TookOff, .position = body.feet});
    }
    player.look(controls);
    player.move(world_, controls);

    const Block ground = world_[cellAt(body.feet) - ivec3(0, 1, 0)];
    const bool strode =
        std::floor(body.walked / strideLength) > std::floor(was.walked / strideLength);
    if (body.depth > 0 && body.depth < body.height &&
        ((was.depth == 0 && was.velocity.y < 0) || strode)) {
        report({.kind = Event::Kind::Splashed, .position = body.feet + dvec3(0, body.depth, 0)});
    } else if (body.grounded && was.velocity.y < -hardLanding) {
        report({.kind = Event::Kind::Landed, .position = body.feet, .block = ground});
    } else if (body.grounded && (strode || was.velocity.y < -hardLanding / 2)) {
        report({.kind = Event::Kind::Stepped, .position = body.feet, .block = ground});
    }
}

void VoxelGame::explore() {
    const Body& body = player.body;
    const ivec3 cell = cellAt(body.feet);
    if (body.grounded && countOf(tallies, tally::dives) == 0 && body.swimming() &&
        world_[cell + ivec3(0, diveDepth - 1, 0)] == blocks::water) {
        count(tally::dives);
    }
    if (body.grounded && countOf(tallies, tally::summits) == 0 &&
        world_[cell - ivec3(0, 1, 0)] == blocks::snow &&
        world_.terrain().groundAt({cell.x, cell.z}).height > voxel::snowLine) {
        count(tally::summits);
    }
    if (nextGoal(tallies) != &goals().back()) {
        summit.reset();
    } else if (ticks_ % (summit ? 1200 : 120) == 1) {
        summit = snowNear(world_.terrain(), body.feet);
    }
}

void VoxelGame::report(Event event) {
    constexpr size_t mostEvents = 64;
    event.seconds = secondsAt(0);
    if (events.size() == mostEvents) {
        events.erase(events.begin());
    }
    events.push_back(event);
    for (const Sound& sound : soundsOf(event, viewpoint(1))) {
        play(sound);
    }
}

void VoxelGame::count(const char* name) {
    int& number = tallies[name];
    number += number < std::numeric_limits<int>::max() ? 1 : 0;
    for (const Goal& goal : goals()) {
        if (std::string_view(goal.tally) == name && number == goal.target) {
            report({.kind = Event::Kind::Reached, .position = player.head().eye, .goal = &goal});
        }
    }
}

void VoxelGame::hashState(Hash& hash) const {
    hash.add(voxel::fingerprintOf(world_.edited()), day, player.body.velocity, player.health);
    for (const auto& [name, number] : tallies) {
        hash.addText(name);
        hash.add(number);
    }
    for (const Creature& creature : creatures) {
        hash.add(creature.species, creature.body.feet, creature.yaw, creature.activity,
                 creature.health);
    }
}

} // namespace pinhole::voxelgame
