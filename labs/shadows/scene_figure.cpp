// The scene in 3D, with the light, the frusta and the probe's ray.
#include "core/text.h"
#include "labs/shadows/figures.h"
#include "labs/shadows/section.h"
#include "render/diagram.h"

namespace pinhole::shadows {
namespace {

void drawEdges(Diagram& diagram, const Corners& corners, Stroke stroke) {
    for (size_t corner = 0; corner < corners.size(); ++corner) {
        for (const size_t bit : {1U, 2U, 4U}) {
            if ((corner & bit) == 0) {
                diagram.line(corners[corner], corners[corner | bit], stroke);
            }
        }
    }
}

void drawLight(Diagram& diagram, const ShadowsLab& lab, const View& view) {
    const Light& light = lab.setup.light;
    const Color ink = view.palette[inkOfLight];
    const float pixel = view.camera.pixelSizeAt(light.position, view.size());
    diagram.arrow(light.position, light.position - 46 * pixel * light.backward(), ink, 3.5F);
    diagram.dot(light.position, ink, 9.5F);
    diagram.dot(light.position, sunshine, 8);
    diagram.label(light.position, light.kind == LightKind::Spot ? "spot" : "sun",
                  {.color = ink, .size = 16, .bold = true, .awayFrom = light.target, .gap = 18});
}

void drawFrustum(Diagram& diagram, const ShadowsLab& lab, const View& view) {
    const int cascade = lab.judgement.lookup.cascade;
    const LightFrustum& frustum = lab.maps.frustum(cascade);
    const Color ink = view.palette[lab.setup.cascaded() ? inksOfCascades.at(cascade) : inkOfLight];
    const Corners corners = cornersOf(frustum);
    drawEdges(diagram, corners, {.color = withAlpha(ink, 0.6F), .width = 1.5F});
    diagram.polygon(std::array{corners[0], corners[1], corners[3], corners[2]},
                    withAlpha(ink, 0.08F));
    for (size_t i = 0; frustum.spot && i < 4; ++i) {
        diagram.line(lab.setup.light.position, corners[i],
                     {.color = withAlpha(ink, 0.6F), .width = 1, .dash = 4});
    }
}

/// The part of a convex polygon where the plane's equation is not negative.
std::vector<vec3> clipped(const std::vector<vec3>& polygon, vec4 plane) {
    std::vector<vec3> kept;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const vec3 next = polygon[(i + 1) % polygon.size()];
        const float here = glm::dot(plane, vec4(polygon[i], 1));
        const float there = glm::dot(plane, vec4(next, 1));
        if (here >= 0) {
            kept.push_back(polygon[i]);
        }
        if ((here >= 0) != (there >= 0)) {
            kept.push_back(glm::mix(polygon[i], next, here / (here - there)));
        }
    }
    return kept;
}

/// The ground that the player sees between two distances.
std::vector<vec3> groundOfSlice(const ShadowsLab& lab, float from, float to) {
    vec3 low(0);
    vec3 high(0);
    for (const vec3 point : lab.world->outline) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    std::vector<vec3> ground{
        {low.x, 0, low.z}, {low.x, 0, high.z}, {high.x, 0, high.z}, {high.x, 0, low.z}};
    const mat4 rows = glm::transpose(lab.viewer.clipFromWorld()); // the last gives the distance
    for (const vec4 plane :
         {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1],
          rows[3] - vec4(0, 0, 0, from), vec4(0, 0, 0, to) - rows[3]}) {
        ground = clipped(ground, plane);
    }
    return ground;
}

void drawPlayer(Diagram& diagram, const ShadowsLab& lab, const View& view) {
    const Color ink = view.palette[Ink::Text];
    if (lab.setup.cascaded()) {
        const std::vector<float> splits = lab.setup.splits();
        for (size_t i = 1; i < splits.size(); ++i) {
            const std::vector<vec3> ground = groundOfSlice(lab, splits[i - 1], splits[i]);
            for (size_t corner = 0; corner < ground.size(); ++corner) {
                diagram.line(ground[corner], ground[(corner + 1) % ground.size()],
                             {.color = view.palette[inksOfCascades.at(i - 1)], .width = 1.5F},
                             Occlusion::Ignored);
            }
        }
    }
    drawEdges(diagram, sliceCorners(lab.viewer, 0, Player::nearest), {.color = ink, .width = 1.5F});
    diagram.dot(lab.viewer.eye(), ink);
    diagram.label(
        lab.viewer.eye(), "player",
        {.size = 16, .bold = true, .awayFrom = lab.viewer.eye() + lab.viewer.forward(), .gap = 18});
}

