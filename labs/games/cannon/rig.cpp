#include "labs/games/cannon/rig.h"

#include "geometry/shapes.h"
#include "labs/games/cannon/rules.h"

namespace pinhole::cannon {
namespace {

constexpr float wheelRadius = 0.8F;
constexpr float tireThickness = 0.15F; ///< of a ring of radius 1
constexpr float halfTrack = 0.85F;
constexpr auto pivot = static_cast<float>(pivotHeight);

constexpr Color iron = rgb(0x465569);
constexpr Color bore = rgb(0x0E1116);
constexpr Color brass = rgb(0xF2BC4B);
constexpr Color paint = rgb(0xD2452F);
constexpr Color wood = rgb(0xC8935A);

mat4 moved(vec3 offset) {
    return glm::translate(mat4(1), offset);
}
mat4 turned(float degrees, vec3 axis) {
    return glm::rotate(mat4(1), glm::radians(degrees), axis);
}
mat4 scaled(vec3 factors) {
    return glm::scale(mat4(1), factors);
}

/// Lays a form's y axis from one point to another, and makes its radius `radius`.
mat4 rod(vec3 from, vec3 to, float radius) {
    const vec3 along = glm::normalize(to - from);
    const vec3 across = perpendicularTo(along);
    return {vec4(across * radius, 0), vec4(to - from, 0),
            vec4(glm::cross(across, along) * radius, 0), vec4(from, 1)};
}

/// A ring round the x axis.
mat4 band(float x, float radius) {
    return rod({x, 0, 0}, {x + radius, 0, 0}, radius);
}

} // namespace

Joints jointsOf(const Pose& pose) {
    const mat4 worldFromCarriage = moved(pose.position);
    const mat4 carriageFromBarrel = moved({0, pivot + 1.1F * pose.explode, 0}) *
                                    turned(pose.angle, zAxis) * moved({-pose.recoil, 0, 0});

    // A wheel that rolls a distance d without slipping turns d / r radians.
    const mat4 roll = turned(-glm::degrees(pose.position.x / wheelRadius), zAxis);
    const auto carriageFromWheel = [&](float side) {
        return moved({0, wheelRadius, side * (halfTrack + 1.5F * pose.explode)}) * roll;
    };
    return {.worldFromCarriage = worldFromCarriage,
            .worldFromBarrel = worldFromCarriage * carriageFromBarrel,
            .worldFromWheel = {worldFromCarriage * carriageFromWheel(1),
                               worldFromCarriage * carriageFromWheel(-1)}};
}

vec3 muzzleOf(const Pose& pose) {
    return transformPoint(jointsOf(pose).worldFromBarrel, {barrelLength, 0, 0});
}

Mesh stripOf(Form form) {
    switch (form) {
    case Form::Sphere:
        return sphere(16);
    case Form::Cylinder:
        return cylinder(8);
    case Form::Taper:
        return cylinder(16, 0.8F);
    case Form::Ring:
        return torus(0.2F, 16, 6);
    case Form::Tire:
        break;
    }
    return torus(tireThickness, 22, 6);
}

std::vector<Piece> piecesOf(const Pose& pose) {
    const auto& [carriage, barrel, wheels] = jointsOf(pose);
    std::vector<Piece> pieces{
        {Form::Cylinder,
         carriage * rod({0, wheelRadius, -halfTrack}, {0, wheelRadius, halfTrack}, 0.1F), wood, 0},
        {Form::Taper, carriage * rod({0, 0.42F, 0}, {0, 0.95F, 0}, 0.62F), paint, 0.2F},

        {Form::Sphere, barrel * scaled(vec3(0.62F)), iron, 0.9F},
        {Form::Taper, barrel * rod(vec3(0), {barrelLength, 0, 0}, 0.54F), iron, 0.9F},
        {Form::Ring, barrel * band(0.8F, 0.47F), brass, 0.7F},
        {Form::Ring, barrel * band(barrelLength, 0.45F), brass, 0.7F},
        {Form::Cylinder, barrel * rod({barrelLength, 0, 0}, {barrelLength + 0.02F, 0, 0}, 0.42F),
         bore, 0},
    };
    constexpr float rim = wheelRadius / (1 + tireThickness);
    for (const mat4& wheel : wheels) {
        pieces.push_back({Form::Tire, wheel * turned(90, xAxis) * scaled(vec3(rim)), paint, 0.3F});
        pieces.push_back(
            {Form::Cylinder, wheel * rod(-0.14F * zAxis, 0.14F * zAxis, 0.19F), brass, 0.7F});
        for (const float degrees : {0.0F, 60.0F, 120.0F}) {
            pieces.push_back(
                {Form::Cylinder,
                 wheel * turned(degrees, zAxis) * rod(-rim * xAxis, rim * xAxis, 0.06F), wood, 0});
        }
    }
    return pieces;
}

} // namespace pinhole::cannon
