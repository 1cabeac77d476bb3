// The terrain from outside, and through the walker's eyes.
#include "core/digits.h"
#include "geometry/light_frustum.h"
#include "labs/terrain/figures.h"
#include "labs/terrain/panels.h"
#include "render/toolbox.h"

namespace pinhole::terrain {
namespace {

constexpr Color earth = rgb(0xA88F70);
constexpr Color turf = rgb(0xC3D6A0);
constexpr Color crackColor = rgb(0xE8251A);
constexpr Color uncovered = rgb(0xFF00FF);
constexpr Color coat = rgb(0xE0572B);
constexpr size_t mostCracksMarked = 4000;
constexpr int mostFacets = 2048;

/// The cut sides of the block of land, under the mesh's own border.
Mesh sidesOf(const HeightField& field, const TerrainMesh& mesh) {
    const MeshProbe probe(field, mesh);
    const float bottom = -0.025F * field.extent;
    Mesh sides;
    for (const Patch& patch : mesh.patches) {
        const int span = patchCells << patch.level;
        for (const ivec2 side : {ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1)}) {
            const ivec2 beyond = (patch.index + side) * span;
            if (beyond == glm::clamp(beyond, ivec2(0), field.map->size - 2)) {
                continue;
            }
            const ivec2 along = 1 - glm::abs(side);
            for (int step = 0; step <= patch.cells[along.y]; ++step) {
                const vec3 top =
                    probe.vertex(patch, glm::max(side, 0) * patch.cells + step * along);
                const auto first = static_cast<uint32_t>(sides.positions.size());
                sides.positions.insert(sides.positions.end(), {top, {top.x, bottom, top.z}});
                sides.normals.insert(sides.normals.end(), 2, vec3(side.x, 0, side.y));
                if (step > 0) {
                    sides.indices.insert(sides.indices.end(), {first - 2, first - 1, first, first,
                                                               first - 1, first + 1});
                }
            }
        }
    }
    return sides;
}

/// Each triangle flat, as the GPU has it.
void drawFacets(const TerrainMesh& mesh, View& view, gpu::Pass& pass, Diagram& diagram,
                bool edges) {
    Mesh facets{.positions = mesh.positions, .indices = mesh.indices};
    generateNormals(facets, 0);
    LitPainter(view, pass, view.camera, {.towardSun = towardSun})
        .mesh("facets", uploadMesh("facets", facets), mat4(1), {.color = turf, .gloss = 0});
    for (size_t i = 0; edges && i < mesh.indices.size(); ++i) {
        diagram.line(mesh.positions[mesh.indices[i]],
                     mesh.positions[mesh.indices[i - i % 3 + (i + 1) % 3]],
                     {.color = rgb(0x1D2430, 0.25F), .width = 1});
    }
}

void addWalker(Diagram& diagram, const Walker& walker, const View& view) {
    const mat4 worldFromHips =
        glm::rotate(glm::translate(mat4(1), walker.feet() + walker.legs * yAxis),
                    glm::radians(walker.yaw), yAxis);
    const auto part = [&](const gpu::Mesh& mesh, vec3 place, vec3 size, Color color) {
        diagram.solid("walker", mesh, glm::scale(glm::translate(worldFromHips, place), size),
                      {.color = color});
    };

    for (const float side : {-1.0F, 1.0F}) {
        part(view.toolbox.cylinder, {0.11F * side, -legLength, 0}, {0.085F, legLength, 0.085F},
             rgb(0x33456B));
        part(view.toolbox.sphere, {0.11F * side, 0.05F - legLength, -0.06F}, {0.1F, 0.06F, 0.17F},
             rgb(0x2B2622));
        part(view.toolbox.sphere, {0.28F * side, 0.25F, 0}, {0.07F, 0.32F, 0.07F}, coat);
    }
    part(view.toolbox.sphere, {0, 0.27F, 0}, {0.24F, 0.38F, 0.17F}, coat);
    part(view.toolbox.sphere, {0, eyeOverHips, 0}, vec3(0.14F), rgb(0xE8BE9A));
}

void addCell(Diagram& diagram, const TerrainLab& lab, const View& view) {
    std::array<vec3, 4> corners{};
    for (int i = 0; i < 4; ++i) {
        corners.at(i) = lab.land.field.vertex(lab.walker.site.cell + ivec2(i % 2, i / 2));
    }
    diagram.polyline(
        std::array{corners[1], corners[0], corners[2], corners[3], corners[1], corners[2]},
        {.color = paletteOf(Theme::Light)[inkOfTriangles], .width = 2.5F}, Occlusion::Faint);
    for (size_t i = 0; i < 4; ++i) {
        drawMarker(diagram, view, corners.at(i), inksOfSamples.at(i), 4);
    }
}

void addSight(Diagram& diagram, const TerrainLab& lab, const View& view) {
    const Walker& walker = lab.walker;
    // The land is bright in either theme.
    const Stroke stroke{.color = paletteOf(Theme::Light)[Ink::Text], .width = 2};
    diagram.line(walker.feet(), walker.eye(), stroke, Occlusion::Ignored);
    diagram.arrow(walker.eye(),
                  walker.eye() +
                      38 * view.camera.pixelSizeAt(walker.eye(), view.size()) * walker.forward(),
                  stroke.color, 3);
    drawMarker(diagram, view, walker.eye(), Ink::Text, 4);
    drawTag(diagram, view, walker.feet(), "walker", Ink::Text, 28);
}

void addPatchAndCracks(Diagram& diagram, const TerrainLab& lab, const View& view) {
    const Detail& detail = lab.detail;
    for (size_t i = 0; detail.marksCracks && i < std::min(detail.cracks.size(), mostCracksMarked);
         ++i) {
        const auto& corners = detail.cracks[i].corners;
        diagram.polygon(corners, crackColor, {.color = crackColor, .width = 1.5F});
    }
    if (view.key == "scene" || lab.probe.hovering) {
        const Corners corners = cornersOf(detail.probed.bounds);
        for (size_t corner = 0; corner < corners.size(); ++corner) {
            for (const size_t bit : {1U, 2U, 4U}) {
                if ((corner & bit) == 0) {
                    diagram.line(corners[corner], corners[corner | bit],
                                 {.color = view.palette[Ink::Text], .width = 2}, Occlusion::Faint);
                }
            }
        }
    }
}

void addLevelLegend(Overlay& overlay, const TerrainLab& lab, const View& view) {
    unsigned levels = 0;
    for (const Patch& patch : lab.detail.mesh.patches) {
        levels |= 1U << patch.level;
    }
    const TextStyle style{.color = view.palette[Ink::Text],
                          .size = 14,
                          .anchor = {0, 0.5F},
                          .halo = view.palette.background};
    vec2 pen(14, view.size().y - 20);
    pen.x = overlay.text(pen, "level", style).max.x + 8;
    for (size_t level = 0; level < levelColors().size(); ++level) {
        if ((levels >> level & 1) != 0) {
            const Rect swatch{pen - vec2(0, 10), pen + vec2(26, 10)};
            overlay.fill(swatch, {vec3(levelColors()[level]), 1}, 4);
            overlay.text(swatch.center(), concat(level),
                         {.color = rgb(0x10141A), .size = 14, .bold = true});
            pen.x += 30;
        }
    }
}

SkyDomeStyle skyOf(const TerrainLab& lab, bool placed) {
    return {.shape = lab.sky.shape,
            .towardSun = towardSun,
            .place = placed ? std::optional(vec4(lab.sky.center, lab.sky.radius)) : std::nullopt};
}

/// The edges of the sky's cells, on its far side or else in its flat picture.
void forEachSkyEdge(SkyShape shape,
                    const std::function<void(const Mesh&, uint32_t, uint32_t)>& visit) {
    const Mesh mesh = skyMesh(shape);
    for (size_t i = 0; i < mesh.indices.size(); i += 6) {
        const auto corner = [&](size_t offset) { return mesh.indices[i + offset]; };
        visit(mesh, corner(0), corner(1));
        visit(mesh, corner(1), corner(2));
        if (shape == SkyShape::Box) {
            visit(mesh, corner(2), corner(5));
            visit(mesh, corner(5), corner(0));
        }
    }
}

void drawSkyShape(const TerrainLab& lab, View& view, gpu::Pass& pass, Diagram& diagram,
                  SkyDome& painter) {
    const SkyBox& sky = lab.sky;
    painter.draw(view, pass, view.camera, skyOf(lab, true));

    const float aspect = static_cast<float>(skyPicture(sky.shape).size.x) /
                         static_cast<float>(skyPicture(sky.shape).size.y);
    const vec2 size = view.size();
    const GraphAxes panel =
        fitted({aspect, 1}, {14, 0.77F * size.y - 14}, {14 + 0.23F * size.y * aspect, size.y - 14});
    const vec2 corner = vec2(panel.topLeft.x, size.y - panel.bottomRight.y) / size;
    const vec2 extent = (panel.bottomRight - panel.topLeft) / size;
    painter.drawFlat(view, pass,
                     glm::scale(glm::translate(mat4(1), vec3(2.0F * corner - 1.0F, -0.999F)),
                                vec3(2.0F * extent, 1)),
                     skyOf(lab, false));
    diagram.overlay().text(panel.bottomRight + vec2(10, 0), "its picture",
                           {.color = view.palette[Ink::Muted],
                            .size = 15,
                            .anchor = {0, 1},
                            .halo = view.palette.background});

    const Stroke stroke{.color = withAlpha(view.palette[Ink::Z], 0.3F), .width = 1};
    const vec3 eye = view.camera.eye();
    forEachSkyEdge(sky.shape, [&](const Mesh& mesh, uint32_t a, uint32_t b) {
        const vec3 from = sky.center + sky.radius * mesh.positions[a];
        if (sky.shape == SkyShape::Box || glm::dot(mesh.positions[a], from - eye) > 0) {
            diagram.line(from, sky.center + sky.radius * mesh.positions[b], stroke);
        }
        const auto flat = [&](vec2 uv) { return panel.pixelOf({uv.x, 1 - uv.y}); };
        diagram.overlay().line(flat(mesh.uvs[a]), flat(mesh.uvs[b]),
                               {.color = rgb(0x123A70, 0.22F), .width = 1});
    });
}

std::pair<std::string, std::string> sceneCaption(const TerrainLab& lab) {
    if (lab.topic == Topic::Lod) {
        return {concat(withCommas(lab.detail.triangles), " of ", withCommas(lab.fullTriangles),
                       " triangles"),
                concat(counted(lab.detail.patches, "patch", "patches"), ", chosen for the walker")};
    }
    if (lab.topic == Topic::Sky) {
        return {concat("A ",
                       std::array{"dome", "sphere", "box"}.at(static_cast<size_t>(lab.sky.shape)),
                       " of ", lab.sky.triangles, " triangles"),
                lab.sky.follows ? "centred on the walker's eye" : "fixed in the world"};
    }
    if (lab.topic == Topic::Height) {
        const float gap = lab.walker.gap + lab.walker.legs - legLength;
        return {"Drag the walker", std::abs(gap) < 0.005F
                                       ? "its feet are on the triangles"
                                       : concat("its feet are ", roundedText(std::abs(gap)),
                                                gap > 0 ? " m in the air" : " m in the ground")};
    }
    return {"The mesh", concat(withCommas(lab.mapSize.x * lab.mapSize.y), " vertices, ",
                               withCommas(lab.fullTriangles), " triangles")};
}

} // namespace

