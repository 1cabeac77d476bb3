#include "labs/modelling/build_topic.h"

#include "core/error.h"
#include "geometry/ray_cast.h"
#include "geometry/starship.h"
#include "geometry/subdivision.h"

#include <cmath>

namespace pinhole::modelling {
namespace {

using Kind = FaceEdit::Kind;

/// The edit, `part` of the way done.
FaceEdit partOf(FaceEdit edit, float part) {
    edit.amount = glm::mix(vec3(edit.kind == Kind::Scale ? 1 : 0), edit.amount, part);
    return edit;
}

} // namespace

BuildTopic::BuildTopic()
    : script(scriptOf(shipEdits(ShipDesign::Fighter))),
      ownScript(scriptOf(shipEdits(ShipDesign::Scout))) {}

void BuildTopic::declare(Schema& schema) {
    schema.setting(tool, {.key = "ship.tool",
                          .label = "Tool",
                          .help = "What the handles on the picked faces do.",
                          .choices = {"extrude", "move", "scale"}});
    schema.setting(pickedText, {.key = "ship.picked",
                                .label = "Picked faces",
                                .help = "Their numbers. A click picks a face too.",
                                .ink = Ink::Orange});
    schema.setting(picksSeveral,
                   {.key = "ship.pick_several",
                    .label = "Pick several",
                    .help = "A click adds a face to those that are picked, or takes it away."});
    schema.setting(mirrors, {.key = "ship.mirror",
                             .label = "Mirror",
                             .help = "Makes each new edit on the other side of x = 0 too."});
    schema.setting(previews, {.key = "ship.preview",
                              .label = "Show it smoothed",
                              .help = "Draws the smooth ship inside its cage."});
    schema.setting(
        level,
        {.key = "ship.level",
         .label = "Smoothing",
         .help = "The levels of Catmull-Clark in the ship that is textured, exported and flown.",
         .range = {0, 3},
         .step = 1,
         .eases = false});
    schema.colorSetting(livery, {.key = "ship.livery",
                                 .label = "Livery",
                                 .help = "The colour of the faces that are painted as stripes."});
    schema.setting(script, {.key = "ship.edits",
                            .label = "Edits",
                            .help = "The whole ship, such as: mirror on; pick 0; extrude 2; scale "
                                    "1 0.2 0.5; move 0 0 1; paint stripe"});
    schema.setting(
        ownScript,
        {.key = "ship.own",
         .label = "Your ship",
         .help = "The edits of the ship that you last worked on, which 'start own' brings back.",
         .hidden = true});
    schema.setting(exercise, {.key = "ship.exercise",
                              .label = "An exercise",
                              .help = "Edits do not replace the ship that 'start own' brings back.",
                              .hidden = true,
                              .viewing = true});
    schema.setting(step,
                   {.key = "ship.step",
                    .label = "Edits made",
                    .help = "Stops after this many edits. A new edit takes the place of the rest.",
                    .range = {0, maxEdits},
                    .step = 1,
                    .timeline = true});
    schema.setting(hovered, {.key = "ship.hover",
                             .label = "Hovered face",
                             .help = "The face under the mouse, or −1.",
                             .range = {-1, maxCageFaces},
                             .hidden = true,
                             .eases = false,
                             .viewing = true});

    schema.readout(pointCount, {.key = "cage.points", .label = "Points", .help = "Of the cage."});
    schema.readout(edgeCount, {.key = "cage.edges", .label = "Edges", .help = "Of the cage."});
    schema.readout(faceCount, {.key = "cage.faces", .label = "Faces", .help = "Of the cage."});
    schema.readout(
        size,
        {.key = "cage.size", .label = "Size", .help = "The cage's width, height and length."});
    schema.readout(volume, {.key = "cage.volume", .label = "Volume", .help = "Inside the cage."});
    schema.readout(fill, {.key = "ship.fill",
                          .label = "Filled",
                          .help = "The smooth ship's volume, as a share of the cage's.",
                          .unit = "%",
                          .decimals = 1});
    declareActions(schema);
}

void BuildTopic::declareActions(Schema& schema) {
    const std::vector<std::string> names{"cube", "fighter", "scout", "heavy", "own"};
    schema.shortcut(
        [this, names](std::string_view arguments) {
            const auto index = std::ranges::find(names, lower(trim(arguments))) - names.begin();
            if (index == std::ssize(names)) {
                throw Error(unknownName("ship", trim(arguments), names));
            }
            return std::vector<Assignment>{
                {"ship.edits", index == 0 ? ""
                               : names[index] == "own"
                                   ? ownScript
                                   : scriptOf(shipEdits(static_cast<ShipDesign>(index - 1)))},
                {"ship.step", double{maxEdits}},
                {"ship.picked", toValue("5")}};
        },
        "SHIP",
        {.key = "start",
         .label = "Start from",
         .help = "A bare cube, one of Space's ships, or the ship that you last worked on.",
         .choices = names});

    const auto declareEdit = [&](std::string usage, Field field) {
        const std::string verb = field.key;
        schema.shortcut(
            [this, verb](std::string_view arguments) {
                if (picked.empty()) {
                    throw Error(concat(
                        "pick a face first: click one, or set ship.picked to a number from 0 to ",
                        faceCount - 1));
                }
                return editor()(parseEdit(concat(verb, " ", arguments)));
            },
            std::move(usage), std::move(field));
    };
    declareEdit("DISTANCE",
                {.key = "extrude",
                 .label = "Extrude",
                 .help = "Lifts the picked faces along their normals, and walls in the gap."});
    declareEdit("X,Y,Z", {.key = "move",
                          .label = "Move",
                          .help = "Moves the picked faces, and stretches their neighbours."});
    declareEdit("X,Y,Z",
                {.key = "scale",
                 .label = "Scale",
                 .help = "Scales the picked faces about their middle, by one factor or by three."});
    declareEdit("FINISH", {.key = "paint",
                           .label = "Paint",
                           .help = "Gives the picked faces another tile of the hull's texture.",
                           .choices = finishNames()});
}

void BuildTopic::validate() const {
    located({"ship.picked"}, [&] { parseFaces(pickedText); });
    if (parsed_ != script) {
        checkEdits(parseScript(script));
    }
}

void BuildTopic::refresh() {
    if (parsed_ != script) {
        parsed_ = script;
        edits = parseScript(script);
    }
    if (made_.outdatedBy(script, std::min(step, static_cast<float>(edits.size())), level)) {
        rebuild();
    }
    picked = parseFaces(pickedText);
    std::erase_if(picked, [&](uint32_t face) { return face >= cage->faces.size(); });
}

void BuildTopic::rebuild() {
    begun = std::min(static_cast<size_t>(std::ceil(step)), edits.size());
    PolygonMesh mesh = polygonCube();
    for (size_t i = 0; i < begun; ++i) {
        const float part = step - static_cast<float>(i);
        applyEdit(mesh, part < 1 ? partOf(edits[i], part) : edits[i]);
    }
    mapPanels(mesh);
    cage = std::make_shared<PolygonMesh>(mesh);
    cageTriangles = std::make_shared<Mesh>(trianglesOf(mesh, Shading::Flat));
    for (int i = 0; i < level; ++i) {
        mesh = catmullClark(mesh);
    }
    smoothTriangles =
        level > 0 ? std::make_shared<Mesh>(trianglesOf(mesh, Shading::Smooth)) : cageTriangles;
    smooth = std::make_shared<PolygonMesh>(std::move(mesh));

    const Box box = boundsOf(*cageTriangles);
    pointCount = static_cast<int>(cage->points.size());
    edgeCount = static_cast<int>(EdgeTable(*cage).edges.size());
    faceCount = static_cast<int>(cage->faces.size());
    size = box.max - box.min;
    volume = volumeOf(*cageTriangles);
    fill = volume > 1e-6 ? std::optional(100 * volumeOf(*smoothTriangles) / volume) : std::nullopt;
}

BuildTopic::Editor BuildTopic::editor() const {
    return [before = std::vector(edits.begin(), edits.begin() + static_cast<ptrdiff_t>(begun)),
            faces = picked, mirrored = mirrors,
            kept = exercise ? std::optional(ownScript) : std::nullopt](FaceEdit edit) {
        edit.faces = faces;
        edit.mirrored = mirrored;
        std::vector<FaceEdit> after = before;
        // An extrusion of 0 still makes faces, but a move of 0 is no edit.
        if (edit.kind == Kind::Extrude || edit.kind == Kind::Paint || edit != partOf(edit, 0)) {
            after.push_back(std::move(edit));
        }
        return std::vector<Assignment>{{"ship.edits", scriptOf(after)},
                                       {"ship.own", kept.value_or(scriptOf(after))},
                                       {"ship.step", double{maxEdits}}};
    };
}

std::vector<Assignment> BuildTopic::pointAt(const Pointer& pointer, const Camera& camera) const {
    const std::optional<MeshHit> hit =
        castRay(camera.rayThrough(pointer.position, pointer.size), *cageTriangles);
    if (pointer.event != Pointer::Event::Click) {
        const bool over = hit && pointer.event == Pointer::Event::Hover;
        return {{"ship.hover", toValue(over ? static_cast<int>(hit->triangle / 2) : -1)}};
    }
    std::vector<uint32_t> faces = picksSeveral ? picked : std::vector<uint32_t>();
    if (hit && std::erase(faces, hit->triangle / 2) == 0) {
        faces.push_back(hit->triangle / 2);
    }
    return {{"ship.picked", facesText(faces)}};
}

std::vector<Note> BuildTopic::notes() const {
    constexpr size_t shownLines = 3;
    const size_t first = begun - std::min(begun, shownLines - 1);
    std::vector<std::string> lines;
    for (size_t line = first; line < first + shownLines && line <= edits.size(); ++line) {
        lines.push_back(line == 0 ? "0  a cube"
                                  : concat(line, "  pick ", facesText(edits[line - 1].faces), "; ",
                                           editText(edits[line - 1])));
    }
    return {{.kind = Note::Kind::Code,
             .key = "ship.edits",
             .title = "The latest edits",
             .text = join(lines, "\n"),
             .markedLine = static_cast<int>(begun - first)},
            {.key = "cage.faces",
             .title = "Points − edges + faces never changes",
             .text = concat("V - E + F = ", pointCount, " - ", edgeCount, " + ", faceCount, " = ",
                            pointCount - edgeCount + faceCount)}};
}

std::vector<std::string> BuildTopic::front() const {
    return {"start", "ship.tool", "paint", "ship.pick_several", "ship.preview", "fly"};
}

std::vector<std::string> BuildTopic::marks(std::string_view key) const {
    if (key != "ship.step") {
        return {};
    }
    std::vector<std::string> names{"Cube"};
    for (const FaceEdit& edit : edits) {
        const std::string text = editText(edit);
        names.push_back(text.substr(0, text.find(' ')));
    }
    if (edits.empty()) {
        names.emplace_back("No edits yet"); // or the view would shrink during the first drag
    }
    return names;
}

} // namespace pinhole::modelling
