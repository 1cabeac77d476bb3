// The textured square or model, and its layout.
#include "labs/textures/figures.h"
#include "render/diagram.h"
#include "render/toolbox.h"

namespace pinhole::textures {
namespace {

constexpr size_t mostBorders = 3000; // that are drawn as thick lines
constexpr size_t mostTwins = 12;
constexpr size_t mostBackward = 16; // triangles that are outlined

constexpr std::array cornerNames{"A", "B", "C", "D"};

bool isSquare(const Textures& lab) {
    return lab.topic == Topic::Coordinates;
}

/// Calls `edge` with the two vertices of each edge at which an island ends.
template <class Edge>
void forEachBorder(const UvLayout& layout, const Edge& edge) {
    if (layout.borders.size() <= 2 * mostBorders) {
        for (size_t i = 0; i < layout.borders.size(); i += 2) {
            edge(layout.borders[i], layout.borders[i + 1]);
        }
    }
}

/// The probed triangle, with its corners in the colours that the formula gives them.
void markTriangle(Overlay& overlay, const std::array<vec2, 3>& corners) {
    trace(overlay, std::array{corners[0], corners[1], corners[2], corners[0]}, markInk, 1.5F);
    const float longest =
        std::max({glm::distance(corners[0], corners[1]), glm::distance(corners[1], corners[2]),
                  glm::distance(corners[2], corners[0])});
    for (size_t i = 0; i < corners.size() && longest > 24; ++i) {
        overlay.disc(corners.at(i), 6, markHalo);
        overlay.disc(corners.at(i), 4.5F, onTexture(cornerInks.at(i)));
    }
}

Color edgeColor(const Textures& lab) {
    const size_t triangles = lab.layout().triangleCount();
    return withAlpha(markInk, triangles < 1000 || triangles > mostWiredTriangles ? 0.45F : 0.16F);
}

float pinRadius(const View& view) {
    return view.highlight == "uv" || view.highlight == "texel" ? 10 : 7;
}

void addProjector(const Textures& lab, const View& view, Diagram& diagram) {
    const mat3 modelFromProjector = lab.projector.modelFromProjector();
    const auto at = [&](vec2 uv) { return modelFromProjector * onProjector(lab.mapping, uv); };
    const Color color = view.palette[inkOfProjector];
    const auto curve = [&](vec2 from, vec2 to, Stroke stroke) {
        constexpr int pieces = 40;
        std::vector<vec3> points;
        for (int i = 0; i <= pieces; ++i) {
            points.push_back(at(glm::mix(from, to, static_cast<float>(i) / pieces)));
        }
        diagram.polyline(points, stroke);
    };
    const Stroke thin{.color = glm::mix(view.palette.background, color, 0.5F), .width = 1.2F};
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        const bool rim = share == 0 || share == 1;
        if (rim || lab.mapping == Mapping::Spherical) {
            curve({0, share}, {1, share}, rim ? Stroke{.color = color, .width = 2} : thin);
        }
        if (rim || lab.mapping != Mapping::Planar) {
            curve({share, 0}, {share, 1}, rim ? Stroke{.color = color, .width = 2} : thin);
        }
    }
    if (lab.mapping != Mapping::Planar) {
        curve({0, 0}, {0, 1}, {.color = view.palette[Ink::Bad], .width = 3});
        diagram.label(at({0, 0.5F}), "seam",
                      {.color = view.palette[Ink::Bad], .bold = true, .gap = 20});
    } else {
        diagram.arrow(at(vec2(0.5F)), 0.72F * at(vec2(0.5F)), color, 4);
    }
    if (const std::optional<vec3> point = lab.probed.position) {
        const vec3 source = at(projected(lab.mapping, *point * modelFromProjector));
        diagram.line(source, *point, {.color = view.palette[Ink::Text], .width = 2, .dash = 5},
                     Occlusion::Faint);
        diagram.dot(source, view.palette[Ink::Text], 3.5F);
    }
}

void addProbe(const Textures& lab, const View& view, Overlay& overlay) {
    const Probed& probed = lab.probed;
    if (!probed.spot) {
        return;
    }
    const Mesh& mesh = lab.layout().mesh;
    const auto seen = [&](vec3 point) { return view.camera.project(point, view.size()); };
    for (size_t i = 0; i < std::min(probed.twins.size(), mostTwins); ++i) {
        if (const auto at = seen(interpolated(mesh, mesh.positions, probed.twins[i]))) {
            overlay.ring(*at, 5, {.color = markHalo, .width = 4});
            overlay.ring(*at, 5, {.color = markInk, .width = 1.5F});
        }
    }
    const auto [a, b, c] = lab.layout().positionsOf(probed.spot->triangle);
    if (seen(a) && seen(b) && seen(c) && !isSquare(lab)) {
        markTriangle(overlay, {*seen(a), *seen(b), *seen(c)});
    }
    if (const auto at = seen(*probed.position)) {
        pin(overlay, *at, probed.color, pinRadius(view));
        if (!isSquare(lab) && glm::dot(probed.normal, view.camera.eye() - *probed.position) < 0) {
            tag(overlay, *at + vec2(13, 0), "on the far side", {0, 0.5F});
        }
    }
}

std::string mappingText(const Textures& lab) {
    if (lab.layout().triangleCount() == 0) {
        return "It has only points, and a texture needs triangles";
    }
    if (lab.usedMapping() != lab.mapping) {
        return "It has no uv of its own, so it is cut into islands";
    }
    constexpr std::array texts{"With the uv that came with it", "Cut into islands that lie flat",
                               "Projected from a plane", "Projected from a cylinder",
                               "Projected from a sphere"};
    return texts.at(static_cast<size_t>(lab.mapping));
}

void addAxes(const View& view, const ViewArea& panel, Overlay& overlay) {
    const Color color = view.palette[Ink::Text];
    const TextStyle letter{.color = color, .bold = true, .halo = view.palette.background};
    const TextStyle digit{.color = color, .size = 15, .halo = view.palette.background};
    const vec2 origin = panel.at({0, 0});
    const vec2 endOfU = panel.at({1, 0});
    const vec2 endOfV = panel.at({0, 1});
    overlay.outline(rectOf(panel), {.color = withAlpha(view.palette.background, 0.8F), .width = 5});
    overlay.outline(rectOf(panel), {.color = color, .width = 1});
    overlay.arrow(origin, endOfU + vec2(30, 0), {.color = color, .width = 1.8F});
    overlay.arrow(origin, endOfV - vec2(0, 10), {.color = color, .width = 1.8F});
    overlay.text(endOfU + vec2(38, -2), "u", letter);
    overlay.text(endOfV + vec2(-17, 30), "v", letter);
    overlay.text(origin + vec2(-12, 15), "0", digit);
    overlay.text(endOfU + vec2(0, 18), "1", digit);
    overlay.text(endOfV + vec2(-17, 0), "1", digit);
}

void addHeld(const Textures& lab, const View& view, const ViewArea& panel, Overlay& overlay) {
    const UvLayout& layout = lab.layout();
    if (lab.held < 0 || lab.held >= std::ssize(layout.mesh.indices)) {
        return;
    }
    const uint32_t vertex = layout.mesh.indices[lab.held];
    const Stroke stroke{.color = view.palette.accent, .width = 3};
    if (lab.edit == Edit::Points) {
        overlay.ring(panel.at(layout.mesh.uvs[vertex]), 9, stroke);
        return;
    }
    forEachBorder(layout, [&](uint32_t a, uint32_t b) {
        if (layout.islandOf[a] == layout.islandOf[vertex]) {
            overlay.line(panel.at(layout.mesh.uvs[a]), panel.at(layout.mesh.uvs[b]), stroke);
        }
    });
}

} // namespace

