// Chunks: which are loaded, how they are stored, and which a dig rebuilds.
#include "core/digits.h"
#include "labs/meshing/figures.h"
#include "render/diagram.h"

namespace pinhole::meshing {
namespace {

using namespace voxel;

void drawChunk(const Meshing& lab, const Palette& palette, Overlay& overlay, Rect rect, ivec2 chunk,
               Fate fate, Ink inkIfKept = Ink::Muted) {
    rect = rect.grown(-std::min(1.0F, rect.size().x / 4));
    const vec2 middle = rect.center();
    const float arm = std::min(rect.size().x, rect.size().y) / 4;
    if (fate == Fate::Kept) {
        overlay.fill(rect, withAlpha(palette[inkIfKept], 0.4F), 2);
    } else {
        overlay.fill(rect, palette[fate == Fate::Added ? Ink::Good : Ink::Bad], 2);
        const Stroke sign{.color = palette.panel, .width = 2};
        overlay.line(middle - vec2(arm, 0), middle + vec2(arm, 0), sign);
        if (fate == Fate::Added) {
            overlay.line(middle - vec2(0, arm), middle + vec2(0, arm), sign);
        }
    }
    if (!lab.hoveredPlace.empty() && lab.hoveredPlace.front() == chunk) {
        overlay.outline(rect.grown(1), {.color = palette.accent, .width = 3}, 2);
    }
}

void drawGridLines(Overlay& overlay, const Board& board, int every, Stroke stroke) {
    const vec2 first(board.first);
    const vec2 end(board.first + board.count);
    for (int i = 0; i <= board.count.x; i += every) {
        const vec2 at = first + static_cast<float>(i);
        overlay.line(board.pixelOf({at.x, first.y}), board.pixelOf({at.x, end.y}), stroke);
        overlay.line(board.pixelOf({first.x, at.y}), board.pixelOf({end.x, at.y}), stroke);
    }
}

void drawArray(const Meshing& lab, const Palette& palette, Overlay& overlay, Rect room) {
    const Move& move = lab.move;
    const float side = std::min(room.size().x, room.size().y);
    const Board board(room.min, room.min + side, {0, 0}, ivec2(2 * move.radius + 1));
    drawGridLines(overlay, board, 1, {.color = palette.border, .width = 1});
    const vec2 shift = move.from - move.to;
    for (const auto& [chunk, fate] : move.chunks) {
        if (fate == Fate::Dropped) {
            continue;
        }
        const Rect rect = rectOf(board, {move.slotOf(chunk)});
        const bool moved = fate == Fate::Kept && shift != vec2(0);
        drawChunk(lab, palette, overlay, rect, chunk, fate, moved ? Ink::Orange : Ink::Muted);
        if (moved) {
            const vec2 half = 0.32F * board.cell * glm::normalize(shift);
            overlay.arrow(rect.center() - half, rect.center() + half,
                          {.color = palette[Ink::Text], .width = 1.3F});
        }
    }
    const TextStyle style{.color = palette[Ink::Muted], .size = 14, .anchor = {0, 0}};
    overlay.text(room.min + vec2(0, side + 14), "The player stays in the middle,", style);
    overlay.text(room.min + vec2(0, side + 34), "so every chunk has to move.", style);
}

void drawTable(const Meshing& lab, const Palette& palette, Overlay& overlay, Rect room) {
    std::array<int, shownBuckets> lengths{};
    int longest = 9;
    for (const auto& [chunk, fate] : lab.move.chunks) {
        longest = std::max(longest, ++lengths.at(bucketOf(chunk)));
    }
    const vec2 cell = glm::clamp(room.size() / vec2(longest + 1, shownBuckets), 1.0F, 26.0F);
    const auto slot = [&](int bucket, int place) {
        const vec2 corner = room.min + cell * vec2(place, bucket);
        return Rect{corner, corner + cell};
    };
    for (int bucket = 0; bucket < shownBuckets; ++bucket) {
        overlay.text(slot(bucket, 0).center() - vec2(3, 0), concat(bucket),
                     {.color = palette[Ink::Muted], .size = 13});
    }
    lengths.fill(0);
    for (const auto& [chunk, fate] : lab.move.chunks) {
        const int bucket = bucketOf(chunk);
        drawChunk(lab, palette, overlay, slot(bucket, ++lengths.at(bucket)), chunk, fate);
    }
}

} // namespace

void drawMap(const Meshing& lab, View& view) {
    gpu::Pass pass = view.clearedPass("map");
    Overlay overlay(view);
    const Board board = mapBoard(view.size());
    overlay.fill(rectOf(board, {board.first, board.count}), view.palette.panel);
    drawGridLines(overlay, board, 1, {.color = view.palette.border, .width = 1});
    for (const auto& [chunk, fate] : lab.move.chunks) {
        drawChunk(lab, view.palette, overlay, rectOf(board, {chunk}), chunk, fate);
    }
    const auto pixelOf = [&](ivec2 block) {
        return board.pixelOf((vec2(block) + 0.5F) / float{chunkWidth});
    };
    const Color ink = view.palette.accent;
    overlay.line(pixelOf(lab.playerFrom), pixelOf(lab.player),
                 {.color = ink, .width = 2, .dash = 3});
    overlay.disc(pixelOf(lab.playerFrom), 3, ink);
    overlay.disc(pixelOf(lab.player), 13, withAlpha(ink, 0.2F));
    overlay.ring(pixelOf(lab.player), 13, {.color = ink, .width = 1.5F});
    overlay.disc(pixelOf(lab.player), 6, ink);
    numberBoard(overlay, view.palette, board, 0, 2, 2);
    overlay.caption(concat(counted(lab.move.loaded, "chunk"), " round the player"),
                    concat("The last border crossed added ", lab.move.added, " and dropped ",
                           lab.move.dropped));
    overlay.draw(pass);
}

void drawStores(const Meshing& lab, View& view) {
    gpu::Pass pass = view.clearedPass("stores");
    Overlay overlay(view);
    const vec2 size = glm::max(view.size(), vec2(80, 100));
    const float half = size.x / 2;
    overlay.caption("Shifting array", concat(lab.move.arrayWrites, " slots written"));
    drawArray(lab, view.palette, overlay, {{14, 66}, {half - 14, size.y - 14}});
    overlay.text({half + 10, 14}, "Hash table",
                 {.color = view.palette[Ink::Text], .bold = true, .anchor = {0, 0}});
    overlay.text({half + 10, 37}, concat(lab.move.tableWrites, " entries written"),
                 {.color = view.palette[Ink::Muted], .size = 15, .anchor = {0, 0}});
    drawTable(lab, view.palette, overlay, {{half + 10, 66}, size - 14.0F});
    overlay.draw(pass);
}

void drawBorders(const Meshing& lab, View& view) {
    gpu::Pass pass = view.clearedPass("borders");
    Overlay overlay(view);
    const Palette& palette = view.palette;
    const Board board = bordersBoard(view.size());
    const auto rectOfPart = [&](const Dig::Part& part) {
        return rectOf(board, {part.chunk * chunkWidth, ivec2(chunkWidth)});
    };
    const auto inkOf = [](const Dig::Part& part) {
        return part.rebuilt ? Ink::Orange : part.reads ? Ink::Bad : Ink::Muted;
    };
    for (const Dig::Part& part : lab.dig.parts) {
        overlay.fill(rectOfPart(part),
                     glm::mix(palette.panel, palette[inkOf(part)], part.reads ? 0.22F : 0.0F));
    }
    drawGridLines(overlay, board, 1, {.color = withAlpha(palette.grid, 0.2F), .width = 1});
    drawGridLines(overlay, board, chunkWidth, {.color = palette[Ink::Text], .width = 2});
    for (const Dig::Part& part : lab.dig.parts) {
        const vec2 middle = rectOfPart(part).center();
        overlay.text(middle - vec2(0, 12), concat("chunk ", roundedText(toValue(part.chunk))),
                     {.color = palette[Ink::Text], .size = 15, .halo = palette.panel});
        overlay.text(middle + vec2(0, 12),
                     part.rebuilt ? "rebuilt"
                     : part.reads ? "out of date"
                                  : "untouched",
                     {.color = palette[inkOf(part)], .bold = true, .halo = palette.panel});
    }
    const Rect dug = rectOf(board, {lab.digAt});
    overlay.fill(dug, palette.accent);
    overlay.ring(dug.center(), 14, {.color = palette.accent, .width = 1.5F});
    numberBoard(overlay, palette, board, 0, 2, 8);
    overlay.caption("Four chunks from above", "Click a block to dig it");
    overlay.draw(pass);
}

void drawHole(const Meshing& lab, View& view, QuadPainter& painter) {
    gpu::Pass pass = view.clearedPass("hole");
    painter.useColors(plainColors());
    for (const Dig::Part& part : lab.dig.parts) {
        const vec3 corner = vec3(part.chunk.x, 0, part.chunk.y) * float{chunkWidth};
        painter.draw(view, pass,
                     painter.mesh(concat("chunk ", part.chunk.x, ",", part.chunk.y),
                                  lab.dig.fingerprint, true, [&] { return part.mesh.quads; }),
                     {.clipFromGrid = glm::translate(view.camera.clipFromWorld(), corner),
                      .tint = rgb(0xFFFFFF, part.rebuilt ? 0.3F : 0),
                      .back = rgb(0xE23B1E),
                      .edges = lab.edges});
    }
    Diagram diagram(view);
    const Stroke border{.color = paletteOf(Theme::Light)[Ink::Text], .width = 3, .dash = 9};
    const vec3 top(0, groundHeight, 0);
    for (const vec3 along : {xAxis, zAxis}) {
        diagram.line(top - float{chunkWidth} * along, top + float{chunkWidth} * along, border,
                     Occlusion::Ignored);
    }
    diagram.overlay().fill({{0, 0}, {view.size().x, 58}}, view.palette.background);
    diagram.caption("Their meshes", lab.dig.missingFaces > 0
                                        ? "Red: you are looking into the inside of the world"
                                        : "The dashed lines are the borders of chunks");
    diagram.draw(pass);
}

} // namespace pinhole::meshing
