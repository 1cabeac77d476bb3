// The cube map as a box, as a sky round a mirror, and unfolded.
#include "labs/textures/figures.h"
#include "render/diagram.h"

namespace pinhole::textures {
namespace {

constexpr float standingSkyRadius = 1;
constexpr float arrowLength = 0.6F;

std::string nameOfFace(int face) {
    return replaceAll(cubeFaces.at(face).name, "-", "−");
}

Ink inkOfFace(int face) {
    return std::array{Ink::X, Ink::Y, Ink::Z}.at(face / 2);
}

template <class Place>
auto outlineOf(int face, const Place& place) {
    return std::array{place({face, {0, 0}}), place({face, {1, 0}}), place({face, {1, 1}}),
                      place({face, {0, 1}}), place({face, {0, 0}})};
}

void drawBox(const Textures& lab, View& view, Painter& painter) {
    const Probed& probed = lab.probed;
    const auto onBox = [](FacePoint point) { return 0.997F * boxRadius * directionOf(point); };
    Diagram diagram(view);
    diagram.caption("A cube map", "The faces that would hide the inside are left out");
    for (int face = 0; face < 6; ++face) {
        diagram.polyline(outlineOf(face, onBox), {.color = view.palette.grid, .width = 1.2F});
    }
    for (const int face : {0, 2, 4}) {
        const Color color = view.palette[inkOfFace(face)];
        const vec3 tip = 1.35F * boxRadius * cubeFaces.at(face).major;
        diagram.arrow(vec3(0), tip, color, 2.2F);
        diagram.label(tip, nameOfFace(face), {.color = color, .bold = true, .awayFrom = vec3(0)});
    }
    if (probed.facePoint) {
        const Color color = view.palette[inkOfDirection];
        const vec3 hit = onBox(*probed.facePoint);
        diagram.polyline(outlineOf(probed.facePoint->face, onBox), {.color = color, .width = 3.5F},
                         Occlusion::Faint);
        diagram.arrow(vec3(0), boxRadius * *probed.direction, color);
        diagram.line(hit, boxRadius * *probed.direction, {.color = color, .width = 2, .dash = 5},
                     Occlusion::Ignored);
        if (const auto at = view.camera.project(hit, view.size())) {
            pin(diagram.overlay(), *at, probed.color);
        }
    }
    gpu::Pass pass = view.clearedPass("box");
    painter.cubeMapped(view, pass,
                       {.label = "box",
                        .mesh = painter.box(),
                        .clipFromModel = glm::scale(view.camera.clipFromWorld(), vec3(boxRadius)),
                        .state = {.cull = gpu::Cull::Back, .depthOffset = 1}},
                       lab.cube());
    diagram.draw(pass);
}

void drawMirror(const Textures& lab, View& view, Painter& painter) {
    const Camera& camera = view.camera;
    const Probed& probed = lab.probed;

    // Without the view's translation the box is centred on the eye, and so seems infinitely far.
    const mat4 clipFromSky =
        lab.skyFollowsEye ? glm::scale(camera.clipFromView * mat4(mat3(camera.viewFromWorld)),
                                       vec3(lab.camera.distance))
                          : glm::scale(camera.clipFromWorld(), vec3(standingSkyRadius));
    gpu::Pass pass = view.clearedPass("mirror");
    painter.cubeMapped(view, pass,
                       {.label = "sky box",
                        .mesh = painter.box(),
                        .clipFromModel = clipFromSky,
                        .state = {.cull = gpu::Cull::Back, .depthTest = gpu::DepthTest::Off}},
                       lab.cube());
    painter.cubeMapped(view, pass,
                       {.label = "mirror",
                        .mesh = painter.triangles(lab),
                        .clipFromModel = camera.clipFromWorld(),
                        .state = {}},
                       lab.cube(), camera.eye());

    Diagram diagram(view);
    tag(diagram.overlay(), vec2(10), "A mirror, and a sky box", vec2(0));
    if (probed.position && probed.direction) {
        for (const auto& [name, toward, ink] : {std::tuple("R", *probed.direction, inkOfDirection),
                                                {"N", probed.normal, inkOfNormal}}) {
            const vec3 tip = *probed.position + arrowLength * toward;
            diagram.arrow(*probed.position, tip, paletteOf(Theme::Dark)[ink]);
            diagram.label(tip, name,
                          {.color = view.palette[ink], .bold = true, .awayFrom = probed.position});
        }
        if (const auto at = camera.project(*probed.position, view.size())) {
            pin(diagram.overlay(), *at, probed.color);
        }
    }
    diagram.draw(pass);
}

} // namespace

void drawCubeScene(const Textures& lab, View& view, Painter& painter) {
    (lab.topic == Topic::Reflection ? drawMirror : drawBox)(lab, view, painter);
}

void drawFaces(const Textures& lab, View& view, Painter& painter) {
    const ViewArea panel = crossPanel(view.size());
    const auto place = [&](FacePoint point) {
        return panel.corner + crossPointOf(point) / crossSize * panel.size;
    };
    gpu::Pass pass = view.clearedPass("faces");
    painter.cubeMapped(view, pass,
                       {.label = "cross",
                        .mesh = painter.cross(),
                        .clipFromModel = painter.patch(view, "", panel).clipFromModel},
                       lab.cube());

    Overlay overlay(view);
    for (int face = 0; face < 6; ++face) {
        overlay.polyline(outlineOf(face, place), {.color = view.palette.background, .width = 1.5F});
        tag(overlay, place({face, {1, 1}}) - 5.0F, nameOfFace(face), vec2(1),
            onTexture(inkOfFace(face)));
    }
    if (const std::optional<FacePoint>& point = lab.probed.facePoint) {
        const vec2 at = place(*point);
        const vec2 origin = place({point->face, {0, 0}});
        const Stroke dashes{.color = markInk, .width = 1.5F, .dash = 4};
        trace(overlay, outlineOf(point->face, place), onTexture(inkOfDirection), 3);
        overlay.line({origin.x, at.y}, at, dashes);
        overlay.line({at.x, origin.y}, at, dashes);
        tag(overlay, {at.x, origin.y}, "s", {0.5F, 1});
        tag(overlay, {origin.x, at.y}, "t", {1, 0.5F});
        pin(overlay, at, lab.probed.color);
    }
    overlay.caption("Its six faces", lab.usesCube()
                                         ? "On each, s runs to the right and t runs down"
                                         : "The topics cube map and reflection paint them");
    overlay.draw(pass);
}

} // namespace pinhole::textures
