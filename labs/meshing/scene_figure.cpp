// The meshes in 3D: one, or all three side by side.
#include "core/digits.h"
#include "core/hash.h"
#include "labs/meshing/figures.h"
#include "render/diagram.h"

namespace pinhole::meshing {
namespace {

using namespace voxel;

constexpr int maxDrawnQuads = 1'000'000;
constexpr int maxShadowQuads = 5000;
constexpr size_t maxPatches = 3000;
constexpr Color insideColor = rgb(0x6B7280);
constexpr Color hiddenColor = rgb(0xE9A6E0);
constexpr float ghostOpacity = 0.2F;

/// The faces between two blocks in one layer. The rest of a naive mesh's hidden faces are shut in
/// behind these and the visible ones, so that drawing them would change no pixel.
std::vector<Quad> hiddenFacesIn(const Meshes& meshes, int layer) {
    std::vector<Quad> hidden;
    for (const Quad& quad : meshes[Algorithm::Naive].quads) {
        if (quad.z == layer && meshes.grid[quad.cell() + normalOf(quad.face)] != air) {
            hidden.push_back(quad);
        }
    }
    return hidden;
}

std::array<vec3, 4> cornersOf(const Meshing& lab, const Quad& quad, float inset = 0) {
    const vec3 middle = vec3(quad.corner(0) + quad.corner(3)) / 2.0F;
    std::array<vec3, 4> corners{};
    size_t next = 0;
    for (const int corner : {0, 1, 3, 2}) {
        const vec3 at = quad.corner(corner);
        corners.at(next++) =
            transformPoint(lab.worldFromGrid(),
                           at + inset * glm::sign(middle - at) + 0.02F * vec3(normalOf(quad.face)));
    }
    return corners;
}

void drawQuads(const Meshing& lab, View& view, gpu::Pass& pass, QuadPainter& painter,
               Algorithm algorithm, QuadStyle style) {
    const Meshes& meshes = lab.meshes();
    const auto meshOf = [&](Algorithm which) -> const gpu::Mesh& {
        return painter.mesh(algorithmKeys.at(static_cast<size_t>(which)), meshes.fingerprint,
                            lab.flipDiagonals, [&] { return meshes[which].quads; });
    };
    const std::optional<int> layer = lab.cutLayer();
    if (layer) {
        style.cutPlane = {0, 0, -1, static_cast<float>(*layer) + 0.5F};
        style.back = insideColor;
    }
    if (meshes.quads(Algorithm::Greedy) <= maxShadowQuads) {
        QuadPainter::drawShadow(view, pass, meshOf(Algorithm::Greedy), style);
    }
    const gpu::Mesh& mesh = meshOf(std::max(algorithm, Algorithm::Culled));
    if (lab.showsSlice()) {
        // What stands in front of the slice is only a ghost.
        const vec3 normal = normalOf(lab.face);
        const vec3 inFront = vec3(static_cast<float>(lab.slice.index) + 0.5F) + 0.51F * normal;
        style.cutPlane = {-normal, glm::dot(normal, inFront)};
        style.back = insideColor;
        painter.draw(view, pass, mesh, style);
        style.cutPlane = -style.cutPlane;
        style.back.reset();
        style.opacity = ghostOpacity;
    }
    painter.draw(view, pass, mesh, style);
    if (algorithm == Algorithm::Naive && layer) {
        Hash version;
        version.add(meshes.fingerprint, *layer);
        style.tint = hiddenColor;
        style.back = style.tint;
        style.darkening = 0;
        painter.draw(view, pass,
                     painter.mesh("hidden faces", version.value(), false,
                                  [&] { return hiddenFacesIn(meshes, *layer); }),
                     style);
    }
}

/// The quad that the hovered face is part of and, with occlusion, the levels at the face's corners.
void markHovered(const Meshing& lab, const Palette& palette, Diagram& diagram,
                 Algorithm algorithm) {
    const std::optional<BlockFace> at = lab.hovered();
    if (!at || at->cell.z > lab.cutLayer().value_or(maxSide)) {
        return;
    }
    const std::span<const Quad> quads =
        lab.meshes()[std::max(algorithm, Algorithm::Culled)].facing(at->face);
    const auto found = std::ranges::find_if(
        quads, [&](const Quad& quad) { return quad.covers(at->cell, at->face); });
    if (found == quads.end()) {
        return;
    }
    const Quad single = makeQuad(at->cell, at->face, {1, 1}, air, 0);
    diagram.polygon(cornersOf(lab, lab.showsSlice() ? single : *found), rgb(0xFFFFFF, 0.4F),
                    {.color = palette.accent, .width = 3});
    if (lab.ambientOcclusion && lab.topic == Topic::Mesh) {
        const Shades shades = shadesOf(lab.meshes().grid, at->cell, at->face);
        const auto placeOf = [&](int corner) {
            return transformPoint(lab.worldFromGrid(), single.corner(corner));
        };
        for (int corner = 0; corner < 4; ++corner) {
            diagram.dot(placeOf(corner), palette.accent, 4);
            diagram.label(placeOf(corner), concat(levelAt(shades, corner)),
                          {.bold = true, .awayFrom = placeOf(3 - corner), .gap = 7});
        }
    }
}

void markSlice(const Meshing& lab, const Palette& palette, Diagram& diagram) {
    const auto quadOf = [&](const Rectangle& cells) {
        return makeQuad(cellIn(lab.face, lab.slice.index, cells.corner), lab.face, cells.size, air,
                        0);
    };
    const std::array plane = cornersOf(lab, quadOf({{0, 0}, lab.slice.mask.size}), -0.4F);
    for (size_t i = 0; i < plane.size(); ++i) {
        diagram.line(plane[i], plane[(i + 1) % plane.size()],
                     {.color = palette[Ink::Text], .width = 2, .dash = 6}, Occlusion::Faint);
    }
    const std::vector<Patch> patches = patchesOf(lab);
    for (const auto& [rectangle, ink] :
         std::span(patches).last(std::min(patches.size(), maxPatches))) {
        const Color color = paletteOf(Theme::Light)[ink];
        diagram.polygon(cornersOf(lab, quadOf(rectangle), 0.08F), withAlpha(color, 0.4F),
                        {.color = color, .width = 2.5F});
    }
}

/// The rail that the cut's handle runs on.
void markCut(const Meshing& lab, const Palette& palette, Diagram& diagram) {
    const Stroke stroke{.color = palette[inkOfHidden]};
    diagram.line(lab.cutHandleAt(0), lab.cutHandleAt(1), stroke);
    diagram.dot(lab.cutHandleAt(lab.cut), stroke.color, 6);
}

void captionPane(const Meshing& lab, View& view, Overlay& overlay, Algorithm algorithm, Rect pane,
                 std::optional<double> time) {
    const auto index = static_cast<size_t>(algorithm);
    const Cost& cost = lab.costs.at(index);
    std::string detail = concat(withCommas(cost.triangles), " triangles · ",
                                withCommas(static_cast<int64_t>(cost.bytes)), " bytes");
    const bool withBits = algorithm == Algorithm::Greedy && fitsInBits(lab.meshes().grid);
    // An exported picture must be the same each time.
    const std::string timeText = time && view.interactive
                                     ? concat("meshed in ", withCommas(std::llround(*time)), " µs",
                                              withBits ? ", by a tuned mesher" : "")
                                     : "";
    const std::string quads = counted(cost.quads, "quad");
    const TextStyle small{
        .color = view.palette[Ink::Muted], .size = 15, .halo = view.palette.background};
    if (lab.topic != Topic::Compare) {
        overlay.caption(concat(algorithmNames.at(index), ": ", quads), detail);
        overlay.text(
            {14, 58}, timeText,
            {.color = small.color, .size = small.size, .anchor = {0, 0}, .halo = small.halo});
        return;
    }
    const float x = pane.center().x;
    overlay.text({x, 24}, concat(algorithmNames.at(index), ": ", quads),
                 {.color = view.palette[algorithmInks.at(index)],
                  .size = 20,
                  .bold = true,
                  .halo = view.palette.background});
    overlay.text({x, pane.max.y - 40}, detail, small);
    overlay.text({x, pane.max.y - 19}, timeText, small);
}

} // namespace

void drawScene(const Meshing& lab, View& view, QuadPainter& painter, const Microseconds& times) {
    gpu::Pass pass = view.clearedPass("meshes");
    painter.useColors(lab.volume->colors);
    const std::vector<Algorithm> panes = lab.panes();
    const auto count = static_cast<int>(panes.size());
    for (int i = 0; i < count; ++i) {
        const Algorithm algorithm = panes[i];
        const Camera camera = paneCamera(lab, i, view.size());
        const int left = view.pixels.x * i / count;
        const int right = view.pixels.x * (i + 1) / count;
        const Rect pane{vec2(left, 0) / view.scale, vec2(right, view.pixels.y) / view.scale};
        Diagram diagram(view, camera);
        if (lab.meshes().quads(std::max(algorithm, Algorithm::Culled)) > maxDrawnQuads ||
            (lab.cutLayer() && !lab.meshes().has(algorithm))) {
            diagram.overlay().text(pane.center(), "Too many quads to draw",
                                   {.color = view.palette[Ink::Muted]});
        } else {
            drawQuads(lab, view, pass, painter, algorithm,
                      {.clipFromGrid = camera.clipFromWorld() * lab.worldFromGrid(),
                       .edges = lab.showsSlice() ? Edges::None : lab.edges,
                       .darkening = lab.darkening,
                       .scissor = ivec4(left, 0, right - left, view.pixels.y)});
            markHovered(lab, view.palette, diagram, algorithm);
        }
        if (!lab.handles(view.key).empty()) {
            markCut(lab, view.palette, diagram);
        }
        if (lab.showsSlice()) {
            markSlice(lab, view.palette, diagram);
            diagram.caption("The volume", "Click a face to choose its slice");
        } else {
            captionPane(lab, view, diagram.overlay(), algorithm, pane,
                        times.at(static_cast<size_t>(algorithm)));
        }
        diagram.draw(pass);
    }
}

} // namespace pinhole::meshing