void drawScene(const TerrainLab& lab, View& view, LandPainter& painter) {
    gpu::Pass pass = view.clearedPass("terrain from outside");
    const TerrainMesh mesh = LandPainter::meshFor(lab, view);
    Diagram diagram(view);
    if (lab.topic == Topic::Height && lab.fullTriangles <= mostFacets && !mesh.indices.empty()) {
        drawFacets(mesh, view, pass, diagram, lab.wireframe);
    } else {
        painter.draw(lab, view, pass, mesh, daylight());
    }
    if (const Mesh sides = sidesOf(lab.land.field, mesh); !sides.indices.empty()) {
        LitPainter(view, pass, view.camera, {.towardSun = towardSun})
            .mesh("sides", uploadMesh("sides", sides), mat4(1), {.color = earth, .gloss = 0});
    }

    const auto [title, detail] = sceneCaption(lab);
    plateCaption(diagram, view, title, detail);
    if (lab.topic == Topic::Mesh) {
        const vec3 vertex = lab.probe.vertex;
        diagram.line(vertex * vec3(1, 0, 1), vertex,
                     {.color = view.palette[inkOfProbe], .width = 2, .dash = 4},
                     Occlusion::Ignored);
        drawMarker(diagram, view, vertex, inkOfProbe, view.highlight == "probe" ? 7 : 5);
        drawTag(diagram, view, vertex, concat("y = ", roundedText(vertex.y)), inkOfProbe, -23);
    } else if (lab.topic == Topic::Height) {
        addWalker(diagram, lab.walker, view);
        addCell(diagram, lab, view);
    } else {
        addSight(diagram, lab, view);
    }
    if (lab.topic == Topic::Sky) {
        drawSkyShape(lab, view, pass, diagram, painter.sky);
    } else if (lab.topic == Topic::Lod) {
        addPatchAndCracks(diagram, lab, view);
        if (lab.detail.tinted) {
            addLevelLegend(diagram.overlay(), lab, view);
        }
    }
    diagram.draw(pass);
}

