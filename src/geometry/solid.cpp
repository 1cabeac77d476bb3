#include "geometry/solid.h"

#include "core/hash.h"

namespace pinhole {
namespace {

uint64_t hashOfEdge(vec3 from, vec3 to) {
    Hash hash;
    hash.add(from + 0.0F, to + 0.0F); // adding 0 turns −0 into 0
    return hash.value();
}

} // namespace

bool isSolid(const Mesh& mesh) {
    // In a closed mesh each edge is run along as often one way as the other, so the hashes cancel.
    uint64_t unmatched = 0;
    double volume = 0; // times six
    for (size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const auto corner = [&](size_t n) { return mesh.positions[mesh.indices[i + n % 3]]; };
        for (size_t n = 0; n < 3; ++n) {
            unmatched +=
                hashOfEdge(corner(n), corner(n + 1)) - hashOfEdge(corner(n + 1), corner(n));
        }
        volume += glm::dot(corner(0), glm::cross(corner(1), corner(2)));
    }
    return unmatched == 0 && volume > 0;
}

} // namespace pinhole
