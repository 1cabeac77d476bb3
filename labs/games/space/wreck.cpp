#include "labs/games/space/wreck.h"

#include <algorithm>
#include <cmath>

namespace pinhole::space {
namespace {

/// In the ship's space: the nose, the wings, the engines, the roof and the belly. A triangle
/// belongs to the nearest.
constexpr std::array<vec3, wreckPieces> pieceCenters{{{0.02F, 0.05F, -0.55F},
                                                      {0.6F, 0.15F, 0.1F},
                                                      {-0.2F, 0.12F, 0.55F},
                                                      {0.05F, -0.2F, -0.05F},
                                                      {-0.6F, -0.15F, 0.1F},
                                                      {0.2F, -0.12F, 0.55F},
                                                      {-0.05F, 0.2F, -0.05F}}};

constexpr float scatterReach = 4.5F; // radii, which a piece nears ever more slowly
constexpr float scatterTime = 1.1F;
constexpr float tumbleRate = 2.5F; // radians a second, of the slowest piece
constexpr float dwindleTime = 0.8F;

} // namespace

Wreck Wreck::before(float seconds) const {
    Wreck earlier = *this;
    earlier.position -= seconds * velocity;
    earlier.age = std::max(age - seconds, 0.0F);
    return earlier;
}

vec3 Wreck::placeOf(int piece) const {
    const vec3 center = pieceCenters.at(piece);
    const float flown = scatterReach * (1 - std::exp(-age / scatterTime));
    return position + classOf(type).radius * (axes * (center + flown * glm::normalize(center)));
}

mat4 Wreck::worldFromPiece(int piece) const {
    const vec3 center = pieceCenters.at(piece);
    const float size =
        classOf(type).radius * std::clamp((wreckTime - age) / dwindleTime, 0.01F, 1.0F);
    const float angle = tumbleRate * (1 + static_cast<float>(piece % 3) / 2) * age;
    const mat4 tumbled = glm::rotate(glm::translate(mat4(1), placeOf(piece)) * mat4(axes), angle,
                                     perpendicularTo(glm::normalize(center)));
    return glm::translate(glm::scale(tumbled, vec3(size)), -center);
}

std::array<Mesh, wreckPieces> piecesOf(const Mesh& ship) {
    std::array<Mesh, wreckPieces> pieces;
    for (size_t first = 0; first < ship.indices.size(); first += 3) {
        const std::array corners{ship.indices[first], ship.indices[first + 1],
                                 ship.indices[first + 2]};
        vec3 middle(0);
        for (const uint32_t corner : corners) {
            middle += ship.positions[corner] / 3.0F;
        }
        const auto* nearest = std::ranges::min_element(
            pieceCenters, {}, [&](vec3 center) { return glm::distance(center, middle); });
        Mesh& piece = pieces.at(nearest - pieceCenters.begin());
        for (const uint32_t corner : corners) {
            piece.indices.push_back(static_cast<uint32_t>(piece.positions.size()));
            piece.positions.push_back(ship.positions[corner]);
            piece.normals.push_back(ship.normals[corner]);
            piece.uvs.push_back(ship.uvs[corner]);
        }
    }
    return pieces;
}

} // namespace pinhole::space