void drawWalkersView(const TerrainLab& lab, View& view, LandPainter& painter) {
    const SkyDomeStyle sky = skyOf(lab, !lab.sky.follows);
    Lighting lighting = daylight();
    lighting.fog = sky.horizon;
    lighting.fogDensity = 0.55F / lab.land.field.extent;

    gpu::Pass pass = view.frame.pass({.name = "walker's view",
                                      .target = view.target,
                                      .clear = lab.sky.cleared ? sky.horizon : uncovered});
    const TerrainMesh mesh = LandPainter::meshFor(lab, view);
    painter.draw(lab, view, pass, mesh, lighting);
    painter.sky.draw(view, pass, view.camera, sky);

    Diagram diagram(view);
    std::string detail = "drag to look round";
    if (lab.topic == Topic::Lod) {
        addPatchAndCracks(diagram, lab, view);
        detail = concat("cracks ", roundedText(lab.detail.widestCrack, 1), " px, next pop ",
                        roundedText(lab.detail.pop, 1), " px");
    } else if (lab.probe.hovering) {
        drawMarker(diagram, view, lab.land.groundAt(lab.probe.hovered), inkOfProbe);
    }
    plateCaption(diagram, view, "The walker's view", detail);
    diagram.draw(pass);
}

} // namespace pinhole::terrain
