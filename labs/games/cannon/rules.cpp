#include "labs/games/cannon/rules.h"

namespace pinhole::cannon {

const BreedTraits& traitsOf(Breed breed) {
    static constexpr auto traits = std::to_array<BreedTraits>({
        {.radius = 1.35F, .hopLength = 2.4, .rest = 0.9, .stay = 26, .points = 100}, // plain
        {.radius = 0.9F, .hopLength = 1.6, .rest = 0.6, .stay = 22, .points = 200},  // kit
        {.radius = 1.3F, .hopLength = 6, .rest = 1.4, .stay = 22, .points = 200},    // springer
        {.radius = 1.15F, .hopLength = 3, .rest = 0.6, .stay = 11, .points = 300},   // golden
        {.radius = 1.2F, .hopLength = 0, .rest = 0, .stay = 13, .points = 150},      // balloonist
    });
    return traits.at(static_cast<size_t>(breed));
}

Box Wall::box() const {
    constexpr auto halfDepth = static_cast<float>(rowSpacing * rowCount / 2);
    return {{x - wallHalfWidth, 0, -halfDepth},
            {x + wallHalfWidth, baleHeight * static_cast<float>(bales), halfDepth}};
}

Span Round::penAround(double x) const {
    Span pen;
    for (const Wall& wall : walls) {
        if (wall.x < x) {
            pen.min = std::max(pen.min, wall.x + wallClearance);
        } else {
            pen.max = std::min(pen.max, wall.x - wallClearance);
        }
    }
    return pen;
}

std::vector<Span> Round::warrens() const {
    if (walls.empty()) {
        return {Span{}};
    }
    std::vector<Span> pens;
    pens.reserve(walls.size());
    for (const Wall& wall : walls) {
        pens.push_back(penAround(wall.x < start ? wall.x - 1 : wall.x + 1));
    }
    return pens;
}

std::span<const Round> rounds() {
    using enum Breed;
    static const std::vector<Round> all{
        {.name = "First light",
         .advice = "Drive into a bunny's row, aim and fire.",
         .daylight = Daylight::Morning,
         .goal = 6,
         .seconds = 90,
         .restFactor = 2.2,
         .breeds = {Plain}},
        {.name = "Spring fever",
         .advice = "Aim where they will be. A golden one buys time.",
         .goal = 14,
         .seconds = 75,
         .balls = 40,
         .crowd = 4,
         .breeds = {Plain, Plain, Plain, Plain, Golden}},
        {.name = "Over the hay",
         .advice = "Lob it. A longer flight scores more.",
         .goal = 10,
         .seconds = 80,
         .balls = 28,
         .crowd = 4,
         .restFactor = 1.3,
         .start = -12,
         .breeds = {Plain, Plain, Plain, Plain, Plain, Golden},
         .walls = {{-5, 3}}},
        {.name = "Balloon day",
         .advice = "Catch them before they float away.",
         .daylight = Daylight::Morning,
         .goal = 13,
         .seconds = 80,
         .balls = 32,
         .crowd = 4,
         .breeds = {Balloonist, Balloonist, Balloonist, Kit}},
        {.name = "Short of powder",
         .advice = "Turn about, and make each ball count. One can hit two.",
         .daylight = Daylight::Autumn,
         .goal = 11,
         .seconds = 90,
         .balls = 18,
         .crowd = 5,
         .start = 12,
         .breeds = {Plain, Plain, Kit},
         .walls = {{6, 2}}},
        {.name = "Leap year",
         .advice = "Springers jump far. Hit them as they land.",
         .daylight = Daylight::Autumn,
         .goal = 14,
         .seconds = 85,
         .balls = 32,
         .crowd = 4,
         .restFactor = 0.8,
         .previewSeconds = 2,
         .start = 13,
         .breeds = {Springer, Springer, Springer, Springer, Kit, Golden},
         .walls = {{8, 2}}},
        {.name = "Surrounded",
         .advice = "Turn about, and watch both sides.",
         .daylight = Daylight::Sunset,
         .goal = 16,
         .seconds = 85,
         .balls = 34,
         .crowd = 5,
         .restFactor = 0.9,
         .previewSeconds = 1.5,
         .breeds = {Plain, Plain, Kit, Kit, Balloonist, Golden},
         .walls = {{-4.5F, 2}, {4.5F, 2}}},
        {.name = "Moonlight",
         .advice = "All of them at once, and little to aim by.",
         .daylight = Daylight::Night,
         .goal = 20,
         .seconds = 95,
         .balls = 40,
         .crowd = 6,
         .restFactor = 0.75,
         .previewSeconds = 0.9,
         .start = -13,
         .breeds = {Plain, Plain, Kit, Springer, Balloonist, Golden},
         .walls = {{-7, 4}}},
    };
    return all;
}

} // namespace pinhole::cannon
