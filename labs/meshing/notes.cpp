// The formulas and the code under the pictures, with the present numbers in them.
#include "core/notes.h"
#include "core/digits.h"
#include "core/tex.h"
#include "labs/meshing/meshing.h"

#include <bit>

namespace pinhole::meshing {
namespace {

using namespace voxel;

std::string quadsOf(const Meshing& lab, Algorithm algorithm) {
    const auto index = static_cast<size_t>(algorithm);
    return tex::colored(algorithmInks.at(index), tex::value(toValue(lab.costs.at(index).quads)));
}

Note occlusionNote(const Meshing& lab) {
    std::string text =
        R"(\text{level} = \begin{cases} 3 & \text{both sides} \\ )"
        R"(\text{side} + \text{side} + \text{between} & \text{otherwise}\end{cases})";
    if (const std::optional<BlockFace> at = lab.hovered()) {
        const Shades shades = shadesOf(lab.meshes().grid, at->cell, at->face);
        text += concat(R"( \to )", levelAt(shades, 0), ", ", levelAt(shades, 1), ", ",
                       levelAt(shades, 2), ", ", levelAt(shades, 3));
    }
    return formula("ambient_occlusion", "At each corner, count the blocks in front of the face",
                   text);
}

std::vector<Note> countNotes(const Meshing& lab) {
    const Note naive = formula("naive.quads", "Naive: six faces a block",
                               concat(R"(6 \cdot )", tex::value(toValue(lab.blocks)), " = ",
                                      quadsOf(lab, Algorithm::Naive)));
    const Note culled = formula("culled.quads", "Culled: two fewer where two blocks touch",
                                concat(quadsOf(lab, Algorithm::Naive), R"( - 2 \cdot )",
                                       tex::value(toValue(lab.meshes().touchingPairs)), " = ",
                                       quadsOf(lab, Algorithm::Culled)));
    const Note greedy = formula("greedy.quads", "Greedy: the same area, merged",
                                concat(tex::value(toValue(lab.meshes().area(Algorithm::Greedy))),
                                       R"(\text{ faces in })", quadsOf(lab, Algorithm::Greedy),
                                       R"(\text{ quads})"));
    const auto shown = static_cast<size_t>(lab.algorithm);
    std::vector<Note> notes{naive, culled, greedy};
    if (lab.topic == Topic::Mesh && lab.ambientOcclusion && lab.cut == 0) {
        // The shades are the subject, until a cut turns to what is inside.
        notes = {occlusionNote(lab), notes.at(shown)};
    } else if (lab.topic == Topic::Mesh) {
        // A single mesh has only the working that leads up to it.
        notes.resize(shown + 1);
    }
    notes.push_back(
        formula("bytes",
                concat(algorithmNames.at(shown), ": 4 vertices a quad, of ", sizeof(PackedVertex),
                       " bytes"),
                concat(quadsOf(lab, lab.algorithm), R"( \cdot 4 \cdot )", sizeof(PackedVertex),
                       " = ", tex::value(lab.cost.bytes), R"(\text{ bytes})")));
    return notes;
}

Note stepNote(const Meshing& lab) {
    Note note{.kind = Note::Kind::Code, .key = "step", .title = "Greedy meshing of one slice"};
    std::vector<std::string> lines{
        "mask = the slice's visible faces",
        "for each face left, row by row:", "  widen while the next is alike",
        "  lengthen while a whole row is", "  emit a quad; clear its faces"};
    note.markedLine = 0;
    std::string numbers = concat("the mask has ", counted(lab.slice.faces, "face"));
    if (const size_t done = lab.stepsDone(); done > 0) {
        const auto [kind, rectangle] = lab.slice.steps[done - 1];
        note.markedLine = 1 + static_cast<int>(kind);
        numbers = kind == GreedyStep::Kind::Start
                      ? concat("a quad starts at ", rectangle.corner.x, ", ", rectangle.corner.y)
                      : concat("the quad is ", rectangle.size.x, " × ", rectangle.size.y);
    }
    lines.push_back("// " + numbers);
    note.text = join(lines, "\n");
    return note;
}

std::vector<Note> handNotes(const Meshing& lab) {
    const auto count = [](int number) {
        return tex::colored(number == 0 ? Ink::Good : Ink::Bad, concat(number));
    };
    return {formula("hand.quads", "Quads",
                    concat(R"(\text{yours: })", tex::colored(inkOfEmitted, concat(lab.handQuads)),
                           R"(\qquad\text{greedy's: })", lab.slice.quads)),
            formula("hand.uncovered", "Both must be 0",
                    concat(R"(\text{faces uncovered: })", count(lab.marking.uncovered),
                           R"(\qquad\text{faulty rectangles: })", count(lab.marking.faults)))};
}

std::vector<Note> bitNotes(const Meshing& lab) {
    const std::optional<RowBits> bits = lab.rowBits();
    if (!bits) {
        return {};
    }
    const auto setIn = [](Bits word, std::string_view name) {
        return tex::text(counted(std::popcount(word), name));
    };
    const std::string first =
        bits->starts == 0 ? "none" : concat("bit ", std::countr_zero(bits->starts));
    return {{.kind = Note::Kind::Code,
             .key = "row",
             .title = "A whole row in each line",
             .text = "faces  = solid & ~inFront\n"
                     "joins  = faces & (faces >> 1) & alike\n"
                     "starts = faces & ~(joins << 1)\n"
                     "first  = countTrailingZeros(starts)"},
            formula("row", "In this row",
                    concat(setIn(bits->faces, "face"), " - ", setIn(bits->joinsU, "join"), " = ",
                           setIn(bits->starts, "start"))),
            formula("row", "The first start", tex::text(first))};
}

std::vector<Note> moveNotes(const Meshing& lab) {
    const Move& move = lab.move;
    const std::string added = tex::colored(Ink::Good, concat(move.added));
    const auto floorOf = [](int block) {
        return concat(R"(\operatorname{floor}()", block, "/16)");
    };
    return {formula("player.chunk", "The player's chunk: divide, and round down",
                    concat("(", floorOf(lab.player.x), R"(,\; )", floorOf(lab.player.y),
                           ") = ", tex::value(toValue(move.to)))),
            formula("array.writes", "Array: moved and added",
                    concat(tex::colored(Ink::Orange, concat(move.arrayWrites - move.added)), " + ",
                           added, " = ", move.arrayWrites)),
            formula("table.writes", "Hash table: dropped and added",
                    concat(tex::colored(Ink::Bad, concat(move.dropped)), " + ", added, " = ",
                           move.tableWrites))};
}

std::vector<Note> digNotes(const Meshing& lab) {
    const ivec3 block(lab.digAt.x, 0, lab.digAt.y);
    return {formula("dig", "Block = 16 · chunk + place in it, where 0 and 15 are borders",
                    concat(tex::value(toValue(lab.digAt)), R"( = 16 \cdot )",
                           tex::value(toValue(chunkOf(block))), " + ",
                           tex::value(toValue(placeOf(Face::PlusY, cellInChunk(block)))))),
            formula("dig.rebuilt", "After the dig",
                    concat(R"(\text{chunks rebuilt: })",
                           tex::colored(Ink::Orange, concat(lab.dig.rebuilt)),
                           R"(\qquad\text{faces missing: })",
                           tex::colored(lab.dig.missingFaces == 0 ? Ink::Good : Ink::Bad,
                                        concat(lab.dig.missingFaces))))};
}

} // namespace

std::vector<Note> Meshing::notes() const {
    switch (topic) {
    case Topic::Steps:
        return {stepNote(*this)};
    case Topic::ByHand:
        return handNotes(*this);
    case Topic::Bits:
        return bitNotes(*this);
    case Topic::Chunks:
        return moveNotes(*this);
    case Topic::Borders:
        return digNotes(*this);
    case Topic::Compare:
    case Topic::Mesh:
        break;
    }
    return countNotes(*this);
}

} // namespace pinhole::meshing
