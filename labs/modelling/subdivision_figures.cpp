#include "labs/modelling/figures.h"

#include <cmath>

namespace pinhole::modelling {
namespace {

constexpr size_t mostDots = 3000;
constexpr size_t mostCageEdges = 1500;
constexpr Color clay = rgb(0xDDD8CE);

bool counts(float weight) {
    return std::abs(weight) > 1e-6F;
}

void drawEdges(const SubdivisionTopic& topic, Figure& figure, bool wireframe) {
    const bool cut = topic.stage > 0;
    const std::vector<Edge>& edges = cut ? topic.fineEdges : topic.coarseEdges;
    const std::vector<vec3>& points = cut ? topic.moving : topic.coarse.points;
    if (wireframe && topic.shownLevel().faces.size() <= SubdivisionTopic::mostWiredFaces) {
        figure.edges(points, edges, wireStroke(edges.size()));
    }
    if (cut && topic.coarseEdges.size() <= mostCageEdges) {
        figure.edges(topic.coarse.points, topic.coarseEdges,
                     {figure.color(Ink::Muted, 0.8F - 0.4F * topic.finish()), 1.3F});
    }
    // A cut edge is open if the old one was, so this needs no table of the new edges.
    for (size_t i = 0; i < topic.coarseEdges.size() && (wireframe || topic.finish() < 1); ++i) {
        const Edge& edge = topic.coarseEdges[i];
        for (size_t end = 0; end < 2 && edge.faceCount == 1; ++end) {
            figure.line(topic.moving[edge.ends.at(end)],
                        topic.moving[topic.coarse.points.size() + i],
                        {figure.color(Ink::Bad), 2.5F});
        }
    }
}

void drawNewPoints(const SubdivisionTopic& topic, Figure& figure) {
    const size_t count = topic.moving.size();
    const float radius = count < 120 ? 6 : count < 700 ? 3 : 2;
    for (size_t point = 0; count <= mostDots && point < count; ++point) {
        const PointKind kind = topic.kindOf(point);
        const float grown = std::min(4 * topic.progressOf(kind), 1.0F) * (1 - topic.finish());
        if (grown > 0 && count < 120) {
            figure.marker(topic.moving[point], onSolid(inkOf(kind)), radius * grown,
                          Occlusion::Hidden);
        } else if (grown > 0 && (count < 700 || kind == topic.presentKind())) {
            figure.dot(topic.moving[point], onSolid(inkOf(kind)), radius * grown,
                       Occlusion::Hidden);
        }
    }
}

/// The old points that pull on the one that is explained. A vertex has lines only along its edges,
/// so that they can be counted.
void drawPulls(const SubdivisionTopic& topic, Figure& figure) {
    const Stencil& stencil = topic.stencil;
    const PointKind kind = topic.presentKind();
    const bool vertex = kind == PointKind::Vertex;
    const vec3 point = topic.moving[topic.explained];
    for (size_t i = 0; i < stencil.weights.size(); ++i) {
        if (counts(stencil.weights[i])) {
            if (!vertex || i == 0 || isNeighbor(stencil, i)) {
                figure.line(stencil.patch.points[i], point,
                            {onSolid(inkOf(kind)), (vertex ? 2.2F : 1.2F) + 5 * stencil.weights[i]},
                            Occlusion::Faint);
            }
            figure.marker(stencil.patch.points[i], onSolid(Ink::Text),
                          topic.moving.size() < 700 ? 3.5F : 2, Occlusion::Faint);
        }
    }
    figure.marker(point, onSolid(inkOf(kind)),
                  figure.widthOf(topic.name + ".point", topic.moving.size() < 700 ? 7.5F : 4.5F),
                  Occlusion::Ignored);
    figure.name(point,
                kind == PointKind::Face   ? "F"
                : kind == PointKind::Edge ? "E"
                                          : "V",
                inkOf(kind));
}

} // namespace

void drawScene(const SubdivisionTopic& topic, Figure& figure, bool wireframe,
               const std::string& remark) {
    const bool loop = topic.scheme == Scheme::Loop;
    if (topic.coarse.faces.empty()) {
        figure.caption("Nothing to subdivide", "This model has no triangles");
        return;
    }
    const bool between = topic.stage > 0 && topic.finish() < 1;
    figure.caption(concat(loop ? "Loop" : "Catmull-Clark", ", level ",
                          between ? concat(topic.reached, " to ") : "",
                          topic.reached + (topic.stage > 0 ? 1 : 0)),
                   concat(topic.shownLevel().faces.size(), loop ? " triangles" : " quads", remark,
                          topic.reached < topic.level ? ", at the limit" : ""));
    figure.ground(*topic.triangles, loop ? meshGround : shipGround,
                  loop ? meshGroundRadius : shipGroundRadius);
    figure.mesh("subdivided mesh", topic.triangles, {.color = clay});
    drawEdges(topic, figure, wireframe);
    drawNewPoints(topic, figure);
    if (topic.finish() < 1) {
        drawPulls(topic, figure);
    }
}

void drawInside(const SubdivisionTopic& topic, View& view) {
    const Palette& palette = view.palette;
    const Stencil& stencil = topic.stencil;
    const PointKind kind = topic.presentKind();
    const Color ink = palette[inkOf(kind)];
    Overlay overlay(view);
    overlay.caption(concat("The weights of ",
                           kind == PointKind::Face   ? "a face"
                           : kind == PointKind::Edge ? "an edge"
                                                     : "a vertex",
                           " point"),
                    stencil.weights.empty() ? "There are none to draw here"
                                            : "They add up to 1. Click the mesh for another");

    const vec2 center = (view.size() + vec2(0, 56)) / 2.0F;
    const float reach =
        std::clamp(std::min(view.size().x / 2, view.size().y - center.y) - 44, 1.0F, 170.0F);
    const auto place = [&](size_t point) {
        return center + reach * stencil.layout[point] * vec2(1, -1);
    };
    if (!stencil.weights.empty()) {
        for (const PolygonMesh::Face& face : stencil.patch.faces) {
            std::vector<vec2> corners;
            std::ranges::transform(stencil.patch.pointsOf(face), std::back_inserter(corners),
                                   place);
            overlay.polygon(corners, palette.panel);
        }
        for (const Edge& edge : EdgeTable(stencil.patch).edges) {
            const auto [a, b] = edge.ends;
            const bool own =
                std::min(a, b) < stencil.own && (stencil.own == 1 || std::max(a, b) < stencil.own);
            const bool rim = own && kind != PointKind::Face && edge.faceCount == 1;
            overlay.line(place(a), place(b),
                         {rim   ? palette[Ink::Bad]
                          : own ? ink
                                : palette[Ink::Muted],
                          own ? 3 : 1.5F});
        }
    }
    if (kind != PointKind::Vertex && !stencil.weights.empty()) {
        vec2 middle(0);
        for (size_t point = 0; point < stencil.own; ++point) {
            middle += place(point) / static_cast<float>(stencil.own);
        }
        overlay.disc(middle, 11, palette.panel);
        overlay.disc(middle, 8.5F, ink);
    }
    for (size_t point = 0; point < stencil.weights.size(); ++point) {
        const bool moved = kind == PointKind::Vertex && point == 0;
        const std::string text = weightText(stencil.weights[point]);
        const TextStyle style{
            .color = moved ? palette.panel
                           : palette[counts(stencil.weights[point]) ? Ink::Text : Ink::Muted],
            .size = stencil.weights.size() > 14 ? 11.0F : 17.0F,
            .bold = true};
        const vec2 half = overlay.measure(text, style) / 2.0F + 0.5F * style.size;
        const Rect pill{place(point) - half, place(point) + half};
        overlay.fill(pill, moved ? ink : palette.panel, half.y);
        overlay.outline(pill, {moved ? ink : palette[Ink::Muted], 1.2F}, half.y);
        overlay.text(place(point), text, style);
    }
    gpu::Pass pass = view.clearedPass("weights");
    overlay.draw(pass);
}

} // namespace pinhole::modelling
