// The formulas under the picture, with the present numbers in them.
#include "core/tex.h"
#include "core/text.h"
#include "geometry/fresnel.h"
#include "labs/games/voxel/game.h"
#include "voxel/tile_mesh.h"

namespace pinhole::voxelgame {
namespace {

constexpr std::array axisInks{Ink::X, Ink::Y, Ink::Z};

std::string axisName(int axis) {
    return tex::colored(axisInks.at(axis), nameOf(axisInks.at(axis)));
}

std::vector<Note> addressNotes(ivec3 block) {
    const auto row = [&](int axis, int chunk) {
        return concat(axisName(axis), " &= ", tex::number(block[axis]), " = ", voxel::chunkWidth,
                      R"( \cdot )", tex::factor(chunk), " + ", voxel::cellInChunk(block)[axis]);
    };
    const ivec2 chunk = voxel::chunkOf(block);
    return {{.key = "probe",
             .title = "The probe: 16 × chunk + cell",
             .text = concat(R"(\begin{aligned} )", row(0, chunk.x), R"( \\ )", row(2, chunk.y),
                            R"( \end{aligned})")}};
}

std::vector<Note> rayNotes(const Aim& aim, const Viewpoint& head) {
    Note note{.key = "aim.distance",
              .title = "The last wall that the ray crossed",
              .text = tex::text("Nothing within reach")};
    if (aim.face) {
        const int axis = voxel::axesOf(aim.face->face).normal;
        const int wall = aim.face->cell[axis] + (voxel::signOf(aim.face->face) > 0 ? 1 : 0);
        note.text = concat("t_{", axisName(axis), R"(} = \frac{)", tex::number(wall), " - ",
                           tex::factor(head.eye[axis]), "}{", tex::number(head.forward()[axis], 3),
                           "} = ", tex::number(aim.distance));
    }
    return {note};
}

std::vector<Note> quadNotes(const VoxelGame& game) {
    const voxel::Tile tile{voxel::chunkOf(cellAt(game.viewpoint(1).eye))};
    const uint32_t quads = voxel::meshTile({tile, game.world().terrain().seed(),
                                            game.display.ambientOcclusion, game.world().edited()})
                               .starts.back();
    return {{.key = "ambient_occlusion",
             .title = "The chunk under you, without its deep caves",
             .text = concat(
                 tex::value(toValue(voxel::chunkWidth * voxel::chunkWidth * voxel::chunkHeight)),
                 R"(\text{ cells} \to )", tex::value(toValue(static_cast<int>(quads))),
                 R"(\text{ quads})")}};
}

std::vector<Note> tileNotes(const VoxelGame& game, bool high) {
    const Display& display = game.display;
    const auto tilesWith = [&](int fineRadius) {
        return voxel::tilesFor({.center = voxel::chunkOf(cellAt(game.viewpoint(1).eye)),
                                .radius = display.radius,
                                .fineRadius = fineRadius})
            .size();
    };
    std::vector<Note> notes{{.key = "radius",
                             .title = "Within the view radius",
                             .text = concat(tilesWith(display.radius + 1), R"(\text{ chunks})")}};
    if (const int fine = finenessAt(high).fineRadius;
        display.levelOfDetail && display.radius > fine) {
        notes.push_back({.key = "level_of_detail",
                         .title = concat("With full detail to ", fine, " chunks"),
                         .text = concat(tilesWith(fine), R"(\text{ tiles})")});
    }
    return notes;
}

std::vector<Note> cascadeNotes(const Fineness& fineness) {
    std::vector<Note> notes;
    notes.reserve(fineness.cascadeRadii.size());
    for (const float radius : fineness.cascadeRadii) {
        const double texel = fineness.shadowTexel(radius);
        notes.push_back(
            {.key = "shadows",
             .title = concat("A texel of the map that reaches ", roundedText(radius), " m"),
             .text = concat(R"(\frac{)", tex::number(texel * fineness.shadowSide, 1),
                            R"(\text{ m}}{)", fineness.shadowSide,
                            "} = ", tex::number(100 * texel, 1), R"(\text{ cm})")});
    }
    return notes;
}

std::vector<Note> mirrorNotes(const Viewpoint& head) {
    const double degrees = 90 + std::min(head.pitch, 0.0);
    const float headOn = optics::headOnReflectance(optics::indexOfWater);
    const float share =
        optics::schlickReflectance(static_cast<float>(cosDegrees(degrees)), optics::indexOfWater);
    return {{.key = "reflections",
             .title = "The share that still water mirrors, in the middle of the picture",
             .text = concat(tex::number(headOn), " + ", tex::number(1 - headOn), R"( (1 - \cos )",
                            tex::number(degrees, 0), R"(^\circ)^5 = )", tex::number(share))}};
}

} // namespace

std::vector<Note> VoxelGame::notes() const {
    using Working = Display::Working;
    switch (display.working) {
    case Working::Address:
        return addressNotes(probe);
    case Working::Ray:
        return rayNotes(aim, player.head());
    case Working::Quads:
        return quadNotes(*this);
    case Working::Tiles:
        return tileNotes(*this, quality == Quality::High);
    case Working::Cascades:
        return cascadeNotes(finenessAt(quality == Quality::High));
    case Working::Mirror:
        return mirrorNotes(viewpoint(1));
    case Working::Nothing:
        break;
    }
    return {};
}

} // namespace pinhole::voxelgame
