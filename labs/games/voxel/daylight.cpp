#include "labs/games/voxel/daylight.h"

namespace pinhole::voxelgame {
namespace {

struct Mood {
    float sunHeight; ///< the sine of its arc
    Color horizon;
    Color zenith;
    Color cloud;
    vec3 direct;
    vec3 ambient;
};

// Nothing shines directly while the sun hands over to the moon, so shadows never jump.
constexpr auto moods = std::to_array<Mood>({
    {-1,
     rgb(0x1E2A4A),
     rgb(0x070C22),
     rgb(0x3A4668),
     {0.045F, 0.055F, 0.13F},
     {0.028F, 0.036F, 0.11F}},
    {-0.28F,
     rgb(0x1E2A4A),
     rgb(0x070C22),
     rgb(0x3A4668),
     {0.045F, 0.055F, 0.13F},
     {0.028F, 0.036F, 0.11F}},
    {-0.1F, rgb(0x6B4E78), rgb(0x1C2554), rgb(0x8A6688), {0, 0, 0}, {0.11F, 0.105F, 0.19F}},
    {0.03F, rgb(0xF2A06E), rgb(0x44599C), rgb(0xFFB9A0), {0, 0, 0}, {0.3F, 0.23F, 0.27F}},
    {0.15F,
     rgb(0xF8CFA0),
     rgb(0x4F83CC),
     rgb(0xFFE2C8),
     {1.0F, 0.56F, 0.24F},
     {0.3F, 0.29F, 0.37F}},
    {0.45F,
     rgb(0xCDE5F5),
     rgb(0x4A97E6),
     rgb(0xFFFFFF),
     {0.92F, 0.8F, 0.58F},
     {0.37F, 0.44F, 0.6F}},
    {1.01F,
     rgb(0xC8E3F7),
     rgb(0x3F8FE8),
     rgb(0xFFFFFF),
     {0.78F, 0.7F, 0.54F},
     {0.37F, 0.44F, 0.6F}},
});

} // namespace

Daylight daylightAt(double hours) {
    const double degrees = std::fmod(hours + 18, 24) * 15; // of the sun, from its rising
    const auto height = static_cast<float>(sinDegrees(degrees));
    const auto* above = std::ranges::upper_bound(moods, height, {}, &Mood::sunHeight);
    const Mood& below = above[-1];
    const float share = (height - below.sunHeight) / (above->sunHeight - below.sunHeight);

    Daylight light{.arc = static_cast<float>(std::fmod(degrees, 180)),
                   .direct = glm::mix(below.direct, above->direct, share),
                   .ambient = glm::mix(below.ambient, above->ambient, share),
                   .night = 1 - glm::smoothstep(-0.22F, 0.05F, height)};
    const double up = sinDegrees(light.arc);
    light.towardSun = glm::normalize(vec3(cosDegrees(light.arc), up, sunLean * up));

    const vec3 sun = light.towardSun;
    light.sky = {.horizon = glm::mix(below.horizon, above->horizon, share),
                 .zenith = glm::mix(below.zenith, above->zenith, share),
                 .cloud = glm::mix(below.cloud, above->cloud, share),
                 .disc = withAlpha(degrees < 180 ? rgb(0xFFF6D8) : rgb(0xDCE6FF, 0.8F),
                                   glm::smoothstep(0.0F, 0.05F, sun.y)),
                 .discPlace = glm::degrees(vec2(std::atan2(sun.x, -sun.z), std::asin(sun.y))),
                 .stars = light.night,
                 .lowerHalf = false};
    return light;
}

Lighting Daylight::lighting(float openness) const {
    return {.towardSun = towardSun,
            .sun = direct * openness,
            .sky = ambient * openness + 0.02F,
            .ground = 0.55F * ambient * openness + 0.02F,
            .fog = sky.horizon};
}

} // namespace pinhole::voxelgame
