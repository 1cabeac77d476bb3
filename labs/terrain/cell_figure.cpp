// The walker's cell: four samples, their weights as areas, and the two surfaces through them.
#include "labs/terrain/figures.h"
#include "labs/terrain/panels.h"

namespace pinhole::terrain {

void drawCell(const TerrainLab& lab, View& view) {
    const Walker& walker = lab.walker;
    const Palette& palette = view.palette;
    const vec2 within = walker.site.within;
    const CellFrame frame(walker.samples, lab.cellSize);
    Diagram diagram(view);
    const float stretch = frame.scale * lab.cellSize / 2;
    diagram.caption(
        concat("Its cell: u = ", roundedText(within.x), ", v = ", roundedText(within.y)),
        concat("heights drawn ×", roundedText(stretch, 1)));

    const vec3 bilinear = frame.at(within, walker.bilinear);
    const vec3 flat = frame.at(within, walker.triangles);
    const auto name = [&](vec3 point, const std::string& text, Ink ink, vec3 awayFrom) {
        diagram.label(point, text,
                      {.color = palette[ink], .size = 16, .bold = true, .awayFrom = awayFrom});
    };

    // A sample's weight is the area of the rectangle opposite to it.
    constexpr std::array letters{"A", "B", "C", "D"};
    std::array<vec3, 4> tops{};
    for (int i = 0; i < 4; ++i) {
        const vec2 corner(i % 2, i / 2 % 2);
        const vec2 opposite = 1.0F - corner;
        const Ink ink = inksOfSamples.at(i);
        tops.at(i) = frame.at(corner, walker.samples[i]);
        diagram.polygon(
            std::array{CellFrame::floor(within), CellFrame::floor({opposite.x, within.y}),
                       CellFrame::floor(opposite), CellFrame::floor({within.x, opposite.y})},
            withAlpha(palette[ink], 0.3F), {.color = palette.background, .width = 1.5F});
        const std::optional<vec2> middle =
            view.camera.project(CellFrame::floor((within + opposite) / 2.0F), view.size());
        if (middle && walker.weights[i] > 0.06F) {
            diagram.keepLabelsOff(diagram.overlay().text(
                *middle, concat(letters.at(i), " ", roundedText(walker.weights[i])),
                {.color = palette[ink], .size = 15, .bold = true, .halo = palette.background}));
        }
        diagram.line(CellFrame::floor(corner), tops.at(i), {.color = palette[ink], .width = 3});
        drawMarker(diagram, view, tops.at(i), ink, 6);
        name(tops.at(i), concat(letters.at(i), " ", roundedText(walker.samples[i])), ink,
             vec3(0, 0.5F, 0));
    }

    const Color purple = palette[inkOfTriangles];
    const Stroke edge{.color = purple, .width = view.highlight == "height.triangles" ? 4 : 2.5F};
    diagram.polygon(std::array{tops[0], tops[1], tops[2]}, withAlpha(purple, 0.12F), edge);
    diagram.polygon(std::array{tops[1], tops[3], tops[2]}, withAlpha(purple, 0.24F), edge);

    // The bilinear surface is curved, and yet it is straight along u and along v.
    constexpr int rules = 8;
    const auto onSurface = [&](vec2 place) {
        return frame.at(place, glm::dot(bilinearWeights(place), walker.samples));
    };
    const Color teal = palette[inkOfBilinear];
    const auto rule = [&](vec2 through, Stroke stroke) {
        diagram.line(onSurface({through.x, 0}), onSurface({through.x, 1}), stroke);
        diagram.line(onSurface({0, through.y}), onSurface({1, through.y}), stroke);
    };
    for (int i = 1; i < rules; ++i) {
        rule(vec2(static_cast<float>(i) / rules),
             {.color = withAlpha(teal, view.highlight == "height.bilinear" ? 0.9F : 0.4F),
              .width = 1.2F});
    }
    rule(within, {.color = teal, .width = 2.5F});

    diagram.line(CellFrame::floor(within), bilinear.y > flat.y ? bilinear : flat,
                 {.color = palette[Ink::Text], .width = 1.5F, .dash = 4});
    diagram.dot(CellFrame::floor(within), palette[Ink::Text], 4);
    drawMarker(diagram, view, flat, inkOfTriangles);
    drawMarker(diagram, view, bilinear, inkOfBilinear);
    const vec3 apart = bilinear.y >= flat.y ? yAxis : -yAxis;
    name(bilinear, concat("bilinear ", roundedText(walker.bilinear)), inkOfBilinear,
         bilinear - apart);
    name(flat, concat("triangle ", roundedText(walker.triangles)), inkOfTriangles, flat + apart);

    gpu::Pass pass = view.clearedPass("cell");
    diagram.draw(pass);
}

} // namespace pinhole::terrain
