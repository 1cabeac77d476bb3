#include "labs/games/spheres/bot.h"

#include "core/hash.h"

namespace pinhole::spheres {
namespace {

/// Square on, and glancing to each side, in parts of the two radii together.
constexpr std::array<vec2, 5> offsets{{{0, 0}, {0.4F, 0}, {-0.4F, 0}, {0, 0.4F}, {0, -0.4F}}};

/// Thinking is spread over ticks, so that no frame waits for it.
constexpr int aimsPerTick = 2;

constexpr float pointerSpeed = 0.045F; ///< in a tick
constexpr int orbitTicks = 14;         ///< after each push, to show the depths
constexpr float outlookOfLoss = -1e6;
constexpr float bombsRank = 1; ///< its blast puts a bomb in the order with a rock of this mass

/// Without this it would sooner pass than make a push that only does its share of the work.
constexpr float worthOfDamage = 0.25F;

} // namespace

float outlookOf(const Arena& arena) {
    if (!arena.player().alive()) {
        return outlookOfLoss;
    }
    std::vector<Sphere> enemies(arena.spheres.begin() + 1, arena.spheres.end());
    std::erase_if(enemies, [](const Sphere& enemy) { return !enemy.alive(); });
    std::ranges::sort(enemies, {}, [](const Sphere& enemy) {
        return std::pair(enemy.kind == Kind::Bomb ? bombsRank : enemy.mass(), enemy.strength);
    });
    float strength = arena.player().strength;
    for (const Sphere& enemy : enemies) {
        strength = strength > 0 ? strengthAfterFight(strength, enemy) : strength - enemy.strength;
        strength += strength > 0 ? arena.absorption * enemy.energy() : 0;
    }
    return strength;
}

void Bot::listAims(const Sight& sight) {
    const Camera camera = sight.viewpoint.camera(1);
    untried_.clear();
    tried_.clear();
    plan_.reset();
    for (const Sphere& enemy : std::span(sight.arena.spheres).subspan(1)) {
        if (!enemy.alive()) {
            continue;
        }
        for (const vec2 offset : offsets) {
            const vec3 aside = (enemy.radius + sight.arena.player().radius) *
                               (offset.x * camera.right() + offset.y * camera.up());
            untried_.push_back(sight.viewpoint.pointerAt(enemy.position + aside));
        }
    }
}

void Bot::tryNextAim(const Sight& sight) {
    const vec2 pointer = untried_.back();
    untried_.pop_back();
    const Aim aim = aimAlong(sight.viewpoint.rayThrough(pointer), sight.arena);
    std::optional<Plan> best;
    for (const int charge : triedCharges) {
        Arena future = sight.arena;
        future.push(aim.direction, powerOf(charge));
        while (!future.atRest() && future.player().alive()) {
            future.events.clear();
            future.step();
        }
        float outlook = outlookOf(future);
        for (size_t i = 1; i < future.spheres.size(); ++i) {
            outlook +=
                worthOfDamage * (sight.arena.spheres[i].strength - future.spheres[i].strength);
        }
        if (!best || outlook > best->outlook) {
            best = {pointer, charge, outlook};
        }
    }
    tried_.push_back(*best);
    if (!plan_ || best->outlook > plan_->outlook) {
        plan_ = best;
    }
}

Controls Bot::play(const Sight& sight) {
    Controls controls{.pointer = sight.pointer};
    switch (phase_) {
    case Phase::Waiting:
        controls.orbiting = ++ticksWaited_ <= orbitTicks;
        if (!controls.orbiting && sight.cameraStill && sight.arena.atRest()) {
            listAims(sight);
            phase_ = Phase::Thinking;
        }
        break;
    case Phase::Thinking:
        for (int i = 0; i < aimsPerTick && !untried_.empty(); ++i) {
            tryNextAim(sight);
        }
        phase_ = !untried_.empty() ? Phase::Thinking : plan_ ? Phase::Aiming : Phase::Waiting;
        break;
    case Phase::Aiming:
        if (const vec2 way = plan_->pointer - sight.pointer; glm::length(way) > pointerSpeed) {
            controls.pointer += pointerSpeed * glm::normalize(way);
        } else {
            controls.pointer = plan_->pointer;
            phase_ = Phase::Charging;
        }
        break;
    case Phase::Charging:
        controls.pushing = sight.charge < plan_->charge;
        if (!controls.pushing) {
            *this = {};
        }
        break;
    }
    return controls;
}

void Bot::addTo(Hash& hash) const {
    const Plan plan = plan_.value_or(Plan{});
    hash.add(phase_, ticksWaited_, untried_.size(), plan.pointer, plan.charge, plan.outlook);
}

} // namespace pinhole::spheres