/// The line along which the cross-section's plane cuts the scene, as far as that view shows it.
void drawCut(Diagram& diagram, const ShadowsLab& lab, const View& view) {
    const Cut cut(lab.maps, lab.anchor);
    const vec2 half = lab.sectionWidth * vec2(0.5F, 0.55F);
    const float left = -1.1F * half.x;
    const float right = 0.9F * half.x;
    const Color ink = view.palette[Ink::Text];
    diagram.polygon(std::array{cut.inWorld({left, -half.y / 2}), cut.inWorld({right, -half.y / 2}),
                               cut.inWorld({right, half.y}), cut.inWorld({left, half.y})},
                    withAlpha(ink, 0.07F), {.color = withAlpha(ink, 0.55F), .width = 1.2F});
}

/// The ray from the light is solid as far as the map's depth, and dashed from there to the probe.
void drawProbe(Diagram& diagram, const ShadowsLab& lab, View& view, bool labelled) {
    const Lookup& lookup = lab.judgement.lookup;
    const LightFrustum& frustum = lab.maps.frustum(lookup.cascade);
    const vec3 point = lab.site.position;
    const vec3 towardLight = frustum.towardLight(point);
    const float lightDistance = glm::dot(lab.setup.light.position - point, towardLight);
    const bool read = lookup.mapped && lab.phase() >= Phase::Read;
    const vec3 stored =
        read ? frustum.pointAt(lookup.place / static_cast<float>(lab.setup.resolution),
                               frustum.distanceAt(*lab.probed.storedDepth))
             : point;
    const float gap = glm::dot(stored - point, towardLight);
    const bool stopped = read && gap > 0;
    const vec3 reached = stopped ? stored : point;
    const vec3 start =
        point + (frustum.spot ? lightDistance : std::max(lightDistance, gap + 1)) * towardLight;
    diagram.line(start, reached, {.color = view.palette[inkOfLight]}, Occlusion::Faint);
    if (stopped) {
        diagram.line(stored, point, {.color = view.palette[inkOfPoint], .width = 2, .dash = 5},
                     Occlusion::Ignored);
    }

    const auto mark = [&](vec3 position, Ink ink, const std::string& text, vec3 awayFrom) {
        if (const std::optional<vec2> pixel = view.camera.project(position, view.size())) {
            drawMarker(diagram.overlay(), view, *pixel, ink);
            diagram.keepLabelsOff(Rect{*pixel, *pixel}.grown(6));
        }
        if (labelled) {
            diagram.label(
                position, text,
                {.color = view.palette[ink], .size = 16, .bold = true, .awayFrom = awayFrom});
        }
    };
    if (read && *lab.probed.storedDepth < 1) {
        mark(stored, inkOfStored, "stored " + roundedText(*lab.probed.storedDistance),
             stored - yAxis);
    }
    mark(point, inkOfPoint, "point " + roundedText(lab.probed.distance), point + yAxis);
}

void drawMistakes(Diagram& diagram, const ShadowsLab& lab, View& view) {
    const Color other = view.palette[Ink::Text];
    for (const auto& [position, verdict] : lab.score.mistakes) {
        const bool named = verdict == Verdict::Acne || verdict == Verdict::Detached;
        diagram.dot(position, named ? colorOf(verdict, 0, view.palette) : other, 2.5F,
                    Occlusion::Hidden);
    }
    drawLegend(diagram.overlay(), view,
               std::to_array<LegendEntry>({{view.palette[inkOfAcne], "acne"},
                                           {view.palette[inkOfDetachment], "detached"},
                                           {other, "wrong at an edge, or unmapped"}}));
}

std::string detailOf(const ShadowsLab& lab) {
    if (lab.model->mesh.topology == Topology::Points) {
        return "A cloud of points casts no shadow";
    }
    return lab.phase() == Phase::Compare ? verdictText(lab) : "No shadows yet";
}

} // namespace

void drawScene(const ShadowsLab& lab, View& view, Painter& painter) {
    gpu::Pass pass = view.clearedPass("scene");
    painter.drawSurfaces(lab, view, pass, view.camera.clipFromWorld(), vec4(view.camera.eye(), 1));

    Diagram diagram(view);
    const bool throughPlayer = view.key == "player";
    const std::string title = throughPlayer         ? "Player's view"
                              : view.key == "scene" ? "Scene"
                                                    : "From above";
    const std::string detail = throughPlayer ? "Drag to turn" : detailOf(lab);
    backCaption(diagram.overlay(), view, title, detail);
    diagram.caption(title, detail);
    if (!throughPlayer) {
        drawLight(diagram, lab, view);
        if (lab.showFrustum || view.highlight == "frustum.width" ||
            view.highlight == "spot.angle") {
            drawFrustum(diagram, lab, view);
        }
        if (lab.hasPlayer()) {
            drawPlayer(diagram, lab, view);
        }
        if (lab.beside == Beside::Section) {
            drawCut(diagram, lab, view);
        }
    }
    if (lab.showMistakes) {
        drawMistakes(diagram, lab, view);
    }
    if (lab.phase() >= Phase::Project) {
        drawProbe(diagram, lab, view, view.key == "scene" && lab.beside != Beside::Section);
    }
    diagram.draw(pass);
}

} // namespace pinhole::shadows
