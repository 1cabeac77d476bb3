// A slice as a flat mask, and one of its rows as bits.
#include "core/digits.h"
#include "labs/meshing/figures.h"

namespace pinhole::meshing {
namespace {

using namespace voxel;

constexpr float smallestLegibleCell = 13;

void drawFace(const Meshing& lab, Overlay& overlay, const Board& board, ivec2 place) {
    const Look look = lab.slice.mask[place];
    const Color color(vec3(lab.volume->colors[look.block]) / 255.0F, 1);
    const float gap = board.cell > 8 ? 1 : 0;
    overlay.fill(rectOf(board, {place}).grown(-gap), color, 2 * gap);
    for (int corner = 0; corner < 4 && look.shades != 0; ++corner) {
        const vec2 quarter = vec2(place) + 0.25F + 0.5F * vec2(corner % 2, corner / 2);
        const vec2 middle = board.pixelOf(quarter);
        overlay.fill(Rect{middle, middle}.grown(board.cell / 4 - gap),
                     rgb(0x000000, 0.17F * static_cast<float>(levelAt(look.shades, corner))));
    }
}

std::string maskAdvice(const Meshing& lab) {
    if (lab.slice.faces == 0) {
        return "No face of this slice can be seen from there";
    }
    if (lab.topic == Topic::ByHand) {
        return "Drag to draw a rectangle; click one to remove it";
    }
    if (lab.topic == Topic::Bits) {
        return "Click a row";
    }
    return concat(counted(lab.slice.faces, "face"), " · ",
                  lab.slice.emittedBy(lab.stepsDone()).size(), " of ",
                  counted(lab.slice.quads, "quad"), " emitted");
}

} // namespace

void drawMask(const Meshing& lab, View& view) {
    gpu::Pass pass = view.clearedPass("mask");
    Overlay overlay(view);
    const Board board = maskBoard(lab.slice, view.size());
    const Rect whole = rectOf(board, {{0, 0}, board.count});
    overlay.fill(whole, view.palette.panel);
    overlay.outline(whole, {.color = view.palette.border, .width = 1});
    for (int v = 0; v < board.count.y; ++v) {
        for (int u = 0; u < board.count.x; ++u) {
            if (lab.slice.mask[{u, v}].block != air) {
                drawFace(lab, overlay, board, {u, v});
            }
        }
    }
    const float width = std::clamp(board.cell / 8, 1.0F, 3.0F);
    for (const auto& [rectangle, ink] : patchesOf(lab)) {
        const Rect rect = rectOf(board, rectangle).grown(-std::min(width, board.cell / 4));
        const Color color = paletteOf(Theme::Light)[ink];
        if (lab.topic != Topic::Bits) {
            overlay.fill(rect, withAlpha(glm::mix(color, Color(1), 0.55F), 0.72F), width);
        }
        overlay.outline(rect, {.color = color, .width = width}, width);
        const std::string text = concat(rectangle.size.x, "×", rectangle.size.y);
        const TextStyle style{
            .color = paletteOf(Theme::Light)[Ink::Text], .size = 14, .bold = true};
        if (lab.topic != Topic::Bits && rect.size().y > smallestLegibleCell &&
            overlay.measure(text, style).x + 2 < rect.size().x) {
            overlay.text(rect.center(), text, style);
        }
    }
    const FaceAxes axes = axesOf(lab.face);
    if (const std::optional<BlockFace> at = lab.hovered();
        at && at->face == lab.face && at->cell[axes.normal] == lab.slice.index) {
        overlay.outline(rectOf(board, {placeOf(lab.face, at->cell)}),
                        {.color = view.palette[Ink::Text], .width = 2.5F}, 2);
    }
    numberBoard(overlay, view.palette, board, axes.u, axes.v);
    overlay.caption(concat("Mask of slice ", lab.slice.index, ", looking ",
                           replaceAll(faceNames.at(static_cast<size_t>(lab.face)), "-", "−")),
                    maskAdvice(lab));
    overlay.draw(pass);
}

void drawBits(const Meshing& lab, View& view) {
    gpu::Pass pass = view.clearedPass("bits");
    Overlay overlay(view);
    const std::optional<RowBits> bits = lab.rowBits();
    if (!bits) {
        overlay.caption("Too wide for one word",
                        concat("With its border, a row of ", maxBitwiseWidth, " fills 64 bits"));
        overlay.draw(pass);
        return;
    }
    struct Word {
        const char* name;
        const char* meaning;
        Bits bits;
        Ink ink;
    };
    const auto words = std::to_array<Word>({
        {"solid", "there is a block", bits->drawn, Ink::Muted},
        {"inFront", "a block covers its face", bits->inFront, inkOfHidden},
        {"faces", "solid, and not covered", bits->faces, Ink::Good},
        {"faces >> 1", "the next has a face", bits->faces >> 1, Ink::Good},
        {"alike", "it looks like the next", lab.alikeBits(), Ink::Teal},
        {"joins", "it can merge with the next", bits->joinsU, Ink::Orange},
        {"starts", "a run begins here", bits->starts, inkOfEmitted},
    });
    const int count = lab.slice.mask.size.x;
    const float pitch = std::max((view.size().y - 70) / words.size(), 1.0F);
    // A low view has no room for a line over each word, so its name stands beside it.
    const bool low = pitch < 44;
    const vec2 indent = low ? vec2(88, 0) : vec2(14, 18);
    const vec2 cell(
        std::clamp((view.size().x - indent.x - 14) / static_cast<float>(count), 0.1F, 36.0F),
        std::clamp(pitch - indent.y - 8, 1.0F, 34.0F));
    const float gap = cell.x > 8 ? 1.5F : 0;
    float top = 70;
    for (const Word& word : words) {
        const Color color = view.palette[word.ink];
        if (low) {
            overlay.text({14, top + cell.y / 2}, word.name,
                         {.color = color, .size = 14, .bold = true, .anchor = {0, 0.5F}});
        } else {
            const Rect name = overlay.text(
                {14, top}, word.name, {.color = color, .size = 16, .bold = true, .anchor = {0, 0}});
            overlay.text({std::max(84.0F, name.max.x + 10), name.max.y}, word.meaning,
                         {.color = view.palette[Ink::Muted], .size = 14, .anchor = {0, 1}});
        }
        for (int bit = 0; bit < count; ++bit) {
            const bool set = (word.bits >> bit & 1) != 0;
            const vec2 corner(indent.x + static_cast<float>(bit) * cell.x, top + indent.y);
            const Rect box = Rect{corner, corner + cell}.grown(-gap);
            overlay.fill(box, set ? color : view.palette.panel, 2 * gap);
            if (cell.x >= smallestLegibleCell) {
                overlay.text(box.center(), set ? "1" : "0",
                             {.color = set ? view.palette.panel : view.palette[Ink::Muted],
                              .size = 15,
                              .bold = set});
            }
        }
        top += pitch;
    }
    overlay.caption(concat("Row ", lab.shownRow(), " as bits"),
                    "Bit 0 is on the left, so >> moves left");
    overlay.draw(pass);
}

} // namespace pinhole::meshing
