// The rules in motion. tick() reads from top to bottom as one sixtieth of a second of the game.
#include "labs/games/cannon/cannon.h"

#include "core/hash.h"
#include "labs/games/cannon/rig.h"
#include "labs/games/cannon/sounds.h"
#include "physics/sweep.h"

namespace pinhole::cannon {
namespace {

constexpr double degreesPerStep = 0.25;
constexpr double speedPerStep = 0.04;
constexpr int ticksPerRowRepeat = 18;
constexpr double eventLifetime = 2;
constexpr double timeBetweenBunnies = 0.9;
constexpr double practiceDistance = 18; ///< from the cannon to the bunny, in an open field

void setHeld(Button& button, bool held) {
    held ? button.press() : button.release();
}

} // namespace

int Dial::turn() {
    const int way = direction();
    heldTicks = heldTicks * way > 0 ? heldTicks + way : way;
    return way * std::min(1 + std::abs(heldTicks) / 6, 6);
}

void Cannon::start() {
    changed("model");
    Game::start();
}

void Cannon::changed(std::string_view key) {
    Game::changed(key);
    if (key == "practice") {
        start();
    } else if (key == "angle") {
        before.angle = angle;
    } else if (key == "autoplay") {
        plan = {};
        pressButtons({});
    } else if (key == "model" && (fittedModel_ == 0 || fittedModel_ != model->fingerprint)) {
        fittedModel_ = model->fingerprint;
        fit = fitOf(model->mesh);
    }
}

void Cannon::startLevel() {
    random_ = Random(static_cast<uint64_t>(seed) * rounds().size() + level);
    clock = 0;
    deadline = round().seconds;
    decidedAt.reset();
    row = 1;
    const double x = practicing() ? -practiceDistance / 2 : round().start;
    position = {std::clamp(x, yard().min, yard().max), 0, depthOfRow(row)};
    before = {position, angle};
    loadedAt = nextBunnyAt_ = 0;
    fired = hits = streak = bunniesSoFar_ = ticksSinceTest_ = 0;
    shotTime = hitTime = 0;
    shotOffset = dvec3(0);
    bunnies.clear();
    shots.clear();
    latest.reset();
    events.clear();
    plan = {};
    for (int i = 0; i < (practicing() ? 1 : round().crowd); ++i) {
        addBunny(-burrowTime);
    }
}

void Cannon::tick() {
    before = {position, angle};
    if (autoplay) {
        plan = planFor(*this, plan.target);
        pressButtons(plan.intent);
    }
    obeyButtons();

    clock += pace();
    moveBunnies();
    testHits();
    landShots();
    std::erase_if(events, [&](const Event& event) { return now() > event.time + eventLifetime; });
    judge();
}

bool Cannon::moving() const {
    // While the workbench is shown the game waits, unless someone is working the cannon.
    const bool working = autoplay || drive_.inUse() || elevation_.inUse() || turnAbout_.pressed;
    return Game::moving() && (focus == Focus::Field || working);
}

void Cannon::refresh() {
    timeLeft = practicing() ? deadline : std::max(deadline - decidedAt.value_or(now()), 0.0);
    if (latest) {
        shotTime = std::min((clock - latest->firedAtTick) / ticksPerSecond, latest->duration);
        shotOffset = latest->launch.offsetAt(shotTime);
    }
    const Shot next = nextShot();
    aimRange = next.launch.offsetAt(next.duration).x;
    aimLevelRange = speed * speed * sinDegrees(2 * angle) / gravity;
    aimRise = next.launch.rise();
    muzzle = muzzleOf({.position = position, .angle = static_cast<float>(angle)});
    stripTriangles = stripLength - 2;
}

double Cannon::pace() const {
    constexpr std::array paces{0.75, 1.0, 1.375, 1.75};
    return paces.at(static_cast<size_t>(difficulty));
}

std::optional<int> Cannon::ballsLeft() const {
    return round().balls > 0 && !practicing() ? std::optional(round().balls - fired) : std::nullopt;
}

bool Cannon::mayFire() const {
    return practicing() || (!decidedAt && now() < deadline && ballsLeft() != 0);
}

double Cannon::flightTimeOf(const Launch& launch, float margin) const {
    double time = launch.timeToFallTo(ballRadius).value_or(0);
    for (const Wall& wall : round().walls) {
        // A ball against a box is a point against a box that is larger by the ball's radius.
        const Box grown{wall.box().min - ballRadius - margin, wall.box().max + ballRadius + margin};
        time = std::min(time, launch.timeToEnter(grown).value_or(time));
    }
    return time;
}

Shot Cannon::nextShot() const {
    const Launch launch{.origin = position + dvec3(0, pivotHeight, 0),
                        .angle = angle,
                        .speed = speed,
                        .gravity = gravity};
    return {.launch = launch,
            .firedAtTick = clock,
            .duration = flightTimeOf(launch),
            .testedAt = launch.origin};
}

void Cannon::fire() {
    if (!mayFire()) {
        return;
    }
    latest = shots.emplace_back(nextShot());
    ++fired;
    loadedAt = now() + reloadTime;
    report({.kind = Event::Kind::Fired,
            .time = now(),
            .position = muzzleOf({.position = position, .angle = static_cast<float>(angle)}),
            .velocity = latest->launch.velocityAt(0)});
}

void Cannon::pressButtons(const Intent& intent) {
    for (const auto& [dial, way] : {std::pair(&drive_, intent.drive),
                                    {&rows_, intent.row},
                                    {&elevation_, intent.angle},
                                    {&powder_, intent.speed}}) {
        setHeld(dial->less, way < 0);
        setHeld(dial->more, way > 0);
    }
    setHeld(turnAbout_, intent.turnAbout);
    setHeld(trigger_, intent.fire);
}

void Cannon::obeyButtons() {
    if (trigger_.down() && loaded()) {
        fire();
    }
    if (turnAbout_.pressed) {
        angle = 180 - angle;
    }
    if (const int steps = elevation_.turn(); steps != 0) {
        angle = std::clamp(snap(angle + steps * degreesPerStep, degreesPerStep), 0.0, 180.0);
    }
    if (const int steps = powder_.turn(); steps != 0) {
        speed = std::clamp(snap(speed + steps * speedPerStep, speedPerStep), minSpeed, maxSpeed);
    }

    rows_.turn();
    if (rows_.less.pressed || rows_.more.pressed || rows_.heldTicks % ticksPerRowRepeat == 0) {
        row = std::clamp(row + rows_.direction(), 0, rowCount - 1);
    }
    const double step = pace() * secondsPerTick;
    position.z +=
        std::clamp(depthOfRow(row) - position.z, -rowChangeSpeed * step, rowChangeSpeed * step);
    position.x =
        std::clamp(position.x + drive_.direction() * driveSpeed * step, yard().min, yard().max);
}

void Cannon::addBunny(double appearsAt) {
    const std::vector<Span> warrens = round().warrens();
    Bunny bunny{.id = bunniesSoFar_++};
    bunny.breed = round().breeds[random_.below(static_cast<int>(round().breeds.size()))];
    bunny.pen = warrens[random_.below(static_cast<int>(warrens.size()))];
    bunny.random = Random(random_.next());

    // A few tries at a place that is clear of the cannon and of the others.
    double x = 0;
    for (int attempt = 0; attempt < 12; ++attempt) {
        // A round opens with the cannon's own row empty, so that the first move is to drive.
        bunny.row = appearsAt < 0 ? 2 * random_.below(2) : random_.below(rowCount);
        x = glm::mix(bunny.pen.min, bunny.pen.max, random_.uniform());
        const bool crowded = std::ranges::any_of(bunnies, [&](const Bunny& other) {
            return std::abs(other.feetAt(now()).x - x) < (other.row == bunny.row ? 4 : 2);
        });
        if (!crowded && std::abs(x - position.x) > shyDistance) {
            break;
        }
    }

    if (practicing()) {
        bunny.breed = Breed::Plain;
        bunny.row = 1;
        x = std::clamp(practiceDistance / 2, bunny.pen.min, bunny.pen.max);
    }
    bunny.rest = traitsOf(bunny.breed).rest * (practicing() ? 0.6 : round().restFactor);
    bunny.appear(x, appearsAt);
    if (practicing()) {
        constexpr double never = 1e9;
        bunny.leavesAt = never;
        if (practice == Practice::Sitting) {
            bunny.heading = bunny.lastHeading = x < position.x ? 1 : -1;
            bunny.takesOffAt = bunny.landsAt = never;
        }
    }
    bunny.testedAt = bunny.centerAt(now(), fit.legs);
    bunnies.push_back(bunny);
}

void Cannon::moveBunnies() {
    for (Bunny& bunny : bunnies) {
        bunny.advanceTo(now(), position);
    }
    std::erase_if(bunnies, [&](const Bunny& bunny) {
        if (now() >= bunny.leavesAt) {
            report({.kind = Event::Kind::Burrowed, .time = now(), .position = bunny.feetAt(now())});
        }
        return now() >= bunny.leavesAt;
    });

    if (std::ssize(bunnies) >= (practicing() ? 1 : round().crowd)) {
        nextBunnyAt_ = now() + (practicing() ? eventLifetime : timeBetweenBunnies);
    } else if (now() >= nextBunnyAt_) {
        nextBunnyAt_ = now() + timeBetweenBunnies;
        addBunny(now());
        report({.kind = Event::Kind::Burrowed,
                .time = now(),
                .position = bunnies.back().feetAt(now())});
    }
}

void Cannon::testHits() {
    if (++ticksSinceTest_ < testInterval) {
        return;
    }
    ticksSinceTest_ = 0;

    // Unswept, each sphere is only where it stands now.
    const auto since = [&](vec3 from, vec3 to, float radius) {
        return SweptSphere{.from = swept ? from : to, .to = to, .radius = radius};
    };
    for (Shot& shot : shots) {
        const SweptSphere ball = since(shot.testedAt, shot.positionAt(now()), ballRadius);
        std::erase_if(bunnies, [&](const Bunny& bunny) {
            const std::optional<float> contact = firstContact(
                ball, since(bunny.testedAt, bunny.centerAt(now(), fit.legs), bunny.radius()));
            if (contact) {
                award(shot, bunny, glm::mix(ball.from, ball.to, *contact));
            }
            return contact.has_value();
        });
        shot.testedAt = ball.to;
    }
    for (Bunny& bunny : bunnies) {
        bunny.testedAt = bunny.centerAt(now(), fit.legs);
    }
}

void Cannon::award(Shot& shot, const Bunny& bunny, vec3 place) {
    const double flight = std::min(now() - shot.firedAt(), shot.duration);
    hitTime = flight;
    ++shot.hits;
    const double worth = traitsOf(bunny.breed).points + pointsPerSecondOfFlight * flight;
    const int points =
        practicing() ? 0 : static_cast<int>(snap(worth * pace(), 10)) * shot.hits * multiplier();
    score += points;
    ++hits;
    ++streak;
    if (bunny.breed == Breed::Golden && !decidedAt) {
        deadline = std::max(deadline, now()) + goldenBonusTime;
        playAt(sounds::timeWon, place.x);
    }
    report({.kind = Event::Kind::Hit,
            .time = now(),
            .position = place,
            .velocity = shot.launch.velocityAt(flight),
            .points = points,
            .chain = shot.hits,
            .bunny = bunny});
}

void Cannon::landShots() {
    // A ball that has come down waits for the test that covers the last of its path.
    std::erase_if(shots, [&](const Shot& shot) {
        if (now() < shot.firedAt() + shot.duration || ticksSinceTest_ > 0) {
            return false;
        }
        const bool blocked = shot.duration < shot.launch.timeToFallTo(ballRadius).value_or(0);
        report({.kind = blocked ? Event::Kind::Blocked : Event::Kind::Landed,
                .time = now(),
                .position = shot.positionAt(now()),
                .velocity = shot.launch.velocityAt(shot.duration)});
        streak = shot.hits > 0 ? streak : 0;
        return true;
    });
}

void Cannon::judge() {
    if (practicing()) {
        return;
    }
    // A ball that is in the air at the bell still counts.
    if (!decidedAt && (goalMet() || (!mayFire() && shots.empty()))) {
        decidedAt = now();
        const auto spare = static_cast<int>(std::max(deadline - now(), 0.0));
        score += goalMet() ? pointsPerSecondLeft * spare : 0;
        goalMet() ? playAt(sounds::won) : playAt(sounds::lost);
    }
    // `timeLeft` is still that of the tick before.
    if (const double left = deadline - now();
        !decidedAt && left > 0 && left <= hurryTime && std::ceil(left) < std::ceil(timeLeft)) {
        playAt(sounds::countdown);
    }
    if (decidedAt && now() >= *decidedAt + curtainTime) {
        state = goalMet() ? State::Won : State::Lost;
    }
}

void Cannon::report(const Event& event) {
    events.push_back(event);
    const float x = event.position.x;
    switch (event.kind) {
    case Event::Kind::Fired:
        return playAt(sounds::fired, x);
    case Event::Kind::Landed:
        return playAt(sounds::landed, x);
    case Event::Kind::Blocked:
        return playAt(sounds::blocked, x);
    case Event::Kind::Burrowed:
        return playAt(sounds::burrowed, x);
    case Event::Kind::Hit:
        playAt(sounds::hit, x,
               std::pow(sounds::chainInterval, static_cast<float>(event.chain - 1)));
        if (event.bunny->breed == Breed::Balloonist) {
            playAt(sounds::balloonPopped, x);
        }
    }
}

void Cannon::playAt(std::span<const Sound> parts, double x, float pitchFactor) {
    for (Sound sound : parts) {
        sound.pan = sounds::panAtEdge * static_cast<float>(std::clamp(x / fieldEdge, -1.0, 1.0));
        sound.pitch *= pitchFactor;
        play(sound);
    }
}

void Cannon::hashState(Hash& hash) const {
    const auto addLaunch = [&](const Launch& launch) {
        hash.add(launch.origin, launch.angle, launch.speed, launch.gravity);
    };
    const auto addShot = [&](const Shot& shot) {
        addLaunch(shot.launch);
        hash.add(shot.firedAtTick, shot.duration, shot.hits, shot.testedAt);
    };
    hash.add(state, score, clock, deadline, decidedAt.value_or(-1), position, row, loadedAt, fired,
             hits, streak, hitTime, before.position, before.angle, plan.target);
    hash.add(random_, bunniesSoFar_, nextBunnyAt_, ticksSinceTest_, drive_.heldTicks,
             rows_.heldTicks, elevation_.heldTicks, powder_.heldTicks);
    hash.add(bunnies.size(), shots.size(), events.size());
    for (const Bunny& bunny : bunnies) {
        addLaunch(bunny.path);
        hash.add(bunny.id, bunny.breed, bunny.row, bunny.pen.min, bunny.pen.max, bunny.rest,
                 bunny.appearsAt, bunny.leavesAt, bunny.random, bunny.takesOffAt, bunny.landsAt,
                 bunny.satDownAt, bunny.heading, bunny.lastHeading, bunny.fleeing, bunny.testedAt);
    }
    std::ranges::for_each(shots, addShot);
    addShot(latest.value_or(Shot{}));
    for (const Event& event : events) {
        hash.add(event.kind, event.time, event.position, event.velocity, event.points, event.chain,
                 event.bunny ? event.bunny->id : -1);
    }
}

} // namespace pinhole::cannon