void drawSurface(const Textures& lab, View& view, Painter& painter) {
    const UvLayout& layout = lab.layout();
    const Mesh& mesh = layout.mesh;
    const float ground = isSquare(lab) ? mesh.positions.front().y - 0.12F : lab.model->bounds.min.y;
    const mat4 clipFromWorld = view.camera.clipFromWorld();

    Diagram diagram(view);
    diagram.grid({.height = ground, .spacing = 0.25F, .radius = 1.9F});
    if (isSquare(lab)) {
        diagram.caption("A square", "Two triangles, with a uv at each corner");
        for (size_t i = 0; i < lab.corners.size(); ++i) {
            const Color color = view.palette[cornerInks.at(i)];
            diagram.dot(mesh.positions[i], color, view.highlight == cornerKeys.at(i) ? 9 : 6);
            diagram.label(mesh.positions[i],
                          concat(cornerNames.at(i), " ", roundedText(toValue(lab.corners.at(i)))),
                          {.color = color,
                           .size = 16,
                           .bold = true,
                           .awayFrom = mesh.positions[i] * vec3(1, 0, 1)});
        }
    } else {
        diagram.caption("The model", mappingText(lab));
        if (isProjection(lab.mapping)) {
            addProjector(lab, view, diagram);
        } else if (lab.wireframe) {
            forEachBorder(layout, [&](uint32_t a, uint32_t b) {
                diagram.line(mesh.positions[a] + 0.004F * mesh.normals[a],
                             mesh.positions[b] + 0.004F * mesh.normals[b],
                             {.color = markInk, .width = 1.3F});
            });
        }
        if (layout.triangleCount() == 0) {
            diagram.model("points", *lab.model, mat4(1));
        }
    }
    addProbe(lab, view, diagram.overlay());

    gpu::Pass pass = view.clearedPass("surface");
    Skin skin = skinOf(lab);
    skin.towardLamp = isSquare(lab) ? vec3(0) : Lighting::studio(view.camera).towardSun;
    painter.textured(view, pass,
                     {.label = "surface",
                      .mesh = painter.triangles(lab),
                      .clipFromModel = clipFromWorld,
                      .state = {.depthOffset = 1}},
                     skin);
    if (lab.wireframe) {
        Painter::flat(view, pass,
                      {.label = "edges",
                       .mesh = painter.edges(lab),
                       .clipFromModel = clipFromWorld,
                       .state = {.depthTest = gpu::DepthTest::LessOrEqual}},
                      edgeColor(lab));
    }
    const gpu::Mesh* standIn = isSquare(lab) ? nullptr : view.toolbox.standIn(*lab.model);
    LitPainter(view, pass, view.camera, {.towardSun = glm::normalize(vec3(0, 1, 0.3F))})
        .shadow(standIn != nullptr ? *standIn : painter.triangles(lab), mat4(1), ground,
                view.theme == Theme::Light ? rgb(0x2A2F45, 0.16F) : rgb(0x000000, 0.5F));
    diagram.draw(pass);
}

