#include "labs/modelling/figures.h"

namespace pinhole::modelling {
namespace {

using Fate = IndexTopic::Fate;

constexpr Color backColor = rgb(0xD9644A);
constexpr float numberedCell = 30; // the least size of a cell whose vertices show their numbers
constexpr vec2 slotSize{36, 28};

/// The stretch of the index buffer round the latest triangle.
void drawBuffer(const IndexTopic& topic, Plane& plane) {
    const Palette& palette = plane.view.palette;
    const vec2 view = plane.view.size();
    const AssembledTriangle* now = topic.latest();
    const auto slots = std::min(static_cast<size_t>(std::max((view.x - 28) / slotSize.x, 3.0F)),
                                topic.buffer.size());
    const size_t middle = now != nullptr ? now->start + 1 : 0;
    const size_t first =
        std::min(middle - std::min(middle, slots / 2), topic.buffer.size() - slots);
    vec2 corner((view.x - static_cast<float>(slots) * slotSize.x) / 2,
                plane.sheet.at({0, 0}).y + 48);
    for (size_t i = first; i < first + slots; ++i, corner.x += slotSize.x) {
        const bool used = now != nullptr && i >= now->start && i < now->start + 3;
        const bool read = now != nullptr && i < now->start;
        const Rect slot = Rect{corner, corner + slotSize}.grown(-1.5F);
        plane.fill(slot, used ? palette.accent : palette.panel, 4);
        plane.outline(slot, {palette.border, 1}, 4);
        plane.text(slot.center(), topic.buffer[i] == restartIndex ? "end" : concat(topic.buffer[i]),
                   {.color = used ? palette.panel : palette[read ? Ink::Text : Ink::Muted],
                    .size = topic.buffer[i] < 1000 ? 15.0F : 12.0F,
                    .bold = used});
        plane.text({slot.center().x, slot.max.y + 11}, concat(i),
                   {.color = palette[Ink::Muted], .size = 11});
    }
}

} // namespace

void drawScene(const IndexTopic& topic, Figure& figure) {
    const Mesh& mesh = *topic.mesh;
    const Color accent = figure.view.palette.accent;
    figure.caption(topic.layout == IndexTopic::Layout::List ? "A list of triangles"
                                                            : "A strip of triangles",
                   topic.culls ? "Back faces are culled" : "Back faces are red");
    figure.ground(topic.vertices, meshGround, meshGroundRadius);
    figure.mesh("triangles", topic.mesh,
                {.color = figure.view.palette.surface, .cull = gpu::Cull::Back});
    if (!topic.culls) {
        figure.castShadows(std::nullopt);
        figure.mesh("triangles", topic.mesh, {.color = backColor, .cull = gpu::Cull::Front});
    }
    const vec3 eye = figure.view.camera.eye();
    for (size_t i = 0; i < topic.drawn; ++i) {
        const auto at = [&](size_t corner) { return mesh.positions[mesh.indices[3 * i + corner]]; };
        if (!topic.culls || glm::dot(glm::cross(at(1) - at(0), at(2) - at(0)), eye - at(0)) > 0) {
            figure.triangle(mesh, i, Color(0), wireStroke(3 * topic.triangles.size(), 0.55F));
        }
    }
    for (const AssembledTriangle& triangle : std::span(topic.triangles).first(topic.drawn)) {
        if (topic.fateOf(triangle) == Fate::Stray) {
            const auto [a, b, c] = triangle.vertices;
            figure.polyline(std::array{mesh.positions[a], mesh.positions[b], mesh.positions[c],
                                       mesh.positions[a]},
                            {figure.color(Ink::Bad), 2.5F}, Occlusion::Faint);
        }
    }
    // What is still to come.
    for (size_t i = 0; topic.drawn < topic.triangles.size() && i < mesh.positions.size(); ++i) {
        figure.dot(mesh.positions[i], figure.color(Ink::Muted), 2.5F, Occlusion::Hidden);
    }
    if (const AssembledTriangle* now = topic.latest();
        now != nullptr && topic.drawn < topic.triangles.size()) {
        figure.triangle(mesh, topic.drawn - 1, withAlpha(accent, 0.6F));
        vec3 center(0);
        for (const uint32_t vertex : now->vertices) {
            center += mesh.positions[vertex] / 3.0F;
        }
        for (size_t corner = 0; corner < 3; ++corner) {
            const uint32_t vertex = now->vertices.at(corner);
            const uint32_t next = now->vertices.at((corner + 1) % 3);
            figure.line(mesh.positions[vertex], mesh.positions[next], {accent, 3},
                        Occlusion::Faint);
            if (vertex != next) {
                figure.label(mesh.positions[vertex], concat(vertex),
                             {.color = accent, .bold = true, .awayFrom = center});
            }
        }
    }
}

void drawInside(const IndexTopic& topic, View& view) {
    const Palette& palette = view.palette;
    const Mesh& mesh = *topic.mesh;
    Plane plane(view, Sheet(view.size(), IndexTopic::aspect, IndexTopic::footer));
    plane.caption("Vertices and indices",
                  concat(mesh.positions.size(), " vertices, ", topic.indexCount, " indices"));
    for (size_t i = 0; i < topic.drawn; ++i) {
        const Fate fate = topic.fateOf(topic.triangles[i]);
        if (fate != Fate::Degenerate) {
            plane.polygon(plane.outlineOf(mesh, i),
                          withAlpha(fate == Fate::Right ? palette.surface : backColor, 0.45F));
        }
    }
    for (size_t i = 0; i < topic.drawn; ++i) {
        const Fate fate = topic.fateOf(topic.triangles[i]);
        plane.polyline(plane.outlineOf(mesh, i),
                       fate == Fate::Stray ? Stroke{palette[Ink::Bad], 2}
                       : fate == Fate::Degenerate
                           ? Stroke{withAlpha(palette[Ink::Teal], 0.6F), 1.2F}
                           : Stroke{withAlpha(palette[Ink::Muted], 0.5F), 1});
    }

    const vec2 cell = plane.sheet.size / vec2(topic.source.cells);
    const bool numbered = std::min(cell.x, cell.y) >= numberedCell;
    const float radius = numbered ? 11 : 0;
    if (topic.drawn > 0) {
        const std::array<vec2, 4> corners = plane.outlineOf(mesh, topic.drawn - 1);
        plane.polygon(corners, withAlpha(palette.accent, 0.3F));
        for (size_t i = 0; i < 3; ++i) {
            const vec2 side = corners.at(i + 1) - corners.at(i);
            const vec2 clear = side * radius / std::max(glm::length(side), 1.0F);
            plane.arrow(corners.at(i) + clear, corners.at(i + 1) - clear, {palette.accent, 2.2F});
        }
    }
    for (size_t vertex = 0; numbered && vertex < mesh.uvs.size(); ++vertex) {
        const vec2 at = plane.sheet.at(mesh.uvs[vertex]);
        plane.disc(at, radius, palette.panel);
        plane.ring(at, radius - 1, {palette.border, 1});
        plane.text(at, concat(vertex),
                   {.color = palette[Ink::Text], .size = vertex < 100 ? 13.0F : 10.0F});
    }
    drawBuffer(topic, plane);
    plane.finish();
}

} // namespace pinhole::modelling
