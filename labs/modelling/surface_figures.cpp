#include "labs/modelling/figures.h"

namespace pinhole::modelling {
namespace {

constexpr float arrowLength = 0.6F;
constexpr float pinLength = 0.22F;

bool isHovered(const SurfaceTopic& topic) {
    return topic.hovered >= 0 && topic.hovered < topic.triangleCount;
}

/// The true surface's curve between two points of the plane.
void drawCurve(const Parametric& surface, vec2 from, vec2 to, Stroke stroke, Figure& figure) {
    constexpr int pieces = 72;
    std::vector<vec3> points;
    for (int i = 0; i <= pieces; ++i) {
        const SurfaceFrame frame = surface.at(glm::mix(from, to, static_cast<float>(i) / pieces));
        points.push_back(frame.position + 0.008F * frame.normal);
    }
    figure.polyline(points, stroke,
                    surface.form == Form::Patch ? Occlusion::Ignored : Occlusion::Hidden);
}

/// A point's dot grows with its weight at `uv`.
void drawControls(const std::vector<vec3>& controls, vec2 uv, Figure& figure) {
    const Stroke stroke{figure.color(Ink::Muted), figure.widthOf("surface.controls", 1.5F), 5};
    for (size_t i = 0; i < controls.size(); ++i) {
        for (const size_t next : {i % 4 < 3 ? i + 1 : i, i < 12 ? i + 4 : i}) {
            figure.line(controls[i], controls[next], stroke, Occlusion::Faint);
        }
        const float weight =
            bernstein(uv.x)[static_cast<int>(i % 4)] * bernstein(uv.y)[static_cast<int>(i / 4)];
        figure.marker(controls[i], onSolid(inkOfControl(i)), 2.5F + 12 * std::sqrt(weight),
                      Occlusion::Ignored);
    }
}

void drawProbe(const SurfaceTopic& topic, Figure& figure) {
    const vec2 uv = topic.probe;
    const float width = figure.widthOf("surface.uv", 3);
    drawCurve(topic.surface, {0, uv.y}, {1, uv.y}, {onSolid(inkOfU), width}, figure);
    drawCurve(topic.surface, {uv.x, 0}, {uv.x, 1}, {onSolid(inkOfV), width}, figure);

    const SurfaceFrame& frame = topic.frame;
    const auto arrow = [&](vec3 direction, const std::string& name, Ink ink) {
        if (glm::length(direction) > 1e-4F) {
            const vec3 tip = frame.position + arrowLength * glm::normalize(direction);
            figure.arrow(frame.position, tip, figure.color(ink),
                         figure.widthOf("surface.normal", 4.5F));
            figure.name(tip, name, ink, frame.position);
        }
    };
    figure.castShadows(std::nullopt);
    arrow(frame.normal, "n", inkOfNormal);
    arrow(frame.alongU, "u", inkOfU);
    arrow(frame.alongV, "v", inkOfV);
    figure.marker(frame.position, onSolid(Ink::Text), 5.5F, Occlusion::Faint);
}

} // namespace

void drawScene(const SurfaceTopic& topic, Figure& figure, const gpu::Texture* texture,
               bool wireframe) {
    constexpr auto titles = std::to_array({"Sphere", "Cylinder", "Torus", "Bézier patch"});
    const Mesh& mesh = *topic.mesh;
    figure.caption(titles.at(static_cast<size_t>(topic.surface.form)),
                   concat(topic.vertexCount, " vertices, ", topic.triangleCount, " triangles"));
    figure.ground(mesh, meshGround, meshGroundRadius);
    figure.mesh("surface", topic.mesh,
                {.color = texture != nullptr ? Color(1) : figure.view.palette.surface,
                 .texture = texture,
                 .gloss = 0.3F});
    for (int i = 0; wireframe && i < topic.triangleCount; ++i) {
        figure.triangle(mesh, i, Color(0), wireStroke(mesh.indices.size(), 0.55F));
    }
    for (size_t i = 0; topic.showsNormals && i < mesh.positions.size(); ++i) {
        figure.line(mesh.positions[i], mesh.positions[i] + pinLength * mesh.normals[i],
                    {figure.color(inkOfNormal), 2});
    }
    if (isHovered(topic)) {
        const Color accent = figure.view.palette.accent;
        figure.triangle(mesh, topic.hovered, withAlpha(accent, 0.6F), {accent, 2.5F});
    }
    if (topic.surface.form == Form::Patch && topic.surface.roll == 1) {
        drawControls(topic.surface.controls, topic.probe, figure);
    }
    drawProbe(topic, figure);
}

void drawInside(const SurfaceTopic& topic, View& view, const gpu::Texture* texture) {
    const Mesh& mesh = *topic.mesh;
    Plane plane(view, Sheet(view.size()), texture);
    plane.caption("Parameter plane", concat("u = ", roundedText(topic.probe.x, 3),
                                            ", v = ", roundedText(topic.probe.y, 3)));
    const Color ink = texture != nullptr ? onSolid(Ink::Text) : view.palette[Ink::Muted];
    for (int i = 0; i < topic.triangleCount; ++i) {
        plane.polyline(plane.outlineOf(mesh, i),
                       {withAlpha(ink, topic.triangleCount < 1000 ? 0.4F : 0.2F), 1});
    }
    if (isHovered(topic)) {
        plane.polygon(plane.outlineOf(mesh, topic.hovered), withAlpha(view.palette.accent, 0.6F));
        plane.polyline(plane.outlineOf(mesh, topic.hovered), {view.palette.accent, 2.5F});
    }
    plane.crosshair(topic.probe);
    plane.finish();
}

} // namespace pinhole::modelling