void drawLayout(const Textures& lab, View& view, Painter& painter) {
    const UvLayout& layout = lab.layout();
    const ViewArea panel = lab.layoutPanel(view.size());
    const ViewArea whole{.size = view.size()};

    const Skin skin{.chain = lab.plainChain(),
                    .sampler = {.filter = lab.sampler.filter == Filter::Nearest ? Filter::Nearest
                                                                                : Filter::Mipmap,
                                .wrap = lab.sampler.wrap}};
    const auto veiled = [&](float opacity) {
        Skin pale = skin;
        pale.veil = withAlpha(view.palette.background, opacity);
        return pale;
    };
    const auto unfolded = [&](const char* label, const gpu::Mesh& mesh) {
        return Piece{.label = label,
                     .mesh = mesh,
                     .clipFromModel = view.camera.clipFromWorld(),
                     .unfolded = true};
    };

    // The image is pale where no triangle uses it. Round the square, its copies are paler still.
    gpu::Pass pass = view.clearedPass("layout");
    if (isSquare(lab)) {
        const UvBox window{panel.fractionAt(whole.at(vec2(0))),
                           panel.fractionAt(whole.at(vec2(1)))};
        painter.textured(view, pass, painter.patch(view, "copies", whole, window), veiled(0.88F));
    }
    painter.textured(view, pass, painter.patch(view, "image", panel),
                     veiled(isSquare(lab) ? 0.55F : 0.8F));
    painter.textured(view, pass, unfolded("triangles", painter.triangles(lab)), skin);
    if (lab.wireframe) {
        Painter::flat(view, pass, unfolded("edges", painter.edges(lab)), edgeColor(lab));
    }

    Overlay overlay(view);
    forEachBorder(layout, [&](uint32_t a, uint32_t b) {
        overlay.line(panel.at(layout.mesh.uvs[a]), panel.at(layout.mesh.uvs[b]),
                     {.color = view.palette[Ink::Text], .width = isSquare(lab) ? 2.5F : 1});
    });
    const std::vector<size_t>& backward = lab.backwardTriangles;
    for (size_t i = 0; i < backward.size(); i += backward.size() / mostBackward + 1) {
        const auto [a, b, c] = layout.uvsOf(backward[i]);
        overlay.polyline(std::array{panel.at(a), panel.at(b), panel.at(c), panel.at(a)},
                         {.color = onTexture(Ink::Bad), .width = 1.2F});
    }
    addAxes(view, panel, overlay);
    addHeld(lab, view, panel, overlay);
    if (const Probed& probed = lab.probed; probed.spot && probed.uv) {
        const auto [a, b, c] = layout.uvsOf(probed.spot->triangle);
        if (!isSquare(lab)) {
            markTriangle(overlay, {panel.at(a), panel.at(b), panel.at(c)});
        }
        if (probed.wrappedUv && glm::distance(*probed.wrappedUv, *probed.uv) > 1e-4) {
            trace(overlay, std::array{panel.at(*probed.uv), panel.at(*probed.wrappedUv)}, markInk);
            pin(overlay, panel.at(*probed.wrappedUv), probed.color, 5);
        }
        pin(overlay, panel.at(*probed.uv), probed.color, pinRadius(view));
    }
    for (size_t i = 0; i < lab.corners.size() && isSquare(lab); ++i) {
        const vec2 at = panel.at(lab.corners.at(i));
        overlay.disc(at, 10, view.palette[cornerInks.at(i)]);
        overlay.text(at, cornerNames.at(i),
                     {.color = view.palette.panel, .size = 14, .bold = true});
    }
    overlay.caption(concat(lab.showsOwnTexture() ? "Its own texture, " : "The texture, ",
                           sizeText(lab.imageSize), " texels", lab.flip ? ", top row first" : ""));
    overlay.draw(pass);
}

} // namespace pinhole::textures
