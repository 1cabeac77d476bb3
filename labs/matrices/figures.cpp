#include "labs/matrices/figures.h"

#include "geometry/transforms.h"
#include "render/toolbox.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace pinhole::matrices {
namespace {

constexpr vec2 panelCell(52, 24);
constexpr float panelMargin = 12;
constexpr double ghostRemoteness = 4;
constexpr float roomyWidth = 760; ///< in a narrower view, the panel shrinks
constexpr auto columnNames = std::to_array<const char*>({"i", "j", "k", "origin"});

} // namespace

void drawBrackets(Overlay& overlay, Rect area, Stroke stroke) {
    const float lip = 0.06F * area.size().y;
    for (const auto& [x, inward] : {std::pair(area.min.x, lip), {area.max.x, -lip}}) {
        overlay.polyline(std::array{vec2(x + inward, area.min.y), vec2(x, area.min.y),
                                    vec2(x, area.max.y), vec2(x + inward, area.max.y)},
                         stroke);
    }
}

TextStyle fitted(const Overlay& overlay, const std::string& text, TextStyle style, float width) {
    const float natural = overlay.measure(text, style).x;
    style.size = natural > width ? std::max(style.size * width / natural, 5.0F) : style.size;
    return style;
}

void drawMatrixPanel(Diagram& diagram, const View& view, const MatrixPanel& panel) {
    Overlay& overlay = diagram.overlay();
    const float zoom = std::clamp(view.size().x / roomyWidth, 0.6F, 1.0F);
    const vec2 pitch = zoom * panelCell;
    const float margin = zoom * panelMargin;

    // The names head the columns or, for row vectors, stand before the rows.
    const vec2 names = panel.rowVectors ? vec2(pitch.x, 0) : vec2(0, 0.85F * pitch.y);
    const vec2 titleRoom(0, pitch.y);
    const vec2 size = 4.0F * pitch + names + titleRoom + 2 * margin;
    const vec2 corner(view.size().x - size.x - margin, margin);
    const Rect frame{corner, corner + size};
    overlay.fill(frame, withAlpha(view.palette.panel, 0.92F), 8);
    overlay.outline(frame, {.color = view.palette.border, .width = 1}, 8);
    diagram.keepLabelsOff(frame);

    const TextStyle heading{.color = view.palette[Ink::Text], .size = 17 * zoom, .bold = true};
    overlay.text({frame.center().x, corner.y + margin + 0.3F * pitch.y}, panel.title,
                 fitted(overlay, panel.title, heading, size.x - 2 * margin));

    const vec2 start = corner + margin + names + titleRoom;
    const auto center = [&](int column, int row) {
        return start + pitch * (0.5F + (panel.rowVectors ? vec2(row, column) : vec2(column, row)));
    };
    for (int column = 0; column < 4; ++column) {
        const Color color = view.palette[inkOfColumn(column)];
        if (column == panel.markedColumn) {
            overlay.fill({center(column, 0) - pitch / 2.0F, center(column, 3) + pitch / 2.0F},
                         withAlpha(color, 0.18F), 4);
        }
        overlay.text(center(column, -1), columnNames.at(column),
                     {.color = color, .size = 14 * zoom, .bold = true});
        for (int row = 0; row < 4; ++row) {
            const std::string number = roundedText(panel.matrix[column][row]);
            const TextStyle style{.color = row < 3 ? color : view.palette[Ink::Muted],
                                  .size = 17 * zoom};
            overlay.text(center(column, row), number,
                         fitted(overlay, number, style, 0.92F * pitch.x));
        }
    }
    drawBrackets(overlay, {start, start + 4.0F * pitch},
                 {.color = view.palette[Ink::Text], .width = 1.5F});
}

vec3 inFront(const Camera& camera, vec3 position) {
    return glm::mix(camera.eye(), position, 0.2F);
}

void drawGhost(View& view, gpu::Pass& pass, const Model& model, const dmat4& worldFromModel,
               Color haze) {
    // Blending would show its insides. So it is solid, enlarged about the eye until it lies behind
    // everything else, and paled by fog.
    const dvec3 eye = view.camera.eye();
    const dmat4 pushedBack = transforms::translation(eye) *
                             transforms::scaling(dvec3(ghostRemoteness)) *
                             transforms::translation(-eye) * worldFromModel;
    const double distance = std::max(glm::distance(eye, place(pushedBack, dvec3(0))), 1.0);
    const double visibility = view.theme == Theme::Light ? 0.36 : 0.07; // in linear light
    Lighting lighting = Lighting::studio(view.camera);
    lighting.fog = haze;
    lighting.fogDensity = static_cast<float>(std::sqrt(-std::log2(visibility)) / distance);
    LitPainter painter(view, pass, view.camera, lighting);
    if (const gpu::Mesh* standIn = view.toolbox.standIn(model)) {
        painter.mesh("ghost", *standIn, pushedBack, {.gloss = 0});
    } else {
        painter.model("ghost", model, pushedBack, {.gloss = 0});
    }
}

dmat4 standing(const Model& model, double scale) {
    return transforms::scaling(dvec3(scale)) * transforms::translation({0, -model.bounds.min.y, 0});
}

} // namespace pinhole::matrices
