// The probed point from the side: its five directions, and its lobe as a surface.
#include "geometry/shapes.h"
#include "labs/lighting/figures.h"
#include "labs/lighting/lobe.h"
#include "render/gpu_mesh.h"

#include <cmath>

namespace pinhole::lighting {
namespace {

/// Rings about R, closest together there, so that even a tight highlight keeps its shape.
Mesh surfaceOf(const Lobe& lobe) {
    constexpr ivec2 cells(28, 30);
    constexpr float horizon = 0.002F;
    const vec3 axis = normalizeOr(lobe.directions.r * vec3(1, 1, 0), yAxis);
    const vec3 side = glm::cross(zAxis, axis);
    const float scale = lobe.fullScale();
    Mesh mesh = triangleList(surfaceStrip(cells, [&](vec2 uv) {
        const float away = pi * uv.y * uv.y;
        const float round = -2 * pi * uv.x;
        vec3 v = std::cos(away) * axis +
                 std::sin(away) * (std::cos(round) * side + std::sin(round) * zAxis);
        const float height = v.y;
        v = glm::normalize(vec3(v.x, std::max(height, horizon), v.z));
        // Directions under the surface close the lobe's underside.
        const float shrink = height < 0 ? 1 + height : 1;
        return SurfacePoint{v * shrink * lobe.toward(v) / scale, v};
    }));
    mesh.normals.clear();
    generateNormals(mesh);
    return mesh;
}

} // namespace

void drawCloseUp(const LightingLab& lab, View& view) {
    const Lobe lobe(lab.setup, lab.fragment->lit);
    const Directions& directions = lobe.directions;
    const Palette& palette = view.palette;
    Diagram diagram(view);
    diagram.caption("The point, seen from the side", "Drag the tips of L and V");

    std::vector<vec3> disc;
    for (int degrees = 0; degrees < 360; degrees += 6) {
        disc.emplace_back(cosDegrees(degrees), 0, sinDegrees(degrees));
    }
    const vec3 pixel = *lab.readouts.pixel / 255.0F;
    diagram.polygon(disc, Color(pixel, 0.55F), {.color = palette[Ink::Muted], .width = 1.5F});

    for (const Arrow& arrow : arrowsOf(directions, lab.setup, view)) {
        const vec3 tip = lobeArrowLength * arrow.direction;
        const vec3 foot(tip.x, 0, tip.z);
        diagram.arrow(vec3(0), tip, arrow.color, arrow.width);
        diagram.label(tip, arrow.name,
                      {.color = arrow.color, .bold = true, .awayFrom = vec3(0), .gap = 14});
        diagram.polyline(std::array{tip, foot, vec3(0)},
                         {.color = withAlpha(arrow.color, 0.5F), .width = 1.2F, .dash = 3});
    }

    const auto angle = [&](vec3 from, vec3 to, float radius, Ink ink) {
        const vec3 start = normalizeOr(from, yAxis);
        const float degrees = degreesBetween(from, to);
        const vec3 middle = diagram.arc(vec3(0), radius * start,
                                        normalizeOr(glm::cross(from, to), perpendicularTo(start)),
                                        degrees, {.color = palette[ink], .width = 2});
        diagram.label(middle, roundedText(degrees, 0) + "°",
                      {.color = palette[ink], .size = 16, .awayFrom = vec3(0), .gap = 4});
    };
    angle(directions.n, directions.l, 0.6F, inkOfLight);
    if (lab.setup.terms.specular && lab.setup.reflection == Reflection::Phong) {
        angle(directions.r, directions.v, 0.85F, inkOfEye);
    } else if (lab.setup.terms.specular) {
        angle(directions.n, directions.h, 0.85F, inkOfHalfway);
    }

    const gpu::Mesh surface = uploadMesh("lobe", surfaceOf(lobe));
    diagram.solid("lobe", surface, mat4(1),
                  {.color = withAlpha(palette[inkOfHalfway], 0.2F), .gloss = 0.4F, .glow = 0.3F});
    gpu::Pass pass = view.clearedPass("close-up");
    diagram.draw(pass);
}

} // namespace pinhole::lighting
