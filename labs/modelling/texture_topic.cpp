#include "labs/modelling/texture_topic.h"

#include "core/digits.h"
#include "geometry/hull_texture.h"
#include "geometry/obj_files.h"
#include "geometry/ray_cast.h"
#include "labs/modelling/tessellation.h"

namespace pinhole::modelling {

void TextureTopic::declare(Schema& schema) {
    schema.setting(mapping, {.key = "texture.mapping",
                             .label = "Mapping",
                             .help = "How the ship gets its u and v: a tile for each face of the "
                                     "cage, from above, round its length, or from three sides.",
                             .choices = {"panels", "planar", "cylindrical", "box"}});
    schema.setting(skin, {.key = "texture.skin",
                          .label = "Skin",
                          .help = "Space's hull plates, or the image.",
                          .choices = {"hull", "image"}});
    schema.setting(image, {.key = "texture.image",
                           .label = "Image",
                           .help = "A picture for the ship or the surface. Try your own."});
    schema.setting(probe, {.key = "texture.uv",
                           .label = "u and v",
                           .help = "A point of the picture. It follows the mouse in either view.",
                           .parts = "uv",
                           .range = {0, 1},
                           .step = 0.01,
                           .viewing = true});
    schema.readout(placeCount,
                   {.key = "texture.places",
                    .label = "Places",
                    .help = "How many places on the ship show that point of the picture."});
    schema.readout(
        smeared,
        {.key = "texture.smeared",
         .label = "Smeared",
         .help = "The share of the ship on which a texel is over four times as long as it is wide.",
         .unit = "%",
         .decimals = 1});
}

vec2 TextureTopic::texels() const {
    return skin == Skin::Hull ? hullTiles : image->image.size;
}

void TextureTopic::refresh() {
    if (made_.outdatedBy(ship.smooth, mapping, texels())) {
        polygons = ship.smooth;
        triangles = ship.smoothTriangles;
        if (mapping != Mapping::Panels) {
            polygons = std::make_shared<PolygonMesh>(mapped(*ship.smooth, mapping));
            triangles = std::make_shared<Mesh>(
                trianglesOf(*polygons, ship.level > 0 ? Shading::Smooth : Shading::Flat));
        }
        smeared = 100 * smearedShare(*triangles, texels());
    }
    if (!probed_.outdatedBy(triangles, probe)) {
        return;
    }
    places.clear();
    for (size_t triangle = 0; triangle < triangles->indices.size() / 3; ++triangle) {
        if (const std::optional<vec3> weights = weightsAt(*triangles, triangle, probe)) {
            const auto at = [&](size_t corner) {
                return triangles->positions[triangles->indices[3 * triangle + corner]];
            };
            const vec3 place = mat3(at(0), at(1), at(2)) * *weights;
            // On an edge, both triangles find it.
            if (std::ranges::none_of(
                    places, [&](vec3 other) { return glm::distance(other, place) < 1e-5F; })) {
                places.push_back(place);
            }
        }
    }
    placeCount = static_cast<int>(places.size());
}

std::vector<Assignment> TextureTopic::pointAt(const Pointer& pointer, const Camera& camera) const {
    if (pointer.event == Pointer::Event::Leave) {
        return {};
    }
    if (pointer.view == "inside") {
        const vec2 uv = sheet(pointer.size).fractionAt(pointer.position);
        return uv == glm::clamp(uv, 0.0F, 1.0F)
                   ? std::vector<Assignment>{{"texture.uv", toValue(uv)}}
                   : std::vector<Assignment>();
    }
    const auto hit = castRay(camera.rayThrough(pointer.position, pointer.size), *triangles);
    return hit ? std::vector<Assignment>{{"texture.uv", toValue(hit->blend(triangles->uvs))}}
               : std::vector<Assignment>();
}

std::vector<Note> TextureTopic::notes() const {
    constexpr auto rules = std::to_array<std::string_view>(
        {R"((\color{orange}{u}, \color{purple}{v}) = \text{a corner of the face's tile, cut up with the face})",
         R"(\color{orange}{u} = 0.5 + \color{x}{x} \qquad \color{purple}{v} = 0.5 - \color{z}{z})",
         R"(\color{orange}{u} = 0.5 + \operatorname{atan2}(\color{x}{x}, \color{y}{y}) / 360° \qquad \color{purple}{v} = 0.5 - \color{z}{z})",
         R"((\color{orange}{u}, \color{purple}{v}) = 0.5 + (\color{x}{x}, -\color{z}{z}),\; (-\color{z}{z}, \color{y}{y}) \text{ or } (\color{x}{x}, \color{y}{y}))"});
    return {{.key = "texture.mapping",
             .title = mapping == Mapping::Panels ? "Each face of the cage has a tile"
                                                 : "With the ship centred, and its longest side 1",
             .text = std::string(rules.at(static_cast<size_t>(mapping)))},
            {.key = "texture.uv",
             .title = "Under the mouse",
             .text = concat("(", inked(inkOfU, probe.x), ", ", inked(inkOfV, probe.y), R"() \to )",
                            tex::text(counted(placeCount, "place")))}};
}

std::vector<std::string> TextureTopic::front() const {
    return {"texture.mapping", "texture.skin", skin == Skin::Hull ? "ship.livery" : "texture.image",
            "ship.level",      "obj",          "fly",
            "texture.smeared"};
}

std::vector<ExportedFile> TextureTopic::files(const std::string& stem) const {
    const std::array parts{Part{.count = static_cast<uint32_t>(triangles->indices.size()),
                                .material = {.texture = 0}}};
    const std::array textures{skin == Skin::Hull ? hullTexture({ship.livery, 1}) : image->image};
    return objFiles({.mesh = *triangles, .parts = parts, .textures = textures}, stem);
}

} // namespace pinhole::modelling
