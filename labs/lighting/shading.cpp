#include "labs/lighting/shading.h"

#include "labs/lighting/normal_map.h"

namespace pinhole::lighting {
namespace {

template <class Attribute>
std::array<Attribute, 3> atCorners(const std::vector<Attribute>& values, const MeshHit& hit) {
    return {values[hit.corners[0]], values[hit.corners[1]], values[hit.corners[2]]};
}

Terms blended(const std::array<Shade, 3>& corners, vec3 weights) {
    const auto blend = [&](vec3 Terms::* term) {
        return mat3(corners[0].terms.*term, corners[1].terms.*term, corners[2].terms.*term) *
               weights;
    };
    return {blend(&Terms::emissive), blend(&Terms::ambient), blend(&Terms::diffuse),
            blend(&Terms::specular)};
}

} // namespace

vec3 Setup::pixelOf(vec3 sum) const {
    const vec3 shown = glm::clamp(sum, 0.0F, 1.0F);
    return glm::round(255.0F * (encodes() ? srgbFromLinear(shown) : shown));
}

Shade shade(const Setup& setup, vec3 position, vec3 normal, vec3 color, vec3 eye) {
    Material material = setup.material;
    material.color = color;
    material.emissive = setup.decoded(material.emissive);

    const Arrival arrival = arrivalAt(setup.light, position);
    const vec3 incoming = setup.decoded(setup.light.color) * arrival.strength;
    const Directions directions =
        directionsOf(normal, arrival.l, normalizeOr(eye - position, yAxis));
    const Response response = respond(setup.reflection, material, directions, setup.clamp);

    const TermSwitches& on = setup.terms;
    return {.position = position,
            .material = material,
            .arrival = arrival,
            .directions = directions,
            .terms = {.emissive = on.emissive ? material.emissive : vec3(0),
                      .ambient = on.ambient ? setup.ambient * color : vec3(0),
                      .diffuse = on.diffuse ? incoming * response.diffuse : vec3(0),
                      .specular = on.specular ? incoming * response.specular : vec3(0)}};
}

Fragment shadeFragment(const Setup& setup, const Mesh& mesh, const MeshHit& hit, vec3 eye,
                       bool inSight) {
    const std::array<vec3, 3> corners = atCorners(mesh.positions, hit);
    Fragment fragment{.position = hit.blend(mesh.positions),
                      .weights = hit.weights,
                      .uv = hit.blend(mesh.uvs) * setup.maps.repeat,
                      .interpolated = hit.blend(mesh.normals)};

    const vec3 face = normalizeOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]),
                                  normalizeOr(fragment.interpolated, yAxis));
    const vec3 outward = inSight ? eye - fragment.position : fragment.interpolated;
    fragment.faceNormal = glm::dot(face, outward) < 0 ? -face : face;
    const float side = glm::dot(fragment.interpolated, fragment.faceNormal) < 0 ? -1 : 1;
    fragment.interpolated *= side;

    vec3 color = setup.decoded(setup.material.color);
    for (size_t i = 0; i < corners.size(); ++i) {
        fragment.corners[i] =
            shade(setup, corners[i], side * mesh.normals[hit.corners[i]], color, eye);
    }

    vec3 normal =
        setup.shading == Shading::Derivatives ? fragment.faceNormal : fragment.interpolated;
    if (setup.mapsNormals()) {
        const vec3 texel = sampleImage(setup.maps.normals->image, fragment.uv, false);
        fragment.bump = {.texel = texel,
                         .unpacked = unpackNormal(texel, setup.maps.strength, setup.maps.flipGreen),
                         .frame = tangentFrame(corners, atCorners(mesh.uvs, hit),
                                               normalizeOr(normal, fragment.faceNormal))};
        normal = normalizeOr(fragment.bump->frame * fragment.bump->unpacked, fragment.faceNormal);
    } else if (setup.normalize || !setup.perPixel()) {
        normal = normalizeOr(normal, fragment.faceNormal);
    }
    if (setup.mapsColors()) {
        color = sampleImage(setup.maps.colors->image, fragment.uv, setup.decodes());
    }

    fragment.lit = setup.shading == Shading::Flat
                       ? shade(setup, corners[2], fragment.faceNormal, color, eye)
                       : shade(setup, fragment.position, normal, color, eye);
    fragment.terms = setup.shading == Shading::Gouraud ? blended(fragment.corners, hit.weights)
                                                       : fragment.lit.terms;
    return fragment;
}

} // namespace pinhole::lighting
