#include "labs/games/cannon/workbench.h"

#include "core/text.h"
#include "geometry/shapes.h"
#include "render/diagram.h"
#include "render/gpu_mesh.h"

namespace pinhole::cannon {
namespace {

constexpr float showSize = 1.7F; ///< the radius at which the torus and the bunny are shown

/// In a strip, each index makes an edge with the one before it and with the one before that.
void drawEdges(Diagram& diagram, const Mesh& strip, size_t count, const mat4& worldFromStrip,
               Stroke stroke) {
    const auto at = [&](size_t i) {
        return transformPoint(worldFromStrip, strip.positions[strip.indices[i]]);
    };
    for (size_t i = 2; i < count; ++i) {
        if (glm::length(glm::cross(at(i) - at(i - 1), at(i) - at(i - 2))) > 1e-6F) {
            diagram.line(at(i), at(i - 1), stroke);
            diagram.line(at(i), at(i - 2), stroke);
        }
    }
}

void drawNode(Diagram& diagram, const Palette& palette, const mat4& worldFromNode,
              const std::string& name) {
    const vec3 origin = worldFromNode[3];
    for (const auto& [axis, ink] : {std::pair(xAxis, Ink::X), {yAxis, Ink::Y}, {zAxis, Ink::Z}}) {
        const vec3 tip = transformPoint(worldFromNode, 0.6F * axis);
        diagram.line(origin, tip, {.color = palette[ink], .width = 3}, Occlusion::Ignored);
        diagram.label(
            tip, std::string(nameOf(ink)),
            {.color = palette[ink], .size = 15, .bold = true, .awayFrom = origin, .gap = 5});
    }
    diagram.dot(origin, palette[Ink::Text], 4);
    diagram.label(origin, name, {.bold = true, .awayFrom = origin + vec3(1, 0.3F, 0), .gap = 62});
}

void addCannon(Diagram& diagram, const Cannon& game, View& view, const Figures& figures) {
    // The bench travels with the cannon, so driving shows only in the wheels.
    const auto x = static_cast<float>(game.position.x);
    const Pose pose{.position = x * xAxis,
                    .angle = static_cast<float>(game.angle),
                    .explode = static_cast<float>(game.explode)};
    const mat4 benchFromWorld = glm::translate(mat4(1), -pose.position);
    for (const Piece& piece : piecesOf(pose)) {
        const mat4 benchFromForm = benchFromWorld * piece.worldFromForm;
        const Color color = game.strips ? glm::mix(piece.color, Color(1), 0.45F) : piece.color;
        diagram.solid("cannon", figures.meshOf(piece.form), benchFromForm,
                      {.color = color, .gloss = 0.5F * piece.gloss, .cull = gpu::Cull::Back});
        if (game.strips) {
            const Mesh strip = stripOf(piece.form);
            drawEdges(diagram, strip, strip.indices.size(), benchFromForm,
                      {.color = rgb(0x141C2B), .width = 1});
        }
    }
    diagram.caption("The cannon", game.strips ? "Each piece is one triangle strip"
                                              : "The carriage carries two wheels and a barrel");
    if (game.explode > 0) {
        const Joints joints = jointsOf(pose);
        for (const mat4& child :
             {joints.worldFromBarrel, joints.worldFromWheel[0], joints.worldFromWheel[1]}) {
            diagram.line(vec3(0), (benchFromWorld * child)[3],
                         {.color = view.palette[Ink::Muted], .width = 2, .dash = 5},
                         Occlusion::Faint);
        }
        drawNode(diagram, view.palette, benchFromWorld * joints.worldFromBarrel, "barrel");
        drawNode(diagram, view.palette, benchFromWorld * joints.worldFromWheel[0], "wheel");
        drawNode(diagram, view.palette, mat4(1), "carriage");
    }
}

/// Returns the triangles drawn so far, which must live until the diagram is drawn.
Mesh addStrip(Diagram& diagram, const Cannon& game, const Palette& palette) {
    Mesh strip = torus(0.42F, lessonStripCells.x, lessonStripCells.y);
    for (uint32_t& index : strip.indices) { // begins one row on, with the row that faces the viewer
        constexpr uint32_t row = lessonStripCells.x + 1;
        index = (index + row) % (row * lessonStripCells.y);
    }
    mat4 world = glm::translate(mat4(1), showSize * yAxis);
    world = glm::scale(glm::rotate(world, pi / 2, xAxis), vec3(showSize / 1.42F));
    const auto at = [&](size_t i) {
        return transformPoint(world, strip.positions[strip.indices[i]]);
    };

    const auto count = static_cast<size_t>(game.stripLength);
    Mesh drawn;
    for (size_t i = 2; i < count; ++i) {
        const Color color =
            i + 1 == count ? palette[Ink::Orange]
                           : glm::mix(palette[Ink::Teal], Color(1), i % 2 == 0 ? 0.15F : 0.55F);
        const vec3 normal =
            normalizeOr(glm::cross(at(i - 1) - at(i - 2), at(i) - at(i - 2)), zAxis) *
            (i % 2 == 0 ? 1.0F : -1.0F);
        append(drawn,
               {.positions = {at(i - 2), at(i - 1), at(i)},
                .normals = {normal, normal, normal},
                .indices = {0, 1, 2}},
               mat4(1), color);
    }
    drawEdges(diagram, strip, strip.indices.size(), world,
              {.color = withAlpha(palette[Ink::Muted], 0.25F), .width = 1});
    for (size_t i = 1; i < count; ++i) {
        diagram.line(at(i - 1), at(i), {.color = palette[Ink::Text], .width = 2});
    }
    diagram.caption("A tyre, index by index", "The newest triangle is made of the last three");
    const vec3 middle = (at(count - 1) + at(count - 2) + at(count - 3)) / 3.0F;
    for (size_t i = count - 3; i < count; ++i) {
        diagram.dot(at(i), palette[Ink::Orange]);
        diagram.label(at(i), concat(i + 1),
                      {.color = palette[Ink::Orange], .bold = true, .awayFrom = middle});
    }
    return drawn;
}

void addBunny(Diagram& diagram, const Cannon& game, View& view, const Figures& figures) {
    const Palette& palette = view.palette;
    const vec3 center = showSize * yAxis;
    mat4 world = glm::scale(glm::translate(mat4(1), center), vec3(showSize));
    world = glm::rotate(world, glm::radians(static_cast<float>(game.modelYaw)), yAxis) *
            game.fit.unitFromModel();
    if (figures.standIn() != nullptr) {
        diagram.solid("stand-in", *figures.standIn(), world, {});
    } else {
        diagram.model("bunny", *game.model, world, {.gloss = 0.05F, .glow = 0.15F});
    }
    for (const vec3 axis : {xAxis, yAxis, zAxis}) {
        diagram.arc(
            center, showSize * perpendicularTo(axis), axis, 360,
            {.color = glm::mix(palette[Ink::Muted], palette.background, 0.4F), .width = 1.5F});
    }
    const vec3 farthest = transformPoint(world, game.fit.farthest);
    diagram.caption("Any model, in a unit sphere", "The sphere is all that a ball can hit");
    diagram.line(
        center, farthest,
        {.color = palette[Ink::Purple], .width = view.highlight == "model.radius" ? 5.0F : 3.0F},
        Occlusion::Ignored);
    diagram.dot(farthest, palette[Ink::Purple]);
    diagram.dot(center, palette[Ink::Orange], view.highlight == "model.center" ? 9 : 6);
    diagram.label(farthest, "farthest vertex",
                  {.color = palette[Ink::Purple], .bold = true, .awayFrom = center});
    diagram.label(center, "mean",
                  {.color = palette[Ink::Orange], .bold = true, .awayFrom = farthest});
}

} // namespace

void drawWorkbench(const Cannon& game, View& view, const Figures& figures) {
    Diagram diagram(view);
    diagram.grid({.radius = 6});
    diagram.castShadows(0.0F);
    std::optional<gpu::Mesh> strip;
    if (game.focus == Focus::Strip) {
        strip = uploadMesh("strip so far", addStrip(diagram, game, view.palette));
        diagram.solid("strip so far", *strip, mat4(1), {.gloss = 0, .glow = 0.4F});
    } else if (game.focus == Focus::Bunny) {
        addBunny(diagram, game, view, figures);
    } else {
        addCannon(diagram, game, view, figures);
    }
    gpu::Pass pass = view.clearedPass("workbench");
    diagram.draw(pass);
}

} // namespace pinhole::cannon
