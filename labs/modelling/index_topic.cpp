#include "labs/modelling/index_topic.h"

#include "geometry/ray_cast.h"

#include <cmath>

namespace pinhole::modelling {

void IndexTopic::declare(Schema& schema) {
    schema.setting(layout, {.key = "indices.layout",
                            .label = "Layout",
                            .help = "A list has three indices for each triangle. In a strip, each "
                                    "index makes a triangle with the two before it.",
                            .choices = {"list", "strip"}});
    schema.setting(join.repeats,
                   {.key = "indices.repeats",
                    .label = "Repeats",
                    .help = "How many repeated indices take a strip from one row to the next.",
                    .range = {0, 4},
                    .step = 1,
                    .eases = false});
    schema.setting(
        join.restart,
        {.key = "indices.restart",
         .label = "Restart at each row",
         .help = "Joins the rows with the special index 65535, in place of any repeats."});
    schema.setting(clockwise,
                   {.key = "indices.clockwise",
                    .label = "Wind clockwise",
                    .help = "The mistake of listing each triangle's corners the other way round."});
    schema.setting(
        culls,
        {.key = "indices.cull",
         .label = "Cull back faces",
         .help = "Skips the triangles that run clockwise on the screen. Otherwise they are red."});
    schema.setting(step, {.key = "indices.step",
                          .label = "Triangles drawn",
                          .help = "Stops after this many triangles.",
                          .range = {0, mostTriangles},
                          .step = 1,
                          .timeline = true});

    schema.readout(indexCount,
                   {.key = "indices.count", .label = "Indices", .help = "In the index buffer."});
    schema.readout(reversedCount, {.key = "indices.reversed",
                                   .label = "Reversed",
                                   .help = "Triangles that run clockwise, seen from outside.",
                                   .ink = Ink::Bad});
    schema.readout(strayCount, {.key = "indices.stray",
                                .label = "Stray",
                                .help = "Triangles that are no part of any cell.",
                                .ink = Ink::Bad});
    schema.readout(degenerateCount,
                   {.key = "indices.degenerate",
                    .label = "Degenerate",
                    .help = "Triangles that name a vertex twice, and so cover no pixel."});
    schema.readout(unindexedBytes,
                   {.key = "bytes.unindexed",
                    .label = "Without indices",
                    .help = "Three whole vertices for each triangle, at 32 bytes each.",
                    .unit = "bytes"});
    schema.readout(listBytes, {.key = "bytes.list",
                               .label = "As a list",
                               .help = "The vertices, and the list's indices at 2 bytes each.",
                               .unit = "bytes"});
    schema.readout(stripBytes, {.key = "bytes.strip",
                                .label = "As a strip",
                                .help = "The vertices, and the strip's indices at 2 bytes each.",
                                .unit = "bytes"});
}

IndexTopic::Fate IndexTopic::fateOf(const AssembledTriangle& triangle) const {
    if (triangle.degenerate()) {
        return Fate::Degenerate;
    }
    const auto width = static_cast<uint32_t>(Grid{source.cells}.width());
    const auto place = [&](size_t corner) {
        return ivec2(triangle.vertices.at(corner) % width, triangle.vertices.at(corner) / width);
    };
    const ivec2 a = place(0);
    const ivec2 b = place(1);
    const ivec2 c = place(2);
    if (glm::max(a, glm::max(b, c)) - glm::min(a, glm::min(b, c)) != ivec2(1)) {
        return Fate::Stray;
    }
    return (b - a).x * (c - a).y > (b - a).y * (c - a).x ? Fate::Right : Fate::Reversed;
}

Mesh IndexTopic::meshOf(size_t count) const {
    Mesh part = vertices;
    part.indices.clear();
    for (const AssembledTriangle& triangle : std::span(triangles).first(count)) {
        part.indices.insert(part.indices.end(), triangle.vertices.begin(), triangle.vertices.end());
    }
    return part;
}

void IndexTopic::refresh() {
    if (!made_.outdatedBy(source.mesh, layout, join, clockwise, step)) {
        return;
    }
    const Grid grid{source.cells};
    const std::vector<uint32_t> list = listIndices(grid, clockwise);
    const std::vector<uint32_t> strip = stripIndices(grid, join, clockwise);
    vertices = tessellate(source.surface, grid);
    buffer = layout == Layout::List ? list : strip;
    triangles = assemble(buffer, layout == Layout::List ? Topology::Triangles : Topology::Strip);
    drawn = std::min(static_cast<size_t>(std::lround(step)), triangles.size());
    mesh = std::make_shared<Mesh>(meshOf(drawn));

    const auto count = [&](Fate fate) {
        return static_cast<int>(std::ranges::count(
            triangles, fate, [&](const AssembledTriangle& each) { return fateOf(each); }));
    };
    indexCount = static_cast<int>(buffer.size());
    reversedCount = count(Fate::Reversed);
    strayCount = count(Fate::Stray);
    degenerateCount = count(Fate::Degenerate);
    const auto vertexBytes = static_cast<int>(vertices.positions.size()) * bytesPerVertex;
    unindexedBytes = static_cast<int>(list.size()) * bytesPerVertex;
    listBytes = vertexBytes + static_cast<int>(list.size()) * bytesPerIndex;
    stripBytes = vertexBytes + static_cast<int>(strip.size()) * bytesPerIndex;
}

std::vector<Assignment> IndexTopic::pointAt(const Pointer& pointer, const Camera& camera) const {
    if (pointer.event != Pointer::Event::Click && pointer.event != Pointer::Event::Drag) {
        return {};
    }
    const Mesh whole = meshOf(triangles.size());
    if (pointer.view != "inside") {
        const auto hit = castRay(camera.rayThrough(pointer.position, pointer.size), whole);
        return hit ? std::vector<Assignment>{{"indices.step", hit->triangle + 1.0}}
                   : std::vector<Assignment>();
    }
    const vec2 uv = Sheet(pointer.size, aspect, footer).fractionAt(pointer.position);
    for (size_t triangle = 0; triangle < triangles.size(); ++triangle) {
        if (weightsAt(whole, triangle, uv)) {
            return {{"indices.step", static_cast<double>(triangle + 1)}};
        }
    }
    return {};
}

Note IndexTopic::pseudocode() const {
    const AssembledTriangle* now = latest();
    Note note{.kind = Note::Kind::Code,
              .key = "indices.step",
              .title = now != nullptr
                           ? concat("At i = ", now->start, " the GPU draws ", now->vertices[0],
                                    ", ", now->vertices[1], ", ", now->vertices[2])
                           : "What the GPU does"};
    if (layout == Layout::List) {
        note.text = "for i = 0, 3, 6, …\n  draw(I[i], I[i+1], I[i+2])";
    } else {
        note.text = "for i = 0, 1, 2, …\n  first:  draw(I[i], I[i+1], I[i+2])\n"
                    "  second: draw(I[i+1], I[i], I[i+2])";
    }
    note.markedLine = now == nullptr ? 0 : now->swapped ? 2 : 1;
    return note;
}

std::vector<Note> IndexTopic::notes() const {
    const size_t count = vertices.positions.size();
    const auto row = [&](std::string_view name, int bytes, Ink ink) {
        const size_t indices = (bytes - count * bytesPerVertex) / bytesPerIndex;
        return concat(R"( \\ )", tex::colored(ink, tex::text(name)), R"( &= )", count,
                      R"( \cdot 32 + )", indices, R"( \cdot 2 = )", inked(ink, bytes));
    };
    return {
        pseudocode(),
        {.key = "bytes.list",
         .title = "Bytes of vertices and indices",
         .text = concat(R"(\begin{aligned} \text{no indices} &= )", unindexedBytes / bytesPerVertex,
                        R"( \cdot 32 = )", unindexedBytes,
                        row("list", listBytes, layout == Layout::List ? Ink::Teal : Ink::Text),
                        row("strip", stripBytes, layout == Layout::Strip ? Ink::Teal : Ink::Text),
                        R"(\end{aligned})")}};
}

std::vector<std::string> IndexTopic::front() const {
    return {"indices.layout", "surface.columns", "surface.rows",
            layout == Layout::Strip ? "indices.repeats" : "indices.clockwise", "indices.cull"};
}

std::vector<std::string> IndexTopic::marks(std::string_view key) const {
    std::vector<std::string> names;
    for (size_t count = 0; key == "indices.step" && count <= triangles.size(); ++count) {
        names.push_back(concat(count));
    }
    return names;
}

} // namespace pinhole::modelling
