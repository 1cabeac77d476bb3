#include "core/digits.h"
#include "labs/modelling/figures.h"

#include <set>

namespace pinhole::modelling {
namespace {

constexpr float shipGloss = 0.45F;
constexpr Color pickColor = rgb(0xFFC21A);

void tintFaces(const BuildTopic& topic, std::span<const uint32_t> faces, Color color, float alpha,
               Figure& figure) {
    const PolygonMesh& cage = *topic.cage;
    for (const uint32_t index : faces) {
        figure.triangle(*topic.cageTriangles, 2 * index, withAlpha(color, alpha));
        figure.triangle(*topic.cageTriangles, 2 * index + 1, withAlpha(color, alpha));
        const PolygonMesh::Face& face = cage.faces[index];
        for (uint32_t corner = face.first; corner < face.end(); ++corner) {
            figure.line(cage.at(corner), cage.at(face.after(corner)), {color, 3}, Occlusion::Faint);
        }
    }
}

void drawTool(const BuildTopic& topic, Figure& figure) {
    figure.castShadows(std::nullopt);
    for (const Handle& handle : topic.handles(figure.view.camera)) {
        const bool extrudes = topic.tool == BuildTopic::Tool::Extrude;
        const vec3 root = extrudes ? topic.cage->centerOf(topic.cage->faces[topic.picked.back()])
                                   : pivotOf(*topic.cage, topic.picked);
        const Color color = figure.color(handle.ink);
        figure.line(root, handle.position, {color, 2.5F}, Occlusion::Ignored);
        if (topic.tool == BuildTopic::Tool::Scale) {
            figure.marker(handle.position, color, 6, Occlusion::Ignored);
        } else {
            figure.arrow(root, handle.position, color, figure.widthOf(handle.key, 5));
        }
        figure.name(handle.position, handle.key.substr(handle.key.rfind('.') + 1), handle.ink,
                    root);
    }
}

/// The axes, small in a corner, since the ship fills the origin.
void drawCompass(Figure& figure) {
    const vec2 center(48, figure.view.size().y - 46);
    for (const auto& [axis, ink] : {std::pair(xAxis, Ink::X), {yAxis, Ink::Y}, {zAxis, Ink::Z}}) {
        const vec3 seen = transformDirection(figure.view.camera.viewFromWorld, axis);
        const vec2 arm(seen.x, -seen.y);
        figure.overlay().line(center, center + 24.0F * arm, {figure.color(ink), 2.5F});
        figure.overlay().text(center + 35.0F * arm, std::string(nameOf(ink)),
                              {.color = figure.color(ink), .size = 15, .bold = true});
    }
}

} // namespace

void drawScene(const BuildTopic& topic, Figure& figure, const gpu::Texture& hull) {
    const PolygonMesh& cage = *topic.cage;
    const bool hovering = topic.hovered >= 0 && topic.hovered < topic.faceCount;
    figure.caption(topic.begun == 0 ? "A cube"
                                    : concat("A cube and ", counted(topic.begun, "edit")),
                   hovering               ? concat("Face ", topic.hovered)
                   : topic.picked.empty() ? "Click a face to pick it"
                                          : "Drag a handle, or pick another face");
    figure.ground(*topic.cageTriangles, shipGround, shipGroundRadius);
    figure.mesh("ship", topic.previews ? topic.smoothTriangles : topic.cageTriangles,
                {.texture = &hull, .gloss = shipGloss});
    figure.edges(
        cage.points, EdgeTable(cage).edges,
        {topic.previews ? figure.color(Ink::Muted, 0.6F) : onSolid(Ink::Text, 0.7F), 1.3F});

    if (topic.replaying() && topic.begun > 0) {
        tintFaces(topic, topic.edits[topic.begun - 1].faces, figure.color(Ink::Teal), 0.4F, figure);
    }
    if (hovering) {
        tintFaces(topic, std::array{static_cast<uint32_t>(topic.hovered)},
                  figure.view.palette.accent, 0.25F, figure);
    }
    if (topic.mirrors) {
        std::vector<uint32_t> twins = twinsOf(cage, topic.picked);
        std::erase_if(twins,
                      [&](uint32_t face) { return std::ranges::count(topic.picked, face) > 0; });
        tintFaces(topic, twins, withAlpha(pickColor, 0.5F), 0.4F, figure);
    }
    tintFaces(topic, topic.picked, pickColor, topic.previews ? 0.3F : 0.55F, figure);
    drawTool(topic, figure);
    drawCompass(figure);
}

void drawScene(const TextureTopic& topic, Figure& figure, const gpu::Texture& skin) {
    figure.caption("The ship in its skin",
                   concat(topic.triangles->indices.size() / 3, " triangles"));
    figure.ground(*topic.triangles, shipGround, shipGroundRadius);
    figure.mesh("ship", topic.triangles, {.texture = &skin, .gloss = shipGloss});
    for (const vec3 place : topic.places) {
        figure.marker(place, onSolid(Ink::Text),
                      figure.widthOf("texture.uv", topic.placeCount > 8 ? 3 : 5),
                      Occlusion::Hidden);
    }
    drawCompass(figure);
}

void drawInside(const TextureTopic& topic, View& view, const gpu::Texture& skin) {
    const PolygonMesh& mesh = *topic.polygons;
    Plane plane(view, topic.sheet(view.size()), &skin);
    plane.caption("The ship on its texture", "Point at either view");

    // Many faces lie in the same place here. Each line is drawn once.
    std::set<std::array<int, 4>> drawn;
    for (const PolygonMesh::Face& face : mesh.faces) {
        for (uint32_t corner = face.first; corner < face.end(); ++corner) {
            const vec2 a = plane.sheet.at(mesh.uvs[corner]);
            const vec2 b = plane.sheet.at(mesh.uvs[face.after(corner)]);
            const ivec2 low = glm::min(a, b);
            const ivec2 high = glm::max(a, b);
            if (drawn.insert({low.x, low.y, high.x, high.y}).second) {
                plane.line(a, b, {onSolid(Ink::Text, 0.25F), 1});
            }
        }
    }
    plane.crosshair(topic.probe);
    plane.finish(topic.triangles.get());
}

} // namespace pinhole::modelling
