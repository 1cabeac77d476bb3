#include "labs/meshing/meshing.h"

namespace pinhole::meshing {
namespace {

constexpr Range withinGrid{0, voxel::maxSide - 1};

void declareVolume(Meshing& lab, Schema& schema) {
    schema.setting(lab.topic, {.key = "topic",
                               .label = "Topic",
                               .help = "What the pictures and the formulas show.",
                               .choices = {"compare", "mesh", "steps", "by_hand", "bits", "chunks",
                                           "borders"}});
    schema.setting(lab.volume,
                   {.key = "volume",
                    .label = "Volume",
                    .help = "A preset, box:XxYxZ, a MagicaVoxel .vox file or a cubic .raw file."});
    schema.setting(lab.algorithm, {.key = "algorithm",
                                   .label = "Algorithm",
                                   .help = "Every face, the visible faces, or those merged.",
                                   .choices = {algorithmKeys.begin(), algorithmKeys.end()}});
    schema.setting(lab.ambientOcclusion,
                   {.key = "ambient_occlusion",
                    .label = "Ambient occlusion",
                    .help = "Darkens each corner by the blocks that touch it."});
    schema.setting(lab.darkening,
                   {.key = "darkening",
                    .label = "Darkening",
                    .help = "How much of the light each level of occlusion takes away.",
                    .range = {0, 1},
                    .step = 0.01});
    schema.setting(lab.compareShades,
                   {.key = "compare_shades",
                    .label = "Merge only equal shades",
                    .help = "Turn it off to merge faces whatever their occlusion, a mistake."});
    schema.setting(lab.flipDiagonals,
                   {.key = "flip_diagonals",
                    .label = "Flip diagonals",
                    .help = "Turn it off to split all quads the same way, which streaks shades."});
    schema.setting(lab.edges, {.key = "edges",
                               .label = "Edges",
                               .help = "Which lines are drawn on the mesh.",
                               .choices = {"none", "quads", "triangles"}});
    schema.setting(lab.cut, {.key = "cut",
                             .label = "Cut open",
                             .help = "How much of the picture is cut away. No count changes.",
                             .range = {0, 1},
                             .step = 0.01,
                             .ink = inkOfHidden});
    schema.setting(lab.tool, {.key = "tool",
                              .label = "Click to",
                              .help = "A click removes a block, or adds one like it on its face.",
                              .choices = {"dig", "build"}});
    schema.setting(lab.edits,
                   {.key = "edits",
                    .label = "Edits",
                    .help = "A list of x, y, z and the block put there, with 0 for air. Choosing "
                            "a volume empties it.",
                    .range = {-voxel::maxSide, voxel::maxSide},
                    .hidden = true,
                    .eases = false});
    schema.shortcut(
        [](std::string_view /*arguments*/) { return std::vector<Assignment>{{"edits", Rows()}}; },
        "", {.key = "clear_edits", .label = "Clear the edits", .help = "Restores the volume."});
    schema.output({.field = {.key = "obj",
                             .label = "Export as OBJ",
                             .help = "Writes the algorithm's quads, and their colours as an MTL."},
                   .extension = "obj",
                   .make = [&lab](const std::string& stem) { return lab.exported(stem); }});
}

void declareSlice(Meshing& lab, Schema& schema) {
    schema.setting(lab.face, {.key = "face",
                              .label = "Direction",
                              .help = "The way that the faces in the mask look.",
                              .choices = {faceNames.begin(), faceNames.end()}});
    schema.setting(lab.sliceIndex,
                   {.key = "slice",
                    .label = "Slice",
                    .help = "The layer of blocks in the mask. Past the end, it is the last.",
                    .range = withinGrid,
                    .step = 1,
                    .eases = false});
    schema.setting(lab.step, {.key = "step",
                              .label = "Step",
                              .help = "How far greedy meshing has come in this slice.",
                              .range = {0, lastStep},
                              .step = 1,
                              .decimals = 0,
                              .timeline = true,
                              .eases = false});
    schema.setting(lab.row, {.key = "row",
                             .label = "Row",
                             .help = "The row of the mask whose bits are shown.",
                             .range = withinGrid,
                             .step = 1,
                             .eases = false});
    schema.setting(lab.rectangles,
                   {.key = "rectangles",
                    .label = "Your rectangles",
                    .help = "A list of u, v, width and height. Choosing a slice empties it.",
                    .range = {0, voxel::maxSide},
                    .hidden = true,
                    .eases = false});
    schema.shortcut([&lab](std::string_view /*arguments*/) { return lab.nextSlice(); }, "",
                    {.key = "next_slice",
                     .label = "Next slice",
                     .help = "Goes on to the next slice that has faces, as the mesher does."});
    schema.shortcut(
        [](std::string_view /*arguments*/) {
            return std::vector<Assignment>{{"rectangles", Rows()}};
        },
        "",
        {.key = "clear_rectangles", .label = "Start again", .help = "Removes your rectangles."});

    schema.readout(
        lab.lastSlice,
        {.key = "slice.last", .label = "Last slice", .help = "Of the volume, in this direction."});
    schema.readout(lab.lastRow, {.key = "row.last", .label = "Last row", .help = "Of the mask."});
    schema.readout(lab.slice.faces,
                   {.key = "slice.faces", .label = "Faces", .help = "How many are in the mask."});
    schema.readout(lab.slice.quads, {.key = "slice.quads",
                                     .label = "Greedy's quads",
                                     .help = "How many greedy meshing needs for the mask."});
    schema.readout(
        lab.handQuads,
        {.key = "hand.quads", .label = "Your quads", .help = "How many you have drawn."});
    schema.readout(lab.marking.uncovered,
                   {.key = "hand.uncovered",
                    .label = "Uncovered",
                    .help = "The faces that none of your valid rectangles covers."});
    schema.readout(lab.marking.faults,
                   {.key = "hand.faults",
                    .label = "Faults",
                    .help = "Your rectangles that cover a gap, unlike faces, or each other."});
}

void declareWorld(Meshing& lab, Schema& schema) {
    constexpr Range onMap{-playerReach, playerReach + voxel::chunkWidth - 1};
    schema.setting(lab.player, {.key = "player",
                                .label = "Player",
                                .help = "The x and z of the block where the player stands.",
                                .parts = "xz",
                                .range = onMap,
                                .step = 1,
                                .eases = false});
    schema.setting(
        lab.playerFrom,
        {.key = "player.from",
         .label = "Came from",
         .help = "The x and z where the player stood before. Dragging over a border sets it.",
         .parts = "xz",
         .range = onMap,
         .step = 1,
         .eases = false});
    schema.setting(lab.radius, {.key = "radius",
                                .label = "Radius",
                                .help = "How many chunks are loaded to each side of the player.",
                                .range = {1, maxRadius},
                                .step = 1,
                                .eases = false});
    schema.setting(lab.digAt, {.key = "dig",
                               .label = "Dig at",
                               .help = "The x and z of the block that is dug out.",
                               .parts = "xz",
                               .range = {1 - voxel::chunkWidth, voxel::chunkWidth - 2},
                               .step = 1,
                               .eases = false});
    schema.setting(lab.rebuildNeighbours,
                   {.key = "rebuild_neighbours",
                    .label = "Rebuild the neighbours",
                    .help = "Turn it off to rebuild only the dug block's own chunk, a mistake."});

    const auto count = [&](const int& member, const char* key, const char* label,
                           const char* help) {
        schema.readout(member, {.key = key, .label = label, .help = help});
    };
    schema.readout(lab.move.to, {.key = "player.chunk",
                                 .label = "Player's chunk",
                                 .help = "The x and z of the chunk that the player is in."});
    count(lab.move.loaded, "chunks.loaded", "Loaded", "The chunks round the player.");
    count(lab.move.added, "chunks.added", "Added", "The chunks that the move brought in reach.");
    count(lab.move.dropped, "chunks.dropped", "Dropped", "The chunks that the move left behind.");
    count(lab.move.arrayWrites, "array.writes", "Array writes",
          "The slots of the shifting array that the move changed.");
    count(lab.move.tableWrites, "table.writes", "Table writes",
          "The entries that the move put into the hash table, or took out.");
    count(lab.dig.rebuilt, "dig.rebuilt", "Rebuilt", "The chunks that are meshed after the dig.");
    count(lab.dig.missingFaces, "dig.missing", "Missing faces",
          "The faces that the dig laid bare, and that no mesh has.");
}

void declareCost(const Cost& cost, const std::string& prefix, const std::string& whose, Ink ink,
                 Schema& schema) {
    const auto field = [&](const std::string& key, const std::string& label, const char* help) {
        return Field{.key = prefix + key,
                     .label = whose.empty() ? label : concat(whose, " ", key),
                     .help = help,
                     .unit = key == "time" ? "µs" : "",
                     .decimals = 0,
                     .ink = ink};
    };
    schema.readout(cost.quads, field("quads", "Quads", "The rectangles in the mesh."));
    schema.readout(cost.triangles, field("triangles", "Triangles", "Two for each quad."));
    schema.readout(cost.bytes, field("bytes", "Bytes", "Four packed vertices for each quad."));
    schema.measured<double>(field("time", "Time", "How long meshing takes on this computer."));
}

void declareCounts(Meshing& lab, Schema& schema) {
    declareCost(lab.cost, "", "", Ink::Text, schema);
    schema.readout(lab.area, {.key = "area",
                              .label = "Area",
                              .help = "Of all the quads together, in faces of one block."});
    for (size_t i = 0; i < algorithms.size(); ++i) {
        declareCost(lab.costs[i], concat(algorithmKeys[i], "."), algorithmNames[i],
                    algorithmInks[i], schema);
    }
    schema.readout(lab.blocks,
                   {.key = "blocks", .label = "Blocks", .help = "The cells that are not air."});
    schema.readout(lab.hiddenFaces, {.key = "hidden_faces",
                                     .label = "Hidden faces",
                                     .help = "The faces that touch another block.",
                                     .ink = inkOfHidden});
    schema.readout(lab.size,
                   {.key = "size", .label = "Size", .help = "Of the volume with its edits."});
}

/// Close to the hole, from within its own chunk, so that the neighbours' walls face the camera.
Camera holeCamera(ivec2 place, float aspect) {
    const vec2 middle = vec2(place) + 0.5F;
    const vec2 side = glm::sign(middle);
    return OrbitCamera{.target = {middle.x, groundHeight - 0.3F, middle.y},
                       .yaw = glm::degrees(std::atan2(side.x, 0.7F * side.y)),
                       .pitch = 42,
                       .distance = 8}
        .camera(aspect);
}

void declareViews(Meshing& lab, Schema& schema) {
    const auto passing = [](const char* key, const char* label, const char* help, Range range) {
        return Field{.key = key,
                     .label = label,
                     .help = help,
                     .range = range,
                     .hidden = true,
                     .eases = false,
                     .viewing = true};
    };
    schema.setting(lab.hoveredFace,
                   passing("hover.face", "Hovered face", "Its cell, and its direction from 0 to 5.",
                           withinGrid));
    schema.setting(lab.hoveredPlace, passing("hover.chunk", "Hovered chunk", "Its x and z.", {}));
    schema.setting(lab.sketch, passing("sketch", "Rectangle in the making",
                                       "Two opposite cells of the mask.", withinGrid));

    schema.orbitView(lab.camera, {.key = "scene", .label = "Scene", .help = "The mesh."});
    schema.view({.key = "mask", .label = "Mask", .help = "The visible faces of one slice."});
    schema.view({.key = "bits", .label = "Bits", .help = "One row of the mask, as words."});
    schema.view({.key = "map", .label = "Map", .help = "The chunks round the player."});
    schema.view({.key = "stores", .label = "Stores", .help = "An array and a hash table of them."});
    schema.view({.key = "borders", .label = "Borders", .help = "Four chunks from above."});
    schema.view({.key = "hole", .label = "Hole", .help = "Their meshes, close to the dig."},
                [&lab](float aspect) { return holeCamera(lab.digAt, aspect); });
}

} // namespace

void Meshing::declare(Schema& schema) {
    declareVolume(*this, schema);
    declareCounts(*this, schema);
    declareSlice(*this, schema);
    declareWorld(*this, schema);
    declareViews(*this, schema);
}

} // namespace pinhole::meshing
